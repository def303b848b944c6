//! The request for a file that the desktop has not yet answered.

use std::path::PathBuf;

use crate::editor::FileQuestion;

/// What to do with the chosen file.
pub type OnChosen<S> = Box<dyn FnOnce(&mut S, PathBuf)>;

pub struct FileChooser<S> {
    open: Option<(FileQuestion, OnChosen<S>)>,
}

impl<S> FileChooser<S> {
    pub fn new() -> Self {
        Self { open: None }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open(&mut self, question: FileQuestion, then: OnChosen<S>) {
        self.open = Some((question, then));
    }

    pub fn close(&mut self) -> Option<(FileQuestion, OnChosen<S>)> {
        self.open.take()
    }
}
