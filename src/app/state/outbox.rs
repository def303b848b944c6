//! Effects that wait for the platform, and changes that wait for the next pass of the widgets.

use super::Then;
use crate::app::Effect;
use crate::ui::{Toast, Tone, Ui};

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    ui_changes: Vec<Then<Ui>>,
    title: String,
}

impl Outbox {
    pub fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn change_ui(&mut self, change: impl FnOnce(&mut Ui) + 'static) {
        self.ui_changes.push(Box::new(change));
    }

    pub fn has_ui_changes(&self) -> bool {
        !self.ui_changes.is_empty()
    }

    pub fn apply_ui_changes(&mut self, ui: &mut Ui) {
        for change in self.ui_changes.drain(..) {
            change(ui);
        }
    }

    /// Shows a message that goes away by itself.
    pub fn toast(&mut self, tone: Tone, text: impl Into<String>) {
        let toast = Toast::new(tone, text);
        self.change_ui(|ui| ui.toast(toast));
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.send(Effect::SetTitle(title.clone()));
            self.title = title.clone();
            self.change_ui(move |ui| ui.set_title(&title));
        }
    }
}
