//! What an `.lfa` file cannot hold.

use std::collections::BTreeSet;

use super::game::HARDPOINT_KINDS;
use crate::document::{Extra, Named};
use crate::geometry::Pen;
use crate::paint::{FillRule, Paint, Style};
use crate::path::{Node, NodeKind, Segment, Subpath};
use crate::prop::{Aids, Collider, Geometry, Material, Prop};

pub fn losses(prop: &Prop) -> Vec<String> {
    let info = &prop.info;
    let geometries = || prop.shapes.iter().map(|(_, shape)| &shape.geometry);
    let any_style = |has: fn(&Style) -> bool| prop.shapes.iter().any(|(_, it)| has(&it.style));
    let any_node = |has: fn(&Node) -> bool| {
        geometries()
            .any(|it| matches!(it, Geometry::Path(path) if path.nodes().any(|it| has(it.1))))
    };
    let is_empty =
        |it: &Geometry| matches!(it, Geometry::Path(path) if path.nodes().next().is_none());
    let material = format!("a material: {} is left out", info.material.id());
    let anchors = (info.anchors.iter())
        .filter(|anchor| !HARDPOINT_KINDS.contains(&anchor.role.as_str()))
        .map(|anchor| anchor.name.as_str());
    let anchors = anchors.collect::<Vec<_>>().join(", ");
    let unknown = unknown_keys(prop);

    let losses = [
        (info.material != Material::None, material.as_str()),
        (!info.metadata.is_empty(), "a type and its fields: they are left out"),
        (prop.has_swatches(), "links to swatches: the colours stay as they are now"),
        (prop.shapes.iter().any(|(_, it)| it.text().is_some()), "editable text: it becomes paths"),
        (any_style(has_gradient), "gradients: each becomes its middle colour"),
        (
            any_style(|style| style.pen != Pen::round(style.pen.width)),
            "dashes, caps or joins: outlines become solid and round",
        ),
        (
            any_style(|style| style.fill_rule == FillRule::EvenOdd),
            "the even-odd fill rule: holes that depend on it are filled",
        ),
        (
            geometries().any(|it| matches!(it, Geometry::Circle(_))),
            "true circles: each becomes four curves",
        ),
        (geometries().any(is_empty), "shapes without points: they are left out"),
        (
            geometries().any(|it| matches!(it, Geometry::Path(path) if path.subpaths.iter().any(ends_on_its_start))),
            "a last vertex that a curve puts on the first: the two become one",
        ),
        (any_node(|node| node.user_made), "vertex flags: they are left out"),
        (any_node(|node| node.kind != NodeKind::Corner), "smooth nodes: they become corners"),
        (
            prop.shapes.iter().any(|(_, it)| it.part.is_some()) && prop.has_only_plain_groups(),
            "groups: they are ungrouped",
        ),
        (
            !prop.has_only_plain_groups(),
            "parts: they are ungrouped, and lose their names and pivots",
        ),
        (prop.shapes.iter().any(|(_, it)| it.mask), "masks: what they clip is cut for good"),
        (
            prop.shapes.iter().any(|(_, it)| !it.name.is_empty() || it.locked),
            "the names and locks of shapes",
        ),
        (!info.animations.is_empty(), "animations: only the rest pose is saved"),
        (info.aids != Aids::default(), "guides, symmetry, a reference image or snap switches"),
        (info.layers.iter().any(|layer| layer.locked), "locked layers: they are unlocked"),
        (
            info.colliders.iter().any(|it| matches!(it.collider, Collider::Polygon(_))),
            "polygon collision shapes: each is split into triangles",
        ),
        (
            !anchors.is_empty(),
            &format!("anchors other than weapons and thrusters; left out: {anchors}"),
        ),
        (!unknown.is_empty(), &format!("other programs' keys; left out: {unknown}")),
    ];
    let lost = losses.into_iter().filter(|(is_lost, _)| *is_lost);
    lost.map(|(_, what)| what)
        .chain(prop.baking_losses())
        .map(|what| format!(".lfa cannot hold {what}"))
        .collect()
}

/// In the file that is spelled as a curve which closes the subpath.
fn ends_on_its_start(subpath: &Subpath) -> bool {
    let [first, .., last] = &subpath.nodes[..] else { return false };
    subpath.closed
        && first.point == last.point
        && first.segment == Segment::Line
        && last.segment != Segment::Line
}

fn has_gradient(style: &Style) -> bool {
    [&style.fill, &style.outline].iter().any(|paint| matches!(paint, Paint::Gradient(_)))
}

pub fn unknown_keys(prop: &Prop) -> String {
    let extras = std::iter::once(&prop.info.extra)
        .chain(prop.info.layers.iter().map(|layer| &layer.extra))
        .chain(prop.info.parts.iter().map(|part| &part.extra))
        .chain(prop.info.anchors.iter().map(|anchor| &anchor.extra))
        .chain(prop.shapes.iter().map(|(_, shape)| &shape.extra));
    let keys: BTreeSet<&str> = extras.flat_map(Extra::all_keys).collect();
    keys.into_iter().collect::<Vec<_>>().join(", ")
}
