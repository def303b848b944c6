//! What a kind of document brings to the editor: its canvas, its panels and its files.

use kurbo::{Point, Rect};

use super::{BoxedGesture, Command, Editing, Files, Overlay, Panels, Pointer, Takeover};
use crate::document::Id;
use crate::paint::Painter;
use crate::ui::{Cursor, Input};

/// The tools of one kind of document, and what they show on the canvas.
pub trait Workspace: Editing + Panels + Files {
    /// The workspace's own commands. Undo, redo and zooming are added to them.
    fn commands() -> Vec<Command<Self>>;

    /// The left button went down.
    fn press(&mut self, pointer: &Pointer) -> Option<BoxedGesture<Self>>;

    /// The pointer moved with no button down; it is `None` once it has left the canvas.
    fn hover(&mut self, _pointer: Option<&Pointer>) {}

    /// Esc was pressed, with no gesture to cancel.
    fn escape(&mut self);

    /// The right button was pressed, with no gesture to cancel. True opens [`Panels::context_menu`].
    fn right_click(&mut self, pointer: &Pointer) -> bool;

    /// Sees all input first. True keeps it from the camera, the tools and the shortcuts.
    fn intercept(&mut self, _input: &Input) -> bool {
        false
    }

    /// What has the canvas and the panels while the document plays.
    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        None
    }

    /// A library card is dragged over the canvas, is let go there, or (`None`) is neither.
    fn carry(&mut self, _card: Option<(&str, &Pointer)>, _dropped: bool) {}

    /// A button is about to go down. The workspace may turn to the layer that the pointer is on.
    fn aim(&mut self, _pointer: &Pointer) {}

    /// Draws what lies behind the document, in device pixels.
    fn backdrop(&self, painter: &mut Painter);

    fn overlay(&self, overlay: &mut Overlay);

    /// What the mouse and modifiers do now.
    fn hint(&self) -> String;

    fn cursor(&self) -> Cursor {
        Cursor::Default
    }

    /// What a record is called, in lists and to a screen reader.
    fn name_of(&self, id: Id) -> String;

    /// A point of the document, for the status bar.
    fn coordinates(&self, at: Point) -> String {
        self.editor().camera.coordinates(at)
    }

    /// What Frame Selection shows, if that is less than the selected records.
    fn selected_part(&self) -> Option<Rect> {
        None
    }

    /// What Frame All shows.
    fn extent(&self) -> Option<Rect> {
        let graph = self.editor().graph();
        graph.working_bounds().or_else(|| graph.bounds())
    }
}
