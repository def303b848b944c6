//! The keys of one JSON object. A reader takes those it knows; the rest become an [`Extra`].

use std::borrow::Cow;

use kurbo::Point;

use super::Json;
use crate::document::Extra;
use crate::file::fault::{Fault, Notes, Range, Read, excerpt};

pub(super) struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub value: Json<'a>,
    pub taken: bool,
}

pub struct Fields<'a> {
    /// The whole object.
    pub json: Json<'a>,
    /// What was found so far within the values that were taken.
    pub extra: Extra,
    entries: Vec<Entry<'a>>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(json: Json<'a>, entries: Vec<Entry<'a>>) -> Self {
        Self { json, entries, extra: Extra::default() }
    }

    /// The value of `key`, without taking it. Null counts as absent.
    pub fn peek(&self, key: &str) -> Option<Json<'a>> {
        let entry = self.entries.iter().find(|entry| entry.key == key)?;
        (entry.value.raw != "null").then_some(entry.value)
    }

    /// Null counts as absent.
    pub fn take(&mut self, key: &str) -> Read<Option<Json<'a>>> {
        let mut matches = self.entries.iter_mut().filter(|entry| entry.key == key);
        let Some(entry) = matches.next() else { return Ok(None) };
        if let Some(again) = matches.next() {
            return Err(repeated(key, again.value));
        }
        entry.taken = true;
        Ok((entry.value.raw != "null").then_some(entry.value))
    }

    /// Leaves `key` to be kept as unknown data after all.
    pub fn put_back(&mut self, key: &str) {
        self.entries.iter_mut().filter(|entry| entry.key == key).for_each(|it| it.taken = false);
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

    /// An object that has no [`Extra`] of its own, so that its unknown keys are kept in ours.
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

    /// A list of such objects; empty if absent.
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

    /// For an object that is a table of names.
    pub fn into_entries(self) -> impl Iterator<Item = (Cow<'a, str>, Json<'a>)> {
        self.entries.into_iter().map(|entry| (entry.key, entry.value))
    }

    /// All that was not taken.
    pub fn finish(mut self) -> Read<Extra> {
        for entry in self.entries.iter().filter(|entry| !entry.taken) {
            if self.extra.get(&entry.key).is_some() {
                return Err(repeated(&entry.key, entry.value));
            }
            self.extra.insert(entry.key.as_ref(), entry.value.value()?);
        }
        Ok(self.extra)
    }
}

pub(super) fn repeated(key: &str, value: Json) -> Fault {
    let cause = format!("\"{}\" appears twice in one object; remove one", excerpt(key));
    Fault::invalid(value.raw, cause)
}
