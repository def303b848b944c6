//! Following files that change on disk.

use super::warnings::warn;
use crate::app::state::{Question, Shell, Status, TabId};
use crate::app::version::Version;
use crate::ui::Tone;

/// Acts on the changes that the watcher has collected, once they are due.
pub fn follow_disk(shell: &mut Shell) {
    let Some(changed) = shell.watcher.take_changed(&mut shell.clock) else { return };
    for file in changed {
        shell.file_changed(&file);
    }
    compare_all_with_disk(shell);
}

/// Looks for changes that no watch reported.
pub fn rescan_disk(shell: &mut Shell) {
    shell.watcher.rescan(&mut shell.clock, &mut shell.outbox);
    shell.project.files_changed();
    compare_all_with_disk(shell);
}

fn compare_all_with_disk(shell: &mut Shell) {
    for id in shell.tabs.ids() {
        compare_with_disk(shell, id);
    }
}

fn compare_with_disk(shell: &mut Shell, id: TabId) {
    let Some(tab) = shell.tabs.get_mut(id).filter(|tab| tab.has_file()) else { return };
    if shell.saves.is_running(id) {
        return shell.saves.after(id, move |shell| compare_with_disk(shell, id));
    }
    if !tab.notice_disk_change() {
        return;
    }
    if tab.is_file_gone() {
        tab.mark_unsaved();
        let text = format!("{} was removed from the disk. Save it to keep it.", tab.title());
        shell.outbox.toast(Tone::Warning, text);
    } else if tab.is_unsaved() || tab.pane().has_gesture() {
        ask_to_reload(shell, id);
    } else {
        reload(shell, id);
    }
}

fn ask_to_reload(shell: &mut Shell, id: TabId) {
    let Some(tab) = shell.tabs.get_mut(id) else { return };
    tab.mark_unsaved();
    let question = Question::new(
        format!("{} changed on disk", tab.title()),
        "Reloading it replaces the changes that you made here. Undo brings them back.",
    );
    let question = question.dismissed_by("Keep Mine").danger("Reload", ());
    shell.dialogs.ask(question, move |shell, answer| {
        if answer.is_some() {
            reload(shell, id);
        }
    });
}

/// Makes what the file now holds one more undo step.
fn reload(shell: &mut Shell, id: TabId) {
    let Some(tab) = shell.tabs.get_mut(id) else { return };
    tab.pane_mut().cancel_gesture();
    if tab.pane().is_pending() {
        tab.pane_mut().files_mut().resolve_pending(true);
    }
    let (file, title, reloader) =
        (tab.home().to_owned(), tab.title(), tab.pane().files().reloader());
    let (revision, known) = (tab.pane().revision(), tab.disk());
    let work = move |progress: &_| {
        let (loaded, disk) = Version::while_reading(&file, || reloader(&file, progress));
        loaded.map(|loaded| (loaded, disk))
    };
    let status = Status::Cancellable(format!("Opening {title}"));
    shell.tasks.spawn(status, work, move |shell, result| {
        let Some(tab) = shell.tabs.get_mut(id) else { return };
        if tab.disk() != known {
            // A save or another reload ended meanwhile, so what was read may be outdated.
            tab.forget_noticed();
            return compare_with_disk(shell, id);
        }
        match result {
            Err(cause) => {
                // What is open is now the only good copy.
                tab.mark_unsaved();
                let text = format!("{title} changed on disk, and cannot be read. {cause}");
                shell.outbox.toast(Tone::Warning, text);
            }
            Ok(_) if tab.pane().revision() != revision || tab.pane().is_pending() => {
                ask_to_reload(shell, id)
            }
            Ok((loaded, disk)) => {
                tab.pane_mut().cancel_gesture();
                (loaded.value)(tab.pane_mut().workspace_mut());
                tab.mark_reloaded(disk);
                shell.outbox.toast(Tone::Plain, format!("Reloaded {title}"));
                warn(shell, &format!("About {title}"), &loaded.warnings);
            }
        }
    });
}
