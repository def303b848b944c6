//! What makes a game of the stages: the scene of a world, the main scene, and `project.godot`.

use super::scene::{ROOT, Scene};
use super::scripts::Script;
use super::value::{file, quoted, text};
use crate::stage::STAGE_PIXELS;

pub const SETTINGS: &str = "project.godot";
pub const MAIN_SCENE: &str = "main@game.tscn";

/// `graph` is the place of the world's JSON in the export folder.
pub fn world_scene(name: &str, graph: &str) -> Scene {
    let mut scene = Scene::new(name, "Node");
    let to_top = "../".repeat(graph.matches('/').count());
    scene[ROOT].extend([
        Script::Travel.attached(),
        ("graph", file("JSON", graph)),
        ("to_top", text(&to_top)),
    ]);
    scene
}

/// `first` is the place of the scene to start with.
pub fn main_scene(first: &str) -> Scene {
    let mut scene = Scene::new("Main", "Node");
    scene[ROOT].extend([Script::Main.attached(), ("first_scene", text(&format!("res://{first}")))]);
    scene
}

pub fn project_settings(name: &str) -> String {
    let (name, width, height) = (quoted(name), STAGE_PIXELS.width, STAGE_PIXELS.height);
    format!(
        r#"config_version=5

[application]

config/name={name}
run/main_scene="res://{MAIN_SCENE}"

[display]

window/size/viewport_width={width}
window/size/viewport_height={height}
window/size/window_width_override=1280
window/size/window_height_override=720
window/stretch/mode="canvas_items"
window/stretch/aspect="expand"

[physics]

common/physics_ticks_per_second=120
common/max_physics_steps_per_frame=16
2d/default_gravity=5022.72
2d/sleep_threshold_linear=16.0
"#
    )
}
