//! The `layers` of a stage's file.

use kurbo::Vec2;

use crate::file::fault::{Fault, Notes, Range, Read, excerpt};
use crate::file::json::{Fields, Json, Layout, ObjectWriter};
use crate::paint::Color;
use crate::stage::{Layer, LayerId, Layers};

pub const KEY: &str = "layers";
/// The key under which an object names its layer.
pub const OF_OBJECT: &str = "layer";

pub fn read(root: &mut Fields) -> Read<Layers> {
    let Some(list) = root.take(KEY)? else { return Ok(Layers::default()) };
    let mut layers: Vec<Layer> = Vec::new();
    list.each(|item| {
        let layer = layer(item.fields()?)?;
        if layers.iter().any(|other| other.id == layer.id) {
            let cause = format!("another layer also has the id \"{}\"", excerpt(layer.id.as_str()));
            return Err(Fault::invalid(item.raw, cause));
        }
        layers.push(layer);
        if layers.iter().filter(|layer| !layer.id.is_main()).count() >= Layers::MOST {
            return Err(Fault::invalid(
                item.raw,
                format!("over the limit of {} layers", Layers::MOST),
            ));
        }
        Ok(())
    })?;
    Ok(Layers::new(layers))
}

fn layer(mut fields: Fields) -> Read<Layer> {
    let id = fields.required("id", Json::text)?;
    let name = fields.optional("name", Json::string)?.unwrap_or_else(|| id.to_string());
    let usual = Layer::new(LayerId::new(&id), name);
    Ok(Layer {
        parallax: read_parallax(&mut fields, usual.parallax)?,
        opacity: fields.number("opacity", Range::Fraction)?.unwrap_or(usual.opacity),
        tint: fields.optional("tint", Json::color)?.unwrap_or(usual.tint),
        extra: fields.finish()?,
        ..usual
    })
}

/// An axis that is left out is as in `usual`.
pub fn read_parallax(fields: &mut Fields, usual: Vec2) -> Read<Vec2> {
    let factor = |value: Json| match value.number(Range::Finite)? {
        factor @ 0.0..=Layer::MOST_PARALLAX => Ok(factor),
        _ => Err(value.expected(&format!("a parallax from 0 to {}", Layer::MOST_PARALLAX))),
    };
    let parallax = fields.part("parallax", |axes| {
        let (x, y) = (axes.optional("x", factor)?, axes.optional("y", factor)?);
        Ok(Vec2::new(x.unwrap_or(usual.x), y.unwrap_or(usual.y)))
    })?;
    Ok(parallax.unwrap_or(usual))
}

/// The layer that an object names. The name of one that is not there is kept.
pub fn named(name: Json, layers: &Layers, notes: &mut Notes) -> Read<LayerId> {
    let id = name.text()?;
    let found = layers.iter().find(|layer| layer.id.as_str() == id);
    Ok(found.map(|layer| layer.id.clone()).unwrap_or_else(|| {
        let cause =
            format!("there is no layer {}; the object is drawn on the main one", excerpt(name.raw));
        notes.warn(name.raw, cause);
        LayerId::new(&id)
    }))
}

pub fn write(root: &mut ObjectWriter, layers: &Layers) {
    if layers.are_plain() {
        return root.reserve(&[KEY]);
    }
    root.key(KEY).list(Layout::Block, layers.iter(), |list, layer| {
        list.object(Layout::Inline, &layer.extra, |out| {
            out.text("id", layer.id.as_str());
            out.text("name", &layer.name);
            if layer.parallax != Layer::NO_PARALLAX || out.keeps("parallax") {
                out.point("parallax", layer.parallax.to_point());
            }
            if layer.opacity != 1.0 {
                out.number("opacity", layer.opacity);
            }
            if layer.tint != Color::WHITE {
                out.text("tint", &layer.tint.to_string());
            }
        });
    });
}
