//! The pen. A path is a pending edit with a step for each point, so undo takes them back in turn.
//!
//! The handles at the two loose ends live in the path's closing segment, which is not drawn while
//! the path is open. Undo therefore restores them, and closing the path uses them.

use kurbo::{BezPath, Line, Point};

use super::REACH;
use super::draw::mirrored;
use crate::document::Id;
use crate::editor::{Arrange, Handle, HandleShape, Overlay, Pointer};
use crate::graph::Probe;
use crate::path::{Node, NodeId, NodeKind, Path, Segment, Subpath};
use crate::prop::{Geometry, Guide, Shape};
use crate::ui::Cursor;
use crate::workspaces::prop::pull::{Feedback, Pull, length_and_angle};
use crate::workspaces::prop::snapping::{Moving, at_round_angle};
use crate::workspaces::prop::{Change, Held, PropWorkspace, Vertex};

/// The subpath that the pen is adding to.
#[derive(Clone, Copy)]
pub struct Drawn {
    shape: Id,
    subpath: usize,
    twin: Option<(Id, Guide)>,
}

impl Drawn {
    fn subpath(self, workspace: &PropWorkspace) -> Option<&Subpath> {
        let Geometry::Path(path) = &workspace.shape(self.shape)?.geometry else { return None };
        path.subpaths.get(self.subpath)
    }

    /// The mirror image follows.
    fn change(self, edit: &mut Change, change: impl FnOnce(&mut Subpath)) {
        let Some(shape) = edit.record(self.shape) else { return };
        if let Some(subpath) = shape.geometry.make_path().subpaths.get_mut(self.subpath) {
            change(subpath);
        }
        if let Some((twin, axis)) = self.twin {
            let image = mirrored(shape, axis);
            edit.record(twin).into_iter().for_each(|twin| twin.clone_from(&image));
        }
    }
}

/// The handle that leaves the last node, and the one that would arrive at the first.
fn loose_handles(subpath: &Subpath) -> Option<[Point; 2]> {
    let (first, last) = (subpath.nodes.first()?, subpath.nodes.last()?);
    Some(first.segment.handles(last.point, first.point))
}

/// Adds a node whose leaving handle is at `handle`. A smooth one has its mirror image arriving.
fn extend(subpath: &mut Subpath, point: Point, handle: Point, is_smooth: bool) {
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
fn pull_end(subpath: &mut Subpath, closes: bool, handle: Option<Point>) {
    let Some([leaving, closing]) = loose_handles(subpath) else { return };
    let last = subpath.nodes.len() - 1;
    let (from, to) = (subpath.nodes[last].point, subpath.nodes[0].point);
    let handles = match closes {
        true => [leaving, handle.map_or(closing, |handle| to + (to - handle))],
        false => [handle.unwrap_or(from), closing],
    };
    if !closes || handle.is_some() {
        subpath.nodes[if closes { 0 } else { last }].kind = NodeKind::Corner;
    }
    subpath.nodes[0].segment = Segment::with_handles(from, handles, to);
    subpath.closed = closes;
}

/// The ends that a press would act on: of the path being drawn, or of open paths to carry on.
fn ends(workspace: &PropWorkspace, pointer: &Pointer) -> Vec<Handle<Vertex>> {
    let near = Probe::around(pointer.at, REACH, pointer.pixel).area;
    let ids: Vec<Id> = match workspace.pen {
        Some(drawn) => vec![drawn.shape],
        None => workspace.editor.graph().touching(near).map(|(id, _)| id).collect(),
    };
    let mut ends = Vec::new();
    for id in ids.into_iter().filter(|id| workspace.can_pick(*id)) {
        let Some(Geometry::Path(path)) = workspace.shape(id).map(|shape| &shape.geometry) else {
            continue;
        };
        for (subpath, nodes) in path.subpaths.iter().enumerate() {
            let is_offered = workspace.pen.is_none_or(|drawn| drawn.subpath == subpath);
            if is_offered && !nodes.closed && !nodes.nodes.is_empty() {
                ends.extend([0, nodes.nodes.len() - 1].map(|index| {
                    Handle::new(
                        nodes.nodes[index].point,
                        HandleShape::Square,
                        (id, NodeId { subpath, index }),
                    )
                }));
            }
        }
    }
    ends
}

fn end_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<Handle<Vertex>> {
    let ends = ends(workspace, pointer);
    let reach = if pointer.may_snap { REACH - 3.0 } else { 2.0 };
    Handle::nearest(ends, pointer, reach)
}

fn next_point(workspace: &PropWorkspace, pointer: &Pointer) -> (Point, Feedback) {
    let last = workspace.pen.and_then(|drawn| drawn.subpath(workspace)?.nodes.last());
    if let Some(end) = end_under(workspace, pointer) {
        let note = match last {
            None => "Continue",
            Some(last) if last.point == end.at => "Click for a corner; double click to end",
            Some(_) => "Close",
        };
        return (end.at, Feedback::new(None, end.at, note.to_owned()));
    }
    let (at, snap) = match last {
        Some(last) => workspace.aimed(last.point, pointer, Moving::Nothing),
        None => workspace.place(pointer.at, pointer, Moving::Nothing),
    };
    let note = last.map(|last| (at, length_and_angle(&workspace.editor.camera, at - last.point)));
    (at, Feedback { snap, note })
}

pub fn press(workspace: &mut PropWorkspace, pointer: &Pointer) -> Option<Held> {
    if workspace.pen.is_some() && pointer.clicks == 2 {
        workspace.finish_path();
        return None;
    }
    let (point, end) = (next_point(workspace, pointer).0, end_under(workspace, pointer));
    let was_drawing = workspace.pen.is_some();
    let blank = if was_drawing || end.is_some() { None } else { Some(workspace.new_shape()?) };
    let starts_backwards = !was_drawing && end.is_some_and(|end| end.role.1.index == 0);
    let count =
        workspace.pen.and_then(|drawn| drawn.subpath(workspace)).map_or(0, |it| it.nodes.len());
    let closes = count > 1 && end.is_some_and(|end| end.role.1.index == 0);
    if let (false, Some(Handle { role: (shape, node), .. })) = (was_drawing, end) {
        workspace.pen = Some(Drawn { shape, subpath: node.subpath, twin: None });
    }
    workspace.editor.begin_pending();
    let show = move |workspace: &mut PropWorkspace, handle: Option<Point>, is_smooth: bool| {
        let (mut pen, axis) = (workspace.pen, workspace.info().aids.symmetry);
        workspace.show(|edit| {
            if let Some(blank) = &blank {
                let geometry = Geometry::Path(Path::through([], false));
                let mut push = || edit.push(Shape { geometry: geometry.clone(), ..blank.clone() });
                pen = Some(Drawn {
                    shape: push(),
                    subpath: 0,
                    twin: axis.map(|axis| (push(), axis)),
                });
            }
            let Some(drawn) = pen else { return };
            drawn.change(edit, |subpath| {
                if starts_backwards {
                    subpath.reverse();
                }
                match end {
                    Some(_) => pull_end(subpath, closes, handle),
                    None => extend(subpath, point, handle.unwrap_or(point), is_smooth),
                }
            });
        });
        workspace.pen = pen;
        workspace.editor.selection = pen.iter().map(|drawn| drawn.shape).collect();
    };
    show(workspace, None, true);
    let pull = Pull::new("Add Point", move |workspace, drag| {
        let at = drag.pointer.at;
        let handle = if drag.is_constrained() { at_round_angle(point, at) } else { at };
        let is_smooth = !drag.pointer.modifiers.alt && !workspace.options.breaks_handles;
        show(workspace, Some(handle), is_smooth);
        Feedback::new(None, handle, length_and_angle(&workspace.editor.camera, handle - point))
    });
    pull.hint("Shift keeps the handle to 15°. Alt leaves a corner. Esc cancels.", Cursor::Crosshair)
        .then(move |workspace| {
            if closes {
                workspace.finish_path();
            }
        })
        .held()
}

pub fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    let next = workspace.pointer.map(|pointer| next_point(workspace, &pointer));
    if let Some(drawn) = workspace.pen
        && let Some(subpath) = drawn.subpath(workspace)
        && let (Some(last), Some([leaving, closing])) =
            (subpath.nodes.last(), loose_handles(subpath))
    {
        if let Some((to, _)) = next {
            let arriving = if to == subpath.nodes[0].point { closing } else { to };
            let segment = Segment::with_handles(last.point, [leaving, arriving], to);
            let band = BezPath::from_path_segments([segment.between(last.point, to)].into_iter());
            overlay.path(&band, Overlay::HOVERED);
            if let Some((_, axis)) = drawn.twin {
                overlay.path(&(axis.reflection() * band), Overlay::HOVERED.faded(0.5));
            }
        }
        let arriving = last.segment.controls().last().filter(|_| subpath.nodes.len() > 1);
        for handle in arriving.into_iter().chain([leaving]).filter(|it| *it != last.point) {
            overlay.line(Line::new(last.point, handle), Overlay::HOVERED);
            overlay.handle(&Handle::new(handle, HandleShape::Round, ()));
        }
        super::vertices::paint_paths(workspace, overlay);
    }
    next.iter().for_each(|(_, feedback)| feedback.paint(overlay));
}

/// A path with both ends on the axis, and its mirror image, as one closed path.
fn welded(half: &Subpath, axis: Guide) -> Option<Subpath> {
    let is_on_axis = |node: &Node| axis.nearest(node.point) == node.point;
    let [first, _, .., last] = &half.nodes[..] else { return None };
    if half.closed || !is_on_axis(first) || !is_on_axis(last) {
        return None;
    }
    let mut whole = half.clone();
    [0, half.nodes.len() - 1].into_iter().for_each(|end| whole.nodes[end].kind = NodeKind::Corner);
    let mut other = Path { subpaths: vec![whole.clone()] };
    other.transform(axis.reflection());
    let mut other = other.subpaths.pop()?;
    other.reverse();
    whole.append(other);
    whole.close();
    Some(whole)
}

impl PropWorkspace {
    /// Keeps the pen's path as one undo step. A single point is no path, and is dropped.
    pub(in crate::workspaces::prop) fn finish_path(&mut self) {
        self.editor.cancel();
        let Some(drawn) = self.pen.take() else { return };
        let Some(subpath) = drawn.subpath(self).filter(|it| it.nodes.len() > 1) else {
            return self.editor.cancel_pending();
        };
        let whole = drawn.twin.and_then(|(twin, axis)| Some((twin, welded(subpath, axis)?)));
        self.editor.edit("Pen", |edit| match whole {
            Some((twin, whole)) => {
                edit.remove(twin);
                drawn.change(edit, |subpath| *subpath = whole);
            }
            None => drawn.change(edit, Subpath::straighten_gap),
        });
        self.editor.keep_pending("Pen");
    }

    pub(in crate::workspaces::prop) fn cancel_path(&mut self) {
        if self.pen.take().is_some() {
            self.editor.cancel_pending();
        }
    }

    /// Once its first point is undone there is no path, and undo must reach earlier edits again.
    pub(in crate::workspaces::prop) fn drop_undone_path(&mut self) {
        let has_nothing = |drawn: Drawn| drawn.subpath(self).is_none();
        if self.pen.map_or(self.sizing.is_none(), has_nothing) && self.editor.is_pending() {
            self.pen = None;
            self.editor.cancel_pending();
        }
    }
}
