//! A workspace's dealings with the disk.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileQuestion, Progress};
use crate::file::{Error, Loaded, Warning};
use crate::inventory::OpenDocument;
use crate::project::Move;
use crate::ui::Icon;

/// Writes a snapshot to `file`, on any thread, with references as they must be for it to live at
/// `home`. The two differ for a recovery copy.
pub type Saver = Box<dyn FnOnce(&Path, &Path) -> Result<Vec<Warning>, Error> + Send>;

/// Reads the document's file again, on any thread.
pub type Reloader = Box<dyn FnOnce(&Path, &Progress) -> Result<Loaded<Reload>, Error> + Send>;

/// Makes what was read one more undo step of the workspace, which must not have changed meanwhile.
pub type Reload = Box<dyn FnOnce(&mut dyn Any) + Send>;

/// The label of that step.
pub const RELOAD: &str = "Reload from Disk";

/// What a [`Reloader`] returns, for a workspace of the kind `W`.
pub fn reloaded<W: 'static>(
    warnings: Vec<Warning>,
    apply: impl FnOnce(&mut W) + Send + 'static,
) -> Loaded<Reload> {
    let value = Box::new(|workspace: &mut dyn Any| {
        if let Some(workspace) = workspace.downcast_mut() {
            apply(workspace);
        }
    });
    Loaded { value, warnings }
}

/// The other files that a document names.
pub struct Links {
    /// What they are to the user, such as "props".
    pub noun: &'static str,
    /// Finds the file of each reference, on any thread.
    pub find: Box<dyn FnOnce() -> BTreeMap<String, PathBuf> + Send>,
}

/// The label of the step that [`Files::use_copies`] makes.
pub const USE_COPIES: &str = "Use Copied Files";

pub trait Files {
    fn kind(&self) -> &'static Kind;

    /// The document's own name, which may be empty.
    fn name(&self) -> &str;

    /// Takes a snapshot of the committed document, for another thread to write.
    fn saver(&self) -> Saver;

    /// Like [`Self::saver`], with any pending edit in the snapshot.
    fn recovery_saver(&self) -> Saver {
        self.saver()
    }

    /// Takes a snapshot of the committed document, for another thread to compare its file with.
    fn reloader(&self) -> Reloader;

    /// Keeps or cancels the pending edit.
    fn resolve_pending(&mut self, keep: bool);

    /// True if the workspace's own controls now ask about the pending edit, and the save is dropped.
    /// Otherwise the app asks in a dialog.
    fn ask_about_pending(&mut self) -> bool {
        false
    }

    /// The document was saved, and from now on lives at `file`.
    fn saved_as(&mut self, _file: &Path) {}

    fn links(&self) -> Option<Links> {
        None
    }

    /// Changes each reference in `copies` to name the file that is given for it, as one undo step.
    fn use_copies(&mut self, _copies: &HashMap<String, PathBuf>) {}

    /// Files have moved, perhaps its own. It mends its references, in its history too. That is no
    /// edit, since the move has mended its file in the same way.
    fn follow_move(&mut self, _moved: &Move) {}

    /// Selects and shows the record that has this id in the file.
    fn go_to(&mut self, _id: &str) {}

    /// It has come to the front, or the open documents that it may refer to have changed.
    fn follow_open(&mut self, _open: Arc<[OpenDocument]>) {}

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
