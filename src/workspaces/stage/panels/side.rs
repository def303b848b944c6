//! The side panel, with its two pages.

use super::library::LibraryPanel;
use super::objects;
use crate::ui::{TabEvent, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::options::Page;
use crate::workspaces::stage::widgets::inset;

const PAGES: [(Page, &str); 2] = [(Page::Library, "Library"), (Page::Objects, "Objects")];

pub fn show(ui: &mut Ui, canvas: &mut StageCanvas, library: &mut LibraryPanel) {
    let shown = PAGES.iter().position(|(page, _)| *page == canvas.options().page).unwrap_or(0);
    let tabs = |ui: &mut Ui| ui.tabs("Side panel pages", PAGES.map(|(_, title)| title), shown);
    if let Some(TabEvent::Select(index)) = ui.group(inset(ui), tabs) {
        canvas.options_mut().page = PAGES[index].0;
    }
    match canvas.options().page {
        Page::Library => library.show(ui, canvas),
        Page::Objects => objects::show(ui, canvas),
    }
}
