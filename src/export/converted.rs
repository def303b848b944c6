//! The result of a conversion, with all that was lost in it.

use std::path::Path;

use crate::file::Warning;

/// What a conversion made, and what it could not carry.
#[derive(Clone, Debug)]
pub struct Converted<T> {
    pub value: T,
    pub losses: Vec<String>,
}

impl<T> Converted<T> {
    /// The losses, as warnings about `file`.
    pub fn warnings(&self, file: &Path) -> Vec<Warning> {
        self.losses.iter().map(|loss| Warning::new(file, loss)).collect()
    }
}
