//! The `sky_id` of a stage's file, and a `sky` of its own.

use kurbo::Vec2;

use super::layers::read_parallax;
use crate::document::Named;
use crate::file::fault::{Fault, Notes, Range, Read};
use crate::file::json::{Fields, Json, Layout, ObjectWriter};
use crate::motifs::Sky;
use crate::paint::Color;
use crate::stage::{OwnSky, SkyProp, StageInfo};

const OWN: &str = "sky";

/// The built-in sky, or a placeholder and the id that names none.
pub fn read_id(root: &mut Fields, notes: &mut Notes) -> Read<(Sky, Option<String>)> {
    let Some(id) = root.take("sky_id")? else { return Ok(Default::default()) };
    let text = id.string()?;
    Ok(id.named().map(|sky| (sky, None)).unwrap_or_else(|unknown| {
        notes.add(unknown.and("it is kept, and shown as a plain sky"));
        (Sky::default(), Some(text))
    }))
}

pub fn read_own(root: &mut Fields) -> Read<Option<OwnSky>> {
    root.part(OWN, |sky| {
        let (colors, mut count) = (sky.required("colors", colors)?, 0);
        let props = sky.parts("props", |fields| {
            count += 1;
            if count > OwnSky::MOST_PROPS {
                let cause = format!("over the limit of {} props in a sky", OwnSky::MOST_PROPS);
                return Err(Fault::invalid(fields.json.raw, cause));
            }
            prop(fields)
        })?;
        Ok(OwnSky { colors, props })
    })
}

fn colors(list: Json) -> Read<Vec<Color>> {
    let mut colors = list.list(|color| Ok(Color { a: 255, ..color.color()? }))?;
    match colors[..] {
        [only] => colors.push(only),
        _ if (2..=OwnSky::MOST_COLORS).contains(&colors.len()) => {}
        _ => {
            let cause = format!("a sky has 1 to {} colours", OwnSky::MOST_COLORS);
            return Err(Fault::invalid(list.raw, cause));
        }
    }
    Ok(colors)
}

fn prop(fields: &mut Fields) -> Read<SkyProp> {
    let usual = SkyProp::new(fields.required("asset_id", Json::text)?.replace('\\', "/").into());
    Ok(SkyProp {
        position: fields.point("position", Range::Coordinate)?.unwrap_or(usual.position),
        scale: fields.number("scale", Range::Positive)?.unwrap_or(usual.scale),
        parallax: read_parallax(fields, Vec2::ZERO)?,
        repeat: fields.number("repeat", Range::Length)?.unwrap_or(usual.repeat),
        drift: fields.number("drift", Range::Coordinate)?.unwrap_or(usual.drift),
        ..usual
    })
}

pub fn write_id(root: &mut ObjectWriter, info: &StageInfo) {
    root.text("sky_id", info.unknown_sky.as_deref().unwrap_or(info.sky.id()));
}

pub fn write_own(root: &mut ObjectWriter, sky: Option<&OwnSky>) {
    let Some(OwnSky { colors, props }) = sky else { return root.reserve(&[OWN]) };
    root.part(OWN, |out| {
        out.key("colors").list(Layout::Inline, colors, |list, color| list.text(&color.to_string()));
        out.parts("props", [Layout::Block, Layout::Inline], props, |out, prop| {
            out.text("asset_id", &prop.asset);
            out.point("position", prop.position);
            out.number("scale", prop.scale);
            out.point_unless_zero("parallax", prop.parallax.to_point());
            for (key, value) in [("repeat", prop.repeat), ("drift", prop.drift)] {
                if value != 0.0 {
                    out.number(key, value);
                }
            }
        });
    });
}
