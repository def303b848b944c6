//! Autosave, and getting work back after a crash.

use super::opening::read_document;
use super::source::Source;
use crate::app::files::{DiskStamp, file_name, unused_name};
use crate::app::state::{Abandoned, Note, Question, Shell, Status, Tab};
use crate::editor::Pane;
use crate::ui::Tone;

pub fn autosave(shell: &mut Shell) {
    let due = shell.recovery.begin_autosave(&shell.tabs, &mut shell.clock);
    let Some((id, write_copy)) = due else { return };
    let work = |_: &_| write_copy();
    shell.tasks.spawn(Status::Hidden, work, move |shell, result| {
        if shell.recovery.end_autosave(id, result.is_err(), shell.clock.now())
            && let Err(cause) = result
        {
            let text = format!("Autosave failed, so save your work yourself. {cause}");
            shell.outbox.toast(Tone::Warning, text);
        }
    });
}

/// A quit that the user agreed to leaves nothing. Any other end, such as a panic or a lost display,
/// leaves a copy of all that is unsaved.
pub fn shut_down(Shell { tabs, tasks, recovery, services, .. }: &mut Shell) {
    tasks.cancel_all();
    let copies = recovery.last_copies(tabs);
    // Dropping the workspaces cancels their jobs.
    tabs.clear();
    services.jobs.wait();
    if copies.is_empty() {
        recovery.clean_up();
    }
    for write_copy in copies {
        // Nobody is left to tell of a failure.
        write_copy().ok();
    }
}

pub fn offer_recovery(shell: &mut Shell) {
    let copies = shell.recovery.abandoned();
    if copies.is_empty() {
        return;
    }
    let names: Vec<String> = copies.iter().map(|copy| file_name(&copy.note().home)).collect();
    let text = format!("Backlot stopped before these were saved: {}.", names.join(", "));
    let question = Question::new("Recover unsaved work?", text)
        .dismissed_by("Later")
        .danger("Discard", false)
        .primary("Recover", true);
    shell.dialogs.ask(question, |shell, recovers| {
        for copy in copies {
            match recovers {
                Some(true) => recover(shell, copy),
                Some(false) => copy.remove(),
                None => {}
            }
        }
    });
}

fn recover(shell: &mut Shell, copy: Abandoned) {
    let source = Source { file: copy.file(), home: copy.note().home.clone() };
    let name = file_name(&source.home);
    let find = || Ok(source);
    read_document(shell, &name.clone(), find, move |shell, result| match result {
        Ok(opened) => add_recovered(shell, opened.loaded.value, copy),
        Err(cause) => shell.dialogs.report(format!("{name} could not be recovered"), vec![cause]),
    });
}

fn add_recovered(shell: &mut Shell, pane: Box<dyn Pane>, old_copy: Abandoned) {
    let Note { home, has_file, disk, .. } = old_copy.note().clone();
    // The work takes the place of the same document if that is open and untouched.
    let twin = shell.tabs.at_home(&home);
    let twin_is_unsaved = twin.is_some_and(Tab::is_unsaved);
    if !twin_is_unsaved && let Some(id) = twin.map(Tab::id) {
        shell.tabs.remove(id);
    }
    let is_outdated = has_file && DiskStamp::of(&home).is_some_and(|now| Some(now) != disk);
    if is_outdated {
        let text = format!("{} has changed since, so the work opens as a copy.", file_name(&home));
        shell.outbox.toast(Tone::Warning, text);
    }
    let has_file = has_file && !is_outdated && !twin_is_unsaved;
    let home = if has_file { home } else { unused_name(&home) };
    let disk = DiskStamp::of(&home);
    let mut tab = Tab::read(pane, home, has_file, disk);
    tab.mark_unsaved();
    let write_copy = shell.recovery.copy(&tab);
    shell.tabs.add(tab);
    // The old copy goes only once a new one stands in for it.
    let work = |_: &_| write_copy();
    shell.tasks.spawn(Status::Hidden, work, move |_, result| {
        if result.is_ok() {
            old_copy.remove();
        }
    });
}
