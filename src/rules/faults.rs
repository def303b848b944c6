//! Why a rule cannot work, as far as the rule alone can tell.

use super::argument::Argument;
use super::clause::Clause;
use super::rule::Rule;
use super::words::{When, Word};
use crate::file::fault::excerpt;

impl When {
    /// Whether it is about what meets the thing that has the rule.
    pub fn is_meeting(self) -> bool {
        use When::*;
        matches!(self, PlayerEnters | PlayerLeaves | PlayerTouches | Enters | Leaves | Touches)
    }

    fn has_other(self) -> bool {
        self.is_meeting() || matches!(self, Self::Use | Self::Signal)
    }
}

impl<W: Word> Clause<W> {
    pub fn faults(&self) -> Vec<String> {
        let Some(word) = self.word() else { return Vec::from_iter(self.fault().map(Into::into)) };
        let blank = self.blanks().filter(|(it, value)| it.unset.is_none() && !value.is_set());
        let blank =
            blank.map(|(it, _)| format!("\"{}\" has no {}", word.id(), it.label.to_lowercase()));
        let unknown = (self.unknown_keys())
            .map(|key| format!("\"{}\" has no use for \"{}\"", word.id(), excerpt(key)));
        blank.chain(unknown).collect()
    }
}

impl Rule {
    /// A rule whose When or If is not understood never fires. A Do that is not is passed over.
    pub fn can_fire(&self) -> bool {
        self.trigger.word().is_some() && self.conditions.iter().all(|it| it.word().is_some())
    }

    pub fn faults(&self) -> Vec<String> {
        if let Some(stray) = self.stray.as_ref().filter(|_| self.trigger.word().is_none()) {
            return vec![format!("{} is not a rule", excerpt(&stray.to_string()))];
        }
        let mut faults = self.trigger.faults();
        faults.extend(self.conditions.iter().flat_map(Clause::faults));
        faults.extend(self.actions.iter().flat_map(Clause::faults));
        if self.actions.is_empty() {
            faults.push("it does nothing".to_owned());
        }
        let Some(when) = self.trigger.word() else { return faults };
        if !when.has_other() && self.blanks().any(|(_, it)| *it == Argument::Other) {
            faults.push(format!("there is no \"other\" when {}", self.trigger.sentence(&|_| None)));
        }
        if let (When::Timer, [Argument::Number(..=0.0)]) = (when, self.trigger.arguments()) {
            faults.push("a timer needs more than 0 seconds".to_owned());
        }
        faults
    }
}
