//! Renaming and moving a project's files, with the open tabs following.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::warnings::warn;
use crate::app::files::file_name;
use crate::app::state::{Shell, Status, TabId};
use crate::app::version::Version;
use crate::file::{Error, Loaded, disk};
use crate::inventory::move_files;
use crate::project::Move;
use crate::ui::Tone;
use crate::workspaces::words::counted;

pub fn move_into(shell: &mut Shell, paths: Vec<PathBuf>, folder: &Path) {
    let step = |path: PathBuf| {
        let to = folder.join(path.file_name()?);
        (to != path && path != folder).then_some((path, to))
    };
    start(shell, paths.into_iter().filter_map(step).collect());
}

pub fn start(shell: &mut Shell, moving: Move) {
    run(shell, moving.clone(), |shell| shell.project.moves.push(moving));
}

pub fn undo(shell: &mut Shell) {
    if let Some(last) = shell.project.moves.pop() {
        run(shell, last.reversed(), |_| {});
    }
}

/// What a move did on the disk.
struct Outcome {
    mended: Loaded<Vec<PathBuf>>,
    /// Each file and folder that moved, where it is now.
    arrived: Vec<PathBuf>,
    /// The new version of the file of each tab that knew the old one.
    versions: HashMap<TabId, Version>,
}

/// `then` runs if the files were moved.
fn run(shell: &mut Shell, moving: Move, then: impl FnOnce(&mut Shell) + 'static) {
    let tabs = shell.tabs.ids();
    if moving.steps().is_empty() {
        return;
    } else if let Some(&saving) = tabs.iter().find(|id| shell.saves.is_running(**id)) {
        return shell.saves.after(saving, |shell| run(shell, moving, then));
    }
    let (what, failed) = (describe(&moving), "Nothing was moved");
    let is_in_the_way =
        |file: &&Path| !file.exists() && moving.steps().iter().any(|(_, to)| file.starts_with(to));
    if let Some(file) = shell.tabs.iter().filter_map(|tab| tab.file()).find(is_in_the_way) {
        let cause = format!("A tab is open for {}. Close that first.", file.display());
        return shell.dialogs.report(failed, vec![cause]);
    }
    // While it counts as being saved, no tab writes its file or compares itself with that.
    for &id in &tabs {
        shell.saves.begin(id);
    }
    let known =
        shell.tabs.iter().filter_map(|tab| Some((tab.id(), tab.file()?.to_owned(), tab.disk()?)));
    let (known, moved) = (Vec::from_iter(known), moving.clone());
    let work = move |_: &_| on_disk(&moving, known);
    shell.tasks.spawn(Status::Running("Moving files".into()), work, move |shell, result| {
        match result {
            Ok(outcome) => {
                follow(shell, &moved, &tabs, &outcome);
                let mended = match outcome.mended.value.len() {
                    0 => String::new(),
                    count => format!(", and mended {}", counted(count, "file")),
                };
                shell.outbox.toast(Tone::Success, format!("{what}{mended}"));
                warn(shell, "About the move", &outcome.mended.warnings);
                then(shell);
            }
            Err(cause) => shell.dialogs.report(failed, vec![cause]),
        }
        for step in Vec::from_iter(tabs.into_iter().flat_map(|id| shell.saves.finish(id))) {
            step(shell);
        }
    });
}

fn on_disk(moving: &Move, mut known: Vec<(TabId, PathBuf, Version)>) -> Result<Outcome, Error> {
    // A file that another program has changed must still count as changed afterwards.
    known.retain(|(_, file, known)| Version::of(file).is_some_and(|it| it.has_same_bytes(*known)));
    let mended = move_files(moving)?;
    let versions =
        known.iter().filter_map(|(id, file, _)| Some((*id, Version::of(&moving.apply(file))?)));
    let mut arrived = Vec::new();
    for (_, to) in moving.steps() {
        arrived.push(to.clone());
        arrived.extend(disk::entries_under(to).flatten().map(|entry| entry.path));
    }
    Ok(Outcome { mended, arrived, versions: versions.collect() })
}

fn follow(shell: &mut Shell, moved: &Move, tabs: &[TabId], outcome: &Outcome) {
    for &id in tabs {
        if let Some(tab) = shell.tabs.get_mut(id) {
            tab.follow_move(moved, outcome.versions.get(&id).copied());
            shell.recovery.outdate(id);
        }
    }
    let left = moved.steps().iter().map(|(from, _)| from);
    for file in left.chain(&outcome.arrived).chain(&outcome.mended.value) {
        shell.file_changed(file);
    }
    shell.project.follow_move(moved);
    shell.change_preferences(|all| {
        let exported = all.last_export.iter_mut().map(|plan| &mut plan.source);
        for path in all.recent.iter_mut().chain(exported) {
            *path = moved.apply(path);
        }
    });
}

fn describe(moving: &Move) -> String {
    let Some((from, to)) = moving.steps().first() else { return String::new() };
    let folder = file_name(to.parent().unwrap_or(to));
    match moving.steps().len() {
        1 if from.parent() == to.parent() => {
            format!("Renamed {} to {}", file_name(from), file_name(to))
        }
        1 => format!("Moved {} to {folder}", file_name(from)),
        count => format!("Moved {}", counted(count, "item")),
    }
}
