//! Deterministic JSON with one list item a line, so that one edit is a small diff.

use std::fmt::Write as _;

use kurbo::Point;
use serde_json::Value;

use super::reader::is_full_color;
use crate::document::Extra;
use crate::file::Written;
use crate::paint::{Color, Tint};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// On one line.
    Inline,
    /// A line for each key or item.
    Block,
}

pub fn write_document(extra: &Extra, write: impl FnOnce(&mut ObjectWriter)) -> Written {
    let mut writer = Writer::default();
    writer.object(Layout::Block, extra, write);
    writer.text.push('\n');
    Written { text: writer.text, remarks: writer.remarks }
}

#[derive(Default)]
pub struct Writer {
    text: String,
    indent: usize,
    /// Whether nothing has been written since the last opening bracket.
    is_at_start: bool,
    remarks: Vec<String>,
}

impl Writer {
    /// The unknown keys in `extra` follow those that `write` gives.
    pub fn object(&mut self, layout: Layout, extra: &Extra, write: impl FnOnce(&mut ObjectWriter)) {
        self.bracketed(['{', '}'], layout, |writer| {
            let unwritten = extra.parts().collect();
            let mut object = ObjectWriter { writer, layout, extra, used: Vec::new(), unwritten };
            write(&mut object);
            object.finish();
        });
    }

    pub fn list<T>(
        &mut self,
        layout: Layout,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.bracketed(['[', ']'], layout, |writer| {
            for item in items {
                writer.next(layout);
                write(writer, item);
            }
        });
    }

    pub fn number(&mut self, number: f64) {
        let whole = number as i32;
        if f64::from(whole).to_bits() == number.to_bits() {
            self.literal(whole);
        } else if number.is_finite() {
            self.literal(format_args!("{number:?}"));
        } else {
            // Valid JSON that the reader refuses, naming its place.
            self.literal("1e999");
        }
    }

    pub fn text(&mut self, text: &str) {
        if text.bytes().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
            self.literal(Value::from(text));
        } else {
            self.text.extend(["\"", text, "\""]);
        }
    }

    /// An integer, a boolean, or anything else that displays as JSON.
    pub fn literal(&mut self, value: impl std::fmt::Display) {
        // Writing to a string cannot fail.
        write!(self.text, "{value}").ok();
    }

    /// A value that was kept without being understood.
    pub fn unknown(&mut self, layout: Layout, value: &Value) {
        match value {
            Value::Array(items) => {
                let is_flat = !items.iter().any(|item| item.is_object() || item.is_array());
                let layout = if is_flat { Layout::Inline } else { layout };
                self.list(layout, items, |writer, item| writer.unknown(Layout::Inline, item));
            }
            Value::Object(keys) => self.object(layout, Extra::NONE, |object| {
                for (key, value) in keys {
                    object.key(key).unknown(layout, value);
                }
            }),
            _ => self.literal(value),
        }
    }

    fn bracketed(
        &mut self,
        [open, close]: [char; 2],
        layout: Layout,
        fill: impl FnOnce(&mut Self),
    ) {
        let deeper = usize::from(layout == Layout::Block);
        self.text.push(open);
        self.is_at_start = true;
        self.indent += deeper;
        fill(self);
        self.indent -= deeper;
        if layout == Layout::Block && !self.is_at_start {
            self.new_line();
        }
        self.text.push(close);
        self.is_at_start = false;
    }

    fn next(&mut self, layout: Layout) {
        if !std::mem::take(&mut self.is_at_start) {
            self.text.push_str(if layout == Layout::Block { "," } else { ", " });
        }
        if layout == Layout::Block {
            self.new_line();
        }
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", self.indent));
    }

    fn remark(&mut self, remark: String) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}

pub struct ObjectWriter<'a> {
    writer: &'a mut Writer,
    layout: Layout,
    extra: &'a Extra,
    /// Unknown keys whose names Backlot needed.
    used: Vec<String>,
    /// The parts that have unknown keys, and have not been written yet.
    unwritten: Vec<&'static str>,
}

impl ObjectWriter<'_> {
    /// Starts a key; the caller writes its value.
    pub fn key(&mut self, key: &str) -> &mut Writer {
        self.reserve(&[key]);
        self.account_for(key);
        self.writer.next(self.layout);
        self.writer.text(key);
        self.writer.text.push_str(": ");
        self.writer
    }

    /// Moves unknown data out from under keys that the reader would take for Backlot's own.
    pub fn reserve(&mut self, keys: &[&str]) {
        let clashes = keys.iter().filter(|key| self.extra.get(key).is_some());
        self.used.extend(clashes.map(|key| key.to_string()));
    }

    /// Tells the user of something that saving had to change.
    pub fn remark(&mut self, remark: String) {
        self.writer.remark(remark);
    }

    /// Notes that the unknown data under `key` is written some other way, and so needs no warning.
    pub fn account_for(&mut self, key: &str) {
        self.unwritten.retain(|part| *part != key);
    }

    /// Whether the part under `key` has unknown keys, and so must be written whatever its value.
    pub fn keeps(&self, key: &str) -> bool {
        !self.extra.within(key).is_empty()
    }

    pub fn text(&mut self, key: &str, text: &str) {
        self.key(key).text(text);
    }

    pub fn number(&mut self, key: &str, number: f64) {
        self.key(key).number(number);
    }

    /// Writes `true`, or leaves the key out.
    pub fn flag(&mut self, key: &str, is_set: bool) {
        if is_set {
            self.key(key).literal(true);
        }
    }

    /// Writes a colour. Returns false if the tint has a spelling that JSON files cannot keep.
    pub fn tint(&mut self, key: &str, tint: &Tint) -> bool {
        let usual = tint.color().to_string();
        let kept = tint.spelling().filter(|&spelling| {
            spelling != usual
                && is_full_color(spelling)
                && Color::parse(spelling) == Some(tint.color())
        });
        self.text(key, kept.unwrap_or(&usual));
        kept == tint.spelling()
    }

    /// This object's own `x` and `y`.
    pub fn xy(&mut self, point: Point) {
        self.number("x", point.x);
        self.number("y", point.y);
    }

    pub fn point(&mut self, key: &str, point: Point) {
        self.part(key, |object| object.xy(point));
    }

    /// Writes a point, but leaves out (0, 0), which is what a reader assumes.
    pub fn point_unless_zero(&mut self, key: &str, point: Point) {
        if point.x.to_bits() | point.y.to_bits() != 0 || self.keeps(key) {
            self.point(key, point);
        }
    }

    /// Writes on one line an object whose unknown keys were kept in this object's.
    pub fn part(&mut self, key: &str, write: impl FnOnce(&mut ObjectWriter)) {
        let extra = self.extra.within(key).first().unwrap_or(Extra::NONE);
        self.key(key).object(Layout::Inline, extra, write);
    }

    /// Writes a list of objects whose unknown keys were kept in this object's.
    pub fn parts<T>(
        &mut self,
        key: &str,
        [of_list, of_item]: [Layout; 2],
        items: &[T],
        mut write: impl FnMut(&mut ObjectWriter, &T),
    ) {
        let mut extras = self.extra.within(key);
        if !extras.is_empty() && extras.len() != items.len() {
            self.writer.remark(format!(
                "unknown keys on the items of \"{key}\" are left out, as items were added or removed"
            ));
            extras = &[];
        }
        self.key(key).list(of_list, items.iter().enumerate(), |writer, (index, item)| {
            let extra = extras.get(index).unwrap_or(Extra::NONE);
            writer.object(of_item, extra, |object| write(object, item));
        });
    }

    fn finish(mut self) {
        for key in std::mem::take(&mut self.unwritten) {
            self.writer.remark(format!(
                "unknown keys within \"{key}\" are left out, as that is no longer written"
            ));
        }
        let (extra, layout, used) = (self.extra, self.layout, std::mem::take(&mut self.used));
        self.extra = Extra::NONE;
        for (key, value) in extra.iter() {
            if !used.contains(key) {
                self.key(key).unknown(layout, value);
                continue;
            }
            let mut spare = format!("{key}_kept");
            while extra.get(&spare).is_some() {
                spare.push('_');
            }
            self.key(&spare).unknown(layout, value);
            self.writer
                .remark(format!("Backlot needs \"{key}\", so its old data is now \"{spare}\""));
        }
    }
}
