//! The pen. A path is a pending edit with a step for each point, so undo takes them back in turn.

use kurbo::{BezPath, Line, Point};

use super::drawn::{Drawn, extend, loose_handles, pull_end, welded};
use super::vertex_handles::{REACH, paint_paths};
use super::{Moving, PathCanvas, PathRecord, Snapping, Vertex};
use crate::document::{Document, Id};
use crate::editor::{
    BoxedGesture, DocumentOf, EditDrag, Feedback, Handle, HandleShape, Overlay, Pointer, Tool,
    length_and_angle,
};
use crate::geometry::at_round_angle;
use crate::graph::Probe;
use crate::path::{NodeId, Path, Segment, Subpath};
use crate::prop::Geometry;
use crate::ui::Cursor;

pub fn drawn_subpath<C: PathCanvas>(canvas: &C) -> Option<&Subpath> {
    canvas.paths().drawn()?.subpath(canvas.editor().document())
}

/// The ends that a press would act on: of the path being drawn, or of open paths to carry on.
fn ends<C: PathCanvas>(canvas: &C, pointer: &Pointer) -> Vec<Handle<Vertex>> {
    let near = Probe::around(pointer.at, REACH, pointer.pixel).area;
    let ids: Vec<Id> = match canvas.paths().drawn() {
        Some(drawn) => vec![drawn.record],
        None => canvas.editor().graph().touching(near).map(|(id, _)| id).collect(),
    };
    let mut ends = Vec::new();
    for id in ids.into_iter().filter(|id| canvas.can_pick(*id)) {
        let Some(Geometry::Path(path)) = canvas.geometry(id) else {
            continue;
        };
        for (subpath, nodes) in path.subpaths.iter().enumerate() {
            let is_offered = canvas.paths().drawn().is_none_or(|drawn| drawn.subpath == subpath);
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

fn end_under<C: PathCanvas>(canvas: &C, pointer: &Pointer) -> Option<Handle<Vertex>> {
    let ends = ends(canvas, pointer);
    let reach = if pointer.may_snap { REACH - 3.0 } else { 2.0 };
    // Snapping reaches further, and a point that it puts on the first must close the path too.
    let snapped_onto = || {
        let [first, _, .., last] = &drawn_subpath(canvas)?.nodes[..] else { return None };
        let at = canvas.aimed(last.point, pointer, Moving::Nothing).0;
        ends.first().copied().filter(|_| at == first.point)
    };
    Handle::nearest(ends.iter().copied(), pointer, reach).or_else(snapped_onto)
}

fn next_point<C: PathCanvas>(canvas: &C, pointer: &Pointer) -> (Point, Feedback) {
    let last = drawn_subpath(canvas).and_then(|subpath| subpath.nodes.last());
    if let Some(end) = end_under(canvas, pointer) {
        let note = match last {
            None => "Continue",
            Some(last) if last.point == end.at => "Click for a corner; double click to end",
            Some(_) => "Close",
        };
        return (end.at, Feedback::new(None, end.at, note.to_owned()));
    }
    let (at, snap) = match last {
        Some(last) => canvas.aimed(last.point, pointer, Moving::Nothing),
        None => canvas.place(pointer.at, pointer, Moving::Nothing),
    };
    let note = last.map(|last| (at, length_and_angle(&canvas.editor().camera, at - last.point)));
    (at, Feedback { note, ..Feedback::snapped(snap) })
}

pub struct PenTool;

impl<C: PathCanvas> Tool<C> for PenTool {
    fn press(&self, canvas: &mut C, pointer: &Pointer) -> Option<BoxedGesture<C>> {
        if canvas.paths().is_drawing() && pointer.clicks == 2 {
            finish(canvas);
            return None;
        }
        let (point, end) = (next_point(canvas, pointer).0, end_under(canvas, pointer));
        let was_drawing = canvas.paths().is_drawing();
        let blank = if was_drawing || end.is_some() { None } else { Some(canvas.new_record()?) };
        let starts_backwards = !was_drawing && end.is_some_and(|end| end.role.1.index == 0);
        let count = drawn_subpath(canvas).map_or(0, |it| it.nodes.len());
        let closes = count > 1 && end.is_some_and(|end| end.role.1.index == 0);
        if !was_drawing && let Some(Handle { role: (record, node), .. }) = end {
            canvas.paths_mut().set_drawn(Some(Drawn { record, subpath: node.subpath, twin: None }));
        }
        canvas.editor_mut().begin_pending();
        let show = move |canvas: &mut C, handle: Option<Point>, is_smooth: bool| {
            let (mut pen, axis) = (canvas.paths().drawn(), canvas.symmetry());
            canvas.try_preview(|edit| {
                if let Some(blank) = &blank {
                    let geometry = Geometry::Path(Path::through([], false));
                    let mut push = || edit.push(blank.with_geometry(geometry.clone()));
                    pen = Some(Drawn {
                        record: push(),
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
            canvas.paths_mut().set_drawn(pen);
            canvas.editor_mut().selection = pen.iter().map(|drawn| drawn.record).collect();
        };
        show(canvas, None, true);
        let gesture = EditDrag::new("Add Point", move |canvas: &mut C, drag| {
            let at = drag.pointer.at;
            let handle = if drag.is_constrained() { at_round_angle(point, at) } else { at };
            let is_smooth = !drag.pointer.modifiers.alt && !canvas.paths().options().breaks_handles;
            show(canvas, Some(handle), is_smooth);
            Feedback::new(None, handle, length_and_angle(&canvas.editor().camera, handle - point))
        });
        gesture
            .hint(
                "Shift keeps the handle to 15°. Alt leaves a corner. Esc cancels.",
                Cursor::Crosshair,
            )
            .then(move |canvas| {
                if closes {
                    finish(canvas);
                }
            })
            .start()
    }

    fn paint(&self, canvas: &C, overlay: &mut Overlay) {
        let next = canvas.editor().hover.pointer.map(|pointer| next_point(canvas, &pointer));
        if let Some(drawn) = canvas.paths().drawn()
            && let Some(subpath) = drawn_subpath(canvas)
            && let (Some(last), Some([leaving, closing])) =
                (subpath.nodes.last(), loose_handles(subpath))
        {
            if let Some((to, _)) = next {
                let arriving = if to == subpath.nodes[0].point { closing } else { to };
                let segment = Segment::with_handles(last.point, [leaving, arriving], to);
                let band =
                    BezPath::from_path_segments([segment.between(last.point, to)].into_iter());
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
            paint_paths(canvas, overlay);
        }
        if let Some((_, feedback)) = next {
            feedback.paint(overlay);
        }
    }

    fn hint(&self, _canvas: &C) -> &'static str {
        "Click for a corner, drag for a curve. The first point closes; Enter ends."
    }
}

/// Keeps the pen's path as one undo step. A single point is no path, and is dropped.
pub fn finish<C: PathCanvas>(canvas: &mut C) {
    let drawn = canvas.paths_mut().set_drawn(None);
    let editor = canvas.editor_mut();
    editor.cancel();
    let Some(drawn) = drawn else { return };
    let closes =
        editor.document().records().get(drawn.record).is_some_and(|it| it.is_always_closed());
    let is_enough = |it: &&Subpath| it.nodes.len() > if closes && !it.closed { 2 } else { 1 };
    let Some(subpath) = drawn.subpath(editor.document()).filter(is_enough) else {
        return editor.cancel_pending();
    };
    let whole = drawn.twin.and_then(|(twin, axis)| Some((twin, welded(subpath, axis)?)));
    editor.edit("Pen", |edit| match whole {
        Some((twin, whole)) => {
            edit.remove(twin);
            drawn.change(edit, |subpath| *subpath = whole);
        }
        None if closes => drawn.change(edit, Subpath::close),
        None => drawn.change(edit, Subpath::straighten_gap),
    });
    editor.keep_pending("Pen");
}

/// Whether the pen has put down only one point, which is no path yet.
pub fn has_lone_point<C: PathCanvas>(canvas: &C, document: &DocumentOf<C>) -> bool {
    let drawn = canvas.paths().drawn();
    drawn.is_some_and(|drawn| drawn.subpath(document).is_none_or(|it| it.nodes.len() < 2))
}

pub fn cancel<C: PathCanvas>(canvas: &mut C) {
    if canvas.paths_mut().set_drawn(None).is_some() {
        canvas.editor_mut().cancel_pending();
    }
}

/// Once a path's first point is undone there is no path, and undo must reach earlier edits again.
/// Call it on every frame in which any pending edit is the pen's.
pub fn drop_undone_path<C: PathCanvas>(canvas: &mut C) {
    if drawn_subpath(canvas).is_none() && canvas.editor().is_pending() {
        canvas.paths_mut().set_drawn(None);
        canvas.editor_mut().cancel_pending();
    }
}
