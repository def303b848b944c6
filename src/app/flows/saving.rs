//! Saving a tab, and all that follows a save.

use std::fs;
use std::path::{Path, PathBuf};

use super::artwork::offer_to_place;
use super::choosing::ask_for_file;
use super::copying_along::offer_to_copy_along;
use super::exporting::export_after_saving;
use super::pending::ask_about_pending;
use super::warnings::warn;
use crate::app::files::file_name;
use crate::app::state::{Question, Shell, Status, TabId, Then};
use crate::app::version::Version;
use crate::editor::{FileQuestion, Revision, Services, Wanted};
use crate::file::{Error, Format, Warning};
use crate::project::identify;
use crate::prop::{is_prop_file, lfa};
use crate::workspaces::thumbnails;

#[derive(Clone, Copy, PartialEq)]
pub enum SaveTo {
    /// The tab's own file. The user is asked only if it has none.
    OwnFile,
    ChosenFile,
}

pub fn save_active(shell: &mut Shell, to: SaveTo) {
    if let Some(id) = shell.tabs.active_id() {
        save(shell, id, to, Box::new(|_| {}));
    }
}

/// `then` runs only if the document was saved.
pub fn save(shell: &mut Shell, id: TabId, to: SaveTo, then: Then<Shell>) {
    let Some(tab) = shell.tabs.get_mut(id) else { return };
    tab.pane_mut().cancel_gesture();
    if shell.saves.is_running(id) {
        return shell.saves.after(id, move |shell| save(shell, id, to, then));
    }
    if tab.pane().is_pending() {
        if !tab.pane_mut().files_mut().ask_about_pending() {
            ask_about_pending(shell, id, "saving", move |shell| save(shell, id, to, then));
        }
        return;
    }
    if tab.has_file() && to == SaveTo::OwnFile {
        let (file, replaces) = (tab.home().to_owned(), Replaces::Only(tab.disk()));
        return write(shell, id, file, replaces, then);
    }
    let question = FileQuestion {
        title: "Save As",
        wanted: Wanted::NewFile(tab.suggested_name()),
        folder: tab.home().parent().unwrap_or(Path::new("")).to_owned(),
        extensions: tab.pane().files().kind().extensions.to_vec(),
    };
    ask_for_file(shell, question, move |shell, file| {
        write(shell, id, identify(&file), Replaces::Anything, then)
    });
}

/// Saves a change that is outside history, unless that would also save edits that the user has not
/// chosen to save.
pub fn resave(shell: &mut Shell, id: TabId) {
    match shell.tabs.get_mut(id) {
        Some(tab) if !tab.is_on_disk() => tab.mark_unsaved(),
        _ => save(shell, id, SaveTo::OwnFile, Box::new(|_| {})),
    }
}

/// What a save may replace without a question.
#[derive(Clone, Copy)]
enum Replaces {
    /// The user chose the file, and agreed to replace any that is there.
    Anything,
    /// It is the tab's own file, which may also be gone.
    Only(Option<Version>),
}

enum Outcome {
    Written(Written),
    /// Nothing was written, since the file is this version and not the one expected.
    ChangedOutside(Version),
}

/// What a save put on the disk.
struct Written {
    revision: Revision,
    warnings: Vec<Warning>,
    disk: Option<Version>,
    has_made_folder: bool,
}

fn write(shell: &mut Shell, id: TabId, file: PathBuf, replaces: Replaces, then: Then<Shell>) {
    if shell.saves.is_running(id) {
        return shell.saves.after(id, move |shell| write(shell, id, file, replaces, then));
    }
    let name = file_name(&file);
    if shell.tabs.iter().any(|tab| tab.id() != id && tab.file() == Some(&file)) {
        let cause = format!(
            "{} is open in another tab. Close that first, or choose another name.",
            file.display()
        );
        return shell.dialogs.report(format!("{name} was not saved"), vec![cause]);
    }
    let Some(tab) = shell.tabs.get(id) else { return };
    let (saver, revision, target) =
        (tab.pane().files().saver(), tab.pane().revision(), file.clone());
    let work = move |_: &_| {
        let mut has_made_folder = false;
        if let Replaces::Only(expected) = replaces {
            if let Some(found) = Version::of(&target)
                && !expected.is_some_and(|expected| expected.has_same_bytes(found))
            {
                return Ok(Outcome::ChangedOutside(found));
            }
            has_made_folder = make_folder_of(&target)?;
        }
        let (warnings, disk) = (saver(&target, &target)?, Version::of(&target));
        Ok::<_, Error>(Outcome::Written(Written { revision, warnings, disk, has_made_folder }))
    };
    shell.saves.begin(id);
    shell.tasks.spawn(Status::Running(format!("Saving {name}")), work, move |shell, result| {
        let mut waiting = shell.saves.finish(id);
        if shell.tabs.get(id).is_none() {
            waiting.clear();
        }
        match result {
            Ok(Outcome::Written(written)) => after_writing(shell, id, &file, written, then),
            Ok(Outcome::ChangedOutside(found)) => ask_to_overwrite(shell, id, file, found, then),
            Err(cause) => {
                let advice = "Your work is still here, and the file is as it was. Try Save As.";
                shell
                    .dialogs
                    .report(format!("{name} was not saved"), vec![cause, advice.to_owned()]);
            }
        }
        for step in waiting {
            step(shell);
        }
    });
}

/// True if the folder was not there.
fn make_folder_of(file: &Path) -> Result<bool, Error> {
    let Some(folder) = file.parent().filter(|folder| !folder.is_dir()) else { return Ok(false) };
    fs::create_dir_all(folder).map(|()| true).map_err(|cause| {
        Error::new(file, format!("cannot be saved: its folder cannot be made: {cause}"))
    })
}

fn ask_to_overwrite(
    shell: &mut Shell,
    id: TabId,
    file: PathBuf,
    found: Version,
    then: Then<Shell>,
) {
    let Some(tab) = shell.tabs.get_mut(id) else { return };
    tab.mark_unsaved();
    let question = Question::new(
        format!("Overwrite {}?", tab.title()),
        "It changed on disk after Backlot last read or saved it. Overwriting it loses that change. \
         Save As keeps both.",
    );
    let question = question.danger("Overwrite", true).primary("Save As…", false);
    shell.dialogs.ask(question, move |shell, overwrites| match overwrites {
        Some(true) => write(shell, id, file, Replaces::Only(Some(found)), then),
        Some(false) => save(shell, id, SaveTo::ChosenFile, then),
        None => {}
    });
}

fn after_writing(shell: &mut Shell, id: TabId, file: &Path, written: Written, then: Then<Shell>) {
    let Written { revision, warnings, disk, has_made_folder } = written;
    let is_lfa = Format::of(file) == Ok(Format::Lfa);
    let is_whole = !is_lfa || !warnings.iter().any(lfa::is_loss);
    let mut is_in_another_project = false;
    if let Some(tab) = shell.tabs.get_mut(id) {
        let project = tab.project().to_owned();
        tab.mark_saved(file, is_whole.then_some(revision), disk);
        is_in_another_project = tab.project() != project;
    }
    if has_made_folder {
        shell.watcher.rescan(&mut shell.clock, &mut shell.outbox);
    }
    shell.change_preferences(|all| all.add_recent(file));
    shell.file_changed(file);
    write_thumbnail(&shell.services, file);
    export_after_saving(shell, file);
    offer_to_place(shell, id, file);
    let name = file_name(file);
    if is_whole {
        warn(shell, &format!("{name} was saved"), &warnings);
        // An `.lfa` names no other file.
        if is_lfa || !is_in_another_project {
            return then(shell);
        }
        offer_to_copy_along(shell, id, move |shell, has_copied| {
            if has_copied { save(shell, id, SaveTo::OwnFile, then) } else { then(shell) }
        });
    } else {
        let advice = "The tab stays unsaved. Save As a .prop keeps everything.".to_owned();
        let paragraphs = warnings.into_iter().map(|loss| loss.cause).chain([advice]);
        shell.dialogs.report(format!("{name} was saved, with differences"), paragraphs.collect());
    }
}

/// Only for a prop. A stage may be huge, so its picture waits until something shows it.
fn write_thumbnail(services: &Services, file: &Path) {
    if is_prop_file(file) {
        let (cache, file) = (services.cache_folder.clone(), file.to_owned());
        services.jobs.spawn(move |_| thumbnails::cached(&cache, &file));
    }
}
