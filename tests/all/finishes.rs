//! Props as finishes, in files and in exports.

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::export::{export_godot, svg};
use backlot::internals::motifs::{Finish, mean_color};
use backlot::internals::paint::Color;
use backlot::internals::prop::load_prop;
use backlot::internals::stage::{Piece, Wall, load_stage, rebase_references, save_stage};
use kurbo::{Rect, Vec2};
use serde_json::{Value, json};

use crate::export::{content, exported};

pub const STRIPES: &str = "res://content/finishes/stripes.prop";
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];

pub fn slab(Rect { x0, y0, x1, y1 }: Rect, color: &str) -> Value {
    let points = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(|(x, y)| json!({"x": x, "y": y}));
    json!({"points": points, "fill_color": color, "outline_width": 0})
}

/// A tile of 100 units that has `left` on its left half and blue on its right, and green beyond it.
pub fn write_stripes(top: &Path, left: &str) -> PathBuf {
    let shapes = [
        slab(Rect::new(0.0, 0.0, 100.0, 100.0), "#0000FF"),
        slab(Rect::new(0.0, 0.0, 50.0, 100.0), left),
        slab(Rect::new(110.0, 0.0, 140.0, 100.0), "#00FF00"),
    ];
    let prop = json!({"version": "2.0", "prop_name": "Stripes", "shapes": shapes,
        "size": {"x": 100, "y": 100}, "origin": {"x": 50, "y": 50}});
    let file = top.join("content/finishes/stripes.prop");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, prop.to_string()).unwrap();
    file
}

pub fn project() -> tempfile::TempDir {
    let top = tempfile::tempdir().unwrap();
    write_stripes(top.path(), "#FF0000");
    top
}

pub fn striped_wall(rect: Rect) -> Piece {
    let (finish, tint) = (Finish::Custom(STRIPES.into()), Color::WHITE.into());
    let (position, size) = (rect.center(), rect.size());
    Piece::Wall(Wall { position, size, finish, tint, motif_origin_offset: Vec2::ZERO })
}

/// A wall, background ground, a block, a ramp and a step, all with one finish.
fn write_stage(top: &Path, version: &str, finish: &str) -> PathBuf {
    let panel = |kind| json!({"type": kind, "size": {"x": 300, "y": 200}});
    let terrain = |kind| json!({"type": "terrain", "asset_id": kind});
    let mut objects = [
        panel("background_ground"),
        panel("wall_panel"),
        terrain("ground"),
        terrain("ramp"),
        terrain("step"),
    ];
    for (object, number) in objects.iter_mut().zip(0..) {
        object["file_id"] = format!("piece{number}").into();
        object["position"] = json!({"x": 400 * number, "y": 0});
        object["finish_id"] = finish.into();
    }
    let file = top.join("content/yard.scene");
    fs::write(&file, json!({"version": version, "objects": objects}).to_string()).unwrap();
    file
}

/// The version that the stage is saved in, and the finishes that it is saved with.
fn saved(file: &Path, copy: &Path) -> (Value, Vec<Value>) {
    let mut stage = load_stage(file).unwrap().value;
    rebase_references(&mut stage, file, copy);
    save_stage(&stage, copy).unwrap();
    let text: Value = serde_json::from_slice(&fs::read(copy).unwrap()).unwrap();
    let finishes = text["objects"].as_array().unwrap().iter().map(|it| it["finish_id"].clone());
    (text["version"].clone(), finishes.collect())
}

#[test]
fn a_prop_finish_makes_the_file_2_0_and_follows_a_move() {
    let top = project();
    let file = write_stage(top.path(), "2.0", "finishes/stripes.prop");
    assert!(load_stage(&file).unwrap().warnings.is_empty());
    assert_eq!(
        saved(&file, &top.path().join("moved.scene")),
        (json!("2.0"), vec![json!(STRIPES); 5])
    );
}

#[test]
fn an_unknown_finish_is_a_warning_and_is_saved_back() {
    let top = project();
    let file = write_stage(top.path(), "1.5", "mud");
    let warning = load_stage(&file).unwrap().warnings[0].to_string();
    assert!(warning.contains("objects[0].finish_id: unknown finish \"mud\""), "{warning}");
    assert_eq!(saved(&file, &file), (json!("1.5"), vec![json!("mud"); 5]));
    let stage = backlot::load_stage(&file).unwrap();
    assert!(
        stage.objects.iter().all(|it| it.finish.as_deref() == Some("mud") && it.shapes.len() == 1)
    );
}

#[test]
fn a_missing_finish_is_a_warning_and_a_plain_shape_in_a_game() {
    let top = project();
    let file = write_stage(top.path(), "2.0", "res://content/gone.prop");
    let stage = backlot::load_stage(&file).unwrap();
    assert!(stage.warnings[0].contains("missing finish res://content/gone.prop"));
    assert!(stage.objects.iter().all(|it| it.tile.is_none() && it.shapes.len() == 1));
    assert_eq!(saved(&file, &file).1, vec![json!("res://content/gone.prop"); 5]);
}

#[test]
fn a_game_gets_the_tile_and_its_mean_colour() {
    let top = project();
    let file = write_stage(top.path(), "2.0", STRIPES);
    let stage = backlot::load_stage(&file).unwrap();
    for object in &stage.objects {
        let tile = object.tile.as_ref().unwrap();
        assert_eq!(
            (stage.props[&tile.prop].name.as_str(), tile.bounds),
            ("Stripes", [-50.0, -50.0, 50.0, 50.0])
        );
        let [red, green, blue, alpha] = object.shapes[0].fill.as_ref().unwrap().color;
        assert!(red.abs_diff(128) <= 2 && blue.abs_diff(128) <= 2 && (green, alpha) == (0, 255));
    }
    assert_eq!(stage.objects[3].shapes[0].fill.as_ref().unwrap().triangles.len(), 1);
    let fetch = |name: &str| fs::read(top.path().join(name));
    let bytes = fs::read(&file).unwrap();
    assert_eq!(backlot::load_stage_from_bytes("content/yard.scene", &bytes, fetch).unwrap(), stage);
}

#[test]
fn svg_and_godot_repeat_one_tile() {
    let top = project();
    let file = write_stage(top.path(), "2.0", STRIPES);
    let text = svg::from_stage(&load_stage(&file).unwrap().value, &file).value;
    assert_eq!((text.matches("<pattern").count(), text.matches("url(#finish0)").count()), (1, 5));

    let out = top.path().join("out");
    exported(&file, export_godot, &out);
    let scene = fs::read_to_string(out.join("yard.tscn")).unwrap();
    assert!(scene.contains("textures/finishes/stripes.svg"));
    // The three blocks of ground share a node.
    assert_eq!(scene.matches("texture_repeat = 2").count(), 3);
    // The wall starts half way into a tile, and is three tiles wide.
    assert!(scene.contains("uv = PackedVector2Array(512, 0, 3584, 0,"), "{scene}");
    let texture = fs::read_to_string(out.join("textures/finishes/stripes.svg")).unwrap();
    assert!(texture.contains("viewBox=\"0 0 1024 1024\"") && texture.contains("#FF0000"));
}

#[test]
fn each_built_in_finish_covers_its_size_box() {
    let files = Vec::from_iter(fs::read_dir(content("finishes")).unwrap());
    assert!(files.len() >= 6);
    for file in files.into_iter().map(|entry| entry.unwrap().path()) {
        let prop = load_prop(&file).unwrap();
        let tile = prop.value.info.size.unwrap().to_rect();
        assert!(prop.warnings.is_empty() && mean_color(&prop.value, tile).a == 255, "{file:?}");
    }
}
