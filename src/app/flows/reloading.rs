//! Following files that change on disk.

use super::opening::read_document;
use super::source::Source;
use crate::app::state::{Question, Shell, TabId};
use crate::ui::Tone;

/// Acts on the changes that the watcher has collected, once they are due.
pub fn follow_disk(shell: &mut Shell) {
    let Some(changed) = shell.watcher.take_changed(&mut shell.clock) else { return };
    for file in changed {
        shell.tabs.file_changed(&file);
    }
    compare_all_with_disk(shell);
}

/// Looks for changes that no watch reported.
pub fn rescan_disk(shell: &mut Shell) {
    shell.watcher.rescan(&mut shell.clock, &mut shell.outbox);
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
    if tab.disk().is_none() {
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
        "Reloading it drops the changes that you made here.",
    );
    let question = question.dismissed_by("Keep Mine").danger("Reload", ());
    shell.dialogs.ask(question, move |shell, answer| {
        if answer.is_some() {
            reload(shell, id);
        }
    });
}

fn reload(shell: &mut Shell, id: TabId) {
    let Some(tab) = shell.tabs.get(id) else { return };
    let (source, title, revision) = (Source::of(tab.home()), tab.title(), tab.pane().revision());
    let find = || Ok(source);
    read_document(shell, &title.clone(), find, move |shell, result| {
        let Some(tab) = shell.tabs.get_mut(id) else { return };
        match result {
            Err(cause) => {
                // What is open is now the only good copy.
                tab.mark_unsaved();
                let text = format!("{title} changed on disk, and cannot be read. {cause}");
                shell.outbox.toast(Tone::Warning, text);
            }
            Ok(_) if tab.pane().revision() != revision => ask_to_reload(shell, id),
            Ok(opened) => {
                tab.reload(opened.loaded.value, opened.disk);
                shell.outbox.toast(Tone::Plain, format!("Reloaded {title}"));
            }
        }
    });
}
