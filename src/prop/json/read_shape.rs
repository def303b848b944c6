//! The shapes of a `.prop` file, and their styles.

use std::sync::Arc;

use kurbo::Circle;

use super::parts::read_groups;
use super::reader::Reader;
use super::schema::{CAPS, FILL, JOINS, OUTLINE, PaintKeys, V2, V3};
use super::text;
use crate::file::fault::{Fault, Range, Read, excerpt};
use crate::file::json::{self, Fields, Json, PointKeys};
use crate::geometry::Pen;
use crate::paint::{Gradient, Paint, Stop, Style, Tint};
use crate::path::{Path, Subpath};
use crate::prop::{Geometry, Layer, Shape, lfa};

const USUAL_RADIUS: f64 = 24.0;

pub fn read_shape(reader: &mut Reader, json: Json, layers: &[Layer]) -> Read<Shape> {
    reader.objects.spend(1, json.raw)?;
    let mut fields = json.fields()?;
    let named = reader.added_value(&mut fields, "layer", |index| {
        let layer = usize::try_from(index.integer()?).ok().and_then(|it| layers.get(it));
        layer.ok_or_else(|| index.expected("the index of a layer"))
    })?;
    let layer = (named.or(layers.first()))
        .ok_or_else(|| Fault::invalid(json.raw, "there is no layer for this shape"))?;
    let part = read_groups(reader, &mut fields)?;
    let mask = reader.since_3(&mut fields, "mask", Json::boolean)?.unwrap_or_default();
    if mask && part.is_none() {
        reader.notes.warn(json.raw, "this mask is in no part, so it clips nothing");
    }
    let text = text::read(reader, &mut fields)?;
    let mut shape = Shape {
        geometry: read_geometry(reader, &mut fields)?,
        style: read_style(reader, &mut fields)?,
        layer: layer.id,
        name: reader.since_3(&mut fields, "name", Json::string)?.unwrap_or_default(),
        part,
        mask,
        hidden: reader.since_3(&mut fields, "hidden", Json::boolean)?.unwrap_or_default(),
        locked: reader.since_3(&mut fields, "locked", Json::boolean)?.unwrap_or_default(),
        tied_text: None,
        extra: fields.finish()?,
    };
    shape.tie_text(text.filter(|_| matches!(shape.geometry, Geometry::Path(_))));
    Ok(shape)
}

fn read_geometry(reader: &mut Reader, fields: &mut Fields) -> Read<Geometry> {
    let kind = fields.optional("shape_type", Json::text)?.unwrap_or("polygon".into());
    let subpaths = match kind.trim().to_ascii_lowercase().as_str() {
        "circle" => return read_circle(reader, fields).map(Geometry::Circle),
        "path" if fields.peek("subpaths").is_some() => {
            fields.parts("subpaths", |it| read_subpath(reader, it, true))?
        }
        "polygon" => vec![read_subpath(reader, fields, false)?],
        "line" => {
            if let Some(closed) = fields.peek("closed").filter(|it| it.raw == "true") {
                reader.notes.warn(closed.raw, "a line is never closed; make it a polygon");
            }
            vec![Subpath { closed: false, ..read_subpath(reader, fields, false)? }]
        }
        _ => {
            let cause = format!("unknown shape type \"{}\"; drawn as a polygon", excerpt(&kind));
            reader.notes.warn(fields.json.raw, cause);
            fields.put_back("shape_type");
            vec![read_subpath(reader, fields, false)?]
        }
    };
    Ok(Geometry::Path(Path { subpaths }))
}

fn read_circle(reader: &mut Reader, fields: &mut Fields) -> Read<Circle> {
    fields.take("closed")?;
    fields.take("vertex_flags")?;
    let points = fields.parts("points", |point| reader.vertex(point))?;
    if let (Some(all), [_, _, ..]) = (fields.peek("points"), &points[..]) {
        let cause = "a circle uses only its first point; all are kept as \"unused_points\"";
        reader.notes.warn(all.raw, cause);
        fields.extra.insert("unused_points", all.value()?);
    }
    let radius = fields.number("radius", Range::Length)?.unwrap_or(USUAL_RADIUS);
    Ok(Circle::new(points.first().copied().unwrap_or_default(), radius))
}

fn read_subpath(reader: &mut Reader, fields: &mut Fields, may_curve: bool) -> Read<Subpath> {
    let keys = PointKeys { controls: may_curve, node: reader.version >= V2 };
    json::read_subpath(fields, keys, &mut reader.vertices, reader.notes)
}

pub fn read_style(reader: &mut Reader, fields: &mut Fields) -> Read<Style> {
    let Style { fill, outline, .. } = reader.usual.clone();
    Ok(Style {
        fill: read_paint(reader, fields, &FILL)?.unwrap_or(fill),
        fill_rule: reader.added_value(fields, "fill_rule", Json::named)?.unwrap_or_default(),
        outline: read_paint(reader, fields, &OUTLINE)?.unwrap_or(outline),
        pen: read_pen(reader, fields)?,
    })
}

fn read_paint(reader: &mut Reader, fields: &mut Fields, keys: &PaintKeys) -> Read<Option<Paint>> {
    let tint = fields.optional(keys.color, Json::tint)?;
    let spelling = reader.added_value(fields, keys.spelling, Json::text)?;
    let swatch = reader.since_3(fields, keys.swatch, Json::text)?;
    let has_swatches = reader.version >= V3;
    let gradient = reader
        .added(fields, keys.gradient, |it, key| it.part(key, |it| gradient(it, has_swatches)))?;
    if let Some(gradient) = gradient {
        return Ok(Some(Paint::Gradient(Arc::new(gradient))));
    }
    Ok(tint.map(|tint| match spelling {
        _ if swatch.is_some() => Paint::Solid(Tint::linked(tint.color(), swatch.map(Arc::from))),
        // A spelling is stale once another program has changed the colour.
        Some(spelling) if lfa::spells(&spelling, tint.color()) => {
            Paint::Solid(Tint::spelled(tint.color(), &spelling))
        }
        _ => Paint::Solid(tint),
    }))
}

fn read_pen(reader: &mut Reader, fields: &mut Fields) -> Read<Pen> {
    let width = fields.number("outline_width", Range::Length)?;
    let usual = Pen::round(width.unwrap_or(reader.usual.pen.width));
    let number = |range| move |json: Json| json.number(range);
    Ok(Pen {
        cap: reader.added_value(fields, "cap", |id| choice(id, &CAPS))?.unwrap_or(usual.cap),
        join: reader.added_value(fields, "join", |id| choice(id, &JOINS))?.unwrap_or(usual.join),
        miter_limit: (reader.added_value(fields, "miter_limit", number(Range::Length))?)
            .unwrap_or(usual.miter_limit),
        dashes: (reader.added_value(fields, "dashes", |it| it.list(number(Range::Length)))?)
            .unwrap_or_default(),
        dash_offset: (reader.added_value(fields, "dash_offset", number(Range::Coordinate))?)
            .unwrap_or_default(),
        ..usual
    })
}

fn choice<T: Copy>(json: Json, choices: &[(&str, T); 3]) -> Read<T> {
    let id = json.text()?;
    let found = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(id.trim()));
    let ids = || choices.map(|choice| choice.0).join(", ");
    found.map(|choice| choice.1).ok_or_else(|| json.expected(&format!("one of {}", ids())))
}

fn gradient(fields: &mut Fields, has_swatches: bool) -> Read<Gradient> {
    let transform = fields.required("transform", Json::affine)?;
    let mut last = 0.0;
    let stops = fields.parts("stops", |stop| {
        let offset = stop.required_number("offset", Range::Fraction)?;
        if offset < std::mem::replace(&mut last, offset) {
            return Err(Fault::invalid(stop.json.raw, "stops must be in order of rising offset"));
        }
        let swatch = if has_swatches { stop.optional("swatch", Json::text)? } else { None };
        Ok(Stop {
            offset,
            color: stop.required("color", Json::color)?,
            swatch: swatch.map(Arc::from),
        })
    })?;
    Ok(Gradient { shape: fields.required("shape", Json::named)?, transform, stops })
}
