//! The parts of a prop as nodes, each at its pivot.

use kurbo::{Affine, Point, Vec2};

use super::drawing::{clip, draw_one};
use super::scene::{NodeId, Scene};
use super::value::{float, node_path, numbers, point, switch, vector};
use crate::export::cutout::Cutout;
use crate::export::names::first_name;
use crate::prop::{Channel, Shape};

/// Godot draws in the order of its tree, so a part whose shapes do not follow each other has a node
/// for each run of them.
pub struct PartNodes<'a> {
    cutout: &'a Cutout<'a>,
    /// The node that holds all that is drawn.
    art: NodeId,
    /// The nodes of each part.
    nodes: Vec<Vec<NodeId>>,
}

impl<'a> PartNodes<'a> {
    /// Draws the prop under `art`.
    pub fn new(scene: &mut Scene, art: NodeId, cutout: &'a Cutout) -> Self {
        let mut this = Self { cutout, art, nodes: vec![Vec::new(); cutout.rig.joints().len()] };
        let shapes = Vec::from_iter(cutout.flat.visible_shapes());
        for run in shapes.chunk_by(|a, b| a.0.id == b.0.id) {
            let layer = scene.add(art, &run[0].0.name, "Node2D", []);
            this.draw_layer(scene, layer, run.iter().map(|(_, shape)| *shape));
        }
        for place in 0..this.nodes.len() {
            this.first_node(scene, Some(place));
        }
        this
    }

    fn draw_layer<'s>(
        &mut self,
        scene: &mut Scene,
        layer: NodeId,
        shapes: impl Iterator<Item = &'s Shape>,
    ) {
        // The parts around the last shape, outermost first, each with the node that takes its content.
        let mut open: Vec<(usize, NodeId)> = Vec::new();
        for shape in shapes {
            let place = self.cutout.place_of(shape.part.as_ref());
            let mut around = Vec::from_iter(self.cutout.lineage(place));
            around.reverse();
            open.truncate(open.iter().zip(&around).take_while(|(a, b)| a.0 == **b).count());
            for &part in &around[open.len()..] {
                let mut content = self.add(scene, open.last().map_or(layer, |it| it.1), part);
                for mask in self.cutout.masks.get(&part).into_iter().flatten() {
                    content = clip(scene, content, mask, self.to_node(Some(part)));
                }
                open.push((part, content));
            }
            let may_fade = around.iter().any(|part| self.may_fade(*part));
            draw_one(
                scene,
                open.last().map_or(layer, |it| it.1),
                shape,
                self.to_node(place),
                may_fade,
            );
        }
    }

    fn may_fade(&self, place: usize) -> bool {
        let info = &self.cutout.source.info;
        let part = &info.parts[place];
        part.opacity < 1.0
            || info.animations.iter().any(|it| it.track(&part.id, Channel::Opacity).is_some())
    }

    /// A part that draws nothing gets its node here.
    fn first_node(&mut self, scene: &mut Scene, place: Option<usize>) -> NodeId {
        let Some(place) = place else { return self.art };
        if let Some(node) = self.nodes[place].first() {
            return *node;
        }
        let parent = self.first_node(scene, self.cutout.rig.joints()[place].parent);
        self.add(scene, parent, place)
    }

    fn add(&mut self, scene: &mut Scene, parent: NodeId, place: usize) -> NodeId {
        let part = &self.cutout.source.info.parts[place];
        let mut properties = vec![("position", vector(self.position(place)))];
        if part.hidden {
            properties.push(("visible", switch(false)));
        }
        if part.opacity < 1.0 {
            properties.push(("modulate", numbers("Color", [1.0, 1.0, 1.0, part.opacity])));
        }
        let name = first_name([&part.name, "Part"]);
        let node = scene.add(parent, name, "Node2D", properties);
        self.nodes[place].push(node);
        node
    }

    /// From the prop's coordinates to those of a part's node.
    pub fn to_node(&self, place: Option<usize>) -> Affine {
        Affine::translate(-self.cutout.pivot(place).to_vec2())
    }

    /// The position of a part's node at rest, within its parent's.
    pub fn position(&self, place: usize) -> Vec2 {
        self.cutout.pivot(Some(place)) - self.cutout.pivot(self.cutout.rig.joints()[place].parent)
    }

    pub fn of(&self, place: usize) -> &[NodeId] {
        &self.nodes[place]
    }

    /// Has a part carry a child of the root, which a collider must stay, and by which games find an
    /// anchor. `at` is its position about the prop's origin.
    pub fn carry(&self, scene: &mut Scene, place: usize, child: NodeId, at: Point, rotation: f64) {
        let at = self.to_node(Some(place)) * (at + self.cutout.source.info.origin.to_vec2());
        let (name, properties) = (
            format!("Carries {}", scene[child].name),
            [("position", point(at)), ("rotation", float(rotation))],
        );
        let carrier = scene.add(self.nodes[place][0], &name, "RemoteTransform2D", properties);
        let path = scene.path(carrier, child);
        scene[carrier].set("remote_path", node_path(&path));
    }
}
