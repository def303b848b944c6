//! A thing's type and values: its own, else those of what it places, else the type's defaults.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::{Carrier, FieldDef, TypeDef, Types};
use crate::paint::Color;

/// A description borrows all that it has, so it is cheaper to make again than to keep.
#[derive(Clone, Copy)]
pub struct Description<'a> {
    pub types: &'a Types,
    pub own: Carrier<'a>,
    /// The prop or the stage that it places.
    pub base: Option<Carrier<'a>>,
    /// The place of its type among `types`.
    place: Option<usize>,
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Own,
    Base,
    Type,
}

impl Types {
    pub fn describe<'a>(&'a self, own: Carrier<'a>, base: Option<Carrier<'a>>) -> Description<'a> {
        let untyped = Description { types: self, own, base, place: None };
        Description { place: untyped.type_id().and_then(|id| self.place_of(id)), ..untyped }
    }
}

impl<'a> Description<'a> {
    /// The thing's own type id, else that of its base. The type may be missing.
    pub fn type_id(&self) -> Option<&'a Arc<str>> {
        self.own.metadata.type_id().or_else(|| self.base?.metadata.type_id())
    }

    pub fn type_def(&self) -> Option<&'a TypeDef> {
        Some(&self.types.all()[self.place?])
    }

    /// The colour of its type.
    pub fn color(&self) -> Option<Color> {
        self.type_def()?.color
    }

    /// The thing's own tags, and then those of its base.
    pub fn all_tags(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.own.tags.iter().chain(self.base.into_iter().flat_map(|base| base.tags))
    }

    pub fn fields(&self) -> impl Iterator<Item = &'a FieldDef> + use<'a> {
        self.types.fields_at(self.place)
    }

    /// The value of one of its fields. A stored value that does not fit is passed over.
    pub fn value(&self, field: &'a FieldDef) -> (Cow<'a, Value>, Source) {
        match self.own.metadata.get(&field.id).filter(|it| field.fits(it)) {
            Some(own) => (Cow::Borrowed(own), Source::Own),
            None => self.inherited(field),
        }
    }

    /// The value that a field has without an override.
    pub fn inherited(&self, field: &'a FieldDef) -> (Cow<'a, Value>, Source) {
        match self.of_base(field).filter(|it| field.fits(it)) {
            Some(value) => (Cow::Borrowed(value), Source::Base),
            None => (field.default_value(), Source::Type),
        }
    }

    /// A base of another type gives only the fields that both include, since two types that were
    /// written by hand may well use one id for different fields.
    fn of_base(&self, field: &FieldDef) -> Option<&'a Value> {
        let base = self.base?.metadata;
        let value = base.get(&field.id)?;
        let other = base.type_id().filter(|&id| Some(id) != self.type_id());
        let has_field = |id: &Arc<str>| self.types.fields_of(id).any(|it| std::ptr::eq(it, field));
        other.is_none_or(has_field).then_some(value)
    }

    /// Every field with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'a FieldDef, Cow<'a, Value>)> + use<'a> {
        let this = *self;
        self.fields().map(move |field| (field, this.value(field).0))
    }

    /// Every field by name, as games get it. Of two with one name, the later counts.
    pub fn resolved_fields(&self) -> BTreeMap<String, Value> {
        self.values().map(|(field, value)| (field.name.clone(), field.resolved(&value))).collect()
    }
}
