//! Closing tabs and quitting, and the questions that stand between those and unsaved work.

use super::saving::{SaveTo, save};
use crate::app::Effect;
use crate::app::state::{Question, Shell, Tab, TabId, Then};
use crate::editor::Revision;

/// Asks Save, Discard or Cancel if the tab has unsaved work. `then` runs unless the user cancels.
fn guard_unsaved(shell: &mut Shell, id: TabId, then: Then<Shell>) {
    let Some(tab) = shell.tabs.get_mut(id) else { return then(shell) };
    tab.pane_mut().cancel_gesture();
    if shell.saves.is_running(id) {
        return shell.saves.after(id, move |shell| guard_unsaved(shell, id, then));
    }
    if !tab.is_unsaved() {
        return then(shell);
    }
    let question = Question::new(
        format!("Save {}?", tab.title()),
        "It has changes that are lost unless you save them.",
    );
    let question = question.danger("Discard", false).primary("Save", true);
    shell.tabs.show(id);
    shell.dialogs.ask(question, move |shell, saves| match saves {
        Some(true) => {
            // The user may edit while a long save runs.
            let ask_again = move |shell: &mut Shell| guard_unsaved(shell, id, then);
            save(shell, id, SaveTo::OwnFile, Box::new(ask_again));
        }
        Some(false) => then(shell),
        None => {}
    });
}

pub fn close(shell: &mut Shell, id: TabId) {
    guard_unsaved(shell, id, Box::new(move |shell| shell.tabs.remove(id)));
}

pub fn quit(shell: &mut Shell) {
    // Whatever is being asked comes first, and a second request must not ask everything twice.
    if shell.dialogs.is_empty() || !shell.tabs.iter().any(Tab::is_unsaved) {
        continue_quitting(shell, Vec::new());
    }
}

/// `answered` has the states that the user has answered for. The window stays live while a save or
/// an export ends, so a tab may have changed since.
fn continue_quitting(shell: &mut Shell, mut answered: Vec<(TabId, Revision)>) {
    let state_of = |tab: &Tab| (tab.id(), tab.pane().pending_revision());
    let next = shell.tabs.iter().map(state_of).find(|state| !answered.contains(state));
    if let Some((id, revision)) = next {
        answered.push((id, revision));
        guard_unsaved(shell, id, Box::new(|shell| continue_quitting(shell, answered)));
    } else if shell.tasks.is_busy() {
        shell.tasks.when_idle(|shell| continue_quitting(shell, answered));
    } else {
        shell.recovery.stop();
        shell.outbox.send(Effect::Quit(None));
    }
}
