//! What the blanks of a rule mean at one moment, and whether its conditions hold.

use std::cmp::Ordering;
use std::sync::Arc;

use serde_json::Value;

use super::things::Things;
use crate::document::Named;
use crate::rules::{Argument, Comparison, Condition, If, Variables};
use crate::types::{FieldDef, FieldKind, Item};

/// A value that rules work with. On is 1 and off is 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(f64),
    Text(Arc<str>),
}

/// Who the words of a rule stand for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub things: &'a Things,
    pub variables: &'a Variables,
    pub own: usize,
    pub other: Option<usize>,
    pub player: Option<usize>,
}

impl Datum {
    /// A choice is its name, which is what people type and read.
    fn of(item: Item) -> Self {
        match item {
            Item::Bool(on) => Self::Number(u8::from(on).into()),
            Item::Int(number) => Self::Number(number as f64),
            Item::Float(number) => Self::Number(number),
            Item::Nothing => Self::Text("".into()),
            other => Self::Text(other.to_string().into()),
        }
    }

    fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            // Three tenths that were added up are 0.3.
            (Self::Number(a), Self::Number(b)) if (a - b).abs() < 1e-9 => Some(Ordering::Equal),
            (Self::Number(a), Self::Number(b)) => a.partial_cmp(b),
            (Self::Text(a), Self::Text(b)) => Some(a.cmp(b)),
            _ => None,
        }
    }

    pub fn text(self) -> Arc<str> {
        match self {
            Self::Number(number) => Variables::text(number).into(),
            Self::Text(text) => text,
        }
    }

    /// The value as `field` would hold it, if it can.
    pub fn stored_in(self, field: &FieldDef) -> Option<Value> {
        let stored = match (field.kind, self) {
            (FieldKind::Bool, Self::Number(number)) => (number != 0.0).into(),
            (FieldKind::Int, Self::Number(number)) => (number.round() as i64).into(),
            (FieldKind::Float, Self::Number(number)) => number.into(),
            (FieldKind::Enum, Self::Text(text)) => {
                let value = field.values.iter().find(|it| *it.name == *text || it.id == text)?;
                Item::Enum(value).stored()
            }
            (_, other) => (*other.text()).into(),
        };
        field.fits(&stored).then_some(stored)
    }
}

impl<'a> Scope<'a> {
    pub fn field_def(&self, thing: usize, id: &str) -> Option<&'a FieldDef> {
        self.things.describe(thing).fields().find(|field| *field.id == *id)
    }

    /// The value of a thing's field, or each item of its list.
    fn field(&self, thing: usize, id: &str) -> Vec<Datum> {
        let Some(field) = self.field_def(thing, id) else { return Vec::new() };
        let (value, _) = self.things.describe(thing).value(field);
        field.items(&value).map(Datum::of).collect()
    }

    pub fn datum(&self, argument: &Argument) -> Option<Datum> {
        match argument {
            Argument::Number(number) => Some(Datum::Number(*number)),
            Argument::Switch(on) => Some(Datum::of(Item::Bool(*on))),
            Argument::Text(text) => Some(Datum::Text(text.clone())),
            Argument::Choice(id) => Some(Datum::Text((*id).into())),
            Argument::Variable(name) => Some(Datum::Number(self.variables.get(name))),
            Argument::Field(id) => self.field(self.own, id).into_iter().next(),
            _ => None,
        }
    }

    pub fn number(&self, argument: &Argument) -> Option<f64> {
        match self.datum(argument)? {
            Datum::Number(number) => Some(number),
            Datum::Text(_) => None,
        }
    }

    pub fn is_on(&self, argument: &Argument) -> bool {
        self.number(argument).is_some_and(|number| number != 0.0)
    }

    /// `None` if it is empty.
    pub fn text(&self, argument: &Argument) -> Option<Arc<str>> {
        Some(self.datum(argument)?.text()).filter(|text| !text.is_empty())
    }

    /// A field may hold the id of a choice, or its words.
    pub fn choice<T: Named>(&self, argument: &Argument) -> Option<T> {
        let text = self.text(argument)?;
        T::from_id(&text)
            .or(T::ALL.iter().copied().find(|it| it.label().eq_ignore_ascii_case(&text)))
    }

    pub fn targets(&self, argument: &Argument) -> Vec<usize> {
        match argument {
            Argument::Itself => vec![self.own],
            Argument::Other => Vec::from_iter(self.other),
            Argument::Player => Vec::from_iter(self.player),
            Argument::Tagged(tag) => self.things.tagged(tag).collect(),
            Argument::Object(file_id) => Vec::from_iter(self.things.with_file_id(file_id)),
            Argument::Field(id) => (self.field(self.own, id).into_iter())
                .filter_map(|file_id| self.things.with_file_id(&file_id.text()))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Whether `condition` holds. One of several targets, or one item of a list, is enough.
    pub fn holds(&self, condition: &Condition, has_fired: bool) -> bool {
        let compares = |left: &Datum, comparison, right| {
            let both = self.choice::<Comparison>(comparison).zip(self.datum(right));
            both.is_some_and(|(comparison, right)| comparison.holds(left.compare(&right)))
        };
        let has_tag = |tag, of| {
            let has = |tag: Arc<str>| {
                self.targets(of).iter().any(|it| self.things.all[*it].has_tag(&tag))
            };
            self.text(tag).is_some_and(has)
        };
        match (condition.word(), condition.arguments()) {
            (Some(If::Variable), [name, comparison, value]) => {
                self.text(name).is_some_and(|name| {
                    compares(&Datum::Number(self.variables.get(&name)), comparison, value)
                })
            }
            (Some(If::Field), [Argument::Field(id), of, comparison, value]) => {
                let mut items = self.targets(of).into_iter().flat_map(|it| self.field(it, id));
                items.any(|item| compares(&item, comparison, value))
            }
            (Some(If::HasTag), [tag, of]) => has_tag(tag, of),
            (Some(If::LacksTag), [tag, of]) => !has_tag(tag, of),
            (Some(If::LacksAnimation), [name, of]) => {
                let mut props = self.targets(of).into_iter().filter_map(|it| self.things.asset(it));
                !self
                    .text(name)
                    .is_some_and(|name| props.any(|it| it.prop.info.animation(&name).is_some()))
            }
            (Some(If::Once), _) => !has_fired,
            _ => false,
        }
    }

    /// `text` with the value of each variable that it names in braces.
    pub fn filled_in(&self, text: &str) -> String {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once('{') {
            filled += before;
            let name = after.split(['{', '}']).next().unwrap_or_default();
            rest = match after[name.len()..].strip_prefix('}') {
                Some(tail) if self.variables.has(name) => {
                    filled += &Variables::text(self.variables.get(name));
                    tail
                }
                _ => {
                    filled.push('{');
                    after
                }
            };
        }
        filled + rest
    }
}
