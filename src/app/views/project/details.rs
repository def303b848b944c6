//! What is selected among the files: what can be done to it, what uses it, and what it uses.

use std::path::Path;

use super::file_actions::FILE_ACTIONS;
use crate::app::files::file_name;
use crate::app::flows::opening::open_at;
use crate::app::state::Shell;
use crate::inventory::{ProjectIndex, Use};
use crate::ui::{Icon, Layout, ListEvent, Row, Tone, Ui};
use crate::workspaces::file_icon;
use crate::workspaces::words::counted;

pub fn show(shell: &mut Shell, ui: &mut Ui, index: &ProjectIndex) {
    let selected = shell.project.browsing.selected();
    let title = match &selected[..] {
        [] => {
            return ui.empty_state(
                Icon::Link,
                "Nothing is selected",
                "Pick a card to see what uses it.",
            );
        }
        [only] => file_name(only),
        _ => counted(selected.len(), "item"),
    };
    ui.panel_header(&title, |ui| {
        for action in &FILE_ACTIONS {
            let button = |ui: &mut Ui| {
                ui.icon_button(action.icon, action.label).shortcut(action.key).clicked()
            };
            if ui.disabled_by((action.why_not)(shell), button) {
                (action.run)(shell);
            }
        }
    });
    let is_outside = |usage: &&Use| !selected.iter().any(|path| usage.user.starts_with(path));
    let mut users =
        Vec::from_iter(selected.iter().flat_map(|path| index.users_of(path)).filter(is_outside));
    users.sort_by_key(|usage| &usage.user);
    let users = Vec::from_iter(users.chunk_by(|a, b| a.user == b.user));
    let used = if let [only] = &selected[..] { index.uses_of(only) } else { &[] };
    ui.scope(&selected, |ui| {
        ui.scroll("Uses", |ui| {
            if let Some(Some(usage)) = ui.section("Used by", |ui| used_by(ui, &users)) {
                open_at(shell, &usage.user, usage.holder.clone());
            }
            if !used.is_empty()
                && let Some(Some(file)) = ui.section("Uses", |ui| uses(ui, index, used))
            {
                shell.project.browsing.reveal(file);
            }
        })
    });
}

/// Each item of `users` has the uses by one file. Returns one to go to.
fn used_by<'a>(ui: &mut Ui, users: &[&[&'a Use]]) -> Option<&'a Use> {
    if users.is_empty() {
        ui.group(Layout::column().pad((0.0, 4.0)), |ui| ui.paragraph("Nothing in the project."));
        return None;
    }
    let row = |at: usize| {
        let (user, count) =
            (&users[at][0].user, users[at].iter().map(|it| it.count).sum::<usize>());
        Row::new(file_name(user)).icon(file_icon(user)).detail(format!("{count}×"))
    };
    match ui.list("Used by", users.len()).show(row)? {
        ListEvent::Select(at) | ListEvent::Activate(at) => Some(users[at][0]),
        _ => None,
    }
}

/// Returns a file to show among the cards.
fn uses<'a>(ui: &mut Ui, index: &ProjectIndex, used: &'a [Use]) -> Option<&'a Path> {
    let row = |at: usize| {
        let (file, row) = (&used[at].used, Row::new(file_name(&used[at].used)));
        if index.has(file) {
            row.icon(file_icon(file)).detail(format!("{}×", used[at].count))
        } else if file.starts_with(index.project().root()) {
            row.toned_icon(Icon::TriangleAlert, Tone::Warning).detail("missing")
        } else {
            row.icon(file_icon(file)).detail("outside").tooltip(file.display().to_string())
        }
    };
    match ui.list("Uses", used.len()).show(row)? {
        ListEvent::Select(at) | ListEvent::Activate(at) => {
            Some(&*used[at].used).filter(|it| index.has(it))
        }
        _ => None,
    }
}
