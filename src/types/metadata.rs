//! The name, tags, type, field values and rules that a thing has of its own.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::Affine;
use serde_json::Value;

use super::value::{items_of, items_of_mut, point_of, rewrite_texts, texts_of};
use super::{FieldKind, Item, Types};
use crate::document::{Extra, Packable, bytes_of, limits};
use crate::file::fault::{Notes, Read};
use crate::file::json::{Fields, Json, Layout, ObjectWriter};
use crate::rules::{self, Rule};

/// One pointer wide, as a stage may hold two million objects and most have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metadata(Option<Arc<Parts>>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Parts {
    name: String,
    tags: Vec<String>,
    type_id: Option<Arc<str>>,
    /// The overrides, by field id, in the order of the file.
    fields: Vec<(Arc<str>, Value)>,
    /// Only a stage and its objects have rules.
    rules: Vec<Rule>,
}

/// What has metadata. Props, stages and the records of worlds had names or tags before there were
/// types, and keep those outside their [`Metadata`].
#[derive(Clone, Copy, Debug)]
pub struct Carrier<'a> {
    pub name: &'a str,
    pub tags: &'a [String],
    pub metadata: &'a Metadata,
}

impl Packable for Metadata {
    fn heap_bytes(&self) -> usize {
        let bytes = |it: &Parts| {
            it.name.len() + bytes_of(&it.tags) + size_of_val(&*it.fields) + size_of_val(&*it.rules)
        };
        self.0.as_deref().map_or(0, |parts| size_of::<Parts>() + bytes(parts))
    }
}

impl Metadata {
    pub const NONE: &Self = &Self(None);

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn carrier(&self) -> Carrier<'_> {
        Carrier { name: self.name(), tags: self.tags(), metadata: self }
    }

    pub fn name(&self) -> &str {
        self.0.as_ref().map_or("", |parts| &parts.name)
    }

    pub fn tags(&self) -> &[String] {
        self.0.as_ref().map_or(&[], |parts| &parts.tags)
    }

    pub fn type_id(&self) -> Option<&Arc<str>> {
        self.0.as_ref()?.type_id.as_ref()
    }

    /// The overrides, by field id.
    pub fn fields(&self) -> &[(Arc<str>, Value)] {
        self.0.as_ref().map_or(&[], |parts| &parts.fields)
    }

    pub fn get(&self, field: &str) -> Option<&Value> {
        self.fields().iter().find(|(id, _)| **id == *field).map(|(_, value)| value)
    }

    pub fn rules(&self) -> &[Rule] {
        self.0.as_ref().map_or(&[], |parts| &parts.rules)
    }

    pub fn set_rules(&mut self, rules: Vec<Rule>) {
        self.change(|parts| parts.rules = rules);
    }

    pub fn set_name(&mut self, name: String) {
        self.change(|parts| parts.name = name);
    }

    pub fn set_tags(&mut self, tags: Vec<String>) {
        self.change(|parts| parts.tags = tags);
    }

    /// The values stay, whether or not the new type has their fields.
    pub fn set_type_id(&mut self, type_id: Option<Arc<str>>) {
        self.change(|parts| parts.type_id = type_id);
    }

    pub fn set(&mut self, field: &Arc<str>, value: Value) {
        self.change(|parts| match parts.fields.iter_mut().find(|(id, _)| id == field) {
            Some((_, old)) => *old = value,
            None => parts.fields.push((field.clone(), value)),
        });
    }

    pub fn reset(&mut self, field: &str) {
        self.change(|parts| parts.fields.retain(|(id, _)| **id != *field));
    }

    /// This, with whatever `other` sets in its place.
    pub fn overlaid(&self, other: &Self) -> Self {
        let mut all = self.clone();
        if !other.name().is_empty() {
            all.set_name(other.name().to_owned());
        }
        if !other.tags().is_empty() {
            all.set_tags(other.tags().to_vec());
        }
        if let Some(type_id) = other.type_id() {
            all.set_type_id(Some(type_id.clone()));
        }
        if !other.rules().is_empty() {
            all.set_rules(other.rules().to_vec());
        }
        for (field, value) in other.fields() {
            all.set(field, value.clone());
        }
        all
    }

    fn change(&mut self, change: impl FnOnce(&mut Parts)) {
        change(Arc::make_mut(self.0.get_or_insert_default()));
        self.0.take_if(|parts| **parts == Parts::default());
    }
}

/// The values that lead somewhere: references, files and points.
impl Metadata {
    /// The ids in its `reference` fields and its rules.
    pub fn references<'a>(&'a self, types: &'a Types) -> impl Iterator<Item = &'a str> {
        (self.of_kind(types, FieldKind::Reference).flat_map(|(_, value)| texts_of(value)))
            .chain(self.rules().iter().flat_map(Rule::references))
    }

    /// The references in its `file` fields and its rules.
    pub fn files<'a>(&'a self, types: &'a Types) -> impl Iterator<Item = &'a str> {
        (self.of_kind(types, FieldKind::File).flat_map(|(_, value)| texts_of(value)))
            .chain(self.rules().iter().flat_map(Rule::files))
    }

    /// Replaces each of its [references](Self::references) for which `change` gives another.
    pub fn remap_references(
        &mut self,
        types: &Types,
        change: impl FnMut(&str) -> Option<Arc<str>>,
    ) {
        self.rewrite(types, FieldKind::Reference, change);
    }

    /// The metadata of a copy. It refers to the copies of what was copied with it, which `renamed`
    /// gives by the ids of the originals. An id such as `outer/inner` follows its `outer`.
    pub fn for_copy(&self, types: &Types, renamed: &HashMap<Arc<str>, Arc<str>>) -> Self {
        let mut copy = self.clone();
        copy.remap_references(types, |id| {
            splits_of(id).find_map(|(outer, inner)| {
                let outer = renamed.get(outer)?;
                Some(inner.map_or(outer.clone(), |inner| format!("{outer}/{inner}").into()))
            })
        });
        copy
    }

    /// Replaces each of its [files](Self::files) for which `change` gives another.
    pub fn relink(&mut self, types: &Types, change: impl FnMut(&str) -> Option<Arc<str>>) {
        self.rewrite(types, FieldKind::File, change);
    }

    /// Points are in the stage's coordinates. No other kind looks like one, so no types are needed.
    pub fn transform_points(&mut self, transform: Affine) {
        let mut items = self.fields().iter().flat_map(|(_, value)| items_of(value));
        if transform == Affine::IDENTITY || !items.any(|item| point_of(item).is_some()) {
            return;
        }
        self.change(|parts| {
            for item in parts.fields.iter_mut().flat_map(|(_, value)| items_of_mut(value)) {
                let Some(point) = point_of(item) else { continue };
                let moved = limits::clamp_point(transform * point);
                item["x"] = Item::Float(moved.x).stored();
                item["y"] = Item::Float(moved.y).stored();
            }
        });
    }

    fn of_kind<'a>(
        &'a self,
        types: &'a Types,
        kind: FieldKind,
    ) -> impl Iterator<Item = &'a (Arc<str>, Value)> {
        let type_id = self.type_id().map(|id| &**id);
        self.fields().iter().filter(move |(field, _)| types.is_of_kind(type_id, field, kind))
    }

    fn rewrite(
        &mut self,
        types: &Types,
        kind: FieldKind,
        mut change: impl FnMut(&str) -> Option<Arc<str>>,
    ) {
        for (field, mut value) in Vec::from_iter(self.of_kind(types, kind).cloned()) {
            rewrite_texts(&mut value, &mut |old| Some(change(old)?.to_string()));
            if self.get(&field) != Some(&value) {
                self.set(&field, value);
            }
        }
        let mut rules = self.rules().to_vec();
        for rule in &mut rules {
            if kind == FieldKind::File {
                rule.relink(&mut change);
            } else {
                rule.remap_references(&mut change);
            }
        }
        if rules != self.rules() {
            self.set_rules(rules);
        }
    }
}

/// The keys of metadata in a file. They may be another program's even in a version that has them,
/// so another layout is kept as unknown data, with a warning.
impl Metadata {
    /// Reads `name`, `tags`, `type_id` and `fields`.
    pub fn read(keys: &mut Fields, notes: &mut Notes) -> Read<Self> {
        Self::read_type(keys, notes)?.and_name(keys, notes)?.and_tags(keys, notes)
    }

    /// Reads `type_id` and `fields`.
    pub fn read_type(keys: &mut Fields, notes: &mut Notes) -> Read<Self> {
        let type_id = lenient(keys, "type_id", notes, Json::text)?;
        let type_id = (!type_id.is_empty()).then(|| Arc::from(type_id));
        let fields = lenient(keys, "fields", notes, |table| {
            let overrides = table.fields()?.finish()?;
            Ok(Vec::from_iter(overrides.iter().map(|(id, it)| (id.as_str().into(), it.clone()))))
        })?;
        let is_used = type_id.is_some() || !fields.is_empty();
        Ok(Self(is_used.then(|| Arc::new(Parts { type_id, fields, ..Parts::default() }))))
    }

    pub fn read_name(keys: &mut Fields, notes: &mut Notes) -> Read<String> {
        lenient(keys, "name", notes, Json::string)
    }

    pub fn and_name(mut self, keys: &mut Fields, notes: &mut Notes) -> Read<Self> {
        let name = Self::read_name(keys, notes)?;
        if !name.is_empty() {
            self.set_name(name);
        }
        Ok(self)
    }

    pub fn and_tags(mut self, keys: &mut Fields, notes: &mut Notes) -> Read<Self> {
        let tags = lenient(keys, "tags", notes, |list| list.list(Json::string))?;
        if !tags.is_empty() {
            self.set_tags(tags);
        }
        Ok(self)
    }

    pub fn and_rules(mut self, keys: &mut Fields) -> Read<Self> {
        let rules = rules::read_list(keys, Rule::KEY, Rule::from_stored)?;
        if !rules.is_empty() {
            self.set_rules(rules);
        }
        Ok(self)
    }

    /// Writes the keys that it has a use for.
    pub fn write(&self, out: &mut ObjectWriter) {
        if !self.name().is_empty() {
            out.text("name", self.name());
        }
        if !self.tags().is_empty() {
            out.key("tags").list(Layout::Inline, self.tags(), |list, tag| list.text(tag));
        }
        if let Some(type_id) = self.type_id() {
            out.text("type_id", type_id);
        }
        if !self.fields().is_empty() {
            out.key("fields").object(Layout::Inline, Extra::NONE, |table| {
                for (field, value) in self.fields() {
                    table.key(field).unknown(Layout::Inline, value);
                }
            });
        }
        rules::write_list(out, (Rule::KEY, Layout::Block), self.rules(), Rule::stored);
    }

    /// The keys that [`Self::read`] takes.
    pub const KEYS: [&str; 4] = ["name", "tags", "type_id", "fields"];
    /// The keys that [`Self::read_type`] takes.
    pub const TYPE_KEYS: [&str; 2] = ["type_id", "fields"];
}

/// Each way to read `id`: as that of a record, and then as that of a copy of a prefab with the id of
/// something inside it. The id of a record that was unpacked from a prefab has a `/` of its own.
pub fn splits_of(id: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let within = id.rmatch_indices('/').map(|(at, _)| (&id[..at], Some(&id[at + 1..])));
    std::iter::once((id, None)).chain(within)
}

fn lenient<'a, T: Default>(
    keys: &mut Fields<'a>,
    key: &str,
    notes: &mut Notes,
    read: impl FnOnce(Json<'a>) -> Read<T>,
) -> Read<T> {
    keys.unless_foreign(key, notes, |keys| keys.or_default(key, read))
}
