//! What the path tools need of a record, and edits to the paths of a document.

use std::collections::BTreeSet;

use kurbo::Affine;

use crate::document::{Document, Id};
use crate::editor::Transaction;
use crate::paint::{FillRule, Style};
use crate::path::{NodeId, Path, Subpath};
use crate::prop::{Geometry, Guide};

/// A vertex of a record's path. It also names the segment that arrives there.
pub type Vertex = (Id, NodeId);

pub trait PathRecord: Clone + Send {
    /// The record's geometry, in the document's coordinates. `None` for a kind that has no path.
    fn geometry(&self) -> Option<&Geometry>;

    fn geometry_mut(&mut self) -> Option<&mut Geometry>;

    /// Moves the geometry, and whatever goes with it.
    fn transform(&mut self, transform: Affine);

    /// `None` for a kind of record that has no fill and outline of its own.
    fn style(&self) -> Option<&Style> {
        None
    }

    fn style_mut(&mut self) -> Option<&mut Style> {
        None
    }

    /// Without a style, a subpath inside another is a hole.
    fn fill_rule(&self) -> FillRule {
        self.style().map_or(FillRule::EvenOdd, |style| style.fill_rule)
    }

    /// Whether the pen closes its path on finishing, wherever that ends.
    fn is_always_closed(&self) -> bool {
        false
    }

    /// A circle turns into a path.
    fn path_mut(&mut self) -> Option<&mut Path> {
        self.geometry_mut().map(Geometry::make_path)
    }

    fn with_geometry(&self, geometry: Geometry) -> Self {
        let mut copy = self.clone();
        if let Some(own) = copy.geometry_mut() {
            *own = geometry;
        }
        copy
    }

    /// Makes a copy fit to be added beside the record that it is a copy of.
    fn into_another(self) -> Self {
        self
    }

    fn mirrored(&self, axis: Guide) -> Self {
        let mut twin = self.clone();
        twin.transform(axis.reflection());
        twin
    }
}

/// Changes each path that has some of `vertices`, given those. A record that is left without
/// subpaths is removed.
pub fn each_path<D: Document<Record: PathRecord>>(
    edit: &mut Transaction<D>,
    vertices: &BTreeSet<Vertex>,
    mut change: impl FnMut(&mut Path, &BTreeSet<NodeId>),
) {
    for run in Vec::from_iter(vertices).chunk_by(|a, b| a.0 == b.0) {
        let id = run[0].0;
        let Some(path) = edit.record(id).and_then(PathRecord::path_mut) else { continue };
        change(path, &run.iter().map(|vertex| vertex.1).collect());
        if path.subpaths.is_empty() {
            edit.remove(id);
        }
    }
}

/// Changes the subpath that a vertex is on, given the vertex's place in it.
pub fn with_subpath<D: Document<Record: PathRecord>, R>(
    edit: &mut Transaction<D>,
    (id, node): Vertex,
    change: impl FnOnce(&mut Subpath, usize) -> R,
) -> Option<R> {
    let subpath = edit.record(id)?.path_mut()?.subpaths.get_mut(node.subpath)?;
    (node.index < subpath.nodes.len()).then(|| change(subpath, node.index))
}
