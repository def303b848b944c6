//! What the interface asks of the window, as plain data.

use std::time::Duration;

use kurbo::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Default,
    Text,
    Pointer,
    Crosshair,
    Move,
    Grab,
    Grabbing,
    NotAllowed,
    ResizeHorizontal,
    ResizeVertical,
    /// From the top left to the bottom right.
    ResizeFalling,
    /// From the bottom left to the top right.
    ResizeRising,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Requests {
    pub cursor: Cursor,
    /// Put this on the clipboard.
    pub copy: Option<String>,
    /// Send the clipboard's text back as [`Input::Commit`](super::Input::Commit).
    pub paste: bool,
    /// While text is being edited, where its caret is, for the input method's window.
    pub ime: Option<Rect>,
    /// Run again when the clock reads this, even without input.
    pub wake: Option<Duration>,
}
