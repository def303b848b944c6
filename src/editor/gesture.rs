//! What happens between a press on the canvas and its release.

use super::{Drag, Lens, Overlay, Pointer};
use crate::ui::Cursor;

pub type BoxedGesture<C> = Box<dyn Gesture<C>>;

/// A gesture owns its data. The [`Host`](super::Host) owns the drag threshold, panning at the
/// canvas's edge, and cancelling, which takes back any preview and swallows the release.
pub trait Gesture<C>: Send {
    /// The pointer has left the press behind, and it, a modifier or the camera has changed. Show
    /// the whole gesture so far with `Editor::preview`.
    fn update(&mut self, canvas: &mut C, drag: &Drag);

    /// Hears of every move of the pointer, where `update` comes once a frame.
    fn trace(&mut self, _pointer: &Pointer) {}

    /// The button was released after a drag. A preview that is not committed here is taken back.
    fn finish(self: Box<Self>, canvas: &mut C);

    /// The button was released without a drag.
    fn click(self: Box<Self>, canvas: &mut C) {
        self.finish(canvas);
    }

    /// Restores what the gesture changed outside the document.
    fn cancel(self: Box<Self>, _canvas: &mut C) {}

    fn overlay(&self, _canvas: &C, _overlay: &mut Overlay) {}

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

impl<Part: 'static> dyn Gesture<Part> {
    /// The same gesture, for the owner of what it works on.
    pub fn within<Owner: 'static>(self: Box<Self>, lens: Lens<Owner, Part>) -> BoxedGesture<Owner> {
        Box::new(Within { gesture: self, lens })
    }
}

struct Within<Owner, Part> {
    gesture: BoxedGesture<Part>,
    lens: Lens<Owner, Part>,
}

impl<Owner, Part> Gesture<Owner> for Within<Owner, Part> {
    fn update(&mut self, owner: &mut Owner, drag: &Drag) {
        self.gesture.update((self.lens.get_mut)(owner), drag);
    }

    fn trace(&mut self, pointer: &Pointer) {
        self.gesture.trace(pointer);
    }

    fn finish(self: Box<Self>, owner: &mut Owner) {
        self.gesture.finish((self.lens.get_mut)(owner));
    }

    fn click(self: Box<Self>, owner: &mut Owner) {
        self.gesture.click((self.lens.get_mut)(owner));
    }

    fn cancel(self: Box<Self>, owner: &mut Owner) {
        self.gesture.cancel((self.lens.get_mut)(owner));
    }

    fn overlay(&self, owner: &Owner, overlay: &mut Overlay) {
        self.gesture.overlay((self.lens.get)(owner), overlay);
    }

    fn pans_at_edge(&self) -> bool {
        self.gesture.pans_at_edge()
    }

    fn hint(&self) -> &'static str {
        self.gesture.hint()
    }

    fn cursor(&self) -> Cursor {
        self.gesture.cursor()
    }
}
