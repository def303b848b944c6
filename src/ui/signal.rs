//! What a widget is told during a pass.

use kurbo::Vec2;

use super::input::Input;
use super::shortcut::Shortcut;

/// An event for one widget.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Signal {
    /// The pointer moved onto the widget.
    Enter,
    Press,
    /// How far the pointer is from where it was pressed.
    Drag(Vec2),
    /// A drag ended.
    Release,
    Click,
    MiddleClick,
    /// A press or drag was abandoned.
    Cancel,
    /// The widget's context menu was asked for.
    Menu,
    /// Text that is being edited must be committed now.
    Flush,
    /// Assistive technology steps the widget's value up (1) or down (-1).
    Step(f64),
    /// Assistive technology sets the widget's value.
    Set(String),
    Input(Input),
}

/// A key that is offered to the focused widget and those around it.
#[derive(Clone, Debug)]
pub(super) struct KeyPress {
    pub shortcut: Shortcut,
    pub text: Option<String>,
    pub repeat: bool,
}
