//! Reading and writing a `.land` file.

use std::path::Path;
use std::sync::Arc;

use super::{Edge, Fade, Fill, LandStyle, Scatter, Site, Slopes};
use crate::document::{Extra, Named, limits};
use crate::file::fault::{Fault, Range, Read};
use crate::file::json::{self, Fields, Json, Layout, ObjectWriter, write_document};
use crate::file::{Codec, Error, Format, Loaded, Warning, Written};
use crate::project::Assets;

pub fn is_style_file(path: &Path) -> bool {
    Format::of(path) == Ok(Format::Land)
}

pub fn load_style(path: &Path) -> Result<Loaded<LandStyle>, Error> {
    codec(path)?.load(path)
}

pub fn load_style_from(assets: &Assets, path: &Path) -> Result<Loaded<LandStyle>, Error> {
    (codec(path)?.read)(&assets.read(path)?, path)
}

/// `path` only names the file in messages.
pub fn parse_style(bytes: &[u8], path: &Path) -> Result<Loaded<LandStyle>, Error> {
    (codec(path)?.read)(bytes, path)
}

pub fn save_style(style: &LandStyle, path: &Path) -> Result<Vec<Warning>, Error> {
    codec(path)?.save(style, path)
}

/// What [`save_style`] would write.
pub fn style_text(style: &LandStyle) -> String {
    write(style).text
}

fn codec(path: &Path) -> Result<Codec<LandStyle>, Error> {
    if is_style_file(path) {
        Ok(Codec { read, write: |style, _| write(style) })
    } else {
        Err(Error::new(path, "a land style belongs in a .land file"))
    }
}

fn read(bytes: &[u8], path: &Path) -> Result<Loaded<LandStyle>, Error> {
    json::read_document(bytes, path, |mut root, _| {
        json::version(&mut root, &[(1, 0)])?;
        Ok(LandStyle {
            name: root.or_default("name", Json::string)?,
            fill: root.part("fill", fill)?.unwrap_or_default(),
            edges: trims(&mut root, "edges", edge)?,
            scatters: trims(&mut root, "scatter", scatter)?,
            extra: root.finish()?,
        })
    })
}

fn fill(fields: &mut Fields) -> Read<Fill> {
    let fade = fields.part("gradient", |fade| {
        Ok(Fade {
            color: fade.required("color", Json::color)?,
            from_y: fade.required_number("from_y", Range::Coordinate)?,
            to_y: fade.required_number("to_y", Range::Coordinate)?,
        })
    })?;
    let color = fields.optional("color", Json::color)?.unwrap_or(Fill::default().color);
    Ok(Fill { color, fade, finish: fields.optional("finish", reference)? })
}

fn trims<T>(root: &mut Fields, key: &str, read: fn(Fields) -> Read<T>) -> Read<Vec<T>> {
    let mut count = 0;
    root.or_default(key, |list| {
        list.list(|item| {
            count += 1;
            if count > LandStyle::MOST_TRIMS {
                let cause = format!("over the limit of {} in one style", LandStyle::MOST_TRIMS);
                return Err(Fault::invalid(item.raw, cause));
            }
            read(item.fields()?)
        })
    })
}

fn edge(mut fields: Fields) -> Read<Edge> {
    let usual = Edge::of(fields.required("art", reference)?);
    Ok(Edge {
        cap: fields.optional("cap", reference)?,
        site: fields.or_default("on", Json::named)?,
        slopes: slopes(&mut fields)?,
        scale: fields.number_within("scale", limits::ARTWORK_SCALE)?.unwrap_or(usual.scale),
        sink: fields.number_within("sink", LandStyle::SINKS)?.unwrap_or(usual.sink),
        leans: !fields.or_default("upright", Json::boolean)?,
        is_inside: fields.or_default("inside", Json::boolean)?,
        extra: fields.finish()?,
        ..usual
    })
}

fn scatter(mut fields: Fields) -> Read<Scatter> {
    let usual = Scatter::of(fields.required("prop", reference)?);
    let min_scale =
        fields.number_within("min_scale", limits::ARTWORK_SCALE)?.unwrap_or(usual.min_scale);
    let larger = min_scale..=*limits::ARTWORK_SCALE.end();
    let seed = |value: Json| {
        u32::try_from(value.integer()?)
            .map_err(|_| value.expected("a whole number from 0 to 4294967295"))
    };
    Ok(Scatter {
        site: fields.or_default("on", Json::named)?,
        slopes: slopes(&mut fields)?,
        spacing: fields.number_within("spacing", Scatter::SPACINGS)?.unwrap_or(usual.spacing),
        min_scale,
        max_scale: fields.number_within("max_scale", larger)?.unwrap_or(min_scale),
        sink: fields.number_within("sink", LandStyle::SINKS)?.unwrap_or(usual.sink),
        leans: fields.or_default("leans", Json::boolean)?,
        is_in_front: fields.or_default("in_front", Json::boolean)?,
        seed: fields.or_default("seed", seed)?,
        extra: fields.finish()?,
        ..usual
    })
}

fn slopes(fields: &mut Fields) -> Read<Slopes> {
    let (flattest, steepest) = Slopes::RANGE.into_inner();
    let min = fields.number_within("min_slope", Slopes::RANGE)?.unwrap_or(flattest);
    Ok(Slopes { min, max: fields.number_within("max_slope", min..=steepest)?.unwrap_or(steepest) })
}

fn reference(value: Json) -> Read<Arc<str>> {
    Ok(value.text()?.replace('\\', "/").into())
}

fn write(style: &LandStyle) -> Written {
    write_document(&style.extra, |root| {
        root.text("version", "1.0");
        root.text("name", &style.name);
        root.part("fill", |out| write_fill(out, &style.fill));
        write_trims(root, "edges", &style.edges, |it| &it.extra, write_edge);
        write_trims(root, "scatter", &style.scatters, |it| &it.extra, write_scatter);
    })
}

fn write_fill(out: &mut ObjectWriter, fill: &Fill) {
    out.text("color", &fill.color.to_string());
    if let Some(fade) = fill.fade {
        out.part("gradient", |out| {
            out.text("color", &fade.color.to_string());
            out.number("from_y", fade.from_y);
            out.number("to_y", fade.to_y);
        });
    }
    if let Some(finish) = &fill.finish {
        out.text("finish", finish);
    }
}

fn write_trims<T>(
    root: &mut ObjectWriter,
    key: &str,
    trims: &[T],
    extra: fn(&T) -> &Extra,
    write: fn(&mut ObjectWriter, &T),
) {
    root.key(key).list(Layout::Block, trims, |list, trim| {
        list.object(Layout::Inline, extra(trim), |out| write(out, trim))
    });
}

fn write_edge(out: &mut ObjectWriter, edge: &Edge) {
    out.text("art", &edge.art);
    if let Some(cap) = &edge.cap {
        out.text("cap", cap);
    }
    write_place(out, edge.site, edge.slopes, edge.sink);
    out.number("scale", edge.scale);
    out.flag("upright", !edge.leans);
    out.flag("inside", edge.is_inside);
}

fn write_scatter(out: &mut ObjectWriter, scatter: &Scatter) {
    out.text("prop", &scatter.prop);
    write_place(out, scatter.site, scatter.slopes, scatter.sink);
    out.number("spacing", scatter.spacing);
    out.number("min_scale", scatter.min_scale);
    out.number("max_scale", scatter.max_scale);
    out.flag("leans", scatter.leans);
    out.flag("in_front", scatter.is_in_front);
    out.key("seed").literal(scatter.seed);
}

fn write_place(out: &mut ObjectWriter, site: Site, slopes: Slopes, sink: f64) {
    out.text("on", site.id());
    out.number("min_slope", slopes.min);
    out.number("max_slope", slopes.max);
    out.number("sink", sink);
}
