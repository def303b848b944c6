//! What a stored value means for the field that holds it.

use std::borrow::Cow;
use std::fmt;

use kurbo::Point;
use serde_json::{Value, json};

use super::{EnumValue, FieldDef, FieldKind};
use crate::paint::Color;

/// A field's value, or one item of its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<'a> {
    Nothing,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(&'a str),
    Color(Color),
    Point(Point),
    Enum(&'a EnumValue),
    File(&'a str),
    /// The id of another record of the same document.
    Reference(&'a str),
}

/// Why a stored value means nothing for its field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    WrongKind,
    MissingEnumValue,
}

impl Item<'_> {
    /// The value as documents store it.
    pub fn stored(self) -> Value {
        match self {
            Self::Nothing => Value::Null,
            Self::Bool(on) => on.into(),
            Self::Int(number) => number.into(),
            Self::Float(number) => stored_number(number),
            Self::Text(text) | Self::File(text) | Self::Reference(text) => text.into(),
            Self::Color(color) => color.to_string().into(),
            Self::Point(Point { x, y }) => json!({"x": stored_number(x), "y": stored_number(y)}),
            Self::Enum(value) => (*value.id).into(),
        }
    }

    /// The value as games get it, in the spellings of the JSON export.
    pub fn resolved(self) -> Value {
        match self {
            Self::Float(number) => number.into(),
            Self::Color(Color { r, g, b, a }) => json!([r, g, b, a]),
            Self::Point(Point { x, y }) => json!([x, y]),
            Self::Enum(value) => value.name.as_str().into(),
            _ => self.stored(),
        }
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }
}

/// The value as people read it.
impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("none"),
            Self::Bool(on) => on.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Text(text) | Self::File(text) | Self::Reference(text) => f.write_str(text),
            Self::Color(color) => color.fmt(f),
            Self::Point(Point { x, y }) => write!(f, "{x}, {y}"),
            Self::Enum(value) => f.write_str(&value.name),
        }
    }
}

/// Whole numbers have no `.0`, as everywhere else in a file.
fn stored_number(number: f64) -> Value {
    let whole = number as i32;
    if f64::from(whole) == number { whole.into() } else { number.into() }
}

/// The items of a list. Any other value counts as a list of itself, so that a field which becomes a
/// list keeps its values.
pub fn items_of(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        single => std::slice::from_ref(single),
    }
}

pub(super) fn items_of_mut(value: &mut Value) -> &mut [Value] {
    match value {
        Value::Array(items) => items,
        single => std::slice::from_mut(single),
    }
}

pub(super) fn point_of(value: &Value) -> Option<Point> {
    Some(Point::new(value.get("x")?.as_f64()?, value.get("y")?.as_f64()?))
}

/// `3.0` will do, since some programs write every number so.
fn integer_of(value: &Value) -> Option<i64> {
    let whole = || value.as_f64().filter(|it| (*it as i64) as f64 == *it);
    value.as_i64().or_else(|| Some(whole()? as i64))
}

impl FieldDef {
    /// What one stored item means.
    pub fn item<'a>(&'a self, stored: &'a Value) -> Result<Item<'a>, Misfit> {
        if self.kind.may_be_nothing() && (stored.is_null() || stored == "") {
            return Ok(Item::Nothing);
        }
        let text = stored.as_str();
        let item = match self.kind {
            FieldKind::Bool => stored.as_bool().map(Item::Bool),
            FieldKind::Int => integer_of(stored).map(Item::Int),
            FieldKind::Float => stored.as_f64().map(Item::Float),
            FieldKind::Text => text.map(Item::Text),
            FieldKind::Color => text.and_then(Color::parse).map(Item::Color),
            FieldKind::Point => point_of(stored).map(Item::Point),
            FieldKind::File => text.map(Item::File),
            FieldKind::Reference => text.map(Item::Reference),
            FieldKind::Enum => {
                let id = text.ok_or(Misfit::WrongKind)?;
                let value = self.values.iter().find(|value| *value.id == *id);
                return value.map(Item::Enum).ok_or(Misfit::MissingEnumValue);
            }
        };
        item.ok_or(Misfit::WrongKind)
    }

    /// The stored items of a value: just one, unless this is a list.
    pub fn stored_items<'a>(&self, stored: &'a Value) -> &'a [Value] {
        if self.is_list { items_of(stored) } else { std::slice::from_ref(stored) }
    }

    /// The items of a value that mean something.
    pub fn items<'a>(&'a self, stored: &'a Value) -> impl Iterator<Item = Item<'a>> {
        self.stored_items(stored).iter().filter_map(|item| self.item(item).ok())
    }

    /// Whether every item means something. It may still be out of range.
    pub fn fits(&self, stored: &Value) -> bool {
        self.stored_items(stored).iter().all(|item| self.item(item).is_ok())
    }

    /// The value of a thing that sets none.
    pub fn default_value(&self) -> Cow<'_, Value> {
        match &self.default {
            Some(default) if self.fits(default) => Cow::Borrowed(default),
            _ if self.is_list => Cow::Owned(Value::Array(Vec::new())),
            _ => Cow::Owned(self.blank_item().stored()),
        }
    }

    /// What a new item of a list is, and a field that has no default.
    pub fn blank_item(&self) -> Item<'_> {
        let (least, most) = (self.min.unwrap_or(f64::MIN), self.max.unwrap_or(f64::MAX));
        match self.kind {
            FieldKind::Bool => Item::Bool(false),
            FieldKind::Int => Item::Int(0f64.min(most.floor()).max(least.ceil()) as i64),
            FieldKind::Float => Item::Float(0f64.min(most).max(least)),
            FieldKind::Text => Item::Text(""),
            FieldKind::Color => Item::Color(Color::WHITE),
            FieldKind::Enum => self.values.first().map_or(Item::Nothing, Item::Enum),
            FieldKind::Point | FieldKind::File | FieldKind::Reference => Item::Nothing,
        }
    }

    /// A value as games get it.
    pub fn resolved(&self, stored: &Value) -> Value {
        let mut items = self.items(stored).map(Item::resolved);
        if self.is_list { items.collect() } else { items.next().unwrap_or_default() }
    }
}

/// Replaces each text among the items of `value` for which `change` gives another.
pub(super) fn rewrite_texts(value: &mut Value, change: &mut impl FnMut(&str) -> Option<String>) {
    for item in items_of_mut(value) {
        if let Some(new) = item.as_str().filter(|old| !old.is_empty()).and_then(&mut *change) {
            *item = new.into();
        }
    }
}

pub(super) fn texts_of(value: &Value) -> impl Iterator<Item = &str> {
    items_of(value).iter().filter_map(Value::as_str).filter(|text| !text.is_empty())
}
