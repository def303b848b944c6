//! Autosave, and getting work back after a crash.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::choosing::ask_for_file;
use super::source::Source;
use crate::app::files::{file_name, paths_in, unused_name};
use crate::app::state::{Abandoned, Note, Question, Shell, Status, Tab};
use crate::app::version::Version;
use crate::editor::{FileQuestion, Pane, Wanted};
use crate::file::Error;
use crate::project::normalize;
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
    shell.dialogs.ask(question, |shell, recovers| match recovers {
        Some(true) => {
            let mut by_project = BTreeMap::<_, Vec<_>>::new();
            for copy in copies {
                by_project.entry(copy.note().project()).or_default().push(copy);
            }
            for (project, copies) in by_project {
                find_project(shell, project, copies);
            }
        }
        Some(false) => {
            for copy in copies {
                copy.remove();
            }
        }
        None => {}
    });
}

/// Recovers `copies` into their project. If that was renamed or moved, it may be open, or beside
/// where it was.
fn find_project(shell: &mut Shell, project: PathBuf, copies: Vec<Abandoned>) {
    if project.is_dir() {
        return recover_into(shell, &project, copies);
    }
    let open = shell.tabs.iter().map(|tab| tab.project().to_owned());
    let beside = project.parent().into_iter().flat_map(paths_in);
    let is_it = |folder: &PathBuf| copies.iter().any(|copy| copy.note().is_from(folder));
    let Some(found) = open.chain(beside).find(is_it) else {
        return ask_for_project(shell, project, copies);
    };
    let text = format!("{} is now {}.", file_name(&project), found.display());
    shell.outbox.toast(Tone::Plain, text);
    recover_into(shell, &found, copies);
}

fn ask_for_project(shell: &mut Shell, project: PathBuf, copies: Vec<Abandoned>) {
    let text = format!(
        "The work belongs in {}, which is gone. Without that folder, it opens without its artwork.",
        project.display()
    );
    let question = Question::new(format!("Where is {} now?", file_name(&project)), text)
        .dismissed_by("Later")
        .danger("Recover Without It", false)
        .primary("Find Folder…", true);
    shell.dialogs.ask(question, move |shell, finds| match finds {
        Some(true) => {
            let (title, wanted) = ("Find the Project", Wanted::Folder);
            let question = FileQuestion { title, wanted, folder: project, extensions: Vec::new() };
            ask_for_file(shell, question, |shell, folder| {
                recover_into(shell, &normalize(&folder), copies)
            });
        }
        Some(false) => recover_into(shell, &project, copies),
        None => {}
    });
}

fn recover_into(shell: &mut Shell, project: &Path, copies: Vec<Abandoned>) {
    for copy in copies {
        let home = copy.note().home_in(project);
        let (source, services) = (Source { file: copy.file(), home }, shell.services.clone());
        let name = file_name(&source.home);
        let work = move |progress: &_| {
            let found = Version::of(&source.home);
            Ok::<_, Error>((source.read(&services, progress)?, found))
        };
        let status = Status::Cancellable(format!("Opening {name}"));
        shell.tasks.spawn(status, work, move |shell, result| match result {
            Ok((opened, found)) => {
                add_recovered(shell, opened.loaded.value, opened.source.home, found, copy)
            }
            Err(cause) => {
                shell.dialogs.report(format!("{name} could not be recovered"), vec![cause])
            }
        });
    }
}

/// `found` is the version of the file that is at `home` now.
fn add_recovered(
    shell: &mut Shell,
    pane: Box<dyn Pane>,
    home: PathBuf,
    found: Option<Version>,
    old_copy: Abandoned,
) {
    let Note { has_file, disk, .. } = *old_copy.note();
    // The work takes the place of the same document if that is open and untouched.
    let twin = shell.tabs.at_home(&home);
    let twin_is_unsaved = twin.is_some_and(Tab::is_unsaved);
    if !twin_is_unsaved && let Some(id) = twin.map(Tab::id) {
        shell.tabs.remove(id);
    }
    let is_outdated = has_file && found.is_some_and(|found| Some(found.stamp()) != disk);
    if is_outdated {
        let text = format!("{} has changed since, so the work opens as a copy.", file_name(&home));
        shell.outbox.toast(Tone::Warning, text);
    }
    let has_file = has_file && !is_outdated && !twin_is_unsaved;
    let home = if has_file { home } else { unused_name(&home) };
    let mut tab = Tab::read(pane, home, has_file, found.filter(|_| has_file));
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
