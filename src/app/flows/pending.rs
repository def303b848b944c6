//! Asking what becomes of a pending edit, before a command that cannot run with one.

use crate::app::state::{Question, Shell, TabId};

/// `doing` names the command, as in "saving". `then` runs once the edit is kept or cancelled.
pub fn ask_about_pending(
    shell: &mut Shell,
    id: TabId,
    doing: &str,
    then: impl FnOnce(&mut Shell) + 'static,
) {
    let question = Question::new(
        format!("Keep the change before {doing}?"),
        "A change is still waiting to be kept or cancelled.",
    );
    let question = question.danger("Cancel Change", false).primary("Keep Change", true);
    shell.dialogs.ask(question, move |shell, keep| {
        if let Some((keep, tab)) = keep.zip(shell.tabs.get_mut(id)) {
            tab.pane_mut().files_mut().resolve_pending(keep);
            then(shell);
        }
    });
}
