//! What a workspace asks of the app.

use std::path::PathBuf;
use std::sync::Arc;

use super::Action;
use crate::sound::Cue;
use crate::ui::Tone;
use crate::world::Side;

pub enum Request {
    Tell(Tone, String),
    Open(PathBuf),
    /// Opens a document at the record that has this id.
    OpenAt(PathBuf, Arc<str>),
    /// Opens a stage, and there gives the endpoint with this id its one place.
    TieDoor(PathBuf, Arc<str>, DoorPlace),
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

/// Where in its stage an endpoint of a world is to lie.
pub enum DoorPlace {
    Nowhere,
    /// The area or marker with this id.
    Object(Arc<str>),
    /// A new area, on this side of the player: 1 is right and -1 left.
    NewArea(f64),
}

impl DoorPlace {
    /// A new area for an endpoint on this side of its stage.
    pub fn new_area(side: Option<Side>) -> Self {
        Self::NewArea(if side == Some(Side::West) { -1.0 } else { 1.0 })
    }
}
