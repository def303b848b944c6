//! A prop as a scene for one role, and that scene placed on a stage.

use kurbo::{Affine, Point, Vec2};

use super::animation::Player;
use super::colliders::{Collider, Fitted, material};
use super::drawing::draw;
use super::metadata::add_metadata;
use super::parts::PartNodes;
use super::scene::{NodeId, ROOT, Scene};
use super::scripts::Script;
use super::sounds::add_sounds;
use super::tumbling::Tumbling;
use super::value::{float, int, list, point, switch, text, vector};
use crate::document::Named;
use crate::export::cutout::Cutout;
use crate::export::names::first_name;
use crate::export::{CornerLimit, game};
use crate::prop::{self, Material, Prop};
use crate::stage::{PlacedAnimation, Placement, Role};
use crate::types::Types;

/// The place in the export folder of the scene for a role, of the prop with the export name `name`.
pub fn prop_place(name: &str, role: Role) -> String {
    if role == Role::Loose { format!("{name}.tscn") } else { format!("{name}@{}.tscn", role.id()) }
}

pub fn prop_losses(prop: &Prop) -> Vec<String> {
    let mut losses = game::prop_losses(prop);
    if prop.baked().visible_shapes().any(|(layer, it)| layer.glow > 0.0 && it.style.has_outline()) {
        losses.push("left out: glow, which Godot makes with a WorldEnvironment".to_owned());
    }
    if Cutout::of(prop).is_some_and(|it| it.has_nested_masks()) {
        losses.push("Godot does not nest the masks that parts move behind".to_owned());
    }
    losses
}

pub struct PropScene {
    pub scene: Scene,
    /// The animation player, if the prop has animations.
    pub player: Option<Player>,
    role: Role,
    material: Material,
    corners: CornerLimit,
    art: NodeId,
    anchors: Vec<(NodeId, game::Anchor)>,
    bodies: Vec<Body>,
    /// A loose prop's node that runs `settling.gd`, and what has its mass, about its origin.
    settling: Option<(NodeId, Vec<prop::Collider>, Affine)>,
}

/// The root, or a part that moves.
struct Body {
    fitted: Fitted,
    /// Convex, in the prop's coordinates.
    parts: Vec<prop::Collider>,
    to_node: Affine,
}

/// The convex parts that move as one.
struct Limb {
    /// The place of the innermost animated part around them.
    place: Option<usize>,
    parts: Vec<prop::Collider>,
}

fn limbs(prop: &Prop, cutout: Option<&Cutout>) -> Vec<Limb> {
    let Some(cutout) = cutout else {
        return vec![Limb { place: None, parts: prop.play_colliders() }];
    };
    let animated =
        Vec::from_iter(prop.info.animated_parts().filter_map(|id| cutout.place_of(Some(id))));
    let mut limbs = vec![Limb { place: None, parts: Vec::new() }];
    for hitbox in &cutout.hitboxes {
        let around = Vec::from_iter(cutout.lineage(cutout.place_of(hitbox.part.as_ref())));
        if around.iter().any(|it| cutout.rig.joints()[*it].hidden && !animated.contains(it)) {
            continue;
        }
        let place = around.into_iter().find(|it| animated.contains(it));
        match limbs.iter_mut().find(|it| it.place == place) {
            Some(limb) => limb.parts.push(hitbox.collider.clone()),
            None => limbs.push(Limb { place, parts: vec![hitbox.collider.clone()] }),
        }
    }
    limbs
}

impl PropScene {
    /// `stem` serves if the prop has no name.
    pub fn new(prop: &Prop, stem: &str, role: Role, types: &Types, corners: CornerLimit) -> Self {
        let info = &prop.info;
        let has_parts =
            info.parts.iter().any(|it| !it.name.is_empty()) || !info.animations.is_empty();
        let cutout = has_parts.then(|| Cutout::new(prop));
        let mut limbs = if role == Role::Still { Vec::new() } else { limbs(prop, cutout.as_ref()) };
        limbs.retain(|limb| !limb.parts.is_empty());
        let class = match role {
            // With nothing to land on, a rigid body would fall for ever.
            Role::Loose if limbs.is_empty() => "StaticBody2D",
            Role::Loose => "RigidBody2D",
            _ if limbs.iter().any(|limb| limb.place.is_none()) => "StaticBody2D",
            _ => "Node2D",
        };
        let mut scene = Scene::new(first_name([&info.name, stem]), class);
        let art = scene.add(ROOT, "Art", "Node2D", []);
        let anchors = game::anchors(prop).into_iter().map(|anchor| {
            let properties = [
                ("position", point(place_of(&anchor))),
                ("rotation", float(anchor.rotation)),
                ("metadata/role", text(&anchor.role)),
            ];
            (scene.add(ROOT, &anchor.name, "Marker2D", properties), anchor)
        });
        let (anchors, material) = (anchors.collect(), info.material);
        let (player, bodies, settling) = Default::default();
        let mut this =
            Self { scene, player, role, material, corners, art, anchors, bodies, settling };
        let to_origin = Affine::translate(-info.origin.to_vec2());
        if let Some(limb) = limbs.iter().find(|limb| limb.place.is_none()) {
            this.add_body(ROOT, limb, to_origin);
        }
        match &cutout {
            Some(cutout) => this.add_parts(cutout, &limbs),
            None => this.draw_layers(prop, to_origin),
        }
        if class == "RigidBody2D" {
            this.make_loose(prop.play_colliders(), to_origin);
        }
        add_sounds(&mut this.scene, &info.sounds);
        let root = &mut this.scene[ROOT];
        root.extend([
            ("metadata/material", text(material.id())),
            ("metadata/kind", text(&info.kind)),
            ("metadata/tags", list([])),
        ]);
        add_metadata(root, &types.describe(info.carrier(), None), &|_| None);
        this
    }

    fn draw_layers(&mut self, prop: &Prop, to_origin: Affine) {
        let baked = prop.baked();
        for run in Vec::from_iter(baked.visible_shapes()).chunk_by(|a, b| a.0.id == b.0.id) {
            let layer = self.scene.add(self.art, &run[0].0.name, "Node2D", []);
            draw(&mut self.scene, layer, run.iter().map(|(_, shape)| *shape), to_origin);
        }
    }

    /// Draws the parts, has them carry their colliders and anchors, and adds the player that moves them.
    fn add_parts(&mut self, cutout: &Cutout, limbs: &[Limb]) {
        let (nodes, info) =
            (PartNodes::new(&mut self.scene, self.art, cutout), &cutout.source.info);
        if info.animations.is_empty() {
            return;
        }
        let mut carried = Vec::new();
        for (limb, place) in limbs.iter().filter_map(|limb| Some((limb, limb.place?))) {
            let fitted = if self.role == Role::Loose {
                // The colliders of a rigid body must be its own children.
                let to_origin = Affine::translate(-info.origin.to_vec2());
                let colliders = Collider::solid(&limb.parts, to_origin, self.corners);
                let fitted = Fitted::new(&mut self.scene, ROOT, colliders);
                for (node, collider) in &fitted.colliders {
                    nodes.carry(&mut self.scene, place, *node, collider.position(), 0.0);
                }
                fitted.colliders
            } else {
                // With that setting it would not notice the moves of its parents.
                let follows = [("sync_to_physics", switch(false))];
                let body = self.scene.add(nodes.of(place)[0], "Body", "AnimatableBody2D", follows);
                self.add_body(body, limb, nodes.to_node(Some(place))).colliders.clone()
            };
            let is_hidden = cutout.lineage(Some(place)).any(|it| cutout.rig.joints()[it].hidden);
            for (node, _) in fitted {
                self.scene[node].extend(is_hidden.then(|| ("disabled", switch(true))));
                carried.push((node, place));
            }
        }
        for ((node, anchor), own) in self.anchors.iter().zip(&info.anchors) {
            if let Some(place) = cutout.place_of(own.part.as_ref()) {
                nodes.carry(&mut self.scene, place, *node, place_of(anchor), anchor.rotation);
            }
        }
        self.player = Some(Player::new(&mut self.scene, cutout, &nodes, &carried));
    }

    fn add_body(&mut self, node: NodeId, limb: &Limb, to_node: Affine) -> &Fitted {
        self.scene[node].extend([material(self.material.friction(), self.material.bounce())]);
        let colliders = self.colliders(&limb.parts, to_node, Affine::IDENTITY);
        let fitted = Fitted::new(&mut self.scene, node, colliders);
        self.bodies.push(Body { fitted, parts: limb.parts.clone(), to_node });
        &self.bodies[self.bodies.len() - 1].fitted
    }

    fn colliders(
        &self,
        parts: &[prop::Collider],
        to_node: Affine,
        to_stage: Affine,
    ) -> Vec<Collider> {
        match self.role {
            Role::Support => Collider::ledges(parts, to_node, to_stage),
            _ => Collider::solid(parts, to_node, self.corners),
        }
    }

    fn make_loose(&mut self, parts: Vec<prop::Collider>, to_origin: Affine) {
        let Tumbling { properties, size } = Tumbling::of(&parts, to_origin, self.material);
        self.scene[ROOT].extend([
            ("mass", float(self.material.mass())),
            material(self.material.friction(), self.material.bounce()),
            ("continuous_cd", int(1)),
            // Its own damping replaces the project's.
            ("linear_damp_mode", int(1)),
            ("angular_damp_mode", int(1)),
        ]);
        self.scene[ROOT].extend(properties);
        let settling = [Script::Settling.attached(), ("size", float(size))];
        self.settling =
            Some((self.scene.add(ROOT, "Settling", "Node", settling), parts, to_origin));
    }

    /// Whether it has anything to collide with.
    pub fn is_solid(&self) -> bool {
        self.settling.is_some() || !self.bodies.is_empty()
    }

    /// Scales an `instance` of it. Physics does not like a body to be scaled, so its children are.
    pub fn fit(&self, scene: &mut Scene, instance: NodeId, placement: Placement) {
        let scale = placement.signed_scale();
        if self.role == Role::Still {
            return scene[instance].set("scale", vector(scale));
        }
        let (stretch, turn) =
            (Affine::scale_non_uniform(scale.x, scale.y), Affine::rotate(placement.rotation));
        for Body { fitted, parts, to_node } in &self.bodies {
            let (to_node, to_stage) = if fitted.body == ROOT {
                (stretch * *to_node, turn)
            } else {
                (*to_node, turn * stretch)
            };
            if stretch != Affine::IDENTITY
                || (self.role == Role::Support && turn != Affine::IDENTITY)
            {
                fitted.refit(
                    &self.scene,
                    scene,
                    instance,
                    self.colliders(parts, to_node, to_stage),
                );
            }
        }
        if stretch == Affine::IDENTITY {
            return;
        }
        let mut changes = vec![(self.art, vec![("scale", vector(scale))])];
        for (node, anchor) in &self.anchors {
            let towards = stretch * Vec2::from_angle(anchor.rotation).to_point();
            let rotation = ("rotation", float(towards.to_vec2().atan2()));
            changes.push((*node, vec![("position", point(stretch * place_of(anchor))), rotation]));
        }
        if let Some((node, parts, to_origin)) = &self.settling {
            let Tumbling { properties, size } =
                Tumbling::of(parts, stretch * *to_origin, self.material);
            changes.extend([(ROOT, properties), (*node, vec![("size", float(size))])]);
        }
        for (inner, properties) in changes {
            let node = scene.inherited(instance, &self.scene, inner);
            scene[node].extend(properties);
        }
    }

    /// Has an `instance` of it play an animation, if it has that.
    pub fn play(&self, scene: &mut Scene, instance: NodeId, animation: &PlacedAnimation) {
        if let Some((player, properties)) =
            self.player.as_ref().and_then(|it| Some((it, it.playing(animation)?)))
        {
            let node = scene.inherited(instance, &self.scene, player.node);
            scene[node].extend(properties);
        }
    }
}

fn place_of(anchor: &game::Anchor) -> Point {
    Point::new(anchor.position[0], anchor.position[1])
}
