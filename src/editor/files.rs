//! A workspace's dealings with the disk.

use std::path::{Path, PathBuf};

use super::FileQuestion;
use crate::file::{Error, Warning};
use crate::ui::Icon;

/// Writes a snapshot to `file`, on any thread, with references as they must be for it to live at
/// `home`. The two differ for a recovery copy.
pub type Saver = Box<dyn FnOnce(&Path, &Path) -> Result<Vec<Warning>, Error> + Send>;

pub trait Files {
    fn kind(&self) -> &'static Kind;

    /// The document's own, which may be empty.
    fn name(&self) -> &str;

    /// Of the committed document.
    fn saver(&self) -> Saver;

    /// Saving waits while the editor has a pending edit. This is the user's answer.
    fn resolve_pending(&mut self, keep: bool);

    /// True if its own controls now ask for that answer; the save is then dropped. Otherwise the
    /// app asks in a dialog.
    fn ask_about_pending(&mut self) -> bool {
        false
    }

    /// It was saved, and from now on lives at `file`.
    fn saved_as(&mut self, _file: &Path) {}

    /// Folders whose files it shows, besides that of its own file.
    fn watched_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// A file was written or removed, by Backlot or by anything else.
    fn file_changed(&mut self, _file: &Path) {}

    /// The answer to [`Request::ChooseFile`](super::Request::ChooseFile).
    fn file_chosen(&mut self, _question: &FileQuestion, _file: &Path) {}

    /// A file was dropped on the window. False has it opened in a tab of its own.
    fn file_dropped(&mut self, _file: &Path) -> bool {
        false
    }
}

pub struct Kind {
    pub noun: &'static str,
    pub icon: Icon,
    /// What it can be saved as. The first holds everything.
    pub extensions: &'static [&'static str],
}
