//! Copy and paste, between tabs and with other programs.

use super::shell::Shell;
use super::{Effect, PasteTarget};
use crate::editor::Clip;

#[derive(Default)]
pub(super) struct Clipboard {
    clip: Clip,
    /// While the system's clipboard still holds this, no other program has copied anything.
    system_text: Option<String>,
}

impl Shell {
    pub fn copy(&mut self, cut: bool) {
        if let Some(clip) = self.pane_mut().and_then(|pane| pane.panels_mut().copy(cut)) {
            self.put_on_clipboard(clip);
        }
    }

    pub fn copy_text(&mut self, text: String) {
        self.put_on_clipboard(Clip { content: None, text: Some(text) });
    }

    fn put_on_clipboard(&mut self, clip: Clip) {
        if let Some(text) = &clip.text {
            self.effects.push(Effect::Copy(text.clone()));
            self.clipboard.system_text = Some(text.clone());
        }
        self.clipboard.clip = clip;
    }

    pub fn can_paste(&self) -> bool {
        self.pane().is_some_and(|pane| pane.panels().can_paste(&self.clipboard.clip))
    }

    pub fn clipboard_read(&mut self, target: PasteTarget, text: Option<String>) {
        if text.is_some() && text != self.clipboard.system_text {
            self.clipboard =
                Clipboard { clip: Clip { content: None, text: text.clone() }, system_text: text };
        }
        if target == PasteTarget::Document && self.can_paste() {
            let clip = self.clipboard.clip.clone();
            self.pane_mut().into_iter().for_each(|pane| pane.panels_mut().paste(&clip));
        }
    }
}
