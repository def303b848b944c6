//! What things would lose if the types were changed.

use std::ops::AddAssign;
use std::sync::Arc;

use super::{Carrier, FieldDef, Targets, Types};
use crate::rules::Rule;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    /// The things whose type is gone.
    pub types: usize,
    /// The values that were set, and that a game would no longer get.
    pub values: usize,
    /// The rules that would stop working.
    pub rules: usize,
    /// The types that include one that is gone.
    pub includers: usize,
}

impl AddAssign for Loss {
    fn add_assign(&mut self, more: Self) {
        self.types += more.types;
        self.values += more.values;
        self.rules += more.rules;
        self.includers += more.includers;
    }
}

impl Loss {
    /// What one thing loses between `before` and `after`.
    pub fn of(own: Carrier, base: Option<Carrier>, before: &Types, after: &Types) -> Self {
        let type_id = before.describe(own, base).type_id().cloned();
        let rules = broken(own.metadata.rules(), type_id.as_deref(), before, after);
        let (before, after) = (before.describe(own, base), after.describe(own, base));
        let is_lost = |old: &&FieldDef| {
            let Some(value) = own.metadata.get(&old.id).filter(|it| old.fits(it)) else {
                return false;
            };
            let keeps =
                |new: &FieldDef| new.id == old.id && keeps_meaning(old, new) && new.fits(value);
            !after.fields().any(keeps)
        };
        let loses_type = before.type_def().is_some() && after.type_def().is_none();
        let values = before.fields().filter(is_lost).count();
        Self { types: loses_type.into(), values, rules, includers: 0 }
    }

    /// What the types that remain lose themselves.
    pub fn among_types(before: &Types, after: &Types) -> Self {
        let is_gone = |id: &Arc<str>| before.get(id).is_some() && after.get(id).is_none();
        let old = || before.all().iter().filter(|it| !is_gone(&it.id));
        Self {
            rules: old().map(|it| broken(&it.rules, Some(&it.id), before, after)).sum(),
            includers: old().filter(|it| it.includes.iter().any(is_gone)).count(),
            ..Self::default()
        }
    }

    /// Whether anything could lose by the change. Names, defaults and ranges lose nothing.
    pub fn is_possible(before: &Types, after: &Types) -> bool {
        let keeps_all = |old: &FieldDef, new: &FieldDef| {
            let has_value = |id| new.values.iter().any(|value| value.id == id);
            (old.id == new.id && old.kind == new.kind && (new.is_list || !old.is_list))
                && old.values.iter().all(|value| has_value(value.id.clone()))
        };
        before.all().iter().any(|old| {
            let Some(new) = after.get(&old.id) else { return true };
            let is_kept = |old: &FieldDef| new.fields.iter().any(|new| keeps_all(old, new));
            old != new
                && !(old.fields.iter().all(is_kept)
                    && old.includes.iter().all(|id| new.includes.contains(id)))
        })
    }
}

fn broken(rules: &[Rule], type_id: Option<&str>, before: &Types, after: &Types) -> usize {
    let targets = Targets { has_record: &|_| true, has_file: &|_| true };
    let faults = |types: &Types, rule| types.rule_faults(rule, type_id, &targets).len();
    rules.iter().filter(|rule| faults(after, rule) > faults(before, rule)).count()
}

/// Text, choices, files and references are all stored as text, but none stands for another.
fn keeps_meaning(old: &FieldDef, new: &FieldDef) -> bool {
    old.kind == new.kind || (old.kind.is_number() && new.kind.is_number())
}
