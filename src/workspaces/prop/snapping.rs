//! What a point can snap to, found through an index that is built once for a whole gesture.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Circle, Line, ParamCurve, ParamCurveNearest, PathSeg, Point, Rect, Shape as _, Vec2};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::{PropWorkspace, Vertex, guides};
use crate::document::{Id, Named, limits};
use crate::editor::{Drag, Grid, Pointer, Snap, SnapKind};
use crate::geometry::{bounds_of, crossing, touches, union_of, unit};
use crate::path::{NodeId, Subpath};
use crate::prop::{Geometry, Prop, PropInfo};

/// Nodes in one entry of the index.
const RUN: usize = 32;
/// Only the nearest edges are crossed with each other, since the pairs grow as their square.
const MOST_CROSSED: usize = 8;

enum Part {
    /// Nodes of a subpath, with the segments that arrive at them.
    Run(usize, Range<usize>),
    Center(Point),
    Circle(Circle),
}

type Leaf = GeomWithData<Rectangle<[f64; 2]>, (Id, Part)>;

/// The prop as it was before the gesture, and an index of it.
pub struct Targets {
    prop: Prop,
    index: RTree<Leaf>,
}

/// What a gesture moves, and so cannot snap to.
#[derive(Clone, Copy)]
pub enum Moving<'a> {
    Nothing,
    Selection,
    Vertices(&'a std::collections::BTreeSet<Vertex>),
    /// The anchor or the origin that was here.
    Marker(Point),
    Guide,
}

/// A segment near the pointer.
#[derive(Clone, Copy)]
pub struct Edge {
    pub vertex: Vertex,
    pub segment: PathSeg,
    /// Of its nearest point.
    pub t: f64,
    pub distance: f64,
}

pub fn control_box(segment: PathSeg) -> Rect {
    match segment {
        PathSeg::Line(line) => Rect::from_points(line.p0, line.p1),
        PathSeg::Quad(it) => Rect::from_points(it.p0, it.p2).union_pt(it.p1),
        PathSeg::Cubic(it) => {
            Rect::from_points(it.p0, it.p3).union(Rect::from_points(it.p1, it.p2))
        }
    }
}

pub fn around(point: Point, reach: f64) -> Rect {
    Rect::from_points(point, point).inflate(reach, reach)
}

impl Edge {
    pub fn near(vertex: Vertex, segment: PathSeg, point: Point, reach: f64) -> Option<Self> {
        let nearest = touches(control_box(segment), around(point, reach))
            .then(|| segment.nearest(point, reach * 1e-6))?;
        let distance = nearest.distance_sq.sqrt();
        (distance <= reach).then_some(Self { vertex, segment, t: nearest.t, distance })
    }

    pub fn point(&self) -> Point {
        self.segment.eval(self.t)
    }
}

fn runs(subpath: &Subpath) -> impl Iterator<Item = (Range<usize>, Rect)> {
    subpath.nodes.chunks(RUN).zip((0..).step_by(RUN)).filter_map(|(nodes, start)| {
        let before = subpath.before(start).map(|index| subpath.nodes[index].point);
        let points = nodes.iter().flat_map(|node| node.segment.controls().chain([node.point]));
        Some((start..start + nodes.len(), bounds_of(points.chain(before))?))
    })
}

impl Targets {
    fn of(prop: &Prop) -> Self {
        let mut leaves = Vec::new();
        for (id, _, shape) in prop.paint_order().into_iter().filter(|(_, layer, _)| !layer.hidden) {
            let mut add = |rect: Rect, part: Part| {
                let rect = Rectangle::from_corners([rect.x0, rect.y0], [rect.x1, rect.y1]);
                leaves.push(Leaf::new(rect, (id, part)));
            };
            match &shape.geometry {
                Geometry::Circle(circle) => add(circle.bounding_box(), Part::Circle(*circle)),
                Geometry::Path(path) => {
                    for (index, subpath) in path.subpaths.iter().enumerate() {
                        runs(subpath).for_each(|(run, rect)| add(rect, Part::Run(index, run)));
                    }
                    if let Some(bounds) = shape.geometry.bounds().filter(|_| path.is_closed()) {
                        add(around(bounds.center(), 0.0), Part::Center(bounds.center()));
                    }
                }
            }
        }
        Self { prop: prop.clone(), index: RTree::bulk_load(leaves) }
    }

    /// The points and the edges within `reach`. `stays` gets no node for a whole shape.
    fn near(
        &self,
        point: Point,
        reach: f64,
        stays: impl Fn(Id, Option<NodeId>) -> bool,
    ) -> (Vec<Snap>, Vec<Edge>) {
        let (mut snaps, mut edges, area) = (Vec::new(), Vec::new(), around(point, reach));
        let mut propose = |at: Point, kind| {
            snaps.extend((at.distance(point) <= reach).then(|| Snap::new(at, kind)));
        };
        let envelope = AABB::from_corners([area.x0, area.y0], [area.x1, area.y1]);
        for Leaf { data: (id, part), .. } in self.index.locate_in_envelope_intersecting(envelope) {
            match (part, self.prop.shapes.get(*id).map(|shape| &shape.geometry)) {
                (Part::Center(center), _) if stays(*id, None) => propose(*center, SnapKind::Center),
                (Part::Circle(circle), _) if stays(*id, None) => {
                    propose(circle.center, SnapKind::Center);
                    let quarters = Subpath::ellipse(circle.bounding_box()).nodes;
                    quarters.iter().for_each(|node| propose(node.point, SnapKind::Vertex));
                    let vertex = (*id, NodeId { subpath: 0, index: 0 });
                    let arcs = circle.path_segments(reach * 1e-6);
                    edges.extend(arcs.filter_map(|arc| Edge::near(vertex, arc, point, reach)));
                }
                (Part::Run(subpath, run), Some(Geometry::Path(path))) => {
                    let (nodes, node) =
                        (&path.subpaths[*subpath], |index| NodeId { subpath: *subpath, index });
                    let stays = |index: usize| stays(*id, Some(node(index)));
                    for index in run.clone().filter(|index| stays(*index)) {
                        propose(nodes.nodes[index].point, SnapKind::Vertex);
                        let segment =
                            nodes.segment(index).filter(|_| nodes.before(index).is_some_and(stays));
                        if let Some(edge) =
                            segment.and_then(|it| Edge::near((*id, node(index)), it, point, reach))
                        {
                            propose(edge.segment.eval(0.5), SnapKind::Midpoint);
                            edges.push(edge);
                        }
                    }
                }
                _ => {}
            }
        }
        edges.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        edges.truncate(MOST_CROSSED);
        (snaps, edges)
    }
}

pub fn snaps_to(info: &PropInfo, kind: SnapKind) -> bool {
    match kind {
        SnapKind::Grid => info.editor.snap_to_grid,
        _ => !info.aids.snaps_off.iter().any(|id| id == kind.id()),
    }
}

pub fn toggle_snap(info: &mut PropInfo, kind: SnapKind) {
    match (kind, snaps_to(info, kind)) {
        (SnapKind::Grid, on) => info.editor.snap_to_grid = !on,
        (_, true) => info.aids.snaps_off.push(kind.id().to_owned()),
        (_, false) => info.aids.snaps_off.retain(|id| id != kind.id()),
    }
}

pub use crate::geometry::{at_round_angle, direction};

impl PropWorkspace {
    /// Call it before a gesture's first preview, or the index would hold that preview.
    pub(super) fn targets(&self) -> Arc<Targets> {
        self.targets.settled(&self.editor, || Targets::of(self.prop()))
    }

    pub(super) fn grid(&self) -> Grid {
        let own = self.info().editor.grid_size;
        Grid::new(if own > 0.0 { own } else { self.theme.grid_size }, &self.editor.camera)
    }

    pub(super) fn snap(&self, wanted: Point, pointer: &Pointer, moving: Moving) -> Option<Snap> {
        let settings = &self.info().editor;
        if !settings.snap || !pointer.may_snap {
            return None;
        }
        let (targets, reach) = (self.targets(), settings.snap_radius * pointer.pixel);
        let (mut snaps, edges) = targets.near(wanted, reach, |id, node| match (moving, node) {
            (Moving::Selection, _) => !self.editor.selection.contains(&id),
            (Moving::Vertices(moved), Some(node)) => !moved.contains(&(id, node)),
            (Moving::Vertices(moved), None) => {
                let first = (id, NodeId { subpath: 0, index: 0 });
                moved.range(first..).next().is_none_or(|vertex| vertex.0 != id)
            }
            _ => true,
        });
        let info = &targets.prop.info;
        let markers = info.anchors.iter().map(|anchor| anchor.position).chain([info.origin]);
        let markers = markers.filter(|at| !matches!(moving, Moving::Marker(moved) if moved == *at));
        snaps.extend(markers.map(|at| Snap::new(at, SnapKind::Anchor)));
        snaps.extend(edges.iter().map(|edge| Snap::new(edge.point(), SnapKind::Edge)));
        let mut lines: Vec<(PathSeg, f64)> = edges.iter().map(|it| (it.segment, it.t)).collect();
        if !matches!(moving, Moving::Guide) && snaps_to(info, SnapKind::Guide) {
            let grid =
                snaps_to(info, SnapKind::Grid).then(|| Snap::to_grid(wanted, self.grid().spacing));
            for guide in guides::all(info).filter(|it| it.nearest(wanted).distance(wanted) <= reach)
            {
                let on_grid = grid
                    .iter()
                    .map(|it| guide.nearest(it.point))
                    .find(|it| it.distance(wanted) <= reach);
                snaps.push(Snap::new(on_grid.unwrap_or(guide.nearest(wanted)), SnapKind::Guide));
                lines.push((guides::line_within(guide, around(wanted, reach)).into(), 0.5));
            }
        }
        for (index, first) in lines.iter().enumerate() {
            let crossings =
                lines[index + 1..].iter().filter_map(|second| crossing(*first, *second));
            snaps.extend(crossings.map(|at| Snap::new(at, SnapKind::Intersection)));
        }
        snaps.push(Snap::to_grid(wanted, self.grid().spacing));
        snaps.retain(|snap| snaps_to(info, snap.kind) && limits::holds_point(snap.point));
        Snap::best(snaps, wanted, reach)
    }

    /// Where `wanted` ends up, and what it hit.
    pub(super) fn place(
        &self,
        wanted: Point,
        pointer: &Pointer,
        moving: Moving,
    ) -> (Point, Option<Snap>) {
        let snap = self.snap(wanted, pointer, moving);
        (snap.as_ref().map_or(wanted, |snap| snap.point), snap)
    }

    /// As [`Self::place`], but never off the line from `from` through `wanted`.
    fn place_in_line(
        &self,
        from: Point,
        wanted: Point,
        pointer: &Pointer,
        moving: Moving,
    ) -> (Point, Option<Snap>) {
        let (Some(snap), way) = (self.snap(wanted, pointer, moving), unit(wanted - from)) else {
            return (wanted, None);
        };
        let point = match way {
            Vec2 { y: 0.0, .. } => Point::new(snap.point.x, from.y),
            Vec2 { x: 0.0, .. } => Point::new(from.x, snap.point.y),
            _ if way.cross(snap.point - from).abs() < pointer.pixel * 1e-6 => snap.point,
            _ => return (wanted, None),
        };
        let guides = Vec::from_iter((point != snap.point).then(|| Line::new(snap.point, point)));
        (point, Some(Snap { point, guides, ..snap }))
    }

    /// Where a drag takes the point that was at `from`.
    pub(super) fn dragged(
        &self,
        from: Point,
        drag: &Drag,
        moving: Moving,
    ) -> (Point, Option<Snap>) {
        match drag.is_constrained() {
            true => self.place_in_line(from, from + drag.delta(), &drag.pointer, moving),
            false => self.place(from + drag.delta(), &drag.pointer, moving),
        }
    }

    /// The far end of a line from `from` to the pointer; at a multiple of 15°, if constrained.
    pub(super) fn aimed(
        &self,
        from: Point,
        pointer: &Pointer,
        moving: Moving,
    ) -> (Point, Option<Snap>) {
        match pointer.modifiers.shift || pointer.modifiers.ctrl {
            true => self.place_in_line(from, at_round_angle(from, pointer.at), pointer, moving),
            false => self.place(pointer.at, pointer, moving),
        }
    }

    /// The point of the selection that snaps best once it is moved `by`: the vertex that was
    /// grabbed, or else a corner, the middle of a side or the centre.
    pub(super) fn snap_selection(
        &self,
        bounds: Rect,
        grabbed: Point,
        by: Vec2,
        pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        let is_selected = |id, _| self.editor.selection.contains(&id);
        let (own, _) = self.targets().near(grabbed, 24.0 * pointer.pixel, is_selected);
        let own = own.into_iter().filter(|snap| snap.kind == SnapKind::Vertex);
        let vertex = Snap::best(own, grabbed, f64::INFINITY).map(|snap| snap.point);
        let places =
            (-1..=1).flat_map(|x| (-1..=1).map(move |y| crate::editor::Compass(x, y).on(bounds)));
        let sources: Vec<Point> = vertex.map_or_else(|| places.collect(), |vertex| vec![vertex]);
        let snaps = sources
            .into_iter()
            .filter_map(|from| Some((from, self.snap(from + by, pointer, Moving::Selection)?)));
        // Among busy art some edge is always near, and the selection would never move freely.
        let snaps = snaps.filter(|(_, snap)| vertex.is_some() || snap.kind != SnapKind::Edge);
        let rank = |(from, snap): &(Point, Snap)| {
            let measured_to = if snap.kind == SnapKind::Grid { grabbed } else { snap.point - by };
            (snap.kind as u8, from.distance(measured_to))
        };
        snaps.min_by(|a, b| rank(a).0.cmp(&rank(b).0).then(rank(a).1.total_cmp(&rank(b).1)))
    }

    /// Around the ink of the selection, from the scene, so that it costs nothing per vertex.
    pub(super) fn selected_ink(&self) -> Option<Rect> {
        union_of(
            self.editor
                .selection
                .iter()
                .filter_map(|id| Some(self.editor.graph().node(*id)?.bounds)),
        )
    }
}
