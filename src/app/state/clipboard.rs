//! What was last copied, by Backlot or by another program.

use super::outbox::Outbox;
use crate::app::Effect;
use crate::editor::Clip;

#[derive(Default)]
pub struct Clipboard {
    clip: Clip,
    /// What Copy Style took. It is kept apart, so that it replaces nothing else.
    style: Clip,
    /// While the system's clipboard still holds this, no other program has copied anything.
    system_text: Option<String>,
    /// Whether another program has put SVG there.
    has_svg: bool,
    /// Counts copies, so that the slow SVG of one never replaces a later one.
    copies: u64,
}

impl Clipboard {
    pub fn clip(&self) -> &Clip {
        &self.clip
    }

    pub fn style(&self) -> &Clip {
        &self.style
    }

    pub fn put_style(&mut self, style: Clip) {
        self.style = style;
    }

    /// The SVG that another program copied, if that came last.
    pub fn svg(&self) -> Option<&str> {
        self.clip.text.as_deref().filter(|_| self.has_svg)
    }

    /// Returns the number of this copy, for [`Self::add_text`].
    pub fn put(&mut self, clip: Clip, outbox: &mut Outbox) -> u64 {
        self.copies += 1;
        if let Some(text) = &clip.text {
            self.add_text(self.copies, text.clone(), outbox);
        }
        (self.clip, self.has_svg) = (clip, false);
        self.copies
    }

    /// Gives other programs `text` for a copy, unless there has been a later one.
    pub fn add_text(&mut self, copy: u64, text: String, outbox: &mut Outbox) {
        if copy == self.copies {
            outbox.send(Effect::Copy(text.clone()));
            self.system_text = Some(text);
        }
    }

    /// Takes in what the system's clipboard holds now.
    pub fn follow_system(&mut self, text: Option<String>) {
        if text.is_some() && text != self.system_text {
            self.has_svg = text.as_deref().is_some_and(is_svg_text);
            self.clip = Clip { content: None, text: text.clone() };
            self.system_text = text;
        }
    }
}

/// Whether pasted text is worth reading as SVG.
fn is_svg_text(text: &str) -> bool {
    text.trim_start_matches(['\u{FEFF}', ' ', '\t', '\r', '\n']).starts_with('<')
        && text.contains("<svg")
}
