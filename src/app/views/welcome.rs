//! What the window shows while nothing is open, and on the first run.

use crate::app::dispatch;
use crate::app::files::file_name;
use crate::app::flows::opening::open;
use crate::app::flows::sample_game;
use crate::app::state::Shell;
use crate::editor::Action;
use crate::ui::{Align, Icon, Layout, Ui};

const MOST_RECENT: usize = 5;

/// The offer stays out of a window that needs the room for its tabs.
pub fn sample_game_offer(shell: &mut Shell, ui: &mut Ui) {
    if !shell.offers_sample_game || shell.tabs.ids().len() != 1 {
        return;
    }
    ui.group(Layout::row().gap(0.0), |ui| {
        let (label, icon) = ("Play the sample game", Icon::Gamepad2);
        let is_narrow = shell.panels.is_narrow();
        let button =
            if is_narrow { ui.icon_button(icon, label) } else { ui.button(label).icon(icon) };
        if button.clicked() {
            sample_game::play(shell);
        }
        if !is_narrow && ui.row_button(Icon::X, "Dismiss", "the sample game", false) {
            shell.offers_sample_game = false;
        }
    });
}

pub fn welcome(shell: &mut Shell, ui: &mut Ui) {
    ui.group(Layout::column().grow().align(Align::Center).justify(Align::Center), |ui| {
        if shell.tasks.is_busy() {
            return;
        }
        ui.heading("Nothing is open");
        ui.paragraph("Start something, open a file, or drop one on this window.");
        ui.space(12.0);
        ui.row(|ui| {
            for action in [Action::NewStage, Action::NewProp, Action::Open] {
                let Some(entry) = dispatch::find(shell, action) else { continue };
                if ui.button(action.label()).icon(entry.info().icon.unwrap_or(Icon::File)).clicked()
                {
                    entry.run(shell);
                }
            }
        });
        ui.space(12.0);
        for file in shell.preferences.get().existing_recent().iter().take(MOST_RECENT) {
            if ui.button(&file_name(file)).quiet().tooltip(&file.to_string_lossy()).clicked() {
                open(shell, file);
            }
        }
    });
}
