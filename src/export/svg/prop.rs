//! A prop as SVG.

use kurbo::{Rect, Shape as _};

use super::markup::{Decimals, GLOW_SIGMA, Markup, root, spaced};
use super::names::{GLOW, ORIGIN};
use super::parts::Groups;
use super::xml::{Element, Xml};
use crate::export::Converted;
use crate::geometry::union_of;
use crate::paint::Color;
use crate::prop::lfa::unknown_keys;
use crate::prop::{Layer, Material, Prop};

/// The prop in its own coordinates, on a page that just holds its ink.
pub fn from_prop(prop: &Prop) -> Converted<String> {
    let (mut markup, origin) = (Markup::default(), prop.info.origin);
    let view =
        ink_bounds(prop).map_or(Rect::from_center_size(origin, (2.0, 2.0)), |ink| ink.expand());
    let mut body = Xml::default();
    for ((layer, shapes), number) in Groups::complete(prop).layers(&mut markup).into_iter().zip(1..)
    {
        body.block(layer_group(layer, number), |xml| xml.append(&shapes));
    }
    let light = light(&mut markup, prop);
    markup.glow(&mut body, &light, view);
    let root = root(view, view.size()).with(ORIGIN, spaced([origin.x, origin.y]));
    Converted { value: markup.finish(root, &prop.info.name, &body), losses: losses(prop) }
}

fn layer_group(layer: &Layer, number: usize) -> Element {
    let mut group = Element::new("g")
        .with("id", format_args!("layer{number}"))
        .with("inkscape:groupmode", "layer")
        .with("inkscape:label", &layer.name);
    if layer.hidden {
        group.set("style", "display:none");
    }
    if layer.glow > 0.0 {
        group.set(GLOW, layer.glow);
    }
    group
}

/// The outlines that glow, in the colour of their light.
pub fn light(markup: &mut Markup, prop: &Prop) -> Xml {
    if prop.info.layers.iter().all(|layer| layer.glow <= 0.0) {
        return Xml::default();
    }
    let baked = prop.baked();
    let glowing =
        baked.visible_shapes().filter(|(layer, it)| layer.glow > 0.0 && it.style.has_outline());
    let lights = Vec::from_iter(glowing.map(|(layer, shape)| {
        let mut light = shape.clone();
        light.style.fill = Color::TRANSPARENT.into();
        light.style.outline = shape.style.outline.flat_color().shaded(layer.glow).into();
        light
    }));
    markup.shapes(&lights, Decimals::ARTWORK)
}

/// The bounds of all that a prop draws, with its miters, square caps and glow.
pub fn ink_bounds(prop: &Prop) -> Option<Rect> {
    let within_masks = prop.within_masks();
    union_of(prop.visible_shapes().filter_map(|(layer, shape)| {
        let (mut bounds, pen) = (shape.visible_bounds()?, &shape.style.pen);
        if !shape.style.has_outline() {
            return within_masks(shape, bounds);
        }
        if pen.reach() > pen.width / 2.0 {
            let tolerance = bounds.size().max_side() / 1e3;
            let edge = pen.edge_along(&shape.geometry.to_bez_path(tolerance), tolerance);
            if !edge.is_empty() {
                bounds = bounds.union(edge.bounding_box());
            }
        }
        let halo = if layer.glow > 0.0 { 3.0 * GLOW_SIGMA } else { 0.0 };
        Some(within_masks(shape, bounds)?.inflate(halo, halo))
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
        (!info.animations.is_empty(), "animations"),
        (!unknown_keys(prop).is_empty(), "other programs' keys"),
    ];
    let lost = Vec::from_iter(data.into_iter().filter_map(|(has, what)| has.then_some(what)));
    if lost.is_empty() {
        return Vec::new();
    }
    vec![format!("SVG holds only art; left out: {}", lost.join(", "))]
}
