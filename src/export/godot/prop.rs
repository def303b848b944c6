//! A prop as a body with its art, colliders and anchors.

use kurbo::Affine;

use super::animation::Player;
use super::drawing::{collider, draw};
use super::metadata::type_and_fields;
use super::parts::PartNodes;
use super::sounds::add_sounds;
use super::tscn::{ROOT, Scene, float, text, vector};
use crate::document::Named;
use crate::export::cutout::Cutout;
use crate::export::{Converted, CornerLimit, game};
use crate::project::Assets;
use crate::prop::{Material, Prop};

/// The node that holds all that is drawn.
pub const ART: &str = "Art";

/// `name` is that of the scene's file.
pub fn prop_scene(
    prop: &Prop,
    name: &str,
    assets: &Assets,
    corners: CornerLimit,
) -> Converted<String> {
    let info = &prop.info;
    let stem = name.rsplit('/').next().unwrap_or(name);
    let (mut scene, parts) =
        body(prop, if info.name.trim().is_empty() { stem } else { &info.name }, corners);
    let baked = prop.baked();
    let shapes: Vec<_> = baked.visible_shapes().collect();
    for run in shapes.chunk_by(|a, b| a.0.id == b.0.id).filter(|_| parts.player.is_none()) {
        let layer = scene.node(ART, &run[0].0.name, "Node2D", &[]);
        let to_origin = Affine::translate(-info.origin.to_vec2());
        draw(&mut scene, &layer, run.iter().map(|(_, shape)| *shape), to_origin);
    }

    let mut losses = game::prop_losses(prop);
    let types = game::types_for_prop(info, assets, &mut losses);
    scene.extend_nodes([(0, type_and_fields(&types.describe(info.carrier(), None), &|_| None))]);
    if shapes.iter().any(|(layer, shape)| layer.glow > 0.0 && shape.style.has_outline()) {
        losses.push("left out: glow, which Godot makes with a WorldEnvironment".to_owned());
    }
    if Cutout::of(prop).is_some_and(|it| it.has_nested_masks()) {
        losses.push("Godot does not nest the masks that parts move behind".to_owned());
    }
    add_sounds(&mut scene, &info.sounds, name);
    Converted { value: scene.finish(), losses }
}

/// The children of a prop's root, other than [`ART`], which a stage may have to adjust.
pub struct Parts {
    /// The name and position of each collider. The root is a rigid body if there are any.
    pub colliders: Vec<(String, [f64; 2])>,
    /// Each anchor, with the name of its node.
    pub anchors: Vec<(String, game::Anchor)>,
    /// Of a prop that has animations.
    pub player: Option<Player>,
}

/// The scene before anything is drawn in it, but for the parts of an animated prop.
pub fn body(prop: &Prop, name: &str, corners: CornerLimit) -> (Scene, Parts) {
    let info = &prop.info;
    let cutout = Cutout::of(prop);
    let hitboxes = cutout.as_ref().map_or_else(|| prop.play_hitboxes(), |it| it.hitboxes.clone());
    let hitboxes = corners.hitboxes(hitboxes);
    let convex = Vec::from_iter(hitboxes.iter().map(|it| it.collider.clone()));
    let colliders = game::colliders(&convex, info.origin);
    // With nothing to land on, a rigid body would fall for ever.
    let mut scene = if colliders.is_empty() {
        Scene::new(name, "StaticBody2D", &[])
    } else {
        Scene::new(name, "RigidBody2D", &[("mass", float(info.material.mass()))])
    };
    let tags = Vec::from_iter(info.tags.iter().map(|tag| text(tag))).join(", ");
    let properties = [
        ("physics_material_override", physics_material(&mut scene, info.material)),
        ("metadata/material", text(info.material.id())),
        ("metadata/kind", text(&info.kind)),
        ("metadata/tags", format!("[{tags}]")),
    ];
    scene.extend_last(&properties);
    scene.node(ROOT, ART, "Node2D", &[]);
    let colliders = colliders.iter().zip(&hitboxes).map(|(convex, hitbox)| {
        let added = collider(&mut scene, ROOT, convex);
        if cutout.is_some() && info.parts.lineage(hitbox.part.as_ref()).any(|part| part.hidden) {
            scene.extend_last(&[("disabled", true.to_string())]);
        }
        added
    });
    let colliders = colliders.collect();
    let anchors = game::anchors(prop).into_iter().map(|anchor| {
        let properties = [
            ("position", vector(anchor.position)),
            ("rotation", float(anchor.rotation)),
            ("metadata/role", text(&anchor.role)),
        ];
        (scene.node(ROOT, &anchor.name, "Marker2D", &properties), anchor)
    });
    let mut parts = Parts { colliders, anchors: anchors.collect(), player: None };
    parts.player =
        cutout.map(|cutout| add_animated_art(&mut scene, &Cutout { hitboxes, ..cutout }, &parts));
    (scene, parts)
}

/// Draws the parts, has them carry their colliders and anchors, and adds the player that moves them.
fn add_animated_art(scene: &mut Scene, cutout: &Cutout, parts: &Parts) -> Player {
    let (nodes, mut carried) = (PartNodes::new(scene, ART, cutout), Vec::new());
    for ((name, at), hitbox) in parts.colliders.iter().zip(&cutout.hitboxes) {
        if let Some(place) = cutout.place_of(hitbox.part.as_ref()) {
            nodes.carry(scene, place, name, *at, 0.0);
            carried.push((name.clone(), place));
        }
    }
    for ((name, anchor), own) in parts.anchors.iter().zip(&cutout.source.info.anchors) {
        if let Some(place) = cutout.place_of(own.part.as_ref()) {
            nodes.carry(scene, place, name, anchor.position, anchor.rotation);
        }
    }
    Player::new(scene, cutout, &nodes, &carried)
}

pub fn physics_material(scene: &mut Scene, material: Material) -> String {
    let properties =
        [("friction", float(material.friction())), ("bounce", float(material.bounce()))];
    scene.resource("PhysicsMaterial", &properties)
}
