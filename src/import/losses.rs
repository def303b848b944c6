//! What an SVG holds that a prop cannot.

use std::collections::BTreeMap;
use std::path::Path;

use crate::file::Warning;

/// What could not be carried, and how often.
#[derive(Default)]
pub struct Losses(BTreeMap<String, usize>);

impl Losses {
    pub fn add(&mut self, loss: impl Into<String>) {
        *self.0.entry(loss.into()).or_default() += 1;
    }

    pub fn into_warnings(self, path: &Path) -> Vec<Warning> {
        let counted = self.0.into_iter().map(|(loss, count)| match count {
            1 => loss,
            _ => format!("{loss} ({count} times)"),
        });
        counted.map(|cause| Warning::new(path, cause)).collect()
    }
}
