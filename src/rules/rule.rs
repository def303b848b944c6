//! A whole rule, and lists of rules or conditions in a file.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::argument::{Argument, Kind};
use super::clause::{Action, Clause, Condition, Trigger};
use super::words::{Do, If, Parameter, When, Word};
use crate::file::fault::Read;
use crate::file::json::{Fields, Layout, ObjectWriter};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    pub trigger: Trigger,
    /// All must hold.
    pub conditions: Vec<Condition>,
    pub actions: Vec<Action>,
    /// The keys that Backlot does not know, in the order of the file.
    pub unknown: Vec<(String, Value)>,
    /// What stood in the list in place of a rule, if it was not even an object.
    pub stray: Option<Value>,
}

impl Rule {
    /// The key of a list of rules.
    pub const KEY: &str = "rules";

    /// Whatever is not understood is kept.
    pub fn from_stored(stored: Value) -> Self {
        let Value::Object(keys) = stored else {
            let trigger = Trigger::from_stored(Value::Null);
            return Self { trigger, stray: Some(stored), ..Self::default() };
        };
        let mut rule = Self { trigger: Trigger::from_stored(Value::Null), ..Self::default() };
        for (key, value) in keys {
            match key.as_str() {
                When::KEY => rule.trigger = Trigger::from_stored(value),
                If::KEY => rule.conditions = items(value).map(Clause::from_stored).collect(),
                Do::KEY => rule.actions = items(value).map(Clause::from_stored).collect(),
                _ => rule.unknown.push((key, value)),
            }
        }
        rule
    }

    pub fn stored(&self) -> Value {
        let mut keys = Map::new();
        let when = self.trigger.stored();
        if !when.is_null() {
            keys.insert(When::KEY.to_owned(), when);
        }
        if !self.conditions.is_empty() {
            keys.insert(If::KEY.to_owned(), self.conditions.iter().map(Clause::stored).collect());
        }
        if !self.actions.is_empty() {
            keys.insert(Do::KEY.to_owned(), self.actions.iter().map(Clause::stored).collect());
        }
        keys.extend(self.unknown.iter().cloned());
        self.stray.clone().filter(|_| keys.is_empty()).unwrap_or(keys.into())
    }

    /// Every argument, with its parameter.
    pub fn blanks(&self) -> impl Iterator<Item = (&'static Parameter, &Argument)> {
        (self.trigger.blanks())
            .chain(self.conditions.iter().flat_map(Clause::blanks))
            .chain(self.actions.iter().flat_map(Clause::blanks))
    }

    pub fn blanks_mut(&mut self) -> impl Iterator<Item = (&'static Parameter, &mut Argument)> {
        (self.trigger.blanks_mut())
            .chain(self.conditions.iter_mut().flat_map(Clause::blanks_mut))
            .chain(self.actions.iter_mut().flat_map(Clause::blanks_mut))
    }

    /// The ids of the objects that it names.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        self.blanks().filter_map(|(_, argument)| match argument {
            Argument::Object(id) if !id.is_empty() => Some(&**id),
            _ => None,
        })
    }

    /// Replaces each of its [references](Self::references) for which `change` gives another.
    pub fn remap_references(&mut self, change: &mut impl FnMut(&str) -> Option<Arc<str>>) {
        for (_, argument) in self.blanks_mut() {
            if let Argument::Object(id) = argument
                && let Some(new) = change(id)
            {
                *id = new;
            }
        }
    }

    /// The references to the files that it names.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.blanks().filter_map(|(parameter, argument)| match argument {
            Argument::Text(file) if parameter.kind == Kind::File && !file.is_empty() => {
                Some(&**file)
            }
            _ => None,
        })
    }

    /// Replaces each of its [files](Self::files) for which `change` gives another.
    pub fn relink(&mut self, change: &mut impl FnMut(&str) -> Option<Arc<str>>) {
        for (parameter, argument) in self.blanks_mut() {
            if let (Kind::File, Argument::Text(file)) = (parameter.kind, argument)
                && !file.is_empty()
                && let Some(new) = change(file)
            {
                *file = new;
            }
        }
    }

    /// `name_of` gives the name of a field or an object.
    pub fn sentence(&self, name_of: &dyn Fn(&Argument) -> Option<String>) -> String {
        let mut sentence = format!("When {}", self.trigger.sentence(name_of));
        for (index, condition) in self.conditions.iter().enumerate() {
            sentence += if index == 0 { ", if " } else { " and " };
            sentence += &condition.sentence(name_of);
        }
        for (index, action) in self.actions.iter().enumerate() {
            sentence += if index == 0 { ": " } else { "; " };
            sentence += &action.sentence(name_of);
        }
        sentence
    }
}

/// People leave out the brackets around a list of one.
fn items(value: Value) -> impl Iterator<Item = Value> {
    match value {
        Value::Array(items) => items.into_iter(),
        Value::Null => Vec::new().into_iter(),
        single => vec![single].into_iter(),
    }
}

/// Reads the list under `key`; `read` is [`Rule::from_stored`] or [`Clause::from_stored`].
pub fn read_list<T>(keys: &mut Fields, key: &str, read: fn(Value) -> T) -> Read<Vec<T>> {
    keys.or_default(key, |list| Ok(items(list.value()?).map(read).collect()))
}

/// Writes a list that is not empty; `stored` is [`Rule::stored`] or [`Clause::stored`].
pub fn write_list<T>(
    out: &mut ObjectWriter,
    (key, layout): (&str, Layout),
    items: &[T],
    stored: fn(&T) -> Value,
) {
    if !items.is_empty() {
        out.key(key).list(layout, items, |list, it| list.unknown(Layout::Inline, &stored(it)));
    }
}
