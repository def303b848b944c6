//! A prop as a body with its art, colliders and anchors.

use kurbo::Affine;

use super::drawing::{collider, draw};
use super::metadata::type_and_fields;
use super::sounds::add_sounds;
use super::tscn::{ROOT, Scene, float, text, vector};
use crate::document::Named;
use crate::export::{Converted, game};
use crate::project::Assets;
use crate::prop::{Material, Prop};

/// The node that holds all that is drawn.
pub const ART: &str = "Art";

/// `name` is that of the scene's file.
pub fn prop_scene(prop: &Prop, name: &str, assets: &Assets) -> Converted<String> {
    let info = &prop.info;
    let stem = name.rsplit('/').next().unwrap_or(name);
    let (mut scene, _) = body(prop, if info.name.trim().is_empty() { stem } else { &info.name });
    let baked = prop.baked();
    let shapes: Vec<_> = baked.visible_shapes().collect();
    for run in shapes.chunk_by(|a, b| a.0.id == b.0.id) {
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
    add_sounds(&mut scene, &info.sounds, name);
    Converted { value: scene.finish(), losses }
}

/// The children of a prop's root, other than [`ART`], which a stage may have to adjust.
pub struct Parts {
    /// The name and position of each collider. The root is a rigid body if there are any.
    pub colliders: Vec<(String, [f64; 2])>,
    /// Each anchor, with the name of its node.
    pub anchors: Vec<(String, game::Anchor)>,
}

/// The scene before anything is drawn in it.
pub fn body(prop: &Prop, name: &str) -> (Scene, Parts) {
    let info = &prop.info;
    let colliders = game::colliders(&prop.play_colliders(), info.origin);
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
    scene.extend_root(&properties);
    scene.node(ROOT, ART, "Node2D", &[]);
    let colliders = colliders.iter().map(|it| collider(&mut scene, ROOT, it)).collect();
    let anchors = game::anchors(prop).into_iter().map(|anchor| {
        let properties = [
            ("position", vector(anchor.position)),
            ("rotation", float(anchor.rotation)),
            ("metadata/role", text(&anchor.role)),
        ];
        (scene.node(ROOT, &anchor.name, "Marker2D", &properties), anchor)
    });
    let parts = Parts { colliders, anchors: anchors.collect() };
    (scene, parts)
}

pub fn physics_material(scene: &mut Scene, material: Material) -> String {
    let properties =
        [("friction", float(material.friction())), ("bounce", float(material.bounce()))];
    scene.resource("PhysicsMaterial", &properties)
}
