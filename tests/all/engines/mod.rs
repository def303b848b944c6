//! Exports for other engines: sprite sheets, Tiled maps, and colliders of few corners.

mod corners;
mod godot_itself;
mod maps;
mod sheets;
mod tiled_itself;

use std::fs;
use std::path::Path;

use kurbo::Point;
use serde_json::{Value, json};

use crate::cli::{Run, backlot};
use crate::export::folder_of;
use crate::types::TYPES;

/// What would end a string, a tag or a line in some format.
const TRICKY: &str = "a \"b\" 'c' <d> & ]] ]]> --\\ \\n\r\n\t1 é";

fn try_export(top: &Path, arguments: &str) -> Run {
    let all = format!("export {arguments} -o out --renderer vello-cpu");
    backlot(top, &Vec::from_iter(all.split(' ')))
}

/// Into `out`. Returns the warnings.
#[track_caller]
fn export(top: &Path, arguments: &str) -> String {
    let run = try_export(top, arguments);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stderr
}

#[track_caller]
fn read(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[track_caller]
fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn xy(x: f64, y: f64) -> Value {
    json!({"x": x, "y": y})
}

fn position(value: &Value) -> Point {
    Point::new(number(&value["x"]), number(&value["y"]))
}

fn ring(radius: f64, corners: u32) -> Value {
    let angles = (0..corners).map(|it| f64::from(it) * std::f64::consts::TAU / f64::from(corners));
    angles.map(|angle| xy(radius * angle.cos(), radius * angle.sin())).collect()
}

/// A project whose `content/stages/yard.scene` has one of everything.
fn yard() -> tempfile::TempDir {
    let top = folder_of(&[("content/props/arm.prop", "arm-3.0.prop")]);
    let write = |name: &str, value: Value| {
        let file = top.path().join("content").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, value.to_string()).unwrap();
    };
    fs::write(top.path().join("types.json"), TYPES.replace("\"Door\"", &json!(TRICKY).to_string()))
        .unwrap();
    write(
        "props/wheel.prop",
        json!({"version": "3.0", "shapes": [{"fill_color": "#FFAA00", "points": ring(80.0, 24)}]}),
    );
    let prop = |id: &str, name: &str, at: Value, keys: Value| {
        let mut object = json!({"file_id": id, "type": "prop", "position": at, "role": "still",
            "asset_id": format!("res://content/props/{name}.prop")});
        object.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        object
    };
    write(
        "stages/hut.scene",
        json!({"version": "2.0", "objects": [prop("wheel", "wheel", xy(10.0, 0.0), json!({}))]}),
    );
    let closed = |points: Value| json!([{"closed": true, "points": points}]);
    let objects = json!([
        {"file_id": "wall", "type": "wall_panel", "position": xy(0.0, -300.0), "size": xy(5000.0, 600.0),
         "finish_id": "finish_wall_brick", "color": "#AA8877"},
        {"file_id": "ground", "type": "terrain", "asset_id": "ground", "position": xy(0.0, 64.0)},
        {"file_id": "ramp", "type": "terrain", "asset_id": "ramp", "position": xy(256.0, -64.0), "flip_x": true},
        {"file_id": "isle", "type": "land", "position": xy(1500.0, 0.0), "subpaths": closed(ring(300.0, 20))},
        {"file_id": "pool", "type": "area", "name": "Pool", "position": xy(-900.0, 0.0), "subpaths": closed(ring(100.0, 12))},
        {"file_id": "start", "type": "marker", "position": xy(-40.0, -20.0), "rotation": 0.5},
        {"file_id": "walker", "type": "stickman", "position": xy(-1500.0, 0.0), "route": [xy(-1000.0, 0.0)]},
        {"file_id": "hut", "type": "prefab", "asset_id": "hut.scene", "position": xy(900.0, -400.0)},
        prop("far", "wheel", xy(400.0, -700.0), json!({"layer": "hills", "scale": xy(2.0, 2.0)})),
        prop("ball", "wheel", xy(-400.0, -100.0), json!({"role": "loose"})),
        prop("block", "wheel", xy(600.0, -200.0), json!({"role": "block", "scale": xy(2.0, 1.0)})),
        prop("door", "arm", xy(-600.0, -500.0), json!({"rotation": 0.6, "flip_x": true, "scale": xy(3.0, 2.0),
            "name": TRICKY, "tags": [TRICKY], "type_id": "door", "animation": "bob",
            "fields": {"says": TRICKY, "f2": 7, "f3": "wall", "f6": [xy(10.0, 20.0)]}})),
    ]);
    let layers = json!([{"id": "hills", "name": TRICKY, "parallax": xy(0.5, 1.0), "tint": "#80C0FF"}, {"id": "main", "name": "Main"}]);
    write("stages/yard.scene", json!({"version": "2.0", "layers": layers, "objects": objects}));
    top
}
