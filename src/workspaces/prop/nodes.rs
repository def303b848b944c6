//! The picked vertices, and the commands that act on them.

use std::collections::BTreeSet;

use super::tools::Tool;
use super::{Change, PropWorkspace, Vertex};
use crate::path::{Degree, Node, NodeId, NodeKind, Path, Subpath};
use crate::ui::Tone;

/// Each path that has some of `vertices`, with those. A circle turns into a path, and a shape
/// that is left without subpaths is removed.
pub fn each_path(
    edit: &mut Change,
    vertices: &BTreeSet<Vertex>,
    mut change: impl FnMut(&mut Path, &BTreeSet<NodeId>),
) {
    for run in Vec::from_iter(vertices).chunk_by(|a, b| a.0 == b.0) {
        let Some(path) = edit.record(run[0].0).map(|shape| shape.geometry.make_path()) else {
            continue;
        };
        change(path, &run.iter().map(|vertex| vertex.1).collect());
        if path.subpaths.is_empty() {
            edit.remove(run[0].0);
        }
    }
}

pub fn with_subpath<R>(
    edit: &mut Change,
    (id, node): Vertex,
    change: impl FnOnce(&mut Subpath, usize) -> R,
) -> Option<R> {
    let subpath = edit.record(id)?.geometry.make_path().subpaths.get_mut(node.subpath)?;
    (node.index < subpath.nodes.len()).then(|| change(subpath, node.index))
}

impl PropWorkspace {
    pub(super) fn node(&self, (id, node): Vertex) -> Option<Node> {
        self.shape(id)?.geometry.as_path().node(node).copied()
    }

    pub(super) fn picked_vertices(&self) -> impl Iterator<Item = Vertex> {
        let is_there = |vertex: &Vertex| {
            self.editor.selection.contains(&vertex.0) && self.node(*vertex).is_some()
        };
        self.vertices.iter().copied().filter(is_there)
    }

    pub(super) fn has_vertices(&self) -> bool {
        self.tool == Tool::Vertices && self.picked_vertices().next().is_some()
    }

    fn vertex_before(&self, (id, node): Vertex) -> Option<Vertex> {
        let index =
            self.shape(id)?.geometry.as_path().subpaths.get(node.subpath)?.before(node.index)?;
        Some((id, NodeId { index, ..node }))
    }

    /// Those whose two ends are picked.
    pub(super) fn picked_segments(&self) -> impl Iterator<Item = Vertex> {
        let is_whole =
            |end: &Vertex| self.vertex_before(*end).is_some_and(|it| self.vertices.contains(&it));
        self.picked_vertices().filter(is_whole)
    }

    pub(super) fn pick_segment(&mut self, end: Vertex, adds: bool) {
        if !adds {
            self.vertices.clear();
        }
        self.vertices.extend(self.vertex_before(end).into_iter().chain([end]));
    }

    pub(super) fn all_vertices(&self) -> Vec<Vertex> {
        let mut all = Vec::new();
        for (id, shape) in self.selected_shapes() {
            all.extend(shape.geometry.as_path().nodes().map(|(node, _)| (id, node)));
        }
        all
    }

    /// Picks the next vertex or the one before, and brings it into view.
    pub(super) fn step_vertex(&mut self, forwards: bool) {
        // Transform Whole Prop also selects what is locked or hidden.
        self.drop_unpickable();
        let (all, now) = (self.all_vertices(), self.picked_vertices().last());
        let place = now.and_then(|now| all.binary_search(&now).ok());
        let next = match (place, forwards) {
            (Some(place), true) => all.get(place + 1).or(all.first()),
            (Some(place), false) => all[..place].last().or(all.last()),
            (None, true) => all.first(),
            (None, false) => all.last(),
        };
        let Some((vertex, node)) = next.and_then(|it| Some((*it, self.node(*it)?))) else { return };
        (self.tool, self.vertices) = (Tool::Vertices, [vertex].into());
        if !self.editor.camera.visible().contains(node.point) {
            self.editor.camera.frame(kurbo::Rect::from_points(node.point, node.point));
        }
    }

    pub(super) fn change_vertices(
        &mut self,
        label: &str,
        change: impl FnMut(&mut Path, &BTreeSet<NodeId>),
    ) {
        let picked = self.picked_vertices().collect();
        self.change(label, |edit| each_path(edit, &picked, change));
    }

    /// At `t` along the segment that arrives at `end`.
    pub(super) fn create_point(&mut self, end: Vertex, t: f64) {
        let split =
            |edit: &mut Change| with_subpath(edit, end, |subpath, index| subpath.split(index, t));
        if let Some(index) = self.editor.edit("Create Point", split).flatten() {
            (self.tool, self.vertices) =
                (Tool::Vertices, [(end.0, NodeId { index, ..end.1 })].into());
        }
    }

    pub(super) fn split_picked_segments(&mut self) {
        let ends: Vec<Vertex> = self.picked_segments().collect();
        if let [only] = ends[..] {
            return self.create_point(only, 0.5);
        }
        self.change("Create Point", |edit| {
            for end in ends.into_iter().rev() {
                with_subpath(edit, end, |subpath, index| subpath.split(index, 0.5));
            }
        });
        self.vertices.clear();
    }

    pub(super) fn remove_points(&mut self) {
        self.change_vertices("Remove Point", Path::remove_nodes);
        self.vertices.clear();
    }

    pub(super) fn break_path(&mut self) {
        self.change_vertices("Break Path", Path::break_at);
        self.vertices.clear();
    }

    pub(super) fn set_node_kind(&mut self, kind: NodeKind) {
        self.change_vertices("Set Node", |path, nodes| {
            nodes.iter().for_each(|node| path.subpaths[node.subpath].set_kind(node.index, kind));
        });
    }

    pub(super) fn toggle_smooth(&mut self, vertex: Vertex) {
        let is_corner = self.node(vertex).is_some_and(|node| node.kind == NodeKind::Corner);
        self.vertices = [vertex].into();
        self.set_node_kind(if is_corner { NodeKind::Smooth } else { NodeKind::Corner });
    }

    pub(super) fn set_degree(&mut self, degree: Degree) {
        let ends = self.picked_segments().collect();
        self.change("Set Segment", |edit| {
            each_path(edit, &ends, |path, nodes| {
                nodes
                    .iter()
                    .for_each(|node| path.subpaths[node.subpath].set_degree(node.index, degree));
            });
        });
    }

    /// Ends of two shapes make one shape, in the style of the first.
    pub(super) fn join_ends(&mut self) {
        let is_end = |(id, node): &Vertex| {
            self.shape(*id)
                .is_some_and(|it| it.geometry.as_path().subpaths[node.subpath].is_end(node.index))
        };
        let ends: Vec<Vertex> = self.picked_vertices().filter(is_end).collect();
        let [(id, first), (other_id, mut second)] = ends[..] else {
            return self.editor.tell(Tone::Plain, "Select two ends of open paths to join them.");
        };
        let other = self
            .shape(other_id)
            .filter(|_| other_id != id)
            .map(|it| it.geometry.as_path().into_owned());
        self.change("Join Ends", |edit| {
            if other.is_some() {
                edit.remove(other_id);
            }
            let Some(path) = edit.record(id).map(|shape| shape.geometry.make_path()) else {
                return;
            };
            if let Some(other) = other {
                second.subpath += path.subpaths.len();
                path.subpaths.extend(other.subpaths);
            }
            path.join(first, second);
        });
        self.vertices.clear();
    }
}
