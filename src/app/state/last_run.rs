//! Where the user left off: the project, the tabs, the window and the file dialogs' folders.
//!
//! It has a file of its own, so that a window which closes late cannot undo a change to the
//! preferences that was made in another.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::{Tab, Tabs};
use crate::app::WindowPlace;
use crate::document::Framing;
use crate::editor::{FileQuestion, Wanted};
use crate::file::{read_file, write_atomically};

const FILE: &str = "last_run.json";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenTabs {
    /// The project of the tab in front, which may have had no file.
    pub project: Option<PathBuf>,
    pub tabs: Vec<OpenTab>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenTab {
    pub file: PathBuf,
    pub is_in_front: bool,
    center: Point,
    zoom: f64,
}

impl OpenTab {
    pub fn framing(&self) -> Framing {
        Framing { center: self.center, zoom: self.zoom }
    }
}

/// Where a file was chosen, and from which project.
#[derive(Serialize, Deserialize)]
struct LastFolder {
    folder: PathBuf,
    project: PathBuf,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    open: OpenTabs,
    window: Option<WindowPlace>,
    /// The last folder of each dialog, by its [`purpose`].
    folders: BTreeMap<String, LastFolder>,
}

pub struct LastRun {
    folder: PathBuf,
    record: Record,
    /// False until this run has opened its first documents. One that fails to leaves no trace.
    is_following: bool,
}

impl LastRun {
    /// A file that cannot be read counts as none, since it holds no work.
    pub fn load(folder: &Path) -> Self {
        let bytes = read_file(&folder.join(FILE)).unwrap_or_default();
        let record = serde_json::from_slice(&bytes).unwrap_or_default();
        Self { folder: folder.to_owned(), record, is_following: false }
    }

    pub fn open_tabs(&self) -> &OpenTabs {
        &self.record.open
    }

    pub fn window(&self) -> Option<WindowPlace> {
        self.record.window
    }

    /// A maximised window keeps the size and position that it would go back to.
    pub fn set_window(&mut self, place: WindowPlace) {
        let before = self.record.window.filter(|_| place.is_maximized);
        self.record.window =
            Some(before.map_or(place, |before| WindowPlace { is_maximized: true, ..before }));
    }

    /// Where the last dialog like `question` ended. A folder of one project is not offered in
    /// another.
    pub fn folder_for(&self, question: &FileQuestion, project: &Path) -> Option<&Path> {
        let last = self.record.folders.get(&purpose(question))?;
        let is_shared = !last.folder.starts_with(&last.project);
        let applies = match &question.wanted {
            Wanted::ExistingFile => last.project == project || is_shared,
            // A file that is already there is saved again from its own folder.
            Wanted::NewFile(name) => {
                last.project == project && !question.folder.join(name).exists()
            }
            Wanted::Folder => false,
        };
        (applies && last.folder.is_dir()).then_some(&last.folder)
    }

    pub fn note_choice(&mut self, question: &FileQuestion, project: &Path, file: &Path) {
        if let Some(folder) = file.parent().filter(|it| is_unicode(it) && is_unicode(project)) {
            let last = LastFolder { folder: folder.to_owned(), project: project.to_owned() };
            self.record.folders.insert(purpose(question), last);
        }
    }

    /// Writes the record when other files are open than it lists, so that it outlives a crash.
    pub fn follow(&mut self, tabs: &Tabs) {
        let is_first = !self.is_following && !tabs.is_empty();
        self.is_following |= is_first;
        let listed = self.record.open.tabs.iter().map(|tab| tab.file.as_path());
        if is_first || !tabs.iter().filter_map(file_of).eq(listed) {
            self.write(tabs);
        }
    }

    pub fn write(&mut self, tabs: &Tabs) {
        if !self.is_following {
            return;
        }
        let describe = |tab: &Tab| {
            let Framing { center, zoom } = tab.pane().camera().framing();
            let is_in_front = tabs.active_id() == Some(tab.id());
            Some(OpenTab { file: file_of(tab)?.to_owned(), is_in_front, center, zoom })
        };
        self.record.open = OpenTabs {
            project: is_unicode(tabs.project()).then(|| tabs.project().to_owned()),
            tabs: tabs.iter().filter_map(describe).collect(),
        };
        // A failure costs no work, so it is not worth a warning at every tab that opens.
        fs::create_dir_all(&self.folder).ok();
        write_atomically(&self.folder.join(FILE), |file| {
            Ok(serde_json::to_writer_pretty(file, &self.record)?)
        })
        .ok();
    }
}

/// Saving a prop and saving a stage share a title, but not a folder.
fn purpose(question: &FileQuestion) -> String {
    format!("{} {}", question.title, question.extensions.join(" "))
}

fn file_of(tab: &Tab) -> Option<&Path> {
    tab.file().filter(|file| is_unicode(file))
}

/// JSON can hold no other path.
fn is_unicode(path: &Path) -> bool {
    path.to_str().is_some()
}
