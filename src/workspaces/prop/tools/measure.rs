//! The measure tool: a tape between two snapped points. It changes nothing in the prop.

use kurbo::Line;

use crate::editor::paths::{Moving, Snapping};
use crate::editor::{
    BoxedGesture, Drag, Editing, Feedback, Gesture, Handle, HandleShape, Overlay, Pointer, Tool,
    length_and_angle,
};
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;

/// Logical pixels.
const REACH: f64 = 7.0;
/// A level or upright leg that is shorter than this many logical pixels has no room for its number.
const SHORTEST_LEG: f64 = 48.0;

pub struct MeasureTool;

/// The role of each end is whether it is the start.
fn ends(tape: Line) -> [Handle<bool>; 2] {
    [(tape.p0, true), (tape.p1, false)].map(|(at, role)| Handle::new(at, HandleShape::Round, role))
}

impl Tool<PropCanvas> for MeasureTool {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        let before = canvas.options().tape;
        let grabbed =
            before.and_then(|tape| Some((tape, Handle::nearest(ends(tape), pointer, REACH)?.role)));
        let (tape, moves_start) = grabbed.unwrap_or_else(|| {
            let (at, _) = canvas.place(pointer.at, pointer, Moving::Nothing);
            (Line::new(at, at), false)
        });
        let is_new = grabbed.is_none();
        Some(Box::new(Measuring {
            before,
            tape,
            moves_start,
            is_new,
            feedback: Feedback::default(),
        }))
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        if let Some(pointer) = &canvas.editor().hover.pointer {
            Feedback::snapped(canvas.snap(pointer.at, pointer, Moving::Nothing)).paint(overlay);
        }
        let Some(tape) = canvas.options().tape else { return };
        let corner = (tape.p1.x, tape.p0.y);
        let legs = [Line::new(tape.p0, corner), Line::new(corner, tape.p1)];
        if legs.iter().all(|leg| leg.length() > SHORTEST_LEG * overlay.camera.pixel()) {
            for leg in legs {
                overlay.line(leg, Overlay::MEASURED.faded(0.45));
                overlay.label_on(leg.midpoint(), &overlay.camera.format(leg.length()));
            }
        }
        overlay.line(tape, Overlay::MEASURED);
        for end in ends(tape) {
            overlay.handle(&end);
        }
        overlay.label_on(tape.midpoint(), &length_and_angle(overlay.camera, tape.p1 - tape.p0));
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag to measure, or drag an end of the tape. Shift keeps to 15°. A click clears it."
    }
}

struct Measuring {
    before: Option<Line>,
    tape: Line,
    moves_start: bool,
    is_new: bool,
    feedback: Feedback,
}

impl Gesture<PropCanvas> for Measuring {
    fn update(&mut self, canvas: &mut PropCanvas, drag: &Drag) {
        let Line { p0, p1 } = &mut self.tape;
        let (moved, fixed) = if self.moves_start { (p0, *p1) } else { (p1, *p0) };
        let (to, snap) = canvas.aimed(fixed, &drag.pointer, Moving::Nothing);
        (*moved, self.feedback) = (to, Feedback::snapped(snap));
        canvas.editor_mut().hover.pointer = None;
        canvas.options_mut().tape = Some(self.tape);
    }

    fn finish(self: Box<Self>, _canvas: &mut PropCanvas) {}

    fn click(self: Box<Self>, canvas: &mut PropCanvas) {
        canvas.options_mut().tape.take_if(|_| self.is_new);
    }

    fn cancel(self: Box<Self>, canvas: &mut PropCanvas) {
        canvas.options_mut().tape = self.before;
    }

    fn overlay(&self, _canvas: &PropCanvas, overlay: &mut Overlay) {
        self.feedback.paint(overlay);
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to 15°. Hold Q to measure without snapping. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
