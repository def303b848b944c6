//! The tabs beside the menu bar.

use super::menus::menu_items;
use crate::app::dispatch::NEW_SECTION;
use crate::app::flows::closing::close;
use crate::app::state::{Shell, Tab, Tabs};
use crate::editor::Menu;
use crate::ui::{self, Icon, TabEvent, Ui};

/// With more tabs than this, some may be out of sight, so a menu lists them.
const FEW_TABS: usize = 3;

pub fn tab_strip(shell: &mut Shell, ui: &mut Ui) {
    let titles: Vec<String> = shell.tabs.iter().map(Tab::title).collect();
    let tabs = shell.tabs.iter().zip(&titles).map(|(tab, title)| ui::Tab {
        title,
        icon: Some(tab.pane().files().kind().icon),
        unsaved: tab.is_unsaved(),
        closable: true,
    });
    match ui.tabs("Documents", tabs, shell.tabs.active_index()) {
        Some(TabEvent::Select(index)) => shell.tabs.show(shell.tabs.ids()[index]),
        Some(TabEvent::Close(index)) => close(shell, shell.tabs.ids()[index]),
        None => {}
    }
    if shell.tabs.len() > FEW_TABS {
        ui.icon_button(Icon::ChevronDown, "All documents")
            .menu(|ui| tab_items(&mut shell.tabs, ui));
    }
    ui.icon_button(Icon::Plus, "New document").menu(|ui| {
        menu_items(shell, ui, |info| (info.menu, info.section) == (Menu::File, NEW_SECTION))
    });
}

fn tab_items(tabs: &mut Tabs, ui: &mut Ui) {
    let mut chosen = None;
    for tab in tabs.iter() {
        let icon = tab.pane().files().kind().icon;
        if ui.scope(tab.id(), |ui| ui.item(&tab.title()).icon(icon).clicked()) {
            chosen = Some(tab.id());
        }
    }
    if let Some(id) = chosen {
        tabs.show(id);
    }
}
