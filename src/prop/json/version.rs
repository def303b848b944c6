//! Which version a prop needs.

use std::path::Path;

use kurbo::{Cap, Join, Point};

use super::schema::{V1_1, V2, V3, VERSIONS};
use crate::file::json::Version;
use crate::file::{disk, json};
use crate::paint::{FillRule, Paint};
use crate::prop::{Geometry, Layer, Prop, Shape};

/// The oldest version that holds `prop`, and what it has that the version before cannot hold.
pub fn needed(prop: &Prop) -> (Version, Vec<&'static str>) {
    let mut needs = [(V3, beyond_2_0(prop)), (V2, beyond_1_1(prop))].into_iter();
    needs.find(|(_, features)| !features.is_empty()).unwrap_or((V1_1, Vec::new()))
}

/// What only 3.0 has keys for. Empty if 2.0 will do.
fn beyond_2_0(prop: &Prop) -> Vec<&'static str> {
    let any = |has: fn(&Shape) -> bool| prop.shapes.iter().any(|(_, shape)| has(shape));
    let features = [
        ("parts", !prop.has_only_plain_groups()),
        ("named shapes", any(|shape| !shape.name.is_empty())),
        ("a type", !prop.info.metadata.is_empty()),
        ("masks", any(|shape| shape.mask)),
        ("hidden or locked shapes", any(|shape| shape.hidden || shape.locked)),
        ("text", any(|shape| shape.text().is_some())),
        ("links to swatches", prop.has_swatches()),
        ("animations", !prop.info.animations.is_empty()),
    ];
    features.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
}

/// What a 1.1 reader would draw or collide differently. Empty if 1.1 will do.
fn beyond_1_1(prop: &Prop) -> Vec<&'static str> {
    let shapes = prop.paint_order();
    let any = |has: fn(&Layer, &Shape) -> bool| shapes.iter().any(|it| has(it.1, it.2));
    let features = [
        (
            "curves",
            any(|_, shape| matches!(&shape.geometry, Geometry::Path(it) if it.has_curves())),
        ),
        ("holes or compound paths", any(|_, shape| is_compound(shape))),
        ("gradients", any(|_, shape| shows_gradient(shape))),
        ("dashes, caps or joins", any(|_, shape| shows_pen(shape))),
        ("the even-odd fill rule", any(|_, shape| shows_fill_rule(shape))),
        ("glow", any(|layer, shape| layer.glow > 0.0 && shape.style.has_outline())),
        ("hidden layers", any(|layer, _| layer.hidden)),
        ("collision shapes", !prop.info.colliders.is_empty()),
        ("a moved origin", prop.info.origin != Point::ZERO),
    ];
    features.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
}

fn is_compound(shape: &Shape) -> bool {
    // Unknown keys on a subpath can only be written in a list of subpaths.
    let has_keys = !shape.extra.within("subpaths").is_empty();
    matches!(&shape.geometry, Geometry::Path(path) if path.subpaths.len() != 1 || has_keys)
}

fn shows_gradient(shape: &Shape) -> bool {
    let is_gradient = |paint: &Paint| matches!(paint, Paint::Gradient(_));
    (shape.has_fill() && is_gradient(&shape.style.fill))
        || (shape.style.has_outline() && is_gradient(&shape.style.outline))
}

fn shows_pen(shape: &Shape) -> bool {
    let pen = &shape.style.pen;
    shape.style.has_outline()
        && (!pen.dashes.is_empty()
            || (pen.cap != Cap::Round && !shape.geometry.is_closed())
            || (pen.join != Join::Round && matches!(shape.geometry, Geometry::Path(_))))
}

fn shows_fill_rule(shape: &Shape) -> bool {
    shape.style.fill_rule == FillRule::EvenOdd
        && shape.has_fill()
        && matches!(shape.geometry, Geometry::Path(_))
}

pub fn version_on_disk(path: &Path) -> Option<Version> {
    let bytes = disk::read(path).ok()?;
    let read = json::read_document(&bytes, path, |mut root, _| json::version(&mut root, &VERSIONS));
    Some(read.ok()?.value)
}
