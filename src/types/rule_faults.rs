//! The rules that a type has, and why one cannot work with the fields and files that there are.

use super::{Description, FieldDef, FieldKind, Problem, Targets, TypeDef, Types};
use crate::file::fault::excerpt;
use crate::rules::{Argument, Clause, Kind, Parameter, Rule, Word};

impl FieldKind {
    /// Whether a field of this kind can fill a blank of a rule.
    pub fn suits(self, kind: Kind) -> bool {
        match kind {
            Kind::Target => self == Self::Reference,
            Kind::Number => self.is_number() || self == Self::Bool,
            Kind::Switch => self == Self::Bool,
            Kind::File => self == Self::File,
            Kind::Value | Kind::Field | Kind::Text => !matches!(self, Self::Point | Self::Color),
            Kind::Comparison => false,
            _ => matches!(self, Self::Text | Self::Enum),
        }
    }
}

impl<'a> Description<'a> {
    /// The thing's type and all that it includes, in the order in which their rules run.
    pub fn lineage(&self) -> impl Iterator<Item = &'a TypeDef> + use<'a> {
        let types = self.types;
        let place = self.type_id().and_then(|id| types.place_of(id));
        place.into_iter().flat_map(|it| types.lineage(it)).map(|it| &types.all()[it])
    }
}

impl Types {
    /// Whether the type `id`, or any that it includes, has a rule.
    pub fn has_rules(&self, id: &str) -> bool {
        let mut lineage = self.place_of(id).into_iter().flat_map(|it| self.lineage(it));
        lineage.any(|it| !self.all()[it].rules.is_empty())
    }

    /// Why a rule cannot work, if a thing of this type has it.
    pub fn rule_faults(
        &self,
        rule: &Rule,
        type_id: Option<&str>,
        targets: &Targets,
    ) -> Vec<String> {
        let own = Vec::from_iter(type_id.into_iter().flat_map(|id| self.fields_of(id)));
        let mut faults = rule.faults();
        self.add_field_faults(&rule.trigger, &own, &mut faults);
        for condition in &rule.conditions {
            self.add_field_faults(condition, &own, &mut faults);
        }
        for action in &rule.actions {
            self.add_field_faults(action, &own, &mut faults);
        }
        for id in rule.references().filter(|id| !(targets.has_record)(id)) {
            faults.push(format!("it refers to \"{}\", which does not exist", excerpt(id)));
        }
        for file in rule.files().filter(|file| !(targets.has_file)(file)) {
            faults.push(format!("it names the file \"{}\", which is missing", file.escape_debug()));
        }
        faults
    }

    pub(super) fn rule_problems(
        &self,
        rules: &[Rule],
        type_id: Option<&str>,
        targets: &Targets,
    ) -> Vec<Problem> {
        let problems = rules.iter().enumerate().flat_map(|(index, rule)| {
            self.rule_faults(rule, type_id, targets).into_iter().map(move |fault| Problem {
                rule: Some(index),
                ..Problem::new(format!("rule {}: {fault}", index + 1))
            })
        });
        problems.collect()
    }

    fn add_field_faults<W: Word>(
        &self,
        clause: &Clause<W>,
        own: &[&FieldDef],
        faults: &mut Vec<String>,
    ) {
        let is_of_another = clause
            .blanks()
            .any(|(it, value)| it.kind == Kind::Target && *value != Argument::Itself);
        for (Parameter { kind, label, .. }, argument) in clause.blanks() {
            let Argument::Field(id) = argument else { continue };
            let any = self.all().iter().flat_map(|it| &it.fields).find(|it| it.id == *id);
            let field = own.iter().copied().find(|it| it.id == *id);
            let name = excerpt(field.or(any).map_or(&**id, |it| &it.name));
            match field.or(any.filter(|_| *kind == Kind::Field && is_of_another)) {
                Some(field) if field.kind.suits(*kind) => {}
                Some(_) => faults.push(format!(
                    "the field \"{name}\" is of the wrong kind for its {}",
                    label.to_lowercase()
                )),
                None if id.is_empty() => {}
                None => faults.push(format!("there is no field \"{name}\" here")),
            }
        }
    }
}
