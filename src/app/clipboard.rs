//! Copy and paste, between tabs and with other programs.

use std::convert::Infallible;

use super::importing::is_svg_text;
use super::shell::Shell;
use super::tasks::Shown;
use super::{Effect, PasteTarget};
use crate::editor::Clip;
use crate::exporters::svg_of;
use crate::workspaces::exportable::art_of;

#[derive(Default)]
pub(super) struct Clipboard {
    clip: Clip,
    /// While the system's clipboard still holds this, no other program has copied anything.
    system_text: Option<String>,
    /// Whether another program has put SVG there.
    has_svg: bool,
    /// Counts copies, so that the slow SVG of one never replaces a later one.
    copies: u64,
}

impl Shell {
    /// Other programs get the selection as SVG.
    pub fn copy(&mut self, cut: bool) {
        let art = self.pane().and_then(|pane| art_of(pane, true));
        let Some(clip) = self.pane_mut().and_then(|pane| pane.panels_mut().copy(cut)) else {
            return;
        };
        let copy = self.put_on_clipboard(clip);
        if let Some(art) = art {
            self.spawn(
                Shown::Hidden,
                move |_| Ok::<_, Infallible>(svg_of(&art).value),
                move |shell, svg| {
                    if let (Ok(svg), true) = (svg, shell.clipboard.copies == copy) {
                        shell.put_on_system_clipboard(svg);
                    }
                },
            );
        }
    }

    pub fn copy_text(&mut self, text: String) {
        self.put_on_clipboard(Clip { content: None, text: Some(text) });
    }

    fn put_on_clipboard(&mut self, clip: Clip) -> u64 {
        clip.text.iter().for_each(|text| self.put_on_system_clipboard(text.clone()));
        (self.clipboard.clip, self.clipboard.has_svg) = (clip, false);
        self.clipboard.copies += 1;
        self.clipboard.copies
    }

    fn put_on_system_clipboard(&mut self, text: String) {
        self.effects.push(Effect::Copy(text.clone()));
        self.clipboard.system_text = Some(text);
    }

    pub fn can_paste(&self) -> bool {
        (self.clipboard.has_svg && !self.is_playing())
            || self.pane().is_some_and(|pane| pane.panels().can_paste(&self.clipboard.clip))
    }

    pub fn clipboard_read(&mut self, target: PasteTarget, text: Option<String>) {
        if text.is_some() && text != self.clipboard.system_text {
            self.clipboard.has_svg = text.as_deref().is_some_and(is_svg_text);
            self.clipboard.clip = Clip { content: None, text: text.clone() };
            self.clipboard.system_text = text;
        }
        if target != PasteTarget::Document || !self.can_paste() {
            return;
        }
        match self.clipboard.clip.clone() {
            Clip { text: Some(svg), .. } if self.clipboard.has_svg => self.import_text(svg),
            clip => self.pane_mut().into_iter().for_each(|pane| pane.panels_mut().paste(&clip)),
        }
    }
}
