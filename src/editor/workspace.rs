//! What a kind of document brings to the editor: its canvas, its panels and its files.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use kurbo::{Point, Rect};

use super::{Action, Command, Editor, Gesture, Jobs, Overlay, Pointer, Takeover};
use crate::document::{Document, Id};
use crate::file::{Error, Warning};
use crate::graph::NodeBuilder;
use crate::paint::Painter;
use crate::ui::{Cursor, Icon, Input, Tone, Ui};

pub type DocumentOf<W> = <<W as Workspace>::Art as NodeBuilder>::Document;
pub type RecordOf<W> = <DocumentOf<W> as Document>::Record;

/// The tools of one kind of document, and what they show on the canvas.
pub trait Workspace: Panels + Files + Sized {
    type Art: NodeBuilder;

    fn editor(&self) -> &Editor<Self::Art>;

    fn editor_mut(&mut self) -> &mut Editor<Self::Art>;

    /// Besides undo, redo and zooming, which every workspace has.
    fn commands() -> Vec<Command<Self>>;

    /// The left button went down.
    fn press(&mut self, pointer: &Pointer) -> Option<Box<dyn Gesture<Self>>>;

    /// With no button down; `None` once the pointer has left the canvas.
    fn hover(&mut self, _pointer: Option<&Pointer>) {}

    /// Esc, with no gesture to cancel.
    fn escape(&mut self);

    /// With no gesture to cancel. True opens [`Panels::context_menu`].
    fn right_click(&mut self, pointer: &Pointer) -> bool;

    /// Sees all input first. True keeps it from the camera, the tools and the shortcuts.
    fn intercept(&mut self, _input: &Input) -> bool {
        false
    }

    /// While the document plays.
    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        None
    }

    /// A library card is dragged over the canvas, is let go there, or (`None`) is neither.
    fn carry(&mut self, _card: Option<(&str, &Pointer)>, _dropped: bool) {}

    /// What lies behind the document, in device pixels.
    fn backdrop(&self, painter: &mut Painter);

    fn overlay(&self, overlay: &mut Overlay);

    /// What the mouse and modifiers do now.
    fn hint(&self) -> String;

    fn cursor(&self) -> Cursor {
        Cursor::Default
    }

    /// What a record is called, in lists and to a screen reader.
    fn name_of(&self, id: Id) -> String;

    /// A point of the document, for the status bar.
    fn coordinates(&self, at: Point) -> String {
        let camera = &self.editor().camera;
        format!("X {}   Y {}", camera.format(at.x), camera.format(at.y))
    }

    /// What Frame Selection shows, if that is less than the selected records.
    fn selected_part(&self) -> Option<Rect> {
        None
    }

    /// What Frame All shows.
    fn extent(&self) -> Option<Rect> {
        self.editor().graph().bounds()
    }
}

/// The widgets of a workspace. These are views: see [`crate::ui`] for the rules.
pub trait Panels: Send + 'static {
    /// Left of the canvas.
    fn side_panel(&mut self, ui: &mut Ui);

    fn inspector(&mut self, ui: &mut Ui);

    /// Over the canvas: the mode pill, capture bars and dialogs.
    fn floating(&mut self, _ui: &mut Ui) {}

    /// The commands to offer, in sections with a separator between them.
    fn context_menu(&self) -> Vec<Vec<Action>>;

    /// Before and after each frame's input, to take in finished jobs and to move what moves.
    /// Returns how soon it needs another frame, if it does.
    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Another tab comes to the front.
    fn leave(&mut self) {}

    fn can_copy(&self) -> bool {
        false
    }

    /// The selection; `cut` also deletes it.
    fn copy(&mut self, _cut: bool) -> Option<Clip> {
        None
    }

    fn can_paste(&self, _clip: &Clip) -> bool {
        false
    }

    fn paste(&mut self, _clip: &Clip) {}
}

/// Writes a snapshot to `file`, on any thread, with references as they must be for it to live at
/// `home`. The two differ for a recovery copy.
pub type Saver = Box<dyn FnOnce(&Path, &Path) -> Result<Vec<Warning>, Error> + Send>;

/// A workspace's dealings with the disk.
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

    /// The answer to [`Request::ChooseFile`].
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

/// What is on the clipboard.
#[derive(Clone, Default)]
pub struct Clip {
    /// A workspace's own records, if they came from Backlot.
    pub content: Option<Arc<dyn Any + Send + Sync>>,
    /// What other programs see or have put there.
    pub text: Option<String>,
}

/// What a workspace asks of the app.
pub enum Request {
    Tell(Tone, String),
    Open(PathBuf),
    /// A tab in which to draw new scenery for this stage.
    MakeArtwork,
    /// Opens a prop as this stage's scenery.
    EditArtwork(PathBuf),
    ChooseFile(FileQuestion),
    /// A command of the app or of the workspace.
    Run(Action),
    /// Something outside history must reach the file: at once, or with any unsaved work.
    Resave,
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
    /// With a name to suggest.
    NewFile(String),
    Folder,
}

/// What the app lends every workspace.
#[derive(Clone)]
pub struct Services {
    pub jobs: Jobs,
    /// For what can be made again, such as thumbnails.
    pub cache_folder: PathBuf,
}
