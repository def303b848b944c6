//! What the window shows while nothing is open.

use crate::app::dispatch;
use crate::app::files::file_name;
use crate::app::flows::opening::open;
use crate::app::state::Shell;
use crate::editor::Action;
use crate::ui::{Align, Icon, Layout, Ui};

const MOST_RECENT: usize = 5;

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
