//! The drag of every tool that draws a rectangle.

use kurbo::{Line, Point, Rect};

use super::stage_tool::PLACING_HINT;
use crate::document::limits;
use crate::editor::{
    Action, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool, width_by_height,
};
use crate::geometry::on_diagonal;
use crate::stage::Piece;
use crate::ui::{Cursor, Tone};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::adding::Adder;
use crate::workspaces::stage::state::defaults::PieceDefaults;

pub trait RectangleTool: Copy + Send + 'static {
    /// The action whose label names the undo step.
    const ACTION: Action;
    /// Said after a drag that changed nothing.
    const ADVICE: &str = "Hold the button down and drag from one corner to the other.";

    /// The piece that fills `area`, if the tool makes one.
    fn piece(&self, _defaults: &PieceDefaults, _area: Rect) -> Option<Piece> {
        None
    }

    /// Previews what the tool does only on release.
    fn release(&self, _canvas: &mut StageCanvas, _area: Rect) {}

    /// Previews what a click does.
    fn click(&self, _canvas: &mut StageCanvas, _at: Point) {}

    fn paint_area(&self, area: Rect, overlay: &mut Overlay) {
        overlay.frame(area, Overlay::SELECTED);
    }
}

pub fn paint_erased(area: Rect, overlay: &mut Overlay) {
    overlay.document().rect(area, Overlay::REFUSED.faded(0.45));
    overlay.frame(area, Overlay::REFUSED);
}

impl<T: RectangleTool> Tool<StageCanvas> for T {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let adder = Adder::new(canvas);
        let (corner, guides) = canvas.snap_point(pointer.at, pointer, |_| true);
        let (tool, pressed) = (*self, pointer.at);
        Some(Box::new(RectangleDrag { tool, adder, pressed, corner, opposite: corner, guides }))
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        PLACING_HINT
    }
}

struct RectangleDrag<T> {
    tool: T,
    adder: Adder,
    pressed: Point,
    corner: Point,
    opposite: Point,
    guides: Vec<Line>,
}

impl<T: RectangleTool> RectangleDrag<T> {
    fn commit(&self, canvas: &mut StageCanvas) {
        if !canvas.commit_added(T::ACTION.label()) {
            canvas.editor_mut().tell(Tone::Plain, T::ADVICE);
        }
    }

    fn area(&self) -> Rect {
        Rect::from_points(self.corner, self.opposite)
    }
}

impl<T: RectangleTool> Gesture<StageCanvas> for RectangleDrag<T> {
    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        let (mut opposite, guides) =
            canvas.snap_point(drag.pointer.at, &drag.pointer, |id| id < self.adder.first_id());
        if drag.is_constrained() {
            opposite = on_diagonal(self.corner, opposite);
        }
        if limits::holds_rect(Rect::from_points(self.corner, opposite)) {
            (self.opposite, self.guides) = (opposite, guides);
            let area =
                Some(self.area()).filter(|area| area.size().min_side() >= limits::MIN_WALL_SIDE);
            let piece = area.and_then(|area| self.tool.piece(canvas.defaults(), area));
            self.adder.preview(canvas, piece);
        }
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        self.tool.release(canvas, self.area());
        self.commit(canvas);
    }

    fn click(self: Box<Self>, canvas: &mut StageCanvas) {
        self.tool.click(canvas, self.pressed);
        self.commit(canvas);
    }

    fn overlay(&self, _canvas: &StageCanvas, overlay: &mut Overlay) {
        let area = self.area();
        self.tool.paint_area(area, overlay);
        for guide in &self.guides {
            overlay.line(*guide, Overlay::SNAP);
        }
        overlay.label(self.opposite, &width_by_height(overlay.camera, area.width(), area.height()));
    }

    fn hint(&self) -> &'static str {
        "Shift makes a square. Hold Q to draw without snapping. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
