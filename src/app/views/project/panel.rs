//! The frame of the project panel, with a tab for each page.

use super::{files, results};
use crate::app::state::{PROJECT_PANEL, Page, Shell};
use crate::document::Named;
use crate::ui::{Icon, Layout, Side, TabEvent, Ui};

/// Shows a page and gives it the keyboard, or closes the panel if that page shows already.
pub fn toggle_page(shell: &mut Shell, page: Page) {
    let page =
        Some(page).filter(|&page| shell.project.page() != Some(page) || page == Page::Search);
    shell.project.show(page);
    shell.project.wants_focus = page.is_some();
    shell.outbox.change_ui(|ui| ui.set_collapsed(PROJECT_PANEL, false));
}

pub fn project_panel(shell: &mut Shell, ui: &mut Ui) {
    shell.project.poll(&shell.tabs);
    let Some(page) = shell.project.page() else { return };
    let is_shared = shell.tabs.pane().is_some_and(|pane| pane.panels().has_bottom_panel());
    let height = (ui.size().height * if is_shared { 0.3 } else { 0.42 }).round().min(420.0);
    ui.side_panel(PROJECT_PANEL, Side::Bottom, height, |ui| {
        ui.group(Layout::row().pad((8.0, 2.0, 4.0, 2.0)), |ui| header(shell, ui, page));
        ui.separator();
        match page {
            Page::Files => files::show(shell, ui),
            Page::Search => results::hits(shell, ui),
            Page::Problems => results::problems(shell, ui),
        }
    });
}

fn header(shell: &mut Shell, ui: &mut Ui, page: Page) {
    let shown = Page::ALL.iter().position(|it| *it == page).unwrap_or(0);
    let titles = Page::ALL.iter().map(|page| page.label());
    let wants_focus = std::mem::take(&mut shell.project.wants_focus);
    if let Some(TabEvent::Select(at)) = ui.tabs("Project pages", titles, shown) {
        shell.project.show(Some(Page::ALL[at]));
    }
    match page {
        Page::Files => files::controls(shell, ui, wants_focus),
        Page::Search => results::search_controls(shell, ui, wants_focus),
        Page::Problems => results::problem_controls(shell, ui),
    }
    if ui.icon_button(Icon::X, "Close the project panel").clicked() {
        shell.project.show(None);
        ui.focus_canvas();
    }
}
