//! Saving a tab, and all that follows a save.

use std::path::{Path, PathBuf};

use super::artwork::offer_to_place;
use super::choosing::ask_for_file;
use super::exporting::export_after_saving;
use super::warnings::warn;
use crate::app::files::{DiskStamp, file_name};
use crate::app::state::{Question, Shell, Status, TabId, Then};
use crate::editor::{FileQuestion, Revision, Services, Wanted};
use crate::file::{Error, Format, Warning};
use crate::project::normalize;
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
            ask_about_pending(shell, id, to, then);
        }
        return;
    }
    if tab.has_file() && to == SaveTo::OwnFile {
        let file = tab.home().to_owned();
        return write(shell, id, file, then);
    }
    let question = FileQuestion {
        title: "Save As",
        wanted: Wanted::NewFile(tab.suggested_name()),
        folder: tab.home().parent().unwrap_or(Path::new("")).to_owned(),
        extensions: tab.pane().files().kind().extensions.to_vec(),
    };
    ask_for_file(shell, question, move |shell, file| write(shell, id, normalize(&file), then));
}

/// Saves a change that is outside history, unless that would also save edits that the user has not
/// chosen to save.
pub fn resave(shell: &mut Shell, id: TabId) {
    match shell.tabs.get_mut(id) {
        Some(tab) if !tab.is_on_disk() => tab.mark_unsaved(),
        _ => save(shell, id, SaveTo::OwnFile, Box::new(|_| {})),
    }
}

fn ask_about_pending(shell: &mut Shell, id: TabId, to: SaveTo, then: Then<Shell>) {
    let question = Question::new(
        "Keep the change before saving?",
        "A change is still waiting to be kept or cancelled.",
    );
    let question = question.danger("Cancel Change", false).primary("Keep Change", true);
    shell.dialogs.ask(question, move |shell, keep| {
        if let Some((keep, tab)) = keep.zip(shell.tabs.get_mut(id)) {
            tab.pane_mut().files_mut().resolve_pending(keep);
            save(shell, id, to, then);
        }
    });
}

/// What a save put on the disk.
struct Written {
    revision: Revision,
    warnings: Vec<Warning>,
    disk: Option<DiskStamp>,
}

fn write(shell: &mut Shell, id: TabId, file: PathBuf, then: Then<Shell>) {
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
        let warnings = saver(&target, &target)?;
        Ok::<_, Error>(Written { revision, warnings, disk: DiskStamp::of(&target) })
    };
    shell.saves.begin(id);
    shell.tasks.spawn(Status::Running(format!("Saving {name}")), work, move |shell, result| {
        let mut waiting = shell.saves.finish(id);
        if shell.tabs.get(id).is_none() {
            waiting.clear();
        }
        match result {
            Ok(written) => after_writing(shell, id, &file, written, then),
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

fn after_writing(shell: &mut Shell, id: TabId, file: &Path, written: Written, then: Then<Shell>) {
    let Written { revision, warnings, disk } = written;
    let is_whole = warnings.is_empty() || Format::of(file) != Ok(Format::Lfa);
    if let Some(tab) = shell.tabs.get_mut(id) {
        tab.mark_saved(file, is_whole.then_some(revision), disk);
    }
    shell.change_preferences(|all| all.add_recent(file));
    shell.tabs.file_changed(file);
    write_thumbnail(&shell.services, file);
    export_after_saving(shell, file);
    offer_to_place(shell, id, file);
    let name = file_name(file);
    if is_whole {
        warn(shell, &format!("{name} was saved"), &warnings);
        then(shell);
    } else {
        let advice = "The tab stays unsaved. Save As a .prop keeps everything.".to_owned();
        let paragraphs = warnings.into_iter().map(|loss| loss.cause).chain([advice]);
        shell.dialogs.report(format!("{name} was saved, with differences"), paragraphs.collect());
    }
}

/// Only for a prop. A stage may be huge, so its picture waits until something shows it.
fn write_thumbnail(services: &Services, file: &Path) {
    if matches!(Format::of(file), Ok(Format::Prop | Format::Lfa)) {
        let (cache, file) = (services.cache_folder.clone(), file.to_owned());
        services.jobs.spawn(move |_| thumbnails::cached(&cache, &file));
    }
}
