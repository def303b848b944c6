//! What a tool does with the pointer.

use super::{BoxedGesture, Overlay, Pointer};
use crate::ui::Cursor;

/// A tool for the canvas `C`. What must outlast a gesture is kept in the canvas.
pub trait Tool<C> {
    /// The left button went down.
    fn press(&self, canvas: &mut C, pointer: &Pointer) -> Option<BoxedGesture<C>>;

    /// The pointer is over the canvas with no button down.
    fn hover(&self, _canvas: &mut C, _pointer: &Pointer) {}

    /// Draws the tool's handles and previews.
    fn paint(&self, _canvas: &C, _overlay: &mut Overlay) {}

    /// What the mouse and modifiers do now.
    fn hint(&self, canvas: &C) -> &'static str;

    fn cursor(&self, _canvas: &C) -> Cursor {
        Cursor::Crosshair
    }
}
