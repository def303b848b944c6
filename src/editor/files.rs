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

    /// The document's own name, which may be empty.
    fn name(&self) -> &str;

    /// Takes a snapshot of the committed document, for another thread to write.
    fn saver(&self) -> Saver;

    /// Keeps or cancels the pending edit that a save waits for, as the user chose.
    fn resolve_pending(&mut self, keep: bool);

    /// True if the workspace's own controls now ask about the pending edit, and the save is dropped.
    /// Otherwise the app asks in a dialog.
    fn ask_about_pending(&mut self) -> bool {
        false
    }

    /// The document was saved, and from now on lives at `file`.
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
    /// The formats that it can be saved in. The first holds everything.
    pub extensions: &'static [&'static str],
}
