//! A stage as a scene: its sky, its camera and its layers. A prefab has only its objects.

use kurbo::{Rect, Vec2};

use super::contents::Contents;
use super::copies::Copies;
use super::scene::{NodeId, ROOT, Scene};
use super::scripts::Script;
use super::setting::Setting;
use super::sky::add_sky;
use super::value::{color, int, point, vector};
use crate::document::Framing;
use crate::export::game::rgba;
use crate::paint::Color;
use crate::stage::{Band, Layer, LayerId, STAGE_PIXELS, Stage, parallax_shift};

/// A scene in which the copies of prefabs are still written out in full.
pub struct StageScene {
    pub scene: Scene,
    /// The node of each copy, with its place among [`Copies::all`]. Each comes before those in it.
    pub copies: Vec<(NodeId, usize)>,
}

pub fn stage_scene(name: &str, setting: &mut Setting, copies: &Copies) -> StageScene {
    let (layout, mut scene) = (setting.layout, Scene::new(name, "Node2D"));
    add_sky(&mut scene, setting);
    add_camera(&mut scene, layout.stage);
    let main = layout.stage.info.layers.place_of(&LayerId::default()) as i64;
    let mut contents = Contents::new(scene, setting, copies);
    for (place, (layer, items)) in (0..).zip(layout.layers()) {
        let depth = (!copies.all.is_empty()).then_some((place - main) * i64::from(Band::RANKS));
        let node = add_layer(&mut contents.scene, layer, depth);
        // What has a `z_index` of its own would be drawn outside a `CanvasGroup`.
        contents.add_layer(node, items, layer.opacity == 1.0);
    }
    contents.describe(Some(ROOT));
    StageScene { scene: contents.scene, copies: contents.copy_nodes }
}

/// The stage of `setting` holds one copy of the prefab, at its origin.
pub fn prefab_scene(name: &str, setting: &mut Setting, copies: &Copies) -> StageScene {
    let mut contents = Contents::new(Scene::new(name, "Node2D"), setting, copies).without_player();
    contents.add_only_copy(ROOT);
    contents.describe(None);
    StageScene { scene: contents.scene, copies: contents.copy_nodes }
}

fn add_camera(scene: &mut Scene, stage: &Stage) {
    let Framing { center, zoom } = stage.game_framing();
    let mut view = vec![("position", point(center)), ("zoom", vector(Vec2::splat(zoom)))];
    if let Some(limits) = stage.info.game_view.and_then(|view| view.limits) {
        let Rect { x0, y0, x1, y1 } = limits.round();
        let sides =
            [("limit_left", x0), ("limit_top", y0), ("limit_right", x1), ("limit_bottom", y1)];
        view.extend(sides.map(|(side, at)| (side, int(at as i64))));
    }
    view.push(Script::Camera.attached());
    scene.add(ROOT, "Camera", "Camera2D", view);
}

/// Returns the node that the layer's objects go under.
fn add_layer(scene: &mut Scene, layer: &Layer, depth: Option<i64>) -> NodeId {
    let mut properties = Vec::from_iter(depth.map(|it| ("z_index", int(it))));
    // Over a `CanvasGroup`, Godot would apply it twice.
    if layer.tint != Color::WHITE && layer.opacity == 1.0 {
        properties.push(("modulate", color(rgba(layer.tint))));
    }
    let mut class = "Node2D";
    if !layer.takes_part_in_play() {
        class = "Parallax2D";
        properties.extend([
            ("scroll_scale", vector(layer.parallax)),
            (
                "scroll_offset",
                vector(parallax_shift(layer.parallax, STAGE_PIXELS.to_rect().center())),
            ),
            Script::Parallax.attached(),
        ]);
    }
    let node = scene.add(ROOT, &layer.name, class, properties);
    if layer.opacity == 1.0 {
        return node;
    }
    scene.add(
        node,
        "Faded",
        "CanvasGroup",
        [("self_modulate", color(rgba(layer.tint.faded(layer.opacity))))],
    )
}
