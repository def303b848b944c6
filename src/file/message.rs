//! Errors and warnings about files, as people read them.

use std::fmt;
use std::path::{Path, PathBuf};

/// A message about a file. It displays as `file:line:column: place: cause`, without the parts that
/// it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub file: PathBuf,
    /// Line and column, from 1.
    pub position: Option<(usize, usize)>,
    /// The way from the top of the document, such as `objects[3].size.x`; may be empty.
    pub place: String,
    pub cause: String,
}

/// Something to know about a file that was read or written all the same.
pub type Warning = Message;

impl Message {
    pub fn new(file: &Path, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), position: None, place: String::new(), cause: cause.into() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some((line, column)) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        if !self.place.is_empty() {
            write!(f, ": {}", self.place)?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// Why a file could not be read or written. It displays the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Message>);

impl Error {
    #[doc(hidden)]
    pub fn new(file: &Path, cause: impl Into<String>) -> Self {
        Message::new(file, cause).into()
    }

    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.0
    }

    /// The same error, with what came of it.
    pub(crate) fn and(mut self, outcome: &str) -> Self {
        self.0.cause = format!("{}; {outcome}", self.0.cause);
        self
    }

    /// The same error for text that never reached the disk, where a line number would mislead.
    pub(super) fn while_saving(mut self) -> Self {
        self.0.position = None;
        self.and("nothing was saved")
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(Box::new(message))
    }
}

/// What was read from a file, and what there is to know about it.
#[derive(Clone, Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<Warning>,
}
