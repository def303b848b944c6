//! A prop's game data.

use kurbo::{Affine, Point, Rect};

use super::metadata::{type_and_fields, types_for_prop};
use super::shape::shape;
use super::sound::{sound, sound_losses};
use super::{Anchor, Collider, Material, Prop};
use crate::document::Named;
use crate::export::Converted;
use crate::project::Assets;
use crate::prop as authored;
use crate::prop::lfa::unknown_keys;
use crate::types::Types;

/// A prop by itself, whose project's types are among `assets`.
pub fn prop(prop: &authored::Prop, assets: &Assets) -> Converted<Prop> {
    let mut losses = Vec::new();
    let converted = typed_prop(prop, &types_for_prop(&prop.info, assets, &mut losses));
    Converted { losses: [converted.losses, losses].concat(), ..converted }
}

pub(super) fn typed_prop(prop: &authored::Prop, types: &Types) -> Converted<Prop> {
    let (type_name, fields) = type_and_fields(&types.describe(prop.info.carrier(), None));
    let (info, baked) = (&prop.info, prop.baked());
    let shapes = baked.visible_shapes().map(|(layer, it)| {
        let mut moved = it.clone();
        moved.transform(Affine::translate(-info.origin.to_vec2()));
        shape(&moved, &layer.name, layer.glow)
    });
    let bounds = baked.visible_bounds().map(|bounds| bounds - info.origin.to_vec2());
    let value = Prop {
        name: info.name.clone(),
        kind: info.kind.clone(),
        tags: info.tags.clone(),
        type_name,
        fields,
        bounds: bounds.map(|Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1]),
        material: Material {
            name: info.material.id().to_owned(),
            mass: info.material.mass(),
            friction: info.material.friction(),
            bounce: info.material.bounce(),
        },
        colliders: colliders(&prop.play_colliders(), info.origin),
        anchors: anchors(prop),
        sounds: info.sounds.iter().map(sound).collect(),
        shapes: shapes.collect(),
        warnings: Vec::new(),
    };
    Converted { value, losses: prop_losses(prop) }
}

/// What no export for a game carries.
pub fn prop_losses(prop: &authored::Prop) -> Vec<String> {
    let hidden = prop.info.layers.iter().filter(|layer| layer.hidden).map(|it| it.name.as_str());
    [
        ("hidden layers", Vec::from_iter(hidden).join(", ")),
        ("other programs' keys", unknown_keys(prop)),
    ]
    .into_iter()
    .filter(|(_, names)| !names.is_empty())
    .map(|(what, names)| format!("left out: {what} ({names})"))
    .chain(sound_losses(prop))
    .chain(prop.baking_losses().into_iter().map(|what| format!("a game does not get {what}")))
    .chain(prop.info.animations.first().map(|_| "left out: animations".to_owned()))
    .collect()
}

fn about(origin: Point, point: Point) -> [f64; 2] {
    [point.x - origin.x, point.y - origin.y]
}

pub fn colliders(convex: &[authored::Collider], origin: Point) -> Vec<Collider> {
    let moved = convex.iter().map(|collider| match collider {
        authored::Collider::Circle(circle) => {
            Collider::Circle { center: about(origin, circle.center), radius: circle.radius }
        }
        polygon => Collider::Polygon {
            points: polygon.points().into_iter().map(|point| about(origin, point)).collect(),
        },
    });
    moved.collect()
}

pub fn anchors(prop: &authored::Prop) -> Vec<Anchor> {
    let anchors = prop.info.anchors.iter().map(|anchor| Anchor {
        name: anchor.name.clone(),
        role: anchor.role.clone(),
        position: about(prop.info.origin, anchor.position),
        rotation: anchor.angle.to_radians(),
    });
    anchors.collect()
}
