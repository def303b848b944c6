//! The sky, on a `CanvasLayer`. It is laid out for the game's first view, and `sky.gd` takes over from there.

use kurbo::{Affine, Rect, Vec2};

use super::drawing::{draw, gradient_texture};
use super::scene::{NodeId, ROOT, Scene};
use super::scripts::Script;
use super::setting::{Setting, stem};
use super::value::{float, int, point, vector};
use crate::export::game::rgba;
use crate::motifs::{self, Sky};
use crate::stage::{OwnSky, Role, STAGE_PIXELS};

pub fn add_sky(scene: &mut Scene, setting: &mut Setting) {
    let info = &setting.layout.stage.info;
    let colors = Vec::from_iter(info.sky_colors().into_iter().map(rgba));
    let offsets = (0..).map(|index| f64::from(index) / (colors.len() - 1) as f64);
    let downwards =
        vec![("width", int(1)), ("height", int(256)), ("fill_to", vector(Vec2::new(0.0, 1.0)))];
    let whole_window = [
        ("anchor_right", float(1.0)),
        ("anchor_bottom", float(1.0)),
        ("mouse_filter", int(2)),
        (
            "texture",
            gradient_texture(&Vec::from_iter(offsets.zip(colors.iter().copied())), downwards),
        ),
        ("expand_mode", int(1)),
    ];
    let sky = scene.add(ROOT, "Sky", "CanvasLayer", [("layer", int(-100)), Script::Sky.attached()]);
    scene.add(sky, "Gradient", "TextureRect", whole_window);
    match info.built_in_sky() {
        Some(Sky::Neutral) => {}
        Some(built_in) => add_features(scene, sky, built_in, setting),
        None => add_props(scene, sky, setting),
    }
}

fn add_features(scene: &mut Scene, sky: NodeId, built_in: Sky, setting: &Setting) {
    let parent = scene.add(sky, "Features", "Node2D", []);
    let place = motifs::sky_fitting(STAGE_PIXELS, setting.layout.stage.game_framing());
    for (anchor, shapes) in motifs::sky_sketches(built_in) {
        let [scale, .., x, y] = place(anchor).as_coeffs();
        let properties = [
            ("position", vector(Vec2::new(x, y))),
            ("scale", vector(Vec2::splat(scale))),
            ("metadata/anchor", point(anchor)),
        ];
        let feature = scene.add(parent, "Feature", "Node2D", properties);
        draw(scene, feature, &shapes, Affine::IDENTITY);
    }
}

fn add_props(scene: &mut Scene, sky: NodeId, setting: &mut Setting) {
    let layout = setting.layout;
    let screen = [
        ("position", vector(STAGE_PIXELS.to_vec2() / 2.0)),
        ("scale", vector(Vec2::splat(STAGE_PIXELS.height / OwnSky::SCREEN_HEIGHT))),
    ];
    let (parent, camera) =
        (scene.add(sky, "Props", "Node2D", screen), layout.stage.game_framing().center);
    for &(placed, index) in &layout.sky_props {
        let prop = &layout.props[index].prop;
        let Rect { x0, x1, .. } =
            prop.visible_bounds().unwrap_or_default() - prop.info.origin.to_vec2();
        let passed = Vec2::new(camera.x * placed.parallax.x, camera.y * placed.parallax.y);
        let properties = [
            ("position", point(placed.position - passed)),
            ("metadata/home", point(placed.position)),
            ("metadata/parallax", vector(placed.parallax)),
            ("metadata/drift", float(placed.drift)),
            ("metadata/repeat", float(placed.repeat)),
            ("metadata/reach", vector(Vec2::new(x0, x1) * placed.scale)),
        ];
        let name = stem(&setting.prop_names[index]);
        let row = scene.add(parent, name, "Node2D", properties);
        let (_, instance) = setting.prop(index, Role::Still);
        scene.add_any(row, name, instance, [("scale", vector(Vec2::splat(placed.scale)))]);
    }
}
