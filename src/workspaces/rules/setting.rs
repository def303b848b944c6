//! What the editor of rules needs to know of the place where they lie.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::rules::{Argument, Kind, Parameter, Rule};
use crate::types::{FieldDef, Metadata, Types};

pub trait Setting {
    fn types(&self) -> &Types;

    /// The type of the thing that has the rules.
    fn type_id(&self) -> Option<&str> {
        None
    }

    /// Whether a target may be one object, picked on the canvas.
    fn picks(&self) -> bool {
        false
    }

    /// The name of an object, or of a place in the world.
    fn name_of(&self, _argument: &Argument) -> Option<String> {
        None
    }

    /// Why a rule cannot work here.
    fn faults(&self, rule: &Rule) -> Vec<String> {
        rule.faults()
    }

    /// Adds the names that are in use outside `types.json`. It is asked only as a menu opens, and so
    /// may take its time.
    fn gather(&self, _names: &mut Names) {}
}

/// The names that a blank of one kind offers.
pub struct Names {
    pub kind: Kind,
    /// Whose animations or sounds they are.
    pub target: Argument,
    found: BTreeSet<Arc<str>>,
}

impl Names {
    pub(super) fn of(kind: Kind, target: &Argument, setting: &dyn Setting) -> BTreeSet<Arc<str>> {
        let mut names = Self { kind, target: target.clone(), found: BTreeSet::new() };
        let types = setting.types();
        for type_def in types.all() {
            names.add_rules(&type_def.rules);
        }
        if kind == Kind::Variable {
            names.found.extend(types.shown_variables().iter().map(|it| it.name.clone()));
        }
        setting.gather(&mut names);
        names.found
    }

    pub fn add(&mut self, name: &str) {
        if !name.is_empty() && !self.found.contains(name) {
            self.found.insert(name.into());
        }
    }

    pub fn add_metadata(&mut self, metadata: &Metadata) {
        self.add_rules(metadata.rules());
        if self.kind == Kind::Tag {
            for tag in metadata.tags() {
                self.add(tag);
            }
        }
    }

    fn add_rules(&mut self, rules: &[Rule]) {
        self.add_blanks(rules.iter().flat_map(Rule::blanks));
    }

    pub fn add_blanks<'a>(
        &mut self,
        blanks: impl Iterator<Item = (&'static Parameter, &'a Argument)>,
    ) {
        let is_shared = matches!(self.kind, Kind::Variable | Kind::Signal | Kind::Tag | Kind::File);
        for (parameter, argument) in blanks {
            match argument {
                Argument::Text(name) if is_shared && parameter.kind == self.kind => self.add(name),
                Argument::Variable(name) if self.kind == Kind::Variable => self.add(name),
                Argument::Tagged(name) if self.kind == Kind::Tag => self.add(name),
                _ => {}
            }
        }
    }
}

pub fn variable_names(setting: &dyn Setting) -> BTreeSet<Arc<str>> {
    Names::of(Kind::Variable, &Argument::Itself, setting)
}

pub(super) fn own_fields(setting: &dyn Setting) -> impl Iterator<Item = &FieldDef> {
    setting.type_id().into_iter().flat_map(|id| setting.types().fields_of(id))
}

pub(super) fn all_fields(setting: &dyn Setting) -> impl Iterator<Item = &FieldDef> {
    setting.types().all().iter().flat_map(|it| &it.fields)
}

/// The name of a field, an object or a place.
pub(super) fn name_in(setting: &dyn Setting, argument: &Argument) -> Option<String> {
    let Argument::Field(id) = argument else { return setting.name_of(argument) };
    let field = own_fields(setting).chain(all_fields(setting)).find(|it| it.id == *id)?;
    Some(field.name.clone())
}
