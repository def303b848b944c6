//! Commands as menu items and as buttons.

use std::path::PathBuf;

use crate::app::dispatch::{self, Entry};
use crate::app::files::file_name;
use crate::app::flows::opening::open;
use crate::app::state::Shell;
use crate::document::Named;
use crate::editor::{Action, CommandInfo, Menu, Submenu, ToolGroup, command_icon_button};
use crate::ui::{GroupedTool, Icon, Shortcut, Ui};

/// What the user chose in a menu. It waits until the menu is done, as it may change the commands.
enum Choice {
    Command(Entry),
    Recent(PathBuf),
}

fn act_on(shell: &mut Shell, choice: Option<Choice>) {
    match choice {
        Some(Choice::Command(entry)) => entry.run(shell),
        Some(Choice::Recent(path)) => open(shell, &path),
        None => {}
    }
}

pub fn menu_bar(shell: &mut Shell, ui: &mut Ui) {
    ui.menu_bar(|ui| {
        for menu in [Menu::File, Menu::Edit, Menu::View, Menu::Object, Menu::Play, Menu::Help] {
            if dispatch::all(shell).any(|info| info.menu == menu) {
                ui.menu(menu.label(), |ui| menu_items(shell, ui, |info| info.menu == menu));
            }
        }
    });
}

/// The wanted commands, in their sections and submenus.
pub fn menu_items(shell: &mut Shell, ui: &mut Ui, wanted: impl Fn(&CommandInfo) -> bool) {
    let mut chosen = None;
    for (index, section) in sections(&dispatch::list(shell, wanted)).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for group in section.chunk_by(|a, b| a.info().submenu == b.info().submenu) {
            let choice = match group[0].info().submenu {
                Some(submenu) => ui.menu(submenu.label(), |ui| items(shell, ui, group)).flatten(),
                None => items(shell, ui, group),
            };
            chosen = choice.or(chosen);
        }
    }
    act_on(shell, chosen);
}

/// The items of the canvas's context menu.
pub fn context_items(shell: &mut Shell, ui: &mut Ui) {
    let Some(pane) = shell.tabs.pane() else { return };
    let mut chosen = None;
    for (index, section) in pane.panels().context_menu().into_iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        let entries = section.into_iter().filter_map(|action| dispatch::find(shell, action));
        chosen = items(shell, ui, &Vec::from_iter(entries)).or(chosen);
    }
    act_on(shell, chosen);
}

/// The commands for projects, and then the recent files.
pub fn project_items(shell: &mut Shell, ui: &mut Ui) {
    let entries = dispatch::list(shell, |info| info.submenu == Some(Submenu::Project));
    let chosen = items(shell, ui, &entries);
    ui.separator();
    let chosen = recent_items(shell, ui).or(chosen);
    act_on(shell, chosen);
}

fn sections(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.info().section == b.info().section)
}

fn items(shell: &Shell, ui: &mut Ui, entries: &[Entry]) -> Option<Choice> {
    let mut chosen = None;
    for entry in entries {
        let (info, state) = (entry.info(), entry.state(shell));
        let clicked = ui.disabled_by(state.why_not, |ui| {
            let item = ui.item(info.label()).icon(info.icon).checked(state.checked);
            item.shortcut(info.shortcuts.first().copied()).clicked()
        });
        if clicked {
            chosen = Some(Choice::Command(entry.clone()));
        }
        if info.action == Action::Open {
            chosen = chosen.or(ui.menu("Open Recent", |ui| recent_items(shell, ui)).flatten());
        }
    }
    chosen
}

fn recent_items(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let recent = shell.preferences.get().existing_recent();
    if recent.is_empty() {
        ui.item("Nothing recent").enabled(false).clicked();
    }
    let mut chosen = None;
    for path in &recent {
        let name = file_name(path);
        let is_ambiguous = recent.iter().filter(|other| file_name(other) == name).count() > 1;
        let label = if is_ambiguous { path.display().to_string() } else { name };
        let icon = if path.is_dir() { Icon::Folder } else { Icon::File };
        if ui.item(&label).icon(icon).clicked() {
            chosen = Some(Choice::Recent(path.clone()));
        }
    }
    chosen
}

/// The tools, or during play the commands of the Play menu that have an icon.
pub fn tool_rail(shell: &mut Shell, ui: &mut Ui) {
    let tools = if shell.tabs.is_playing() {
        dispatch::list(shell, |info| info.menu == Menu::Play && info.icon.is_some())
    } else {
        dispatch::list(shell, |info| info.menu == Menu::Tools)
    };
    let in_use = tools.iter().find(|tool| tool.state(shell).checked == Some(true));
    let in_use = in_use.map(|tool| tool.info().label());
    let doing = if shell.tabs.is_playing() { Some("Playing") } else { in_use };
    ui.announce_change("Tool", doing, |_| doing.map(str::to_owned));
    for (index, section) in sections(&tools).enumerate() {
        if index > 0 {
            ui.separator();
        }
        let mut shown = Vec::new();
        for tool in section {
            match tool.info().group {
                None => icon_button(shell, ui, tool),
                Some(group) if shown.contains(&group) => {}
                Some(group) => {
                    shown.push(group);
                    group_button(shell, ui, group);
                }
            }
        }
    }
}

fn group_button(shell: &mut Shell, ui: &mut Ui, group: ToolGroup) {
    let mut entries = dispatch::list(shell, |info| info.group == Some(group));
    entries.sort_by_key(|entry| entry.info().menu != Menu::Tools);
    let tools = Vec::from_iter(entries.iter().map(|entry| GroupedTool {
        label: entry.info().label(),
        icon: entry.info().icon.unwrap_or(Icon::Circle),
        shortcut: entry.info().shortcuts.first().copied(),
        is_in_use: entry.state(shell).checked == Some(true),
    }));
    if let Some(chosen) = ui.tool_group(group.label(), &tools) {
        entries[chosen].run(shell);
    }
}

/// Shows nothing if neither the app nor the tab in front has such a command.
pub fn action_button(shell: &mut Shell, ui: &mut Ui, action: Action) {
    if let Some(entry) = dispatch::find(shell, action) {
        icon_button(shell, ui, &entry);
    }
}

fn icon_button(shell: &mut Shell, ui: &mut Ui, entry: &Entry) {
    let (info, state) = (entry.info(), entry.state(shell));
    if command_icon_button(ui, info, state) {
        entry.run(shell);
    }
}

/// All the shortcuts of a command, in words.
pub fn keys_of(info: &CommandInfo) -> String {
    info.shortcuts.iter().map(Shortcut::to_string).collect::<Vec<_>>().join(" or ")
}
