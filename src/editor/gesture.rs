//! What happens between a press on the canvas and its release.

use kurbo::{Point, Vec2};

use super::Overlay;
use crate::ui::Cursor;
use crate::ui::input::Modifiers;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// In the document.
    pub at: Point,
    /// Logical pixels of the window.
    pub screen: Point,
    /// The size of a logical pixel in the document. Tolerances are multiples of it.
    pub pixel: f64,
    pub modifiers: Modifiers,
    /// False while the key that suspends snapping is held.
    pub may_snap: bool,
    /// Of the latest press: 2 for a double click.
    pub clicks: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    /// Where the press was, in the document.
    pub start: Point,
    pub pointer: Pointer,
}

impl Drag {
    /// Whether a key asks for an axis, a round angle or a fixed aspect ratio.
    pub fn is_constrained(&self) -> bool {
        self.pointer.modifiers.shift || self.pointer.modifiers.ctrl
    }

    /// How far the pointer has come; along one axis only, if constrained.
    pub fn delta(&self) -> Vec2 {
        let delta = self.pointer.at - self.start;
        match self.is_constrained() {
            false => delta,
            true if delta.x.abs() >= delta.y.abs() => Vec2::new(delta.x, 0.0),
            true => Vec2::new(0.0, delta.y),
        }
    }
}

/// A gesture owns its data. The [`Host`](super::Host) owns the drag threshold, panning at the
/// canvas's edge, and cancelling, which takes back any preview and swallows the release.
pub trait Gesture<W>: Send {
    /// The pointer has left the press behind, and it, a modifier or the camera has changed. Show
    /// the whole gesture so far with `Editor::preview`.
    fn update(&mut self, workspace: &mut W, drag: &Drag);

    /// Released after a drag. A preview that is not committed here is taken back.
    fn finish(self: Box<Self>, workspace: &mut W);

    /// Released without a drag.
    fn click(self: Box<Self>, workspace: &mut W) {
        self.finish(workspace);
    }

    /// Restores what the gesture changed outside the document.
    fn cancel(self: Box<Self>, _workspace: &mut W) {}

    fn overlay(&self, _workspace: &W, _overlay: &mut Overlay) {}

    /// Whether the view moves on while the pointer is outside the canvas.
    fn pans_at_edge(&self) -> bool {
        true
    }

    /// What the mouse and modifiers do now.
    fn hint(&self) -> &'static str;

    fn cursor(&self) -> Cursor {
        Cursor::Move
    }
}
