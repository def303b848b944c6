//! The subpath that the pen is adding to.
//!
//! The handles at the two loose ends live in the path's closing segment, which is not drawn while
//! the path is open. Undo therefore restores them, and closing the path uses them.

use kurbo::Point;

use super::PathRecord;
use crate::document::{Document, Id};
use crate::editor::Transaction;
use crate::path::{Node, NodeKind, Path, Segment, Subpath};
use crate::prop::{Geometry, Guide};

#[derive(Clone, Copy)]
pub struct Drawn {
    pub record: Id,
    pub subpath: usize,
    /// The record that mirrors this one, and the axis.
    pub twin: Option<(Id, Guide)>,
}

impl Drawn {
    pub fn subpath<D: Document<Record: PathRecord>>(self, document: &D) -> Option<&Subpath> {
        let Geometry::Path(path) = document.records().get(self.record)?.geometry()? else {
            return None;
        };
        path.subpaths.get(self.subpath)
    }

    /// Changes the subpath, and its mirror image with it.
    pub fn change<D: Document<Record: PathRecord>>(
        self,
        edit: &mut Transaction<D>,
        change: impl FnOnce(&mut Subpath),
    ) {
        let Some(record) = edit.record(self.record) else { return };
        if let Some(subpath) = record.path_mut().and_then(|it| it.subpaths.get_mut(self.subpath)) {
            change(subpath);
        }
        if let Some((twin, axis)) = self.twin {
            let image = record.mirrored(axis);
            if let Some(twin) = edit.record(twin) {
                *twin = image;
            }
        }
    }
}

/// The handle that leaves the last node, and the one that would arrive at the first.
pub fn loose_handles(subpath: &Subpath) -> Option<[Point; 2]> {
    let (first, last) = (subpath.nodes.first()?, subpath.nodes.last()?);
    Some(first.segment.handles(last.point, first.point))
}

/// Adds a node whose leaving handle is at `handle`. A smooth one has its mirror image arriving.
pub fn extend(subpath: &mut Subpath, point: Point, handle: Point, is_smooth: bool) {
    let is_smooth = is_smooth && handle != point;
    let arriving = if is_smooth { point + (point - handle) } else { point };
    let [leaving, closing] = loose_handles(subpath).unwrap_or([point, arriving]);
    let from = subpath.nodes.last().map_or(point, |last| last.point);
    let segment = Segment::with_handles(from, [leaving, arriving], point);
    let kind = if is_smooth { NodeKind::Symmetric } else { NodeKind::Corner };
    subpath.nodes.push(Node { segment, kind, ..Node::at(point) });
    let first = &mut subpath.nodes[0];
    first.segment = Segment::with_handles(point, [handle, closing], first.point);
}

/// Gives an end new loose handles: at the first node by closing the path, else at the last.
pub fn pull_end(subpath: &mut Subpath, closes: bool, handle: Option<Point>) {
    let Some([leaving, closing]) = loose_handles(subpath) else { return };
    let last = subpath.nodes.len() - 1;
    let (from, to) = (subpath.nodes[last].point, subpath.nodes[0].point);
    let handles = if closes {
        [leaving, handle.map_or(closing, |handle| to + (to - handle))]
    } else {
        [handle.unwrap_or(from), closing]
    };
    if !closes || handle.is_some() {
        subpath.nodes[if closes { 0 } else { last }].kind = NodeKind::Corner;
    }
    subpath.nodes[0].segment = Segment::with_handles(from, handles, to);
    subpath.closed = closes;
}

/// A path with both ends on the axis, and its mirror image, as one closed path.
pub fn welded(half: &Subpath, axis: Guide) -> Option<Subpath> {
    let is_on_axis = |node: &Node| axis.nearest(node.point) == node.point;
    let [first, _, .., last] = &half.nodes[..] else { return None };
    if half.closed || !is_on_axis(first) || !is_on_axis(last) {
        return None;
    }
    let mut whole = half.clone();
    for end in [0, half.nodes.len() - 1] {
        whole.nodes[end].kind = NodeKind::Corner;
    }
    let mut other = Path { subpaths: vec![whole.clone()] };
    other.transform(axis.reflection());
    let mut other = other.subpaths.pop()?;
    other.reverse();
    whole.append(other);
    whole.close();
    Some(whole)
}
