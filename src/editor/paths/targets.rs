//! What a point can snap to, found through an index that is built once for a whole gesture.

use std::ops::Range;

use kurbo::{Circle, ParamCurve, Point, Rect, Shape as _};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::PathRecord;
use super::edge::{Edge, around};
use crate::document::{Document, Id};
use crate::editor::{Snap, SnapKind};
use crate::geometry::bounds_of;
use crate::path::{NodeId, Subpath};
use crate::prop::{Geometry, Guide};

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

/// What a document offers to snap to.
pub struct SnapAids {
    /// The records whose paths count.
    pub records: Vec<Id>,
    pub anchors: Vec<Point>,
    pub guides: Vec<Guide>,
    /// The kinds of target that are switched on.
    pub kinds: Vec<SnapKind>,
}

/// The document as it was before the gesture, and an index of it.
pub struct Targets<D> {
    document: D,
    aids: SnapAids,
    index: RTree<Leaf>,
}

fn runs(subpath: &Subpath) -> impl Iterator<Item = (Range<usize>, Rect)> {
    subpath.nodes.chunks(RUN).zip((0..).step_by(RUN)).filter_map(|(nodes, start)| {
        let before = subpath.before(start).map(|index| subpath.nodes[index].point);
        let points = nodes.iter().flat_map(|node| node.segment.controls().chain([node.point]));
        Some((start..start + nodes.len(), bounds_of(points.chain(before))?))
    })
}

impl<D: Document<Record: PathRecord>> Targets<D> {
    pub fn new(document: &D, aids: SnapAids) -> Self {
        let mut leaves = Vec::new();
        for &id in &aids.records {
            let Some(geometry) = geometry_of(document, id) else { continue };
            let mut add = |rect: Rect, part: Part| {
                let rect = Rectangle::from_corners([rect.x0, rect.y0], [rect.x1, rect.y1]);
                leaves.push(Leaf::new(rect, (id, part)));
            };
            match geometry {
                Geometry::Circle(circle) => add(circle.bounding_box(), Part::Circle(*circle)),
                Geometry::Path(path) => {
                    for (index, subpath) in path.subpaths.iter().enumerate() {
                        for (run, rect) in runs(subpath) {
                            add(rect, Part::Run(index, run));
                        }
                    }
                    if let Some(bounds) = geometry.bounds().filter(|_| path.is_closed()) {
                        add(around(bounds.center(), 0.0), Part::Center(bounds.center()));
                    }
                }
            }
        }
        Self { document: document.clone(), aids, index: RTree::bulk_load(leaves) }
    }

    pub fn aids(&self) -> &SnapAids {
        &self.aids
    }

    /// The points and the edges within `reach`. `stays` says whether a node, or with `None` a whole
    /// record, stays where it is and so may be snapped to.
    pub fn near(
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
            match (part, geometry_of(&self.document, *id)) {
                (Part::Center(center), _) if stays(*id, None) => propose(*center, SnapKind::Center),
                (Part::Circle(circle), _) if stays(*id, None) => {
                    propose(circle.center, SnapKind::Center);
                    for node in Subpath::ellipse(circle.bounding_box()).nodes {
                        propose(node.point, SnapKind::Vertex);
                    }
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

fn geometry_of<D: Document<Record: PathRecord>>(document: &D, id: Id) -> Option<&Geometry> {
    document.records().get(id)?.geometry()
}
