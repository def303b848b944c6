//! A prop as SVG.

use std::collections::HashMap;

use kurbo::{Rect, Shape as _};

use super::markup::{Decimals, GLOW_SIGMA, Markup, escaped};
use super::{GLOW, ORIGIN};
use crate::export::Converted;
use crate::geometry::union_of;
use crate::paint::Color;
use crate::prop::lfa::unknown_keys;
use crate::prop::{Layer, LayerId, Material, Prop, Shape};

/// In the prop's own coordinates, on a page that just holds its ink.
pub fn from_prop(prop: &Prop) -> Converted<String> {
    let (mut markup, origin) = (Markup::default(), prop.info.origin);
    let view =
        ink_bounds(prop).map_or(Rect::from_center_size(origin, (2.0, 2.0)), |ink| ink.expand());
    let mut shapes: HashMap<LayerId, Vec<&Shape>> = HashMap::new();
    for (_, layer, shape) in prop.paint_order() {
        shapes.entry(layer.id).or_default().push(shape);
    }
    let mut body = String::new();
    for (layer, number) in prop.info.layers.iter().zip(1..) {
        let shapes = markup.shapes(shapes.remove(&layer.id).unwrap_or_default(), Decimals::ARTWORK);
        body += &format!("<g id=\"layer{number}\"{}>\n{shapes}</g>\n", layer_attributes(layer));
    }
    let light = light(&mut markup, prop);
    body += &markup.glow(&light, view);
    let attributes = format!(r#" {ORIGIN}="{} {}""#, origin.x, origin.y);
    let value = markup.finish(&prop.info.name, view, view.size(), &attributes, &body);
    Converted { value, losses: losses(prop) }
}

fn layer_attributes(layer: &Layer) -> String {
    let mut attributes =
        format!(r#" inkscape:groupmode="layer" inkscape:label="{}""#, escaped(&layer.name));
    if layer.hidden {
        attributes += r#" style="display:none""#;
    }
    if layer.glow > 0.0 {
        attributes += &format!(r#" {GLOW}="{}""#, layer.glow);
    }
    attributes
}

/// The outlines that glow, in the colour of their light.
pub fn light(markup: &mut Markup, prop: &Prop) -> String {
    let glowing =
        prop.visible_shapes().filter(|(layer, it)| layer.glow > 0.0 && it.style.has_outline());
    let lights = Vec::from_iter(glowing.map(|(layer, shape)| {
        let mut light = shape.clone();
        light.style.fill = Color::TRANSPARENT.into();
        light.style.outline = shape.style.outline.flat_color().shaded(layer.glow).into();
        light
    }));
    markup.shapes(&lights, Decimals::ARTWORK)
}

/// Around all that a prop draws, with its miters, square caps and glow.
pub fn ink_bounds(prop: &Prop) -> Option<Rect> {
    union_of(prop.visible_shapes().filter_map(|(layer, shape)| {
        let (mut bounds, pen) = (shape.visible_bounds()?, &shape.style.pen);
        if !shape.style.has_outline() {
            return Some(bounds);
        }
        if pen.reach() > pen.width / 2.0 {
            let tolerance = bounds.size().max_side() / 1e3;
            let edge = pen.edge_along(&shape.geometry.to_bez_path(tolerance), tolerance);
            bounds = if edge.is_empty() { bounds } else { bounds.union(edge.bounding_box()) };
        }
        let halo = if layer.glow > 0.0 { 3.0 * GLOW_SIGMA } else { 0.0 };
        Some(bounds.inflate(halo, halo))
    }))
}

fn losses(prop: &Prop) -> Vec<String> {
    let info = &prop.info;
    let data = [
        (info.material != Material::None, "material"),
        (!info.kind.is_empty(), "kind"),
        (!info.tags.is_empty(), "tags"),
        (info.size.is_some(), "size box"),
        (!info.anchors.is_empty(), "anchors"),
        (!info.colliders.is_empty(), "collision shapes"),
        (!info.sounds.is_empty(), "sounds"),
        (!unknown_keys(prop).is_empty(), "other programs' keys"),
    ];
    let lost = Vec::from_iter(data.into_iter().filter_map(|(has, what)| has.then_some(what)));
    Vec::from_iter(
        (!lost.is_empty()).then(|| format!("SVG holds only art; left out: {}", lost.join(", "))),
    )
}
