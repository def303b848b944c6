//! The widgets of a workspace, and its side of the clipboard.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use super::Action;
use crate::ui::Ui;

/// The name by which the panel at the left of the canvas is collapsed and shown.
pub const SIDE_PANEL: &str = "Side panel";

/// The widgets of a workspace. These are views: see [`crate::ui`] for the rules.
pub trait Panels: Send + 'static {
    /// The panel left of the canvas.
    fn side_panel(&mut self, ui: &mut Ui);

    fn inspector(&mut self, ui: &mut Ui);

    /// A panel under the canvas, if the workspace has one now. It describes its own frame.
    fn bottom_panel(&mut self, _ui: &mut Ui) {}

    fn has_bottom_panel(&self) -> bool {
        false
    }

    /// What floats over the canvas: the mode pill, capture bars and dialogs.
    fn floating(&mut self, _ui: &mut Ui) {}

    /// The commands to offer, in sections with a separator between them.
    fn context_menu(&self) -> Vec<Vec<Action>>;

    /// Runs before and after each frame's input, to take in finished jobs and to move what moves.
    /// Returns how soon it needs another frame, if it does.
    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Another tab comes to the front.
    fn leave(&mut self) {}

    fn can_copy(&self) -> bool {
        false
    }

    /// Copies the selection; `cut` also deletes it.
    fn copy(&mut self, _cut: bool) -> Option<Clip> {
        None
    }

    fn can_paste(&self, _clip: &Clip) -> bool {
        false
    }

    fn paste(&mut self, _clip: &Clip) {}

    fn can_copy_style(&self) -> bool {
        false
    }

    /// The look of the selection.
    fn copy_style(&self) -> Option<Clip> {
        None
    }

    fn can_paste_style(&self, _style: &Clip) -> bool {
        false
    }

    fn paste_style(&mut self, _style: &Clip) {}
}

/// What is on the clipboard.
#[derive(Clone, Default)]
pub struct Clip {
    /// A workspace's own records, if they came from Backlot.
    pub content: Option<Arc<dyn Any + Send + Sync>>,
    /// What other programs see or have put there.
    pub text: Option<String>,
}
