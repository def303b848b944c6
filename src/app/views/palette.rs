//! The command palette.

use super::menus::keys_of;
use crate::app::dispatch::{self, Entry};
use crate::app::state::Shell;
use crate::document::Named;
use crate::editor::{CommandInfo, Menu, Submenu, synonyms};
use crate::ui::{Icon, ListEvent, Row, Ui};

pub fn show_palette(shell: &mut Shell) {
    let mut query = String::new();
    shell.dialogs.show(
        move |shell, ui| palette(shell, ui, &mut query),
        |shell, chosen| {
            if let Some(entry) = chosen {
                entry.run_or_explain(shell);
            }
        },
    );
}

/// Returns the answer once there is one: a command, or `None` if the palette was dismissed.
fn palette(shell: &Shell, ui: &mut Ui, query: &mut String) -> Option<Option<Entry>> {
    let mut chosen = None;
    let dialog = ui.dialog("Command Palette", ()).untitled().width(520.0).height(420.0);
    let dismissed = dialog.show(|ui| {
        ui.search("Search commands", query);
        let found = search(shell, query);
        if found.is_empty() {
            return ui.empty_state(Icon::SearchX, "No such command", "Try fewer letters.");
        }
        let row = |index: usize| {
            let (info, state) = (found[index].info(), found[index].state(shell));
            let detail = state.why_not.map_or_else(|| keys_of(info), str::to_owned);
            Row::new(info.label()).detail(detail).dimmed(!state.is_enabled())
        };
        // With rows of its own for each query, a screen reader says the first.
        let event = ui.scope(&*query, |ui| ui.list("Commands", found.len()).steered().show(row));
        if let Some(ListEvent::Activate(index)) = event {
            chosen = Some(found[index].clone());
        }
    });
    (chosen.is_some() || dismissed.is_some()).then_some(chosen)
}

/// The commands that have every word of `query`: those that can run first, then the best fits.
fn search(shell: &Shell, query: &str) -> Vec<Entry> {
    let query = query.trim().to_lowercase();
    let mut found = dispatch::list(shell, |info| {
        info.menu != Menu::Context && fits(info, synonyms(info.action), &query)
    });
    found.sort_by_cached_key(|entry| {
        let label = entry.info().label().to_lowercase();
        let needs_synonyms = !fits(entry.info(), "", &query);
        (
            !entry.state(shell).is_enabled(),
            label != query,
            !label.starts_with(&query),
            needs_synonyms,
        )
    });
    found
}

/// Whether each word of `query` is in the command's label or menus, or starts one of `synonyms`.
fn fits(info: &CommandInfo, synonyms: &str, query: &str) -> bool {
    let submenu = info.submenu.map_or("", Submenu::label);
    let words = format!("{} {submenu} {}", info.label(), info.menu.label()).to_lowercase();
    let is_synonym = |word| synonyms.split(' ').any(|synonym| synonym.starts_with(word));
    query.split_whitespace().all(|word| words.contains(word) || is_synonym(word))
}
