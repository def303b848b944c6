//! Asking for a file: by the desktop's dialog, or by our own where the desktop has none.

use std::path::{Path, PathBuf};

use super::file_browser::{FileBrowser, has_extension};
use crate::app::files::file_name;
use crate::app::state::{OnChosen, Question, Shell};
use crate::app::{Effect, FileAnswer};
use crate::editor::{FileQuestion, Wanted};
use crate::ui::Tone;

/// `then` runs unless the user cancels.
pub fn ask_for_file(
    shell: &mut Shell,
    mut question: FileQuestion,
    then: impl FnOnce(&mut Shell, PathBuf) + 'static,
) {
    if shell.file_chooser.is_open() {
        return shell.outbox.toast(Tone::Plain, "A file dialog is already open.");
    }
    let project = shell.tabs.project().to_owned();
    if let Some(folder) = shell.last_run.folder_for(&question, &project) {
        question.folder = folder.to_owned();
    }
    let asked = question.clone();
    let then = move |shell: &mut Shell, file: PathBuf| {
        shell.last_run.note_choice(&asked, &project, &file);
        then(shell, file);
    };
    let existing = question.folder.ancestors().find(|folder| folder.is_dir());
    question.folder = existing.unwrap_or(Path::new(".")).to_owned();
    if shell.preferences.get().own_file_dialog {
        browse(shell, question, Box::new(then));
    } else {
        shell.file_chooser.open(question.clone(), Box::new(then));
        shell.outbox.send(Effect::ChooseFile(question));
    }
}

pub fn file_answered(shell: &mut Shell, answer: FileAnswer) {
    let Some((question, then)) = shell.file_chooser.close() else { return };
    match answer {
        FileAnswer::Cancelled => {}
        // The desktop has asked about replacing the file, but only under the name that was typed.
        FileAnswer::Chosen(file) if completed(&question, &file) == file => then(shell, file),
        FileAnswer::Chosen(file) => confirm(shell, &question, &file, then),
        FileAnswer::Unavailable => browse(shell, question, then),
    }
}

fn browse(shell: &mut Shell, question: FileQuestion, then: OnChosen<Shell>) {
    let mut browser = FileBrowser::new(question.clone());
    shell.dialogs.show(
        move |_, ui| browser.view(ui),
        move |shell, file| {
            if let Some(file) = file {
                confirm(shell, &question, &file, then);
            }
        },
    );
}

/// Completes the name, and asks before a file is replaced.
fn confirm(shell: &mut Shell, question: &FileQuestion, file: &Path, then: OnChosen<Shell>) {
    let file = completed(question, file);
    if !matches!(question.wanted, Wanted::NewFile(_)) || !file.exists() {
        return then(shell, file);
    }
    let replace = Question::new(
        format!("Replace {}?", file_name(&file)),
        "A file of that name is already there.",
    );
    shell.dialogs.ask(replace.danger("Replace", ()), |shell, answer| {
        if answer.is_some() {
            then(shell, file);
        }
    });
}

/// A name that lacks an extension gets that of the suggested name, or of a file that is there.
fn completed(question: &FileQuestion, file: &Path) -> PathBuf {
    match &question.wanted {
        Wanted::NewFile(suggested) if !has_extension(question, file) => {
            file.with_added_extension(Path::new(suggested).extension().unwrap_or_default())
        }
        Wanted::ExistingFile if !file.exists() => {
            let mut longer = question.extensions.iter().map(|it| file.with_added_extension(it));
            longer.find(|file| file.exists()).unwrap_or(file.to_owned())
        }
        _ => file.to_owned(),
    }
}
