//! What a workspace asks of the app.

use std::path::PathBuf;

use super::Action;
use crate::sound::Cue;
use crate::ui::Tone;

pub enum Request {
    Tell(Tone, String),
    Open(PathBuf),
    /// Opens a tab in which to draw new scenery for this stage.
    MakeArtwork,
    /// Opens a prop as this stage's scenery.
    EditArtwork(PathBuf),
    ChooseFile(FileQuestion),
    /// A command of the app or of the workspace.
    Run(Action),
    /// Asks whether to keep the pending edit, and then runs the command that starts to play.
    AskBeforePlaying(Action),
    /// Something outside history must reach the file: at once, or with any unsaved work.
    Resave,
    /// The workspace has written a file that other tabs may show.
    Wrote(PathBuf),
    /// Loops must be asked for in each update, or they end.
    Sound(Cue),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileQuestion {
    pub title: &'static str,
    pub wanted: Wanted,
    pub folder: PathBuf,
    pub extensions: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    ExistingFile,
    /// A file to write, with a name to suggest.
    NewFile(String),
    Folder,
}
