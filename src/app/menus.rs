//! Everything that is made from the command table: menus, tool rail, palette and shortcut sheet.

use super::commands::NEW_SECTION;
use super::shell::{Shell, Then};
use super::tab::file_name;
use crate::document::Named;
use crate::editor::{Action, CommandInfo, CommandState, Menu, Submenu};
use crate::ui::{Icon, ListEvent, Row, Shortcut, Ui};

/// A command's place in the table.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    App(usize),
    Pane(usize),
}

const MOUSE_AND_HELD_KEYS: [(&str, &str); 10] = [
    ("Zoom about the pointer", "Wheel or pinch"),
    ("Pan", "Middle drag, Space+drag or two fingers"),
    ("Add to the selection", "Shift+click"),
    ("Keep to an axis, 15° or the aspect ratio", "Shift or Ctrl while dragging"),
    ("Scale from the centre, or break a curve handle", "Alt while dragging"),
    ("Suspend snapping", "Hold Q"),
    ("Cancel the drag, or leave the tool", "Esc or right click"),
    ("In Play: walk, jump, drop down", "Arrows or A and D, Space, Down or S"),
    ("Go to the menus", "F10"),
    ("Go to the next control", "Tab"),
];

impl Shell {
    /// The app's commands, then those of the tab in front.
    pub fn table(&self) -> impl Iterator<Item = (Entry, &CommandInfo)> {
        let own = self
            .commands
            .iter()
            .enumerate()
            .map(|(index, command)| (Entry::App(index), &command.info));
        own.chain(self.pane().into_iter().flat_map(|pane| {
            pane.commands().into_iter().enumerate().map(|(index, info)| (Entry::Pane(index), info))
        }))
    }

    fn listed(&self, wanted: impl Fn(&CommandInfo) -> bool) -> Vec<(Entry, CommandInfo)> {
        let mut listed: Vec<_> = self
            .table()
            .filter(|(_, info)| wanted(info))
            .map(|(entry, info)| (entry, info.clone()))
            .collect();
        listed.sort_by_key(|(_, info)| (info.menu as u8, info.section));
        listed
    }

    pub fn named(&self, action: Action) -> Option<(Entry, CommandInfo)> {
        self.listed(|info| info.action == action).pop()
    }

    pub fn state(&self, entry: Entry) -> CommandState {
        match (entry, self.pane()) {
            (Entry::App(index), _) => self.commands[index].state(self),
            (Entry::Pane(index), Some(pane)) => pane.command_state(index),
            (Entry::Pane(_), None) => CommandState { enabled: false, checked: None },
        }
    }

    /// During a drag, the view may change and edits are ignored; anything else cancels the drag.
    pub fn run(&mut self, entry: Entry, menu: Menu) {
        if let Some(pane) = self.pane_mut().filter(|pane| pane.has_gesture()) {
            match menu {
                Menu::View => {}
                Menu::Edit | Menu::Object => return,
                _ => pane.cancel_gesture(),
            }
        }
        match entry {
            Entry::App(index) => self.commands.clone()[index].run(self),
            Entry::Pane(index) => {
                self.pane_mut().into_iter().for_each(|pane| pane.run_command(index))
            }
        }
    }

    pub fn run_named(&mut self, action: Action) {
        self.named(action).into_iter().for_each(|(entry, info)| self.run(entry, info.menu));
    }

    pub fn run_shortcut(&mut self, shortcut: Shortcut) {
        if let Some((entry, info)) = self.listed(|info| info.shortcuts.contains(&shortcut)).pop() {
            self.run(entry, info.menu);
        }
    }

    pub fn menu_bar(&mut self, ui: &mut Ui) {
        ui.menu_bar(|ui| {
            for menu in [Menu::File, Menu::Edit, Menu::View, Menu::Object, Menu::Play, Menu::Help] {
                if self.table().any(|(_, info)| info.menu == menu) {
                    ui.menu(menu.label(), |ui| {
                        self.items(ui, &self.listed(|info| info.menu == menu))
                    });
                }
            }
        });
    }

    pub fn new_document_items(&mut self, ui: &mut Ui) {
        self.items(ui, &self.listed(|info| (info.menu, info.section) == (Menu::File, NEW_SECTION)));
    }

    fn items(&mut self, ui: &mut Ui, listed: &[(Entry, CommandInfo)]) {
        let mut chosen = None;
        for (index, section) in listed.chunk_by(|a, b| a.1.section == b.1.section).enumerate() {
            if index > 0 {
                ui.separator();
            }
            for run in section.chunk_by(|a, b| a.1.submenu == b.1.submenu) {
                let mut show = |ui: &mut Ui| {
                    run.iter().for_each(|command| chosen = self.item(ui, command).or(chosen.take()))
                };
                match run[0].1.submenu {
                    Some(title) => drop(ui.menu(title.label(), show)),
                    None => show(ui),
                }
            }
        }
        chosen.into_iter().for_each(|then| then(self));
    }

    /// What to do, if it was chosen. That waits, as it may change the table.
    fn item(&self, ui: &mut Ui, (entry, info): &(Entry, CommandInfo)) -> Option<Then> {
        let (entry, menu, state) = (*entry, info.menu, self.state(*entry));
        let item = ui.item(info.label()).icon(info.icon).shortcut(info.shortcuts.first().copied());
        let clicked = item.checked(state.checked).enabled(state.enabled).clicked();
        let recent = (info.action == Action::Open)
            .then(|| ui.menu("Open Recent", |ui| self.recent_items(ui)))
            .flatten()
            .flatten();
        if clicked { Some(Box::new(move |shell| shell.run(entry, menu))) } else { recent }
    }

    fn recent_items(&self, ui: &mut Ui) -> Option<Then> {
        let recent = self.recent();
        if recent.is_empty() {
            ui.item("Nothing recent").enabled(false).clicked();
        }
        let is_ambiguous =
            |name: &String| recent.iter().filter(|file| file_name(file) == *name).count() > 1;
        let chosen = recent.iter().filter(|file| {
            let name = Some(file_name(file)).filter(|name| !is_ambiguous(name));
            let icon = if file.is_dir() { Icon::Folder } else { Icon::File };
            ui.item(&name.unwrap_or_else(|| file.display().to_string())).icon(icon).clicked()
        });
        let file = chosen.fold(None, |_, file| Some(file.clone()))?;
        Some(Box::new(move |shell| shell.open(&file)))
    }

    /// Names the project of the tab in front, and leads to others.
    pub fn project_button(&mut self, ui: &mut Ui) {
        let Some(folder) = self.active_tab().map(|tab| &tab.project) else { return };
        let is_default = *folder == self.folders.default_project();
        let name = if is_default {
            "Default project".to_owned()
        } else {
            file_name(folder).chars().take(24).collect()
        };
        let place = format!("This tab belongs to the project in {}", folder.display());
        ui.button(&name).icon(Icon::Folder).quiet().tooltip(&place).menu(|ui| {
            let commands = self.listed(|info| info.submenu == Some(Submenu::Project));
            let chosen = commands.iter().fold(None, |chosen, it| self.item(ui, it).or(chosen));
            ui.separator();
            self.recent_items(ui).or(chosen).into_iter().for_each(|then| then(self));
        });
    }

    pub fn context_items(&mut self, ui: &mut Ui) {
        let mut chosen = None;
        let sections = self.pane().map(|pane| pane.panels().context_menu()).unwrap_or_default();
        for (index, section) in sections.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for command in section.into_iter().filter_map(|action| self.named(action)) {
                chosen = self.item(ui, &command).or(chosen);
            }
        }
        chosen.into_iter().for_each(|then| then(self));
    }

    pub fn tool_rail(&mut self, ui: &mut Ui) {
        let tools = self.listed(|info| match self.is_playing() {
            true => info.menu == Menu::Play && info.icon.is_some(),
            false => info.menu == Menu::Tools,
        });
        for (index, section) in tools.chunk_by(|a, b| a.1.section == b.1.section).enumerate() {
            if index > 0 {
                ui.separator();
            }
            section.iter().for_each(|tool| self.icon_button(ui, tool));
        }
    }

    pub fn icon_button(&mut self, ui: &mut Ui, (entry, info): &(Entry, CommandInfo)) {
        let state = self.state(*entry);
        let button = ui
            .icon_button(info.icon.unwrap_or(Icon::Circle), info.label())
            .shortcut(info.shortcuts.first().copied());
        let button =
            if let Some(checked) = state.checked { button.selected(checked) } else { button };
        if button.enabled(state.enabled).clicked() {
            self.run(*entry, info.menu);
        }
    }

    pub fn show_palette(&mut self) {
        let mut query = String::new();
        let view = move |shell: &mut Shell, ui: &mut Ui| {
            let mut chosen = None;
            let dismissed =
                ui.dialog("Command Palette", None).untitled().width(520.0).height(420.0).show(
                    |ui| {
                        ui.search("Search commands", &mut query);
                        let found = shell.search(&query);
                        if found.is_empty() {
                            return ui.empty_state(
                                Icon::SearchX,
                                "No such command",
                                "Try fewer letters.",
                            );
                        }
                        let row = |index: usize| {
                            Row::new(found[index].1.label())
                                .detail(keys_of(&found[index].1))
                                .dimmed(!shell.state(found[index].0).enabled)
                        };
                        if let Some(ListEvent::Activate(index)) =
                            ui.list("Commands", found.len()).steered().show(row)
                        {
                            chosen = Some((found[index].0, found[index].1.menu));
                        }
                    },
                );
            chosen.map(Some).or(dismissed)
        };
        self.show_dialog(view, |shell, chosen| {
            chosen.into_iter().for_each(|(entry, menu)| shell.run(entry, menu))
        });
    }

    /// The commands that have every word of `query`: those that can run first, then the best fits.
    fn search(&self, query: &str) -> Vec<(Entry, CommandInfo)> {
        let query = query.trim().to_lowercase();
        let mut found = self.listed(|info| {
            let words = format!(
                "{} {} {}",
                info.label(),
                info.submenu.map_or("", Submenu::label),
                info.menu.label()
            )
            .to_lowercase();
            info.menu != Menu::Context && query.split_whitespace().all(|word| words.contains(word))
        });
        found.sort_by_cached_key(|(entry, info)| {
            let label = info.label().to_lowercase();
            (!self.state(*entry).enabled, label != query, !label.starts_with(&query))
        });
        found
    }

    pub fn show_shortcuts(&mut self) {
        // A heading has no keys.
        let mut lines: Vec<(&str, Option<String>)> = Vec::new();
        for menu in
            self.listed(|info| !info.shortcuts.is_empty()).chunk_by(|a, b| a.1.menu == b.1.menu)
        {
            lines.push((menu[0].1.menu.label(), None));
            lines.extend(menu.iter().map(|(_, info)| (info.label(), Some(keys_of(info)))));
        }
        lines.push(("Mouse and held keys", None));
        lines.extend(MOUSE_AND_HELD_KEYS.map(|(does, input)| (does, Some(input.to_owned()))));
        self.show_dialog(
            move |_, ui| {
                let row = |index: usize| match &lines[index] {
                    (does, Some(keys)) => Row::new(*does).detail(keys),
                    (heading, None) => Row::heading(*heading),
                };
                ui.dialog("Shortcuts", ())
                    .width(600.0)
                    .height(640.0)
                    .show(|ui| drop(ui.list("Shortcuts", lines.len()).show(row)))
            },
            |_, ()| {},
        );
    }
}

fn keys_of(info: &CommandInfo) -> String {
    info.shortcuts.iter().map(Shortcut::to_string).collect::<Vec<_>>().join(" or ")
}
