//! The two tools that have the gizmo: one for the selection, and one for the whole prop.

use kurbo::{Affine, Point, Rect};

use crate::document::Id;
use crate::editor::gizmo::{self, Gizmo, HitAreas, OrientedBox, Resizing, Transform, Turning};
use crate::editor::paths::{Moving, PathCanvas, Snapping};
use crate::editor::{
    Arrange, BoxedGesture, EditDrag, Editing, Feedback, Overlay, Pointer, Tool, coordinates, select,
};
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::text::edit_text;
use crate::workspaces::prop::guides;
use crate::workspaces::prop::subject::Subject;
use crate::workspaces::prop::tool_kind::ToolKind;

pub struct SelectTool;

impl Tool<PropCanvas> for SelectTool {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        let (pointer, picked) = (*pointer, canvas.pick(pointer));
        // A context menu may have left some vertices picked, which this tool does not show.
        canvas.paths_mut().pick_none();
        if let (2, Some(id)) = (pointer.clicks, picked) {
            enter(canvas, id);
            return None;
        }
        if let Some(gesture) = drag_grip(canvas, &pointer) {
            // The ring lies over other shapes, which a click must still reach.
            return gesture
                .on_click(move |canvas| select::press(canvas, &pointer).click(canvas))
                .start();
        }
        match guides::guide_under(canvas, &pointer).filter(|_| picked.is_none()) {
            Some((index, guide)) => guides::drag_guide(Some(index), guide.orientation),
            None => Some(select::press(canvas, &pointer)),
        }
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        select::paint(canvas, canvas.editor().hover.record, overlay);
        paint_gizmo(canvas, overlay);
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        select::HINT
    }

    fn cursor(&self, canvas: &PropCanvas) -> Cursor {
        cursor(canvas).unwrap_or(Cursor::Default)
    }
}

pub struct WholePropTool;

impl Tool<PropCanvas> for WholePropTool {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        canvas.paths_mut().pick_none();
        let gesture =
            drag_grip(canvas, pointer).or_else(|| canvas.selection_bounds().map(drag_body))?;
        gesture.on_click(|_| {}).start()
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        select::paint(canvas, None, overlay);
        paint_gizmo(canvas, overlay);
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag to move all of the prop, the ring to turn it, or a corner to scale it."
    }

    fn cursor(&self, canvas: &PropCanvas) -> Cursor {
        cursor(canvas).unwrap_or(Cursor::Default)
    }
}

fn gizmo_of(canvas: &PropCanvas) -> Option<Gizmo> {
    Some(Gizmo {
        frame: OrientedBox::upright(canvas.selection_bounds()?),
        resizing: Resizing::Free,
        turning: Turning::Ring,
        hit_areas: HitAreas::Tight,
    })
}

fn paint_gizmo(canvas: &PropCanvas, overlay: &mut Overlay) {
    if let Some(gizmo) = gizmo_of(canvas).filter(|_| !canvas.editor().has_draft()) {
        gizmo.paint(overlay, canvas.editor().hover.pointer.and_then(|it| gizmo.grip_at(&it)));
    }
}

/// The cursor of the grip under the pointer, or else of a guide that no shape covers there.
fn cursor(canvas: &PropCanvas) -> Option<Cursor> {
    let hover = canvas.editor().hover;
    let pointer = hover.pointer?;
    gizmo_of(canvas).and_then(|gizmo| Some(gizmo.cursor(gizmo.grip_at(&pointer)?))).or_else(|| {
        let (_, guide) =
            guides::guide_under(canvas, &pointer).filter(|_| hover.record.is_none())?;
        Some(guides::cursor(guide.orientation))
    })
}

/// A double click goes into a group, into a text, or to the vertices of a shape.
fn enter(canvas: &mut PropCanvas, id: Id) {
    match canvas.scope().part_around(canvas.prop(), id).cloned() {
        Some(part) => canvas.enter(Some(part)),
        None if canvas.shape(id).is_some_and(|it| it.text().is_some()) => {
            return edit_text(canvas, id);
        }
        None => canvas.use_tool(ToolKind::Vertices),
    }
    canvas.editor_mut().selection = canvas.with_companions(vec![id]).into_iter().collect();
}

fn drag_grip(canvas: &PropCanvas, pointer: &Pointer) -> Option<EditDrag<PropCanvas>> {
    let gizmo = gizmo_of(canvas)?;
    Some(gizmo::drag(gizmo, gizmo.grip_at(pointer)?, canvas.subject()))
}

fn drag_body(bounds: Rect) -> EditDrag<PropCanvas> {
    EditDrag::new("Move", move |canvas: &mut PropCanvas, drag| {
        let (to, snap) = canvas.dragged(bounds.center(), drag, Moving::Selection);
        let subject = canvas.subject();
        canvas.try_preview(|edit| subject.transform(edit, Affine::translate(to - bounds.center())));
        Feedback::new(snap, to, coordinates(&canvas.editor().camera, to))
    })
}

impl gizmo::Target<PropCanvas> for Subject {
    fn preview(&self, canvas: &mut PropCanvas, transform: Transform) -> bool {
        // A flat shape could never be scaled up again, so the last preview stays.
        let flattens = matches!(transform, Transform::Stretch { factors, .. } if factors.x == 0.0 || factors.y == 0.0);
        if !flattens {
            canvas.try_preview(|edit| self.transform(edit, transform.affine()));
        }
        true
    }

    fn snap(&self, canvas: &PropCanvas, wanted: Point, pointer: &Pointer) -> (Point, Feedback) {
        let (to, snap) = canvas.place(wanted, pointer, Moving::Selection);
        (to, Feedback::snapped(snap))
    }

    fn keeps_center(&self, canvas: &PropCanvas) -> bool {
        canvas.paths().options().from_center
    }
}
