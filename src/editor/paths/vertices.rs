//! The vertices of the selection, and those of them that are picked.

use kurbo::Point;

use super::{PathCanvas, Vertex};
use crate::path::{Node, NodeId};

impl<C: PathCanvas> Vertices for C {}

pub trait Vertices: PathCanvas {
    fn node(&self, (id, node): Vertex) -> Option<Node> {
        self.geometry(id)?.as_path().node(node).copied()
    }

    /// Every vertex of the selection, in order.
    fn all_vertices(&self) -> Vec<Vertex> {
        let mut all = Vec::new();
        for (id, geometry) in self.selected_geometry() {
            all.extend(geometry.as_path().nodes().map(|(node, _)| (id, node)));
        }
        all
    }

    fn picked_vertices(&self) -> impl Iterator<Item = Vertex> {
        let is_there = |vertex: &Vertex| {
            self.editor().selection.contains(&vertex.0) && self.node(*vertex).is_some()
        };
        self.paths().picked().iter().copied().filter(is_there)
    }

    /// Where the picked vertices lie.
    fn picked_places(&self) -> impl Iterator<Item = Point> {
        self.picked_vertices().filter_map(|vertex| Some(self.node(vertex)?.point))
    }

    fn has_picked_vertices(&self) -> bool {
        self.picked_vertices().next().is_some()
    }

    /// The segments whose two ends are picked.
    fn picked_segments(&self) -> impl Iterator<Item = Vertex> {
        let is_picked = |vertex: Vertex| self.paths().picked().contains(&vertex);
        self.picked_vertices().filter(move |end| vertex_before(self, *end).is_some_and(is_picked))
    }

    /// Picks both ends of a segment; besides what is picked already, if it `adds`.
    fn pick_segment(&mut self, end: Vertex, adds: bool) {
        let start = vertex_before(self, end);
        if !adds {
            self.paths_mut().pick_none();
        }
        self.paths_mut().picked_mut().extend(start.into_iter().chain([end]));
    }
}

fn vertex_before(canvas: &impl PathCanvas, (id, node): Vertex) -> Option<Vertex> {
    let index = canvas.geometry(id)?.as_path().subpaths.get(node.subpath)?.before(node.index)?;
    Some((id, NodeId { index, ..node }))
}
