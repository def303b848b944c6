//! All that passes between the app and the platform.

use std::path::PathBuf;
use std::time::Duration;

use accesskit::ActionRequest;
use kurbo::{Rect, Size};
use serde::{Deserialize, Serialize};

use crate::editor::FileQuestion;
use crate::render::RendererChoice;
use crate::sound::Cue;
use crate::ui::{Cursor, Input};

#[derive(Clone, Debug)]
pub enum Event {
    Input(Input),
    /// A request from assistive technology.
    Action(ActionRequest),
    /// The size in device pixels, and how many of them make a logical one.
    Resized {
        width: u32,
        height: u32,
        scale: f64,
    },
    CloseRequested,
    FileDropped(PathBuf),
    /// The desktop asks for a file to be opened, as Finder does of a program that is running.
    #[cfg(any(target_os = "macos", feature = "internals"))]
    OpenRequested(PathBuf),
    /// A file in a watched folder was written or removed.
    FileChanged(PathBuf),
    FileAnswer(FileAnswer),
    Clipboard(PasteTarget, Option<String>),
    /// What was to go to the trash, and why not all of it did.
    Trashed(Vec<PathBuf>, Option<String>),
    /// Trouble that the platform got over, such as a change of renderer.
    Notice(String),
}

#[derive(Clone, Debug)]
pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// The desktop has no file dialog to offer.
    Unavailable,
}

/// Why the clipboard is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PasteTarget {
    Text,
    Document,
    /// It is read only to know whether Paste should be enabled.
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    SetTitle(String),
    /// Answer with [`Event::FileAnswer`].
    ChooseFile(FileQuestion),
    Copy(String),
    /// Answer with [`Event::Clipboard`].
    ReadClipboard(PasteTarget),
    /// Watch these folders, in place of the last.
    Watch(Vec<PathBuf>),
    /// Move these files and folders to the system's trash, and answer with [`Event::Trashed`].
    Trash(Vec<PathBuf>),
    SwitchRenderer(RendererChoice),
    Sound(Cue),
    /// A game starts or stops: send [`Input::Pad`], and take the keys that steer by their place.
    UseGamepads(bool),
    /// End the program, with the reason if it failed.
    Quit(Option<String>),
}

/// Where the window is, which the app keeps for the next run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// The outer corner in device pixels, on systems that tell it.
    pub position: Option<(i32, i32)>,
    /// The inside, in logical pixels.
    pub size: Size,
    pub is_maximized: bool,
}

pub struct Update {
    pub effects: Vec<Effect>,
    pub cursor: Cursor,
    /// While text is being edited, where its caret is.
    pub ime: Option<Rect>,
    /// Update again when the clock reads this, even without an event.
    pub wake: Option<Duration>,
}
