//! The parts of an animated prop as nodes, each at its pivot.

use kurbo::{Affine, Vec2};

use super::drawing::{clip, draw};
use super::tscn::{Property, Scene, float, numbers, text, vector};
use crate::export::cutout::Cutout;
use crate::prop::Shape;

/// Godot draws in the order of its tree, so a part whose shapes do not follow each other has a node
/// for each run of them.
pub struct PartNodes<'a> {
    cutout: &'a Cutout<'a>,
    /// The node that holds all that is drawn.
    art: &'a str,
    /// The paths of each part's nodes.
    paths: Vec<Vec<String>>,
}

impl<'a> PartNodes<'a> {
    /// Draws the prop under `art`.
    pub fn new(scene: &mut Scene, art: &'a str, cutout: &'a Cutout) -> Self {
        let mut nodes = Self { cutout, art, paths: vec![Vec::new(); cutout.rig.joints().len()] };
        let shapes = Vec::from_iter(cutout.flat.visible_shapes());
        for run in shapes.chunk_by(|a, b| a.0.id == b.0.id) {
            let layer = scene.node(art, &run[0].0.name, "Node2D", &[]);
            nodes.draw_layer(scene, &layer, run.iter().map(|(_, shape)| *shape));
        }
        for place in 0..nodes.paths.len() {
            nodes.first_node(scene, Some(place));
        }
        nodes
    }

    fn draw_layer<'s>(
        &mut self,
        scene: &mut Scene,
        layer: &str,
        shapes: impl Iterator<Item = &'s Shape>,
    ) {
        // The parts around the last shape, outermost first, each with the node that takes its content.
        let mut open: Vec<(usize, String)> = Vec::new();
        for shape in shapes {
            let place = self.cutout.place_of(shape.part.as_ref());
            let mut around = Vec::from_iter(self.cutout.lineage(place));
            around.reverse();
            open.truncate(open.iter().zip(&around).take_while(|(a, b)| a.0 == **b).count());
            for &part in &around[open.len()..] {
                let mut content = self.add(scene, open.last().map_or(layer, |it| &it.1), part);
                for mask in self.cutout.masks.get(&part).into_iter().flatten() {
                    content = clip(scene, &content, mask, self.to_node(Some(part)));
                }
                open.push((part, content));
            }
            draw(scene, open.last().map_or(layer, |it| &it.1), [shape], self.to_node(place));
        }
    }

    /// A part that draws nothing gets its node here.
    fn first_node(&mut self, scene: &mut Scene, place: Option<usize>) -> String {
        let Some(place) = place else { return self.art.to_owned() };
        if let Some(path) = self.paths[place].first() {
            return path.clone();
        }
        let parent = self.first_node(scene, self.cutout.rig.joints()[place].parent);
        self.add(scene, &parent, place)
    }

    fn add(&mut self, scene: &mut Scene, parent: &str, place: usize) -> String {
        let (part, Vec2 { x, y }) = (&self.cutout.source.info.parts[place], self.position(place));
        let mut properties = vec![("position", vector([x, y]))];
        if part.hidden {
            properties.push(("visible", false.to_string()));
        }
        if part.opacity < 1.0 {
            properties.push(("modulate", numbers("Color", [1.0, 1.0, 1.0, part.opacity])));
        }
        let name = if part.name.trim().is_empty() { "Part" } else { &part.name };
        let path = scene.node(parent, name, "Node2D", &properties);
        self.paths[place].push(path.clone());
        path
    }

    /// From the prop's coordinates.
    fn to_node(&self, place: Option<usize>) -> Affine {
        Affine::translate(-self.cutout.pivot(place).to_vec2())
    }

    /// Of a part's node at rest, within its parent's.
    pub fn position(&self, place: usize) -> Vec2 {
        self.cutout.pivot(Some(place)) - self.cutout.pivot(self.cutout.rig.joints()[place].parent)
    }

    pub fn paths(&self, place: usize) -> &[String] {
        &self.paths[place]
    }

    /// Has a part carry a child of the root, which a collider must stay, and by which games find an
    /// anchor. `at` is its position about the prop's origin.
    pub fn carry(&self, scene: &mut Scene, place: usize, child: &str, at: [f64; 2], rotation: f64) {
        let (part, pivot) = (&self.paths[place][0], self.cutout.pivot(Some(place)));
        let Vec2 { x, y } = Vec2::new(at[0], at[1]) - (pivot - self.cutout.source.info.origin);
        let to_root = "../".repeat(part.matches('/').count() + 2);
        let properties: [Property; 3] = [
            ("position", vector([x, y])),
            ("rotation", float(rotation)),
            ("remote_path", format!("NodePath({})", text(&format!("{to_root}{child}")))),
        ];
        scene.node(part, &format!("Carries {child}"), "RemoteTransform2D", &properties);
    }
}
