//! The left button in play: it grabs a loose prop, and anywhere else it moves the view.

use super::Plays;
use crate::editor::{BoxedGesture, Drag, Gesture, Pointer};
use crate::ui::Cursor;

pub(super) fn press<W: Plays>(workspace: &mut W, pointer: &Pointer) -> BoxedGesture<W> {
    if workspace.playback_mut().grab(pointer) {
        Box::new(Grab)
    } else {
        Box::new(Pan { last: *pointer })
    }
}

pub(super) fn cursor(workspace: &impl Plays) -> Cursor {
    let playback = workspace.playback();
    if playback.is_holding() {
        Cursor::Grabbing
    } else if playback.is_over_prop(&workspace.editor().camera) {
        Cursor::Grab
    } else {
        Cursor::Default
    }
}

struct Grab;

impl<W: Plays> Gesture<W> for Grab {
    fn update(&mut self, workspace: &mut W, drag: &Drag) {
        if let Some(simulation) = workspace.playback_mut().simulation_mut() {
            simulation.drag_to(drag.pointer.at);
        }
    }

    fn finish(self: Box<Self>, workspace: &mut W) {
        workspace.playback_mut().release();
    }

    fn cancel(self: Box<Self>, workspace: &mut W) {
        self.finish(workspace);
    }

    fn hint(&self) -> &'static str {
        "Let go while moving to throw it."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Grabbing
    }
}

struct Pan {
    last: Pointer,
}

impl<W: Plays> Gesture<W> for Pan {
    fn update(&mut self, workspace: &mut W, drag: &Drag) {
        let before = std::mem::replace(&mut self.last, drag.pointer);
        workspace.editor_mut().camera.pan(drag.pointer.screen - before.screen);
    }

    fn finish(self: Box<Self>, _workspace: &mut W) {}

    fn click(self: Box<Self>, workspace: &mut W) {
        workspace.click(&self.last);
    }

    fn pans_at_edge(&self) -> bool {
        false
    }

    fn hint(&self) -> &'static str {
        "Drag to look around."
    }
}
