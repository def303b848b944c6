//! A prop's game data.

use kurbo::{Affine, Rect};

use super::collider::{about, colliders};
use super::metadata::type_and_fields;
use super::rigging::add_rigging;
use super::shape::shape;
use super::sound::{sound, sound_losses};
use super::{Anchor, Material, Prop};
use crate::document::Named;
use crate::export::Converted;
use crate::export::cutout::Cutout;
use crate::prop as authored;
use crate::prop::lfa::unknown_keys;
use crate::types::Types;

/// A prop by itself, with the types that it needs.
pub fn prop(prop: &authored::Prop, types: Converted<Types>) -> Converted<Prop> {
    let converted = typed_prop(prop, &types.value);
    Converted { losses: [converted.losses, types.losses].concat(), ..converted }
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
    let mut value = Prop {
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
        animations: Vec::new(),
        parts: Vec::new(),
        pieces: Vec::new(),
        warnings: Vec::new(),
    };
    if let Some(cutout) = Cutout::of(prop) {
        add_rigging(&mut value, &cutout);
    }
    Converted { value, losses: prop_losses(prop) }
}

/// What no export for a game carries, not even in a picture.
pub fn left_out(prop: &authored::Prop) -> Vec<String> {
    let hidden = prop.info.layers.iter().filter(|layer| layer.hidden).map(|it| it.name.as_str());
    let has_idle_tracks = prop.info.animated_parts().any(|id| prop.info.parts.get(id).is_none())
        || prop.info.animations.iter().any(|it| !it.unknown_tracks.is_empty());
    [
        ("hidden layers", Vec::from_iter(hidden).join(", ")),
        ("other programs' keys", unknown_keys(prop)),
    ]
    .into_iter()
    .filter(|(_, names)| !names.is_empty())
    .map(|(what, names)| format!("left out: {what} ({names})"))
    .chain(has_idle_tracks.then(|| "left out: tracks whose part or property is unknown".to_owned()))
    .collect()
}

/// What no export of its shapes carries.
pub fn prop_losses(prop: &authored::Prop) -> Vec<String> {
    // A pose may show a part that is hidden, so an animated prop takes those along.
    let mut exported = prop.clone();
    for part in exported.info.parts.iter_mut() {
        part.hidden &= prop.info.animations.is_empty();
    }
    let baking = exported.baking_losses().into_iter();
    let baking = baking.map(|what| format!("a game does not get {what}"));
    left_out(prop).into_iter().chain(sound_losses(prop)).chain(baking).collect()
}

pub fn anchors(prop: &authored::Prop) -> Vec<Anchor> {
    let anchors = prop.info.anchors.iter().map(|anchor| Anchor {
        name: anchor.name.clone(),
        role: anchor.role.clone(),
        position: about(prop.info.origin, anchor.position),
        rotation: anchor.angle.to_radians(),
        part: None,
    });
    anchors.collect()
}
