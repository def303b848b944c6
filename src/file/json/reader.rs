//! Takes JSON apart: a value by the type that is expected of it, and an object key by key.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use kurbo::{Affine, Point};
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::split;
use super::syntax::{self, Extent};
use crate::document::{Extra, Named, limits};
use crate::file::fault::{Budget, Fault, Notes, Range, Read, excerpt, report};
use crate::file::{Error, Loaded, text};
use crate::paint::{Color, Tint};

/// Hands the keys at the top of a file to `read`.
pub fn read_document<T>(
    bytes: &[u8],
    path: &Path,
    read: impl FnOnce(Fields, &mut Notes) -> Read<T>,
) -> Result<Loaded<T>, Error> {
    read_value(bytes, path, |root, notes| read(root.fields()?, notes))
}

/// Hands the one value that a file holds to `read`.
pub fn read_value<T>(
    bytes: &[u8],
    path: &Path,
    read: impl FnOnce(Json, &mut Notes) -> Read<T>,
) -> Result<Loaded<T>, Error> {
    let text = text::decode(bytes, path)?;
    let kept = AtomicUsize::new(0);
    report(&text, path, syntax::places, |notes| read(Json::root(&text, &kept)?, notes))
}

/// Like [`read_document`]. Each value that `read` gets is a slice of `text`.
pub fn read_text<T>(
    text: &str,
    path: &Path,
    read: impl FnOnce(Fields, &mut Notes) -> Read<T>,
) -> Result<Loaded<T>, Error> {
    let kept = AtomicUsize::new(0);
    report(text, path, syntax::places, |notes| read(Json::root(text, &kept)?.fields()?, notes))
}

/// One JSON value, still as text.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    /// A slice of the file, without surrounding space. It is valid JSON.
    pub raw: &'a str,
    /// How many objects and lists hold it.
    depth: usize,
    /// How many values of the file have been kept as unknown data.
    kept: &'a AtomicUsize,
}

impl<'a> Json<'a> {
    fn root(text: &'a str, kept: &'a AtomicUsize) -> Read<Self> {
        let raw = text.trim_ascii();
        serde_json::from_str::<IgnoredAny>(raw).map_err(|error| syntax::explain(raw, &error))?;
        Ok(Self { raw, depth: 0, kept })
    }

    fn parts(self) -> impl Iterator<Item = Self> {
        split::parts(self.raw).map(move |raw| Self { raw, depth: self.depth + 1, ..self })
    }

    pub fn expected(self, what: &str) -> Fault {
        let found = match self.raw.as_bytes() {
            [b'{', ..] => "an object".to_owned(),
            [b'[', ..] => "a list".to_owned(),
            _ => excerpt(self.raw),
        };
        Fault::layout(self.raw, format!("expected {what}, found {found}"))
    }

    pub fn fields(self) -> Read<Fields<'a>> {
        if !self.raw.starts_with('{') {
            return Err(self.expected("an object"));
        }
        let (mut parts, mut entries) = (self.parts(), Vec::with_capacity(12));
        while let Some((key, value)) = parts.next().zip(parts.next()) {
            if entries.len() == limits::OBJECTS {
                return Err(Fault::invalid(key.raw, "over the limit on keys in one object"));
            }
            entries.push(Entry { key: key.text()?, value, taken: false });
        }
        Ok(Fields::new(self, entries))
    }

    fn items(self) -> Read<impl Iterator<Item = Self>> {
        if self.raw.starts_with('[') { Ok(self.parts()) } else { Err(self.expected("a list")) }
    }

    pub fn each(self, visit: impl FnMut(Self) -> Read<()>) -> Read<()> {
        self.items()?.try_for_each(visit)
    }

    /// Reads a list. None may be longer than the longest path, so that a list of tags cannot
    /// exhaust memory.
    pub fn list<T>(self, mut read: impl FnMut(Self) -> Read<T>) -> Read<Vec<T>> {
        let mut budget = Budget::items();
        let spend = |item: Self| read(item).and_then(|it| budget.spend(1, item.raw).map(|()| it));
        self.items()?.map(spend).collect()
    }

    pub fn number(self, range: Range) -> Read<f64> {
        range.check(self.raw.parse().map_err(|_| self.expected("a number"))?, self.raw)
    }

    /// A whole number. `3.0` will do, since some programs write every number so.
    pub fn integer(self) -> Read<i64> {
        let whole = || self.raw.parse::<f64>().ok().filter(|it| (*it as i64) as f64 == *it);
        let integer = self.raw.parse().ok().or_else(|| Some(whole()? as i64));
        integer.ok_or_else(|| self.expected("a whole number"))
    }

    pub fn boolean(self) -> Read<bool> {
        self.raw.parse().map_err(|_| self.expected("true or false"))
    }

    pub fn text(self) -> Read<Cow<'a, str>> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            None => Err(self.expected("text in quotes")),
            Some(plain) if !plain.contains('\\') => Ok(plain.into()),
            Some(_) => serde_json::from_str::<String>(self.raw)
                .map(Cow::Owned)
                .map_err(|_| Fault::invalid(self.raw, "a \\u escape here names no character")),
        }
    }

    pub fn string(self) -> Read<String> {
        self.text().map(Cow::into_owned)
    }

    pub fn named<T: Named>(self) -> Read<T> {
        self.text().ok().and_then(|id| T::from_id(&id)).ok_or_else(|| {
            let ids: Vec<_> = T::ALL.iter().map(|choice| choice.id()).collect();
            self.expected(&format!("one of {}", ids.join(", ")))
        })
    }

    /// Six numbers, as in SVG's `matrix`.
    pub fn affine(self) -> Read<Affine> {
        let numbers = self.list(|number| number.number(Range::Finite))?;
        numbers.try_into().map(Affine::new).map_err(|_| self.expected("six numbers"))
    }

    pub fn color(self) -> Read<Color> {
        let color = self.text().ok().and_then(|text| Color::parse(&text));
        color.ok_or_else(|| self.expected("a colour such as \"#8C6133\""))
    }

    /// A colour with its spelling, if that is full. Short and bare spellings are written back in
    /// full.
    pub fn tint(self) -> Read<Tint> {
        let (color, text) = (self.color()?, self.text()?);
        let is_usual = !text.bytes().any(|digit| digit.is_ascii_lowercase())
            && (text.len() == 9) == (color.a < 255);
        Ok(if is_full_color(&text) && !is_usual {
            Tint::spelled(color, &text)
        } else {
            color.into()
        })
    }

    /// The value as a tree, for data that Backlot keeps without knowing it.
    pub fn value(self) -> Read<Value> {
        let Extent { depth, values } = syntax::extent(self.raw);
        // As a tree, a value takes up to a hundred times the room of its text.
        if self.kept.fetch_add(values, Relaxed) + values > limits::UNKNOWN_VALUES {
            let millions = limits::UNKNOWN_VALUES / 1_000_000;
            let cause = format!("over the limit of {millions},000,000 values under unknown keys");
            return Err(Fault::invalid(self.raw, cause));
        }
        if self.depth + depth > limits::NESTING {
            let cause = format!("over the nesting limit of {} levels", limits::NESTING);
            return Err(Fault::invalid(self.raw, cause));
        }
        self.tree()
    }

    /// Builds the tree here, since serde_json silently drops the first value of a repeated key.
    fn tree(self) -> Read<Value> {
        match self.raw.as_bytes() {
            [b'[', ..] => self.list(Self::tree).map(Value::Array),
            [b'{', ..] => {
                let mut keys = Map::new();
                for (key, value) in self.fields()?.into_entries() {
                    if keys.insert(key.to_string(), value.tree()?).is_some() {
                        return Err(Fault::repeated_key(value.raw, &key));
                    }
                }
                Ok(keys.into())
            }
            _ => serde_json::from_str(self.raw).map_err(|error| syntax::explain(self.raw, &error)),
        }
    }
}

struct Entry<'a> {
    key: Cow<'a, str>,
    value: Json<'a>,
    taken: bool,
}

/// The keys of one JSON object. A reader takes those it knows; the rest become an [`Extra`].
pub struct Fields<'a> {
    /// The whole object.
    pub json: Json<'a>,
    /// The unknown keys found so far within the values that were taken.
    pub extra: Extra,
    entries: Vec<Entry<'a>>,
}

impl<'a> Fields<'a> {
    fn new(json: Json<'a>, entries: Vec<Entry<'a>>) -> Self {
        Self { json, entries, extra: Extra::default() }
    }

    /// The value of `key`, without taking it. Null counts as absent.
    pub fn peek(&self, key: &str) -> Option<Json<'a>> {
        let entry = self.entries.iter().find(|entry| entry.key == key)?;
        (entry.value.raw != "null").then_some(entry.value)
    }

    /// Takes the value of `key`. Null counts as absent.
    pub fn take(&mut self, key: &str) -> Read<Option<Json<'a>>> {
        let mut matches = self.entries.iter_mut().filter(|entry| entry.key == key);
        let Some(entry) = matches.next() else { return Ok(None) };
        if let Some(again) = matches.next() {
            return Err(Fault::repeated_key(again.value.raw, key));
        }
        entry.taken = true;
        Ok((entry.value.raw != "null").then_some(entry.value))
    }

    /// Leaves `key` to be kept as unknown data after all.
    pub fn put_back(&mut self, key: &str) {
        for entry in self.entries.iter_mut().filter(|entry| entry.key == key) {
            entry.taken = false;
        }
    }

    pub fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Json<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.take(key)?.map(read).transpose()
    }

    pub fn or_default<T: Default>(
        &mut self,
        key: &str,
        read: impl FnOnce(Json<'a>) -> Read<T>,
    ) -> Read<T> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    pub fn required<T>(&mut self, key: &str, read: impl FnOnce(Json<'a>) -> Read<T>) -> Read<T> {
        self.optional(key, read)?.ok_or_else(|| self.missing(key))
    }

    pub fn missing(&self, key: &str) -> Fault {
        Fault::layout(self.json.raw, format!("\"{key}\" is missing"))
    }

    pub fn number(&mut self, key: &str, range: Range) -> Read<Option<f64>> {
        self.optional(key, |value| value.number(range))
    }

    pub fn number_within(&mut self, key: &str, range: RangeInclusive<f64>) -> Read<Option<f64>> {
        self.optional(key, |value| match value.number(Range::Finite)? {
            number if range.contains(&number) => Ok(number),
            number => {
                let (least, most) = range.into_inner();
                let cause = format!("must be from {least} to {most}, but is {number}");
                Err(Fault::invalid(value.raw, cause))
            }
        })
    }

    pub fn required_number(&mut self, key: &str, range: Range) -> Read<f64> {
        self.required(key, |value| value.number(range))
    }

    /// This object's own `x` and `y`.
    pub fn xy(&mut self, range: Range) -> Read<Point> {
        Ok(Point::new(self.required_number("x", range)?, self.required_number("y", range)?))
    }

    pub fn point(&mut self, key: &'static str, range: Range) -> Read<Option<Point>> {
        self.part(key, |point| point.xy(range))
    }

    pub fn required_point(&mut self, key: &'static str, range: Range) -> Read<Point> {
        self.point(key, range)?.ok_or_else(|| self.missing(key))
    }

    /// Reads an object that has no [`Extra`] of its own, and keeps its unknown keys in this
    /// object's.
    pub fn part<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<Option<T>> {
        let Some(value) = self.take(key)? else { return Ok(None) };
        let mut fields = value.fields()?;
        let part = read(&mut fields)?;
        let extra = fields.finish()?;
        if !extra.is_empty() {
            self.extra.set_within(key, vec![extra]);
        }
        Ok(Some(part))
    }

    /// Reads a list of objects, each as [`Self::part`] does. The list is empty if the key is
    /// absent.
    pub fn parts<T>(
        &mut self,
        key: &'static str,
        mut read: impl FnMut(&mut Self) -> Read<T>,
    ) -> Read<Vec<T>> {
        let mut extras = Vec::new();
        let parts = self.or_default(key, |list| {
            list.list(|item| {
                let mut fields = item.fields()?;
                let part = read(&mut fields)?;
                extras.push(fields.finish()?);
                Ok(part)
            })
        })?;
        if !extras.iter().all(Extra::is_empty) {
            self.extra.set_within(key, extras);
        }
        Ok(parts)
    }

    /// Reads a key that other programs may lay out differently. Theirs is kept, with a warning.
    pub fn unless_foreign<T: Default>(
        &mut self,
        key: &str,
        notes: &mut Notes,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        match read(self) {
            Err(fault) if fault.is_layout => {
                notes.add(fault.and(&format!("\"{key}\" is kept as it is, but not used")));
                self.put_back(key);
                Ok(T::default())
            }
            result => result,
        }
    }

    /// Every key with its value, for an object that is a table of names.
    pub fn into_entries(self) -> impl Iterator<Item = (Cow<'a, str>, Json<'a>)> {
        self.entries.into_iter().map(|entry| (entry.key, entry.value))
    }

    /// The keys that were not taken, as unknown data.
    pub fn finish(mut self) -> Read<Extra> {
        for entry in self.entries.iter().filter(|entry| !entry.taken) {
            if self.extra.get(&entry.key).is_some() {
                return Err(Fault::repeated_key(entry.value.raw, &entry.key));
            }
            self.extra.insert(entry.key.as_ref(), entry.value.value()?);
        }
        Ok(self.extra)
    }
}

/// Whether `text` is `#RRGGBB` or `#RRGGBBAA`, which is all that other readers promise to take.
pub(super) fn is_full_color(text: &str) -> bool {
    let is_hex = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    matches!(text.len(), 7 | 9) && text.strip_prefix('#').is_some_and(is_hex)
}
