//! Input as plain data, the same from a real window and from the test harness.
//!
//! Positions are logical pixels from the window's top left corner.

use kurbo::{Point, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    PointerMoved(Point),
    PointerLeft,
    Pressed(Button),
    Released(Button),
    /// Notches of a mouse wheel; positive y is away from the user.
    Wheel(Vec2),
    /// Two-finger scrolling: how far the content should move.
    Scroll(Vec2),
    /// Zoom by this factor about the pointer.
    Pinch(f64),
    Touch {
        finger: u64,
        phase: TouchPhase,
        position: Point,
        /// From 0 to 1, if the pen or the screen tells it.
        pressure: Option<f64>,
    },
    /// `text` is what the key types, if anything.
    KeyDown {
        key: Key,
        text: Option<String>,
        repeat: bool,
    },
    KeyUp(Key),
    Modifiers(Modifiers),
    /// Text that an input method is still composing, with its cursor as a byte range.
    Preedit {
        text: String,
        cursor: Option<(usize, usize)>,
    },
    /// Text that an input method has finished.
    Commit(String),
    Focused(bool),
    Pad(PadInput),
}

/// A change on a gamepad. A tilt is from -1, left or up, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadInput {
    Button(PadButton, bool),
    StickX(f64),
    StickY(f64),
    /// The cross, on a pad that does not report it as buttons.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    HatX(f64),
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    HatY(f64),
    Unplugged,
}

/// South and East are the lower and the right of the four under the thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    Start,
    Left,
    Right,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Started,
    Moved,
    Ended,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// The character that the key types, in lower case; the space bar is `' '`.
    Char(char),
    Function(u8),
    Escape,
    Enter,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    ContextMenu,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// Cmd on macOS.
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Modifiers {
    pub const NONE: Self = Self { ctrl: false, shift: false, alt: false };
    pub const CTRL: Self = Self { ctrl: true, ..Self::NONE };
    pub const SHIFT: Self = Self { shift: true, ..Self::NONE };
    pub const ALT: Self = Self { alt: true, ..Self::NONE };
    pub const CTRL_SHIFT: Self = Self { shift: true, ..Self::CTRL };
}
