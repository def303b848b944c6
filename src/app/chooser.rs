//! Asking for a file: by the desktop's dialog, or by our own where the desktop has none.

use std::fs;
use std::path::{Path, PathBuf};

use super::dialogs::Question;
use super::shell::Shell;
use super::tab::file_name;
use super::{Effect, FileAnswer};
use crate::editor::{FileQuestion, Wanted};
use crate::project::normalize;
use crate::ui::{Edit, Icon, ListEvent, Row, Tone, Ui};

type Chosen = Box<dyn FnOnce(&mut Shell, PathBuf)>;

/// A question that the desktop has not yet answered.
pub(super) struct Asking {
    question: FileQuestion,
    then: Chosen,
}

impl Shell {
    /// `then` runs unless the user cancels.
    pub fn ask_file(
        &mut self,
        mut question: FileQuestion,
        then: impl FnOnce(&mut Shell, PathBuf) + 'static,
    ) {
        if self.asking.is_some() {
            return self.tell(Tone::Plain, "A file dialog is already open.");
        }
        question.folder = question
            .folder
            .ancestors()
            .find(|folder| folder.is_dir())
            .unwrap_or(Path::new("."))
            .to_owned();
        self.asking = Some(Asking { question: question.clone(), then: Box::new(then) });
        if self.preferences.own_file_dialog {
            self.file_answered(FileAnswer::Unavailable);
        } else {
            self.effects.push(Effect::ChooseFile(question));
        }
    }

    pub fn file_answered(&mut self, answer: FileAnswer) {
        let Some(Asking { question, then }) = self.asking.take() else { return };
        match answer {
            FileAnswer::Cancelled => {}
            // The desktop has asked about replacing the file, but only under the name that was typed.
            FileAnswer::Chosen(file) if completed(&question, &file) == file => then(self, file),
            FileAnswer::Chosen(file) => self.confirm(&question, &file, then),
            FileAnswer::Unavailable => {
                let mut chooser = Chooser::new(question.clone());
                self.show_dialog(
                    move |_, ui| chooser.view(ui),
                    move |shell, file| {
                        file.into_iter()
                            .zip([then])
                            .for_each(|(file, then)| shell.confirm(&question, &file, then));
                    },
                );
            }
        }
    }

    fn confirm(&mut self, question: &FileQuestion, file: &Path, then: Chosen) {
        let file = completed(question, file);
        if !matches!(question.wanted, Wanted::NewFile(_)) || !file.exists() {
            return then(self, file);
        }
        let replace = Question::new(
            format!("Replace {}?", file_name(&file)),
            "A file of that name is already there.",
        );
        self.ask(replace.danger("Replace", ()), |shell, answer| {
            if answer.is_some() {
                then(shell, file);
            }
        });
    }
}

fn has_extension(question: &FileQuestion, file: &Path) -> bool {
    question
        .extensions
        .iter()
        .any(|wanted| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted)))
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

/// A leading `~` is the home folder, as in a shell.
fn from_home(typed: &str) -> PathBuf {
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

struct Chooser {
    question: FileQuestion,
    /// Folders, then the files that fit; or why the folder cannot be read.
    entries: Result<Vec<(bool, String)>, String>,
    /// A name in the folder, or a path.
    name: String,
}

impl Chooser {
    fn new(question: FileQuestion) -> Self {
        let name =
            if let Wanted::NewFile(name) = &question.wanted { name.clone() } else { String::new() };
        let mut chooser = Self { entries: Ok(Vec::new()), name, question };
        chooser.enter(&chooser.question.folder.clone());
        chooser
    }

    fn enter(&mut self, folder: &Path) {
        self.question.folder = normalize(folder);
        if self.question.folder.join(&self.name).is_dir()
            || !matches!(self.question.wanted, Wanted::NewFile(_))
        {
            self.name.clear();
        }
        self.entries = fs::read_dir(folder)
            .map_err(|cause| format!("This folder cannot be read: {cause}"))
            .map(|entries| {
                let paths = entries.flatten().map(|entry| entry.path());
                let mut listed: Vec<(bool, String)> = paths
                    .filter(|path| path.is_dir() || has_extension(&self.question, path))
                    .map(|path| (path.is_dir(), file_name(&path)))
                    .filter(|(_, name)| !name.starts_with('.'))
                    .collect();
                listed.sort_by_cached_key(|(is_folder, name)| (!is_folder, name.to_lowercase()));
                listed
            });
    }

    /// `Some(None)` if it was cancelled.
    fn view(&mut self, ui: &mut Ui) -> Option<Option<PathBuf>> {
        let (title, wants_folder) = (self.question.title, self.question.wanted == Wanted::Folder);
        let verb = match self.question.wanted {
            Wanted::ExistingFile => "Open",
            Wanted::NewFile(_) => "Save",
            Wanted::Folder => "Choose",
        };
        let mut activated = false;
        let dialog = ui
            .dialog(title, false)
            .width(600.0)
            .height(520.0)
            .button("Cancel", false)
            .primary(verb, true);
        let answer = dialog.ready(wants_folder || !self.name.trim().is_empty()).show(|ui| {
            ui.property("Name", |ui| {
                let field = ui
                    .text_field("Name", self.name.as_str())
                    .placeholder("A name in this folder, or a path");
                field.show().and_then(Edit::value).into_iter().for_each(|name| self.name = name);
            });
            self.folder_row(ui);
            activated = self.listing(ui);
        });
        if answer == Some(false) {
            return Some(None);
        }
        let target = (activated || answer.is_some())
            .then(|| self.question.folder.join(from_home(self.name.trim())))?;
        if target.is_dir() && (activated || !wants_folder) {
            if target == self.question.folder.join(&self.name) {
                self.name.clear();
            }
            self.enter(&target);
            return None;
        }
        Some(Some(normalize(&target)))
    }

    fn folder_row(&mut self, ui: &mut Ui) {
        let folder = self.question.folder.clone();
        ui.property("Folder", |ui| {
            if let Some(Edit::Commit(typed)) =
                ui.text_field("Folder", &*folder.to_string_lossy()).show()
            {
                self.enter(&from_home(&typed));
            }
            if ui.icon_button(Icon::House, "Home folder").clicked() {
                self.enter(&from_home("~"));
            }
            if ui.icon_button(Icon::ArrowUp, "Up").enabled(folder.parent().is_some()).clicked() {
                folder.parent().into_iter().for_each(|parent| self.enter(parent));
            }
        });
    }

    /// Whether a file or folder was double-clicked.
    fn listing(&mut self, ui: &mut Ui) -> bool {
        let entries = match &self.entries {
            Ok(entries) if !entries.is_empty() => entries,
            Ok(_) => {
                let (title, advice) = match self.question.wanted {
                    Wanted::ExistingFile => ("Nothing here fits", "Go up, or type a path."),
                    Wanted::NewFile(_) => ("No such files here yet", "This one will be the first."),
                    Wanted::Folder => ("No folders in here", "Choose this one, or type a name."),
                };
                ui.empty_state(Icon::Folder, title, advice);
                return false;
            }
            Err(cause) => {
                ui.banner(Tone::Warning, cause);
                return false;
            }
        };
        let row = |index: usize| {
            let (is_folder, name) = &entries[index];
            Row::new(name)
                .icon(if *is_folder { Icon::Folder } else { Icon::File })
                .selected(*name == self.name)
        };
        let (index, activated) = match ui.list("Files", entries.len()).show(row) {
            Some(ListEvent::Select(index)) => (index, false),
            Some(ListEvent::Activate(index)) => (index, true),
            _ => return false,
        };
        let (is_folder, name) = entries[index].clone();
        match (is_folder, &self.question.wanted) {
            // Looking for a folder to save in must not lose the name to save under.
            (true, Wanted::NewFile(_)) if activated => self.enter(&self.question.folder.join(name)),
            (true, Wanted::NewFile(_)) => {}
            _ => {
                self.name = name;
                return activated;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_tilde_by_itself_is_home() {
        assert_eq!(from_home("~/My Game"), std::env::home_dir().unwrap().join("My Game"));
        ["~draft", "a/~"].into_iter().for_each(|name| assert_eq!(from_home(name), Path::new(name)));
    }
}
