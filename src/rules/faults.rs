//! Why a rule cannot work, as far as the rule alone can tell.

use std::path::Path;

use super::argument::Argument;
use super::clause::Clause;
use super::rule::Rule;
use super::words::{Do, When, Word};
use crate::file::Format;
use crate::file::fault::excerpt;

/// Keys of a rule that are only for people to read.
const REMARKS: [&str; 2] = ["comment", "note"];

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
        let unknown =
            self.unknown.iter().map(|(key, _)| key).filter(|key| !REMARKS.contains(&key.as_str()));
        faults.extend(unknown.map(|key| {
            format!("it has no use for \"{}\" beside \"when\", \"if\" and \"do\"", excerpt(key))
        }));
        let is_placeable = |file: &&str| {
            matches!(Format::of(Path::new(file)), Ok(Format::Prop | Format::Lfa | Format::Scene))
        };
        let unplaceable = self.files().filter(|file| !is_placeable(file));
        faults.extend(
            unplaceable.map(|file| format!("\"{}\" is neither a prop nor a stage", excerpt(file))),
        );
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
        if self.sets_itself_off() {
            faults.push(
                "it sets itself off without end, so it needs a condition or a wait".to_owned(),
            );
        }
        faults
    }

    /// Why it cannot work if a stage has it, rather than an object.
    pub fn fault_on_a_stage(&self) -> Option<&'static str> {
        let is_meeting = self.trigger.word().is_some_and(When::is_meeting);
        is_meeting
            .then_some("nothing enters, leaves or touches a stage, so give the rule to an area")
    }

    /// Whether the rule is certain to trigger itself. Play finds the uncertain cases.
    fn sets_itself_off(&self) -> bool {
        let (when, awaited) = (self.trigger.word(), self.trigger.arguments().first());
        let awaited = awaited.filter(|name| name.is_set());
        let echoes = |action: &Clause<Do>| match (when, action.word(), action.arguments()) {
            (Some(When::Signal), Some(Do::Signal), [name, Argument::Unset | Argument::Itself]) => {
                Some(name) == awaited
            }
            (Some(When::Changes), Some(Do::Add), [name, Argument::Number(by)]) => {
                Some(name) == awaited && *by != 0.0
            }
            _ => false,
        };
        let may_end = |it: &Clause<Do>| matches!(it.word(), Some(Do::Remove | Do::SetField));
        let mut at_once = self.actions.iter().take_while(|it| it.word() != Some(Do::Wait));
        self.conditions.is_empty() && !at_once.clone().any(may_end) && at_once.any(echoes)
    }
}
