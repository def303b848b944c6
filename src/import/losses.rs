//! What an SVG holds that a prop cannot.

use std::collections::BTreeMap;
use std::path::Path;

use crate::file::Warning;

/// Past this many different losses, no more of the file is quoted.
const MOST_QUOTES: usize = 20;
const QUOTE_LENGTH: usize = 60;

/// What could not be carried, and how often.
#[derive(Default)]
pub struct Losses(BTreeMap<String, usize>);

impl Losses {
    pub fn add(&mut self, loss: impl Into<String>) {
        *self.0.entry(loss.into()).or_default() += 1;
    }

    /// Reports `text` from the file. `what` is its kind, such as "the selector".
    pub fn add_unsupported(&mut self, what: &str, text: &str) {
        let mut letters = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
        let mut quote = String::from_iter(letters.by_ref().take(QUOTE_LENGTH));
        quote.extend(letters.next().map(|_| '…'));
        let loss = format!("{what} `{quote}` is not supported, and is left out");
        if self.0.len() < MOST_QUOTES || self.0.contains_key(&loss) {
            self.add(loss);
        } else {
            self.add("yet more is not supported, and is left out");
        }
    }

    pub fn into_warnings(self, path: &Path) -> Vec<Warning> {
        let counted = self.0.into_iter().map(|(loss, count)| match count {
            1 => loss,
            _ => format!("{loss} ({count} times)"),
        });
        counted.map(|cause| Warning::new(path, cause)).collect()
    }
}
