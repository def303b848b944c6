//! Backlot's own file dialog.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::app::files::file_name;
use crate::editor::{FileQuestion, Wanted};
use crate::project::normalize;
use crate::ui::{Edit, Icon, ListEvent, Row, Tone, Ui};

pub struct FileBrowser {
    question: FileQuestion,
    /// Folders, then the files that fit; or why the folder cannot be read.
    entries: Result<Vec<Entry>, String>,
    /// A name in the folder, or a path.
    name: String,
}

#[derive(Clone)]
struct Entry {
    name: String,
    is_folder: bool,
}

impl FileBrowser {
    pub fn new(question: FileQuestion) -> Self {
        let name =
            if let Wanted::NewFile(name) = &question.wanted { name.clone() } else { String::new() };
        let mut browser = Self { entries: Ok(Vec::new()), name, question };
        browser.enter(&browser.question.folder.clone());
        browser
    }

    fn enter(&mut self, folder: &Path) {
        self.question.folder = normalize(folder);
        if self.question.folder.join(&self.name).is_dir()
            || !matches!(self.question.wanted, Wanted::NewFile(_))
        {
            self.name.clear();
        }
        self.entries = list(folder, &self.question)
            .map_err(|cause| format!("This folder cannot be read: {cause}"));
    }

    /// Returns the answer once there is one: a path, or `None` for Cancel.
    pub fn view(&mut self, ui: &mut Ui) -> Option<Option<PathBuf>> {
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
                if let Some(name) = field.show().and_then(Edit::value) {
                    self.name = name;
                }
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
            let why_not = folder.parent().is_none().then_some("This is the top folder.");
            if ui.disabled_by(why_not, |ui| ui.icon_button(Icon::ArrowUp, "Up").clicked())
                && let Some(parent) = folder.parent()
            {
                self.enter(parent);
            }
        });
    }

    /// Lists the folder. True if a file or a folder in it was double-clicked.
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
            let Entry { name, is_folder } = &entries[index];
            Row::new(name)
                .icon(if *is_folder { Icon::Folder } else { Icon::File })
                .selected(*name == self.name)
        };
        let (index, activated) = match ui.list("Files", entries.len()).show(row) {
            Some(ListEvent::Select(index)) => (index, false),
            Some(ListEvent::Activate(index)) => (index, true),
            _ => return false,
        };
        let Entry { name, is_folder } = entries[index].clone();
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

fn list(folder: &Path, question: &FileQuestion) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in fs::read_dir(folder)?.flatten().map(|entry| entry.path()) {
        let (name, is_folder) = (file_name(&path), path.is_dir());
        if !name.starts_with('.') && (is_folder || has_extension(question, &path)) {
            entries.push(Entry { name, is_folder });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// A question for a file that names no extensions takes any.
pub fn has_extension(question: &FileQuestion, file: &Path) -> bool {
    (question.extensions.is_empty() && question.wanted == Wanted::ExistingFile)
        || question
            .extensions
            .iter()
            .any(|wanted| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted)))
}

/// A leading `~` is the home folder, as in a shell.
fn from_home(typed: &str) -> PathBuf {
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_tilde_by_itself_is_home() {
        assert_eq!(from_home("~/My Game"), std::env::home_dir().unwrap().join("My Game"));
        for name in ["~draft", "a/~"] {
            assert_eq!(from_home(name), Path::new(name));
        }
    }
}
