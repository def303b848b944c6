//! The `text` key of a shape.

use std::ops::RangeInclusive;

use super::reader::Reader;
use super::schema::V3;
use crate::document::Named;
use crate::file::fault::{Fault, Range, Read};
use crate::file::json::Layout::Inline;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::prop::{Text, TextFormat};

pub const KEY: &str = "text";

pub fn read(reader: &Reader, shape: &mut Fields) -> Read<Option<Text>> {
    if reader.version < V3 {
        return Ok(None);
    }
    shape.part(KEY, |fields| {
        let usual = TextFormat::default();
        let format = TextFormat {
            font: fields.optional("font", Json::string)?.unwrap_or(usual.font),
            size: fields.number("size", Range::Positive)?.unwrap_or(usual.size),
            weight: within(fields, "weight", TextFormat::WEIGHTS)?
                .map_or(usual.weight, |it| it as u16),
            italic: fields.or_default("italic", Json::boolean)?,
            align: fields.or_default("align", Json::named)?,
            letter_spacing: within(fields, "letter_spacing", TextFormat::LETTER_SPACINGS)?
                .unwrap_or(usual.letter_spacing),
            line_spacing: within(fields, "line_spacing", TextFormat::LINE_SPACINGS)?
                .unwrap_or(usual.line_spacing),
        };
        let content = fields.required("content", content)?;
        Ok(Text { content, format, transform: fields.required("transform", Json::affine)? })
    })
}

fn content(json: Json) -> Read<String> {
    let content = json.text()?;
    if content.chars().nth(Text::MOST_CHARACTERS).is_some() {
        let cause = format!("over the limit of {} characters in a text", Text::MOST_CHARACTERS);
        return Err(Fault::invalid(json.raw, cause));
    }
    Ok(content.into_owned())
}

fn within(fields: &mut Fields, key: &str, range: RangeInclusive<f64>) -> Read<Option<f64>> {
    fields.optional(key, |json| {
        let number = Some(json.number(Range::Finite)?).filter(|it| range.contains(it));
        number.ok_or_else(|| {
            json.expected(&format!("a number from {} to {}", range.start(), range.end()))
        })
    })
}

pub fn write(shape: &mut ObjectWriter, Text { content, format, transform }: &Text) {
    shape.part(KEY, |out| {
        out.text("content", content);
        out.text("font", &format.font);
        out.number("size", format.size);
        out.number("weight", format.weight.into());
        out.flag("italic", format.italic);
        out.text("align", format.align.id());
        out.number("letter_spacing", format.letter_spacing);
        out.number("line_spacing", format.line_spacing);
        out.key("transform").list(Inline, transform.as_coeffs(), |list, it| list.number(it));
    });
}
