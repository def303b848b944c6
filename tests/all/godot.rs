//! Scenes for Godot.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use backlot::internals::export::export_godot;
use backlot::internals::import;
use backlot::internals::prop::save_prop;
use serde_json::{Value, json};

use crate::export::{content, exported, folder_of};

/// A stage with each role, and names that need escaping, exported to `out`.
fn yard() -> tempfile::TempDir {
    let top = folder_of(&[("gate.prop", "gate-2.0.prop"), ("stool.prop", "stool-1.0.prop")]);
    let placed = |id: &str, role: &str, scale: f64| {
        json!({"file_id": id, "type": "prop", "asset_id": "gate.prop", "role": role, "flip_x": scale > 1.0,
            "position": {"x": 10, "y": 20}, "rotation": 0.5, "scale": {"x": scale, "y": scale}})
    };
    let ground = |id: &str, y: f64| {
        json!({"file_id": id, "type": "terrain", "asset_id": "ground", "position": {"x": -128, "y": y},
            "finish_id": "finish_ground_dirt"})
    };
    let objects = json!([
        placed("a\"]\n[b", "loose", 1.0),
        placed("big", "loose", 2.0),
        placed("shelf", "support", 1.0),
        placed("Sky", "still", 2.0),
        ground("top", 64.0),
        ground("under", 192.0),
        {"file_id": "ramp", "type": "terrain", "asset_id": "ramp", "position": {"x": 128, "y": -64}},
    ]);
    let stage = json!({"version": "1.5", "scene_name": "Yard \"1\"", "objects": objects});
    fs::write(top.path().join("yard.scene"), stage.to_string()).unwrap();
    assert_eq!(exported(top.path(), export_godot, &top.path().join("out")).errors, []);
    top
}

/// The first section whose heading holds `heading`.
pub fn section<'a>(scene: &'a str, heading: &str) -> &'a str {
    let found = scene.split("\n\n").find(|it| it.lines().next().unwrap().contains(heading));
    found.unwrap_or_else(|| panic!("no {heading} in\n{scene}"))
}

#[test]
fn a_prop_is_a_body_with_its_colliders_and_anchors() {
    let scene = fs::read_to_string(yard().path().join("out/gate.tscn")).unwrap();
    assert!(section(&scene, r#"name="Gate" type="RigidBody2D"]"#).contains("mass = 8.0"));
    assert!(
        section(&scene, r#"type="PhysicsMaterial""#).ends_with("friction = 0.3\nbounce = 0.05")
    );
    assert!(
        section(&scene, r#"type="CollisionShape2D" parent=".""#).contains("ConvexPolygonShape2D")
    );
    assert!(section(&scene, r#"name="latch" type="Marker2D""#).contains("Vector2(20, -40)"));
    assert!(section(&scene, r#"name="Fill" type="Polygon2D" parent="Art/arch""#).contains("uv = "));
    assert!(scene.contains(r#"name="Outline" type="Polygon2D""#), "dashes need a polygon");
}

#[test]
fn roles_and_scale_reach_the_instances() {
    let scene = fs::read_to_string(yard().path().join("out/yard.tscn")).unwrap();
    assert!(section(&scene, r#"name="a____b""#).ends_with("Vector2(10, 20)\nrotation = 0.5"));
    assert!(!section(&scene, r#"name="big""#).contains("scale"));
    assert!(section(&scene, r#"name="Art" parent="big""#).contains("scale = Vector2(-2, 2)"));
    assert!(section(&scene, r#"name="latch" parent="big""#).contains("Vector2(-40, -80)"));
    assert!(section(&scene, r#"name="shelf""#).contains("freeze = true"));
    assert!(
        section(&scene, r#"name="Collider" parent="shelf""#).contains("one_way_collision = true")
    );
    assert!(section(&scene, r#"name="Sky_2""#).contains("collision_layer = 0"));
}

#[test]
fn only_exposed_ground_has_an_edge() {
    let scene = fs::read_to_string(yard().path().join("out/yard.tscn")).unwrap();
    let has_edge = |id| scene.contains(&format!(r#"name="Edge" type="Polygon2D" parent="{id}""#));
    assert_eq!(["top", "under"].map(has_edge), [true, false]);
}

/// Each scene's sections, after checking that all they refer to exists.
fn parsed(folder: &Path) -> Value {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tools/read_tscn.py");
    let output = Command::new("python3")
        .arg(script)
        .arg(folder)
        .output()
        .expect("python3 must be installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let scenes: Value = serde_json::from_slice(&output.stdout).unwrap();
    for (name, sections) in scenes.as_object().unwrap() {
        let (mut ids, mut nodes) = (HashSet::new(), HashSet::from([".".to_owned()]));
        for section in sections.as_array().unwrap() {
            for value in section.as_object().unwrap().values() {
                let is_reference =
                    value["class"].as_str().is_some_and(|it| it.ends_with("Resource"));
                assert!(
                    !is_reference || ids.contains(&value["values"][0].to_string()),
                    "{name}: {value}"
                );
            }
            ids.insert(section["id"].to_string());
            if section["section"] == "ext_resource" {
                assert!(
                    folder.join(name).with_file_name(section["path"].as_str().unwrap()).is_file()
                );
            }
            if let (Some(parent), Some(own)) =
                (section["parent"].as_str(), section["name"].as_str())
            {
                assert!(nodes.contains(parent), "{name}: {parent}");
                assert!(
                    nodes.insert(format!("{parent}/{own}").replace("./", "")),
                    "{name}: {own} twice"
                );
            }
        }
    }
    scenes
}

#[test]
#[ignore = "needs Python's godot_parser"]
fn an_independent_parser_reads_the_scenes() {
    let top = yard();
    let scenes = parsed(&top.path().join("out"));
    let of_stool = scenes["stool.tscn"].as_array().unwrap();
    let fill = of_stool.iter().find(|it| it["type"] == "Polygon2D").unwrap();
    assert_eq!(fill["polygon"]["values"].as_array().unwrap().len(), 8);
    assert_eq!(fill["polygons"].as_array().unwrap().len(), 2);
    assert!(of_stool.iter().any(|it| it["type"] == "Line2D" && it["closed"] == true));

    let (file, out) = (content("stages/starters/living_room.scene"), top.path().join("room"));
    assert_eq!(exported(&file, export_godot, &out).errors, []);
    let scenes = parsed(&out);
    let room = scenes["stages/starters/living_room.tscn"].as_array().unwrap();
    let children =
        room.iter().filter(|it| it["parent"] == ".").map(|it| it["name"].as_str().unwrap());
    let objects = backlot::load_stage(file).unwrap().objects;
    assert!(
        children.eq(["Sky", "Camera"].into_iter().chain(objects.iter().map(|it| it.id.as_str())))
    );
}

#[test]
fn a_hard_stop_at_the_end_of_a_gradient_stays_within_its_texture() {
    let drawing = r#"<svg><linearGradient id="g" x2=".5"><stop/><stop offset="1" stop-color="red"/>
        <stop offset="1" stop-color="blue"/></linearGradient><rect width="9" height="9" fill="url(#g)"/></svg>"#;
    let top = tempfile::tempdir().unwrap();
    let prop = import::parse(drawing, Path::new("flag.svg")).unwrap().value;
    save_prop(&prop, &top.path().join("flag.prop")).unwrap();
    assert_eq!(exported(top.path(), export_godot, &top.path().join("out")).errors, []);
    let scene = fs::read_to_string(top.path().join("out/flag.tscn")).unwrap();
    assert!(scene.contains("offsets = PackedFloat32Array(0, 0.999999, 1)"), "{scene}");
}

#[test]
fn layers_are_nodes_with_their_parallax_and_the_camera_has_the_games_view() {
    let out = tempfile::tempdir().unwrap();
    let mut export = std::process::Command::new(env!("CARGO_BIN_EXE_backlot"));
    export.arg("export").arg(crate::formats::fixture("layers-2.0.scene"));
    assert!(
        export.args(["--to", "godot", "-o"]).arg(out.path()).output().unwrap().status.success()
    );
    let is_stage = |file: &std::path::PathBuf| file.ends_with("layers-2.0.tscn");
    let mut files = walkdir::WalkDir::new(&out).into_iter().map(|it| it.unwrap().into_path());
    let scene = std::fs::read_to_string(files.find(is_stage).unwrap()).unwrap();
    for (heading, said) in [
        ("name=\"Camera\"", "limit_right = 4000"),
        ("name=\"Mist\" type=\"Parallax2D\"", "scroll_offset = Vector2(-480, 0)"),
        ("name=\"Faded\" type=\"CanvasGroup\"", "self_modulate = Color(1, 1, 1, 0.6)"),
        ("name=\"veil\"", "parent=\"Mist/Faded\""),
        ("name=\"floor\" type=\"StaticBody2D\"", "parent=\"Main\""),
        ("name=\"ledge\"", "type=\"Node2D\""),
        ("name=\"stool\"", "freeze = true"),
    ] {
        let found = section(&scene, heading);
        assert!(found.contains(said), "{found}");
    }
}
