//! The bar at the foot of the window.

use super::menus::{action_button, project_items};
use crate::app::files::file_name;
use crate::app::state::Shell;
use crate::editor::Action;
use crate::system::System;
use crate::ui::{Align, Icon, Layout, TextStyle, Ui, with_key_names};

pub fn status_bar(shell: &mut Shell, ui: &mut Ui) {
    project_button(shell, ui);
    if !shell.tasks.view(ui) {
        let hint = shell.tabs.pane().map(|pane| pane.hint()).unwrap_or_default();
        ui.caption(&with_key_names(&hint, System::CURRENT));
    }
    ui.spring();
    let Some(tab) = shell.tabs.active() else { return };
    let zoom = zoom_text(tab.pane().camera().framing().zoom);
    let saved = if tab.is_on_disk() { "Saved" } else { "Unsaved" };
    readout(ui, &tab.pane().coordinates().unwrap_or_default(), 0.0);
    if !shell.tabs.is_playing() {
        action_button(shell, ui, Action::Snap);
    }
    readout(ui, &zoom, 56.0);
    readout(ui, saved, 56.0);
}

/// Names the project of the tab in front, and leads to others.
fn project_button(shell: &mut Shell, ui: &mut Ui) {
    let Some(folder) = shell.tabs.active().map(|tab| tab.project()) else { return };
    let name = if folder == shell.folders.default_project() {
        "Default project".to_owned()
    } else {
        file_name(folder).chars().take(24).collect()
    };
    let place = format!("This tab belongs to the project in {}", folder.display());
    ui.button(&name).icon(Icon::Folder).quiet().tooltip(&place).menu(|ui| project_items(shell, ui));
}

/// Text that takes at least `width`, so that a change to it does not move its neighbours.
fn readout(ui: &mut Ui, text: &str, width: f64) {
    let width = width.max(ui.stamps().text(text, TextStyle::DIGITS).size.width.ceil());
    ui.group(Layout::row().width(width).justify(Align::End), |ui| ui.caption(text));
}

fn zoom_text(zoom: f64) -> String {
    match zoom {
        100.0.. => format!("{zoom:.0}×"),
        0.1.. => format!("{:.0} %", zoom * 100.0),
        _ => format!("{:.2} %", zoom * 100.0),
    }
}
