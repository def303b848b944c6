//! Finding and running commands: those of the app, and those of the tab in front.

use super::state::Shell;
use crate::editor::{Action, CommandInfo, CommandState, Menu};
use crate::ui::{Key, Shortcut, Tone};

/// The section of the File menu whose commands start a document. The + beside the tabs has them too.
pub const NEW_SECTION: u8 = 0;

/// The list that holds a command, and its index there.
#[derive(Clone, Copy)]
enum Owner {
    App(usize),
    Pane(usize),
}

/// A command that was found. It is good until another tab comes to the front.
#[derive(Clone)]
pub struct Entry {
    owner: Owner,
    info: CommandInfo,
}

impl Entry {
    pub fn info(&self) -> &CommandInfo {
        &self.info
    }

    pub fn state(&self, shell: &Shell) -> CommandState {
        match (self.owner, shell.tabs.pane()) {
            (Owner::App(index), _) => shell.commands[index].state(shell),
            (Owner::Pane(index), Some(pane)) => pane.command_state(index),
            (Owner::Pane(_), None) => {
                CommandState { why_not: Some("Its tab is closed."), checked: None }
            }
        }
    }

    /// Runs the command, or says why it cannot run.
    pub fn run_or_explain(&self, shell: &mut Shell) {
        match self.state(shell).why_not {
            Some(why_not) => {
                shell.outbox.toast(Tone::Plain, format!("{}: {why_not}", self.info.label()))
            }
            None => self.run(shell),
        }
    }

    /// During a drag, the view may change and edits are ignored; anything else cancels the drag.
    pub fn run(&self, shell: &mut Shell) {
        if let Some(pane) = shell.tabs.pane_mut().filter(|pane| pane.has_gesture()) {
            match self.info.menu {
                Menu::View => {}
                Menu::Edit | Menu::Object => return,
                _ => pane.cancel_gesture(),
            }
        }
        match (self.owner, shell.tabs.pane_mut()) {
            (Owner::App(index), _) => shell.commands.clone()[index].run(shell),
            (Owner::Pane(index), Some(pane)) => pane.run_command(index),
            (Owner::Pane(_), None) => {}
        }
    }
}

fn table(shell: &Shell) -> impl Iterator<Item = (Owner, &CommandInfo)> {
    let of_app = shell.commands.iter().enumerate().filter(|(_, it)| it.is_offered(shell));
    let of_pane = shell.tabs.pane().map(|pane| pane.commands()).unwrap_or_default();
    let of_pane = of_pane.into_iter().enumerate().map(|(index, info)| (Owner::Pane(index), info));
    of_app.map(|(index, command)| (Owner::App(index), &command.info)).chain(of_pane)
}

/// The app's commands, then those of the tab in front.
pub fn all(shell: &Shell) -> impl Iterator<Item = &CommandInfo> {
    table(shell).map(|(_, info)| info)
}

/// The wanted commands, in the order of the menus.
pub fn list(shell: &Shell, wanted: impl Fn(&CommandInfo) -> bool) -> Vec<Entry> {
    let found = table(shell).filter(|(_, info)| wanted(info));
    let mut entries =
        Vec::from_iter(found.map(|(owner, info)| Entry { owner, info: info.clone() }));
    entries.sort_by_key(|entry| (entry.info.menu as u8, entry.info.section));
    entries
}

pub fn find(shell: &Shell, action: Action) -> Option<Entry> {
    list(shell, |info| info.action == action).pop()
}

pub fn run_action(shell: &mut Shell, action: Action) {
    if let Some(entry) = find(shell, action) {
        entry.run(shell);
    }
}

pub fn run_shortcut(shell: &mut Shell, shortcut: Shortcut) {
    let Some(entry) = list(shell, |info| info.shortcuts.contains(&shortcut)).pop() else { return };
    // Arrows, Enter, Undo and the keys of a game are often pressed with nothing to act on.
    let is_deliberate = entry.info.menu == Menu::Object
        && matches!(shortcut.key, Key::Char(_))
        && !shell.tabs.is_playing();
    if is_deliberate { entry.run_or_explain(shell) } else { entry.run(shell) }
}
