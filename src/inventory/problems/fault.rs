//! Something that is wrong, apart from what it is wrong with. Many objects may share one.

use std::path::Path;
use std::sync::Arc;

use super::Problem;
use crate::file::Message;
use crate::world::Severity;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub severity: Severity,
    /// The way to it from what has it, such as `fields.f1`.
    pub key: String,
    pub brief: String,
    /// The full story, if it lies in another file. Such a fault is told once, whoever shares it.
    pub of_other_file: Option<String>,
}

impl Fault {
    /// `place` leads to what has it, and is empty for the top of the file.
    pub fn on(
        &self,
        file: &Path,
        place: &str,
        subject: &str,
        holder: Option<&Arc<str>>,
    ) -> Problem {
        let cause = match &self.of_other_file {
            Some(cause) => cause.clone(),
            None if subject.is_empty() => self.brief.clone(),
            None => format!("{subject}: {}", self.brief),
        };
        let place = format!("{place}.{}", self.key).trim_matches('.').to_owned();
        Problem {
            severity: self.severity,
            message: Message { place, ..Message::new(file, cause) },
            brief: self.brief.clone(),
            subject: subject.to_owned(),
            holder: holder.cloned(),
        }
    }
}
