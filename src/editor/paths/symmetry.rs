//! Finding the mirror images of vertices, segments and handles, so that an edit reaches both sides.
//!
//! An image is sought in the selection, and in any record that mirrors a selected one as a whole.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Circle, Point, Rect};

use super::record::{each_path, with_subpath};
use super::{PathCanvas, PathRecord, Vertex, Vertices};
use crate::document::{Document, Id};
use crate::editor::Transaction;
use crate::path::{Arm, NodeId, NodeKind, Segment};
use crate::prop::{Geometry, Guide};

/// One end of a segment: a vertex, and the side of it that the segment is on.
pub type End = (Vertex, Arm);

/// Mirroring twice can cost a coordinate its last bits.
fn key(point: Point) -> [i64; 2] {
    [point.x, point.y].map(|it| (it * 1e7).round() as i64)
}

/// The vertices that may be images, as they were before an edit. It finds none while symmetry is off.
pub struct Symmetry<'a, C> {
    canvas: &'a C,
    axis: Option<Guide>,
    vertices_at: BTreeMap<[i64; 2], Vec<Vertex>>,
}

/// The other records that are the mirror image of `id`.
fn twins_of<C: PathCanvas>(canvas: &C, id: Id, axis: Guide) -> Vec<Id> {
    let outline = |id: Id| {
        let geometry = canvas.geometry(id)?;
        Some((geometry.bounds()?, geometry.as_path().node_count()))
    };
    let Some((bounds, count)) = outline(id) else { return Vec::new() };
    let wanted = axis.reflection().transform_rect_bbox(bounds);
    let corners = |it: Rect| [key(it.origin()), key(Point::new(it.x1, it.y1))];
    let is_twin =
        |(bounds, nodes): (Rect, usize)| nodes == count && corners(bounds) == corners(wanted);
    // A shape that is centred on the axis is its own image, and so is a copy that lies on it.
    if is_twin((bounds, count)) {
        return Vec::new();
    }
    let near = canvas.editor().graph().touching(wanted).map(|(other, _)| other);
    near.filter(|other| canvas.can_pick(*other) && outline(*other).is_some_and(is_twin)).collect()
}

/// The circles that mirror the circle `id`, and their centre.
pub fn twin_circles<C: PathCanvas>(canvas: &C, id: Id) -> Vec<(Id, Point)> {
    let twins = canvas.symmetry().map(|axis| twins_of(canvas, id, axis)).unwrap_or_default();
    let center = |twin: Id| match canvas.geometry(twin)? {
        Geometry::Circle(Circle { center, .. }) => Some((twin, *center)),
        Geometry::Path(_) => None,
    };
    twins.into_iter().filter_map(center).collect()
}

impl<'a, C: PathCanvas> Symmetry<'a, C> {
    pub fn of(canvas: &'a C) -> Self {
        let (axis, mut vertices_at) = (canvas.symmetry(), BTreeMap::<_, Vec<_>>::new());
        if let Some(axis) = axis {
            let mut ids = canvas.editor().selection.clone();
            ids.extend(canvas.editor().selection.iter().flat_map(|id| twins_of(canvas, *id, axis)));
            for (id, geometry) in ids.into_iter().filter_map(|id| Some((id, canvas.geometry(id)?)))
            {
                for (place, node) in geometry.as_path().nodes() {
                    vertices_at.entry(key(node.point)).or_default().push((id, place));
                }
            }
        }
        Self { canvas, axis, vertices_at }
    }

    /// The vertices at the mirror image of `vertex`. On the axis, it is one of them.
    fn images(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        let image =
            self.axis.and_then(|axis| Some(axis.reflection() * self.canvas.node(vertex)?.point));
        image.and_then(|at| self.vertices_at.get(&key(at))).into_iter().flatten().copied()
    }

    pub fn with_images(&self, vertices: BTreeSet<Vertex>) -> BTreeSet<Vertex> {
        vertices.iter().flat_map(|vertex| self.images(*vertex).chain([*vertex])).collect()
    }

    /// The far end of a segment.
    pub fn other_end(&self, ((id, node), arm): End) -> Option<End> {
        let path = self.canvas.geometry(id)?.as_path();
        let subpath = path.subpaths.get(node.subpath)?;
        let (index, arm) = match arm {
            Arm::Arriving => (subpath.before(node.index)?, Arm::Leaving),
            Arm::Leaving => (subpath.after(node.index)?, Arm::Arriving),
        };
        Some(((id, NodeId { index, ..node }), arm))
    }

    /// The vertex that names the segment at `end`.
    fn segment_at(&self, end: End) -> Option<Vertex> {
        Some(if end.1 == Arm::Arriving { end.0 } else { self.other_end(end)?.0 })
    }

    /// The four points of the segment at `end`, from there on.
    fn points_from(&self, end: End) -> Option<[Point; 4]> {
        let (id, node) = self.segment_at(end)?;
        let it = self.canvas.geometry(id)?.as_path().segment(node)?;
        let (whole, segment) = (it.to_cubic(), Segment::of(it));
        let [leaving, arriving] = segment.handles(whole.p0, whole.p3);
        let mut points = [whole.p0, leaving, arriving, whole.p3];
        if end.1 == Arm::Arriving {
            points.reverse();
        }
        Some(points)
    }

    fn end_image(&self, end: End) -> Option<End> {
        let mirror = self.axis?.reflection();
        let wanted = self.points_from(end)?.map(|point| key(mirror * point));
        let mut ends = self.images(end.0).flat_map(|vertex| Arm::BOTH.map(|arm| (vertex, arm)));
        ends.find(|it| *it != end && self.points_from(*it).is_some_and(|it| it.map(key) == wanted))
    }

    /// The image of the point at `t` along a segment, as a segment and a place along it.
    pub fn place_image(&self, segment: Vertex, t: f64) -> Option<(Vertex, f64)> {
        let image = self.end_image((segment, Arm::Arriving))?;
        Some((self.segment_at(image)?, if image.1 == Arm::Arriving { t } else { 1.0 - t }))
    }

    pub fn with_segment_images(&self, segments: BTreeSet<Vertex>) -> BTreeSet<Vertex> {
        let images = segments.iter().filter_map(|segment| Some(self.place_image(*segment, 0.5)?.0));
        images.chain(segments.iter().copied()).collect()
    }

    /// `None` if the handle at `end` has no image.
    pub fn handle_pair(&self, end: End) -> Option<HandlePair> {
        let image = self.end_image(end)?;
        let is_quad = matches!(self.canvas.node(self.segment_at(end)?)?.segment, Segment::Quad(_));
        let is_one_handle = is_quad && self.other_end(end) == Some(image);
        Some(HandlePair { axis: self.axis?, own: end, image, is_one_handle })
    }

    /// How `picked` and their images move.
    pub fn moving(&self, picked: BTreeSet<Vertex>) -> MovingVertices {
        let images = &self.with_images(picked.clone()) - &picked;
        // With both sides picked, the whole is being moved and may leave the axis.
        let has_both_sides = picked.iter().any(|vertex| {
            !self.images(*vertex).any(|it| it == *vertex)
                && self.images(*vertex).any(|it| picked.contains(&it))
        });
        let joins_halves = |vertex: &Vertex| {
            self.end_image((*vertex, Arm::Arriving)) == Some((*vertex, Arm::Leaving))
        };
        let (on_axis, free) =
            picked.into_iter().partition(|it| !has_both_sides && joins_halves(it));
        MovingVertices { axis: self.axis, free, on_axis, images }
    }
}

pub struct MovingVertices {
    axis: Option<Guide>,
    free: BTreeSet<Vertex>,
    /// Where the two halves of a shape meet. These slide along the axis.
    on_axis: BTreeSet<Vertex>,
    images: BTreeSet<Vertex>,
}

impl MovingVertices {
    pub fn all(&self) -> BTreeSet<Vertex> {
        self.free.iter().chain(&self.on_axis).chain(&self.images).copied().collect()
    }

    /// Puts each picked vertex where `place` says, and its image opposite.
    pub fn apply<D: Document<Record: PathRecord>>(
        &self,
        edit: &mut Transaction<D>,
        place: impl Fn(Point) -> Point,
    ) {
        each_path(edit, &self.free, |path, nodes| path.move_nodes(nodes, &place));
        let Some(axis) = self.axis else { return };
        let mirror = axis.reflection();
        each_path(edit, &self.on_axis, |path, nodes| {
            path.move_nodes(nodes, |point| axis.nearest(place(point)))
        });
        each_path(edit, &self.images, |path, nodes| {
            path.move_nodes(nodes, |point| mirror * place(mirror * point))
        });
    }
}

/// A curve handle and its mirror image.
#[derive(Clone, Copy)]
pub struct HandlePair {
    axis: Guide,
    own: End,
    image: End,
    /// The control of a quadratic across the axis is its own image.
    is_one_handle: bool,
}

impl HandlePair {
    pub fn image_vertex(self) -> Vertex {
        self.image.0
    }

    /// Gives the image the place that mirrors the handle, which has just been moved.
    pub fn follow<D: Document<Record: PathRecord>>(self, edit: &mut Transaction<D>) {
        let Self { axis, own, image, is_one_handle } = self;
        let found =
            with_subpath(edit, own.0, |it, index| (it.nodes[index], it.handle(index, own.1)));
        let Some((node, handle)) = found else { return };
        let mut to = handle.unwrap_or(node.point);
        if is_one_handle {
            to = axis.nearest(to);
        } else if own.0 == image.0 && node.kind != NodeKind::Corner {
            // Handles that are in line and mirror each other lie square to the axis.
            to = node.point + (to - axis.nearest(to));
        }
        for ((vertex, arm), to) in [(own, to), (image, axis.reflection() * to)] {
            with_subpath(edit, vertex, |subpath, index| subpath.move_handle(index, arm, to));
        }
    }
}
