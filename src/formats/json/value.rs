//! One JSON value, still as text.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::{Fields, syntax};
use crate::formats::fault::{Fault, Range, Read, excerpt};
use crate::model::{Color, Named, Tint, limits};

#[derive(Clone, Copy)]
pub struct Json<'a> {
    /// A slice of the file, without surrounding space.
    pub raw: &'a str,
    /// How many objects and lists hold it.
    depth: usize,
}

impl<'a> Json<'a> {
    pub(super) fn root(text: &'a str) -> Self {
        Self { raw: text.trim_ascii(), depth: 0 }
    }

    fn child(self, value: &'a RawValue) -> Self {
        Self { raw: value.get(), depth: self.depth + 1 }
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
        let explain = |error| syntax::explain(self.raw, &error);
        if !self.raw.starts_with('{') {
            serde_json::from_str::<IgnoredAny>(self.raw).map_err(explain)?;
            return Err(self.expected("an object"));
        }
        let mut parser = Deserializer::from_str(self.raw);
        let entries = parser.deserialize_map(Entries(self)).map_err(explain)?;
        parser.end().map_err(explain)?;
        Ok(Fields::new(self, entries))
    }

    /// Visits the items of a list one at a time.
    pub fn each(self, mut visit: impl FnMut(Self) -> Read<()>) -> Read<()> {
        if !self.raw.starts_with('[') {
            return Err(self.expected("a list"));
        }
        let mut fault = None;
        let items = Items(|item| visit(self.child(item)).map_err(|it| fault = Some(it)).is_ok());
        let parsed = Deserializer::from_str(self.raw).deserialize_seq(items);
        fault.map_or_else(|| parsed.map_err(|error| syntax::explain(self.raw, &error)), Err)
    }

    pub fn list<T>(self, mut read: impl FnMut(Self) -> Read<T>) -> Read<Vec<T>> {
        let mut items = Vec::new();
        self.each(|item| read(item).map(|item| items.push(item)))?;
        Ok(items)
    }

    pub fn number(self, range: Range) -> Read<f64> {
        range.check(self.raw.parse().map_err(|_| self.expected("a number"))?, self.raw)
    }

    /// `3.0` will do, since some programs write every number so.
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

    pub fn color(self) -> Read<Color> {
        let color = self.text().ok().and_then(|text| Color::parse(&text));
        color.ok_or_else(|| self.expected("a colour such as \"#8C6133\""))
    }

    /// Keeps the spelling of a full colour; short and bare ones are written back in full.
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

    /// As data that Backlot does not know.
    pub fn value(self) -> Read<Value> {
        if self.depth + syntax::nesting(self.raw) > limits::NESTING {
            let cause = format!("over the nesting limit of {} levels", limits::NESTING);
            return Err(Fault::invalid(self.raw, cause));
        }
        serde_json::from_str(self.raw).map_err(|error| syntax::explain(self.raw, &error))
    }
}

/// `#RRGGBB` or `#RRGGBBAA`, which is all that other readers promise to take.
pub(super) fn is_full_color(text: &str) -> bool {
    let is_hex = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    matches!(text.len(), 7 | 9) && text.strip_prefix('#').is_some_and(is_hex)
}

#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

struct Entries<'a>(Json<'a>);

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Vec<super::fields::Entry<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::with_capacity(12);
        while let Some((Key(key), value)) = map.next_entry()? {
            if entries.len() == limits::OBJECTS {
                return Err(serde::de::Error::custom("over the limit on keys in one object"));
            }
            entries.push(super::fields::Entry { key, value: self.0.child(value), taken: false });
        }
        Ok(entries)
    }
}

/// Stops at the first item for which the function returns false.
struct Items<F>(F);

impl<'a, F: FnMut(&'a RawValue) -> bool> Visitor<'a> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element()?.is_some_and(&mut self.0) {}
        Ok(())
    }
}
