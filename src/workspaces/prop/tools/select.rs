//! The two tools that have the gizmo: one for the selection, and one for the whole prop.

use kurbo::{Point, Rect};

use super::pivot;
use crate::document::Id;
use crate::editor::distances::paint_gaps;
use crate::editor::gizmo::{self, Gizmo, HitAreas, Resizing, Transform, Turning};
use crate::editor::paths::{Moving, PathCanvas, Snapping};
use crate::editor::{
    Arrange, BoxedGesture, EditDrag, Editing, Feedback, Overlay, Pointer, Tool, coordinates, select,
};
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::text::edit_text;
use crate::workspaces::prop::guides;
use crate::workspaces::prop::tool_kind::ToolKind;
use crate::workspaces::prop::transform::Step;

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
        if let Some(gesture) = pivot::press(canvas, &pointer) {
            return Some(gesture);
        }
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
        paint_gizmo(canvas, canvas.editor().hover.record, overlay);
        let gaps = select::shown_gaps(canvas);
        // Gaps are measured from the upright bounds, which a turned box does not show.
        if let Some(turned) =
            canvas.placing().filter(|it| it.frame.angle != 0.0 && !gaps.is_empty())
        {
            overlay.frame(turned.bounds, Overlay::MEASURED.faded(0.45));
        }
        paint_gaps(&gaps, overlay);
    }

    fn hint(&self, canvas: &PropCanvas) -> &'static str {
        if canvas.options().places_pivot { pivot::HINT } else { select::HINT }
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
        if let Some(gesture) = pivot::press(canvas, pointer) {
            return Some(gesture);
        }
        let gesture =
            drag_grip(canvas, pointer).or_else(|| canvas.selection_bounds().map(drag_body))?;
        gesture.on_click(|_| {}).start()
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        paint_gizmo(canvas, None, overlay);
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag to move all of the prop, the ring to turn it, or a corner to scale it."
    }

    fn cursor(&self, canvas: &PropCanvas) -> Cursor {
        cursor(canvas).unwrap_or(Cursor::Default)
    }
}

fn gizmo_of(canvas: &PropCanvas) -> Option<Gizmo> {
    let placing = canvas.placing()?;
    Some(Gizmo {
        frame: placing.frame,
        resizing: Resizing::Free,
        turning: Turning::Ring { pivot: placing.own_pivot() },
        hit_areas: HitAreas::Tight,
    })
}

fn paint_gizmo(canvas: &PropCanvas, hovered: Option<Id>, overlay: &mut Overlay) {
    let placing = canvas.shown_placing();
    // A part is one thing, so its shapes get no boxes of their own.
    match placing.filter(|it| it.frame.angle != 0.0 || canvas.selected_part().is_some()) {
        Some(whole) => {
            select::paint_hovered(canvas, hovered, overlay);
            whole.frame.paint(overlay);
        }
        None => select::paint(canvas, hovered, overlay),
    }
    let is_at_rest = !canvas.editor().has_draft() && !canvas.options().places_pivot;
    if let Some(gizmo) = gizmo_of(canvas).filter(|_| is_at_rest) {
        gizmo.paint(overlay, canvas.editor().hover.pointer.and_then(|it| gizmo.grip_at(&it)));
    }
    if let Some(placing) = placing {
        pivot::paint(canvas, &placing, overlay);
    }
}

/// The cursor of the grip under the pointer, or else of a guide that no shape covers there.
fn cursor(canvas: &PropCanvas) -> Option<Cursor> {
    let hover = canvas.editor().hover;
    let pointer = hover.pointer?;
    if pivot::is_wanted(canvas, &pointer) {
        return Some(Cursor::Crosshair);
    }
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
    Some(gizmo::drag(gizmo, gizmo.grip_at(pointer)?, Selection))
}

fn drag_body(bounds: Rect) -> EditDrag<PropCanvas> {
    EditDrag::new("Move", move |canvas: &mut PropCanvas, drag| {
        let (to, snap) = canvas.dragged(bounds.center(), drag, Moving::Selection);
        canvas.preview_step(Step::moving(to - bounds.center()));
        Feedback::new(snap, to, coordinates(&canvas.editor().camera, to))
    })
}

struct Selection;

impl gizmo::Target<PropCanvas> for Selection {
    fn preview(&self, canvas: &mut PropCanvas, transform: Transform) -> bool {
        // A flat shape could never be scaled up again, so the last preview stays.
        let flattens = matches!(transform, Transform::Stretch { factors, .. } if factors.x == 0.0 || factors.y == 0.0);
        if !flattens {
            canvas.preview_step(transform.into());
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
