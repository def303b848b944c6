//! What is wrong with a thing's values, or with the types themselves. Nothing here changes either.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::{Binding, Description, FieldDef, FieldKind, Item, Misfit, TypeDef, Types};
use crate::file::fault::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The id of the field that it is about.
    pub field: Option<Arc<str>>,
    /// The place in its list of the rule that it is about.
    pub rule: Option<usize>,
    /// It names the field, but not the thing that has it.
    pub message: String,
}

impl Problem {
    pub(super) fn new(message: String) -> Self {
        Self { field: None, rule: None, message }
    }
}

/// What a value may lead to.
#[derive(Clone, Copy)]
pub struct Targets<'a> {
    /// Whether the document has a record with this id.
    pub has_record: &'a dyn Fn(&str) -> bool,
    /// Whether this reference names a file.
    pub has_file: &'a dyn Fn(&str) -> bool,
}

impl Description<'_> {
    /// The problems of what it sets itself. Those of its base and of its type are theirs.
    pub fn problems(&self, targets: &Targets) -> Vec<Problem> {
        let own = self.own.metadata;
        if self.type_def().is_none()
            && let Some(id) = self.type_id()
        {
            let message = match self.types.all().iter().find(|it| *it.name == **id) {
                Some(meant) => format!("its type {}", goes_by_id(id, &meant.id)),
                None => format!("its type \"{}\" is not in {}", excerpt(id), Types::FILE_NAME),
            };
            return Vec::from_iter(own.type_id().map(|_| Problem::new(message)));
        }
        let problem = |(id, value): &(Arc<str>, Value)| {
            let message = match self.fields().find(|field| field.id == *id) {
                Some(field) => {
                    format!("\"{}\" {}", excerpt(&field.name), field.fault(value, targets)?)
                }
                None => self.stray_value(id, value),
            };
            Some(Problem { field: Some(id.clone()), ..Problem::new(message) })
        };
        let type_id = self.type_id().map(|id| &**id);
        let of_rules = self.types.rule_problems(own.rules(), type_id, targets);
        own.fields().iter().filter_map(problem).chain(of_rules).collect()
    }

    fn stray_value(&self, id: &str, value: &Value) -> String {
        if let Some(meant) = self.fields().find(|field| field.name == id) {
            return format!("the field {}", goes_by_id(id, &meant.id));
        }
        let mut all = self.types.all().iter().flat_map(|it| &it.fields);
        let name = excerpt(all.find(|field| *field.id == *id).map_or(id, |field| &field.name));
        let why = match self.type_def() {
            Some(type_def) => format!("{} has no such field", excerpt(&type_def.name)),
            None => "it has no type".to_owned(),
        };
        format!("\"{name}\" is {}, but {why}", quoted(value))
    }
}

impl FieldDef {
    /// The first thing that is wrong with a value, worded to follow the field's name.
    pub fn fault(&self, stored: &Value, targets: &Targets) -> Option<String> {
        let verb = if self.is_list { "holds" } else { "is" };
        self.stored_items(stored).iter().find_map(|item| {
            let why = match self.item(item) {
                Err(Misfit::WrongKind) => format!("but must be {}", expected(self.kind)),
                Err(Misfit::MissingEnumValue) => {
                    match self.values.iter().find(|it| *item == it.name) {
                        Some(meant) => format!("but {}", goes_by_id(&meant.name, &meant.id)),
                        None => "which is not among its choices".to_owned(),
                    }
                }
                Ok(Item::Reference(id)) if !(targets.has_record)(id) => {
                    return Some(format!("refers to {}, which does not exist", quoted(item)));
                }
                Ok(Item::File(file)) if !(targets.has_file)(file) => {
                    return Some(format!("names the file {item}, which is missing"));
                }
                Ok(item) => format!("but must be {}", self.broken_range(item.number()?)?),
            };
            Some(format!("{verb} {}, {why}", quoted(item)))
        })
    }

    /// The range in words, if `number` is outside it.
    fn broken_range(&self, number: f64) -> Option<String> {
        let is_outside =
            self.min.is_some_and(|min| number < min) || self.max.is_some_and(|max| number > max);
        match (self.min, self.max) {
            _ if !is_outside => None,
            (Some(min), Some(max)) => Some(format!("from {min} to {max}")),
            (Some(min), None) => Some(format!("at least {min}")),
            (None, max) => Some(format!("at most {}", max?)),
        }
    }
}

/// The message for a file that has a name where an id belongs.
fn goes_by_id(name: &str, id: &str) -> String {
    format!("\"{}\" must be written as its id, \"{}\"", excerpt(name), excerpt(id))
}

fn quoted(value: &Value) -> String {
    excerpt(&value.to_string())
}

fn expected(kind: FieldKind) -> &'static str {
    match kind {
        FieldKind::Bool => "true or false",
        FieldKind::Int => "a whole number",
        FieldKind::Float => "a number",
        FieldKind::Text => "text",
        FieldKind::Color => "a colour such as \"#8C6133\"",
        FieldKind::Point => "a point, with x and y",
        FieldKind::Enum => "one of its choices",
        FieldKind::File => "the name of a file",
        FieldKind::Reference => "a reference",
    }
}

impl Types {
    /// The problems of `types.json` itself. Each message names its type.
    pub fn problems(&self, has_file: &dyn Fn(&str) -> bool) -> Vec<Problem> {
        let named = |type_def: &TypeDef| {
            let (name, problems) = (excerpt(&type_def.name), self.problems_of(type_def, has_file));
            let named =
                move |it: Problem| Problem { message: format!("{name}: {}", it.message), ..it };
            problems.into_iter().map(named)
        };
        let icons = self.shown_variables().iter().filter_map(|shown| {
            let icon = Value::from(shown.icon.as_deref().filter(|icon| !has_file(icon))?);
            let message = format!("the icon {icon} of \"{}\" is missing", excerpt(&shown.name));
            Some(Problem::new(message))
        });
        self.all().iter().flat_map(named).chain(icons).collect()
    }

    pub fn problems_of(&self, type_def: &TypeDef, has_file: &dyn Fn(&str) -> bool) -> Vec<Problem> {
        let mut messages = Vec::new();
        let first_so_named = self.all().iter().find(|other| other.name == type_def.name);
        if first_so_named.is_some_and(|first| first.id != type_def.id) {
            messages
                .push("another type has this name, so a game cannot tell them apart".to_owned());
        }
        if let Some(prop) = type_def.prop.as_deref().filter(|prop| !has_file(prop)) {
            messages.push(format!("its prop {} is missing", Value::from(prop)));
        }
        if let Some(Err(cause)) = type_def.godot.as_deref().map(Binding::of) {
            messages.push(format!("its \"godot\" is not used, as {cause}"));
        }
        for id in type_def.includes.iter().filter(|id| self.get(id).is_none()) {
            messages.push(format!("it includes the type \"{}\", which is missing", excerpt(id)));
        }
        let lineage = self.place_of(&type_def.id).map(|it| self.lineage(it)).unwrap_or_default();
        let lineage = lineage.iter().map(|&place| &self.all()[place]);
        if lineage.clone().any(|it| it.includes.contains(&type_def.id)) {
            messages.push("it includes itself".to_owned());
        }
        let (mut ids, mut names) = (HashSet::new(), HashSet::new());
        for FieldDef { id, name, .. } in lineage.flat_map(|it| &it.fields) {
            if !ids.insert(id) {
                messages.push(format!("two of its fields have the id \"{}\"", excerpt(id)));
            } else if !names.insert(name) {
                messages.push(format!("two of its fields are called \"{}\"", excerpt(name)));
            }
        }
        let of_type = messages.into_iter().map(Problem::new);
        let of_fields = type_def.fields.iter().filter_map(|it| problem_of(it, has_file));
        let targets = Targets { has_record: &|_| true, has_file };
        let of_rules = self.rule_problems(&type_def.rules, Some(&type_def.id), &targets);
        of_type.chain(of_fields).chain(of_rules).collect()
    }
}

fn problem_of(field: &FieldDef, has_file: &dyn Fn(&str) -> bool) -> Option<Problem> {
    let (name, mut names) = (excerpt(&field.name), HashSet::new());
    let message = if field.min.zip(field.max).is_some_and(|(min, max)| min > max) {
        format!("the least value of \"{name}\" is above its greatest")
    } else if let Some(again) = field.values.iter().find(|value| !names.insert(&value.name)) {
        format!("two choices of \"{name}\" are called \"{}\"", excerpt(&again.name))
    } else {
        let targets = Targets { has_record: &|_| true, has_file };
        format!("the default of \"{name}\" {}", field.fault(field.default.as_ref()?, &targets)?)
    };
    Some(Problem { field: Some(field.id.clone()), ..Problem::new(message) })
}
