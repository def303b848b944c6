//! One problem, in words for a terminal and for a panel.

use std::sync::Arc;

use crate::file::Message;
use crate::world::Severity;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    /// A message that can stand alone.
    pub message: Message,
    /// The cause in few words, without its subject.
    pub brief: String,
    /// The name of what has the problem. It is empty for a whole file.
    pub subject: String,
    /// The id of the object or record that has it.
    pub holder: Option<Arc<str>>,
}

impl Problem {
    pub fn of_file(severity: Severity, message: Message) -> Self {
        let brief = match message.position {
            Some((line, _)) => format!("line {line}: {}", message.cause),
            None => message.cause.clone(),
        };
        Self { severity, message, brief, subject: String::new(), holder: None }
    }

    /// The place of the rule that has it, among the rules of its holder.
    pub fn rule(&self) -> Option<usize> {
        self.message
            .place
            .rsplit('.')
            .next()?
            .strip_prefix("rules[")?
            .strip_suffix(']')?
            .parse()
            .ok()
    }
}
