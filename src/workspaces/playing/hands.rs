//! The left button in play: it grabs a loose prop, and anywhere else it moves the view.

use super::{Plays, run_of};
use crate::editor::{Drag, Gesture, Pointer};
use crate::ui::Cursor;

/// Logical pixels.
const REACH: f64 = 8.0;

pub(super) fn press<W: Plays>(workspace: &mut W, pointer: &Pointer) -> Option<Box<dyn Gesture<W>>> {
    let run = run_of(workspace)?;
    run.is_holding =
        !run.is_paused && run.simulation.grab(pointer.at, REACH * pointer.pixel).is_some();
    Some(if run.is_holding { Box::new(Grab) } else { Box::new(Pan(*pointer)) })
}

pub(super) fn cursor(workspace: &impl Plays) -> Cursor {
    let camera = &workspace.editor().camera;
    let run = workspace.playback().run.as_ref().filter(|run| !run.is_paused);
    let hovered = run.and_then(|run| {
        run.simulation.prop_at(camera.to_document(run.pointer?), REACH * camera.pixel())
    });
    match hovered {
        _ if workspace.playback().is_holding() => Cursor::Grabbing,
        Some(_) => Cursor::Grab,
        None => Cursor::Default,
    }
}

struct Grab;

impl<W: Plays> Gesture<W> for Grab {
    fn update(&mut self, workspace: &mut W, drag: &Drag) {
        run_of(workspace).into_iter().for_each(|run| run.simulation.drag_to(drag.pointer.at));
    }

    fn finish(self: Box<Self>, workspace: &mut W) {
        if let Some(run) = run_of(workspace) {
            run.is_holding = false;
            run.simulation.release();
        }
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

/// Holds the pointer as it last was.
struct Pan(Pointer);

impl<W: Plays> Gesture<W> for Pan {
    fn update(&mut self, workspace: &mut W, drag: &Drag) {
        let before = std::mem::replace(&mut self.0, drag.pointer);
        workspace.editor_mut().camera.pan(drag.pointer.screen - before.screen);
    }

    fn finish(self: Box<Self>, _workspace: &mut W) {}

    fn click(self: Box<Self>, workspace: &mut W) {
        workspace.click(&self.0);
    }

    fn pans_at_edge(&self) -> bool {
        false
    }

    fn hint(&self) -> &'static str {
        "Drag to look around."
    }
}
