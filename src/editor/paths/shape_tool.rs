//! The tool that draws a ready-made shape.

use kurbo::Point;

use super::{Moving, PathCanvas, PathRecord, Primitive, Snapping};
use crate::document::{Document, Named};
use crate::editor::{
    BoxedGesture, Drag, EditDrag, Feedback, Overlay, Pointer, RecordOf, Tool, length_and_angle,
    width_by_height,
};
use crate::geometry::on_diagonal;
use crate::prop::Geometry;
use crate::ui::Cursor;

pub struct ShapeTool(pub Primitive);

impl<C: PathCanvas> Tool<C> for ShapeTool {
    fn press(&self, canvas: &mut C, pointer: &Pointer) -> Option<BoxedGesture<C>> {
        let (primitive, blank) = (self.0, canvas.new_record()?);
        let (start, _) = canvas.place(pointer.at, pointer, Moving::Nothing);
        let first_id = canvas.editor().document().records().next_id();
        let gesture = EditDrag::new(primitive.label(), move |canvas: &mut C, drag| {
            let (from, to, feedback) = ends(canvas, primitive, start, drag);
            let geometry =
                primitive.between(from, to, canvas.theme(), canvas.paths().options().corners);
            let is_flat =
                from == to || (primitive.fills_a_box() && (from.x == to.x || from.y == to.y));
            preview(canvas, (!is_flat).then(|| blank.with_geometry(geometry)));
            feedback
        });
        let hint = "Shift keeps it square, or to 15°. Alt draws from the centre. Esc cancels.";
        gesture
            .hint(hint, Cursor::Crosshair)
            .on_click(move |canvas| add_usual(canvas, primitive, start))
            .then(move |canvas| canvas.editor_mut().select_from(first_id))
            .start()
    }

    fn paint(&self, canvas: &C, overlay: &mut Overlay) {
        let pointer = canvas.editor().hover.pointer;
        if let Some(snap) = pointer.and_then(|it| canvas.snap(it.at, &it, Moving::Nothing)) {
            snap.paint(overlay);
        }
        if let Some(ink) = canvas.editor().selected_ink() {
            overlay.frame(ink, Overlay::SELECTED);
        }
    }

    fn hint(&self, _canvas: &C) -> &'static str {
        "Drag to draw, or click for the usual size. Right click leaves the tool."
    }
}

/// The two points that a drag from `start` draws the shape between.
fn ends<C: PathCanvas>(
    canvas: &C,
    primitive: Primitive,
    start: Point,
    drag: &Drag,
) -> (Point, Point, Feedback) {
    let (camera, pointer) = (&canvas.editor().camera, &drag.pointer);
    if !primitive.fills_a_box() {
        let (to, snap) = canvas.aimed(start, pointer, Moving::Nothing);
        return (start, to, Feedback::new(snap, to, length_and_angle(camera, to - start)));
    }
    let (mut to, mut snap) = canvas.place(pointer.at, pointer, Moving::Nothing);
    if drag.is_constrained() {
        to = on_diagonal(start, to);
        snap.take_if(|snap| snap.point != to);
    }
    let from_center = pointer.modifiers.alt || canvas.paths().options().from_center;
    let from = if from_center { start - (to - start) } else { start };
    (from, to, Feedback::new(snap, to, width_by_height(camera, to.x - from.x, to.y - from.y)))
}

/// Adds a shape of the theme's size, and selects it.
pub fn add_usual<C: PathCanvas>(canvas: &mut C, primitive: Primitive, center: Point) {
    let Some(blank) = canvas.new_record() else { return };
    let theme = canvas.theme();
    let (from, to) = primitive.usual_drag(center, theme);
    let mut geometry = primitive.between(from, to, theme, canvas.paths().options().corners);
    if let Geometry::Circle(circle) = &mut geometry {
        // Measuring the drag would cost the radius its last digits.
        circle.radius =
            if primitive == Primitive::Ball { theme.ball_radius } else { theme.circle_radius };
    }
    let first_id = canvas.editor().document().records().next_id();
    preview(canvas, Some(blank.with_geometry(geometry)));
    canvas.editor_mut().commit(primitive.label());
    canvas.editor_mut().select_from(first_id);
}

/// Previews a new record with its mirror image, unless it is centred on the axis and so covers that.
pub(super) fn preview<C: PathCanvas>(canvas: &mut C, record: Option<RecordOf<C>>) {
    let twin = record.as_ref().zip(canvas.symmetry()).and_then(|(record, axis)| {
        let bounds = record.geometry()?.bounds()?;
        let gap = axis.nearest(bounds.center()).distance(bounds.center());
        (gap > 1e-9 * bounds.size().max_side()).then(|| record.mirrored(axis))
    });
    canvas.try_preview(|edit| {
        for record in record.into_iter().chain(twin) {
            edit.push(record);
        }
    });
}
