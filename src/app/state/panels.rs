//! Which of the panels around the canvas are shown.

use super::outbox::Outbox;
pub use crate::editor::SIDE_PANEL;
use crate::ui::Ui;

pub const INSPECTOR: &str = "Inspector";
/// Below this width, two panels would leave the canvas no room, so one folds away at first.
const NARROW: f64 = 1000.0;

#[derive(Default)]
pub struct Panels {
    shows_history: bool,
    is_narrow: bool,
}

impl Panels {
    pub fn fit_window(&mut self, ui: &mut Ui) {
        let is_narrow = ui.size().width < NARROW;
        if self.is_narrow != is_narrow {
            self.is_narrow = is_narrow;
            ui.set_collapsed(SIDE_PANEL, is_narrow);
        }
    }

    pub fn is_narrow(&self) -> bool {
        self.is_narrow
    }

    pub fn shows_history(&self) -> bool {
        self.shows_history
    }

    /// The undo history lies in the inspector, so showing it unfolds that.
    pub fn toggle_history(&mut self, outbox: &mut Outbox) {
        self.shows_history = !self.shows_history;
        if self.shows_history {
            outbox.change_ui(|ui| ui.set_collapsed(INSPECTOR, false));
        }
    }
}
