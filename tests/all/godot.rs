//! Scenes for Godot.

use std::fs;
use std::path::Path;

use backlot::internals::export::{export_godot, export_godot_project};
use backlot::internals::import;
use backlot::internals::prop::save_prop;
use serde_json::json;

use crate::export::{exported, folder_of};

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
    assert!(
        section(&scene, r#"name="Gate" type="RigidBody2D" groups=["door", "buildings"]]"#)
            .contains("mass = 8.0")
    );
    assert!(
        section(&scene, r#"type="PhysicsMaterial""#).ends_with("friction = 0.3\nbounce = 0.05")
    );
    assert!(section(&scene, r#"type="CollisionPolygon2D" parent=".""#).contains("polygon = "));
    assert!(section(&scene, r#"name="latch" type="Marker2D""#).contains("Vector2(20, -40)"));
    assert!(section(&scene, r#"name="Fill" type="Polygon2D" parent="Art/arch""#).contains("uv = "));
    assert!(scene.contains(r#"name="Outline" type="Polygon2D""#), "dashes need a polygon");
}

#[test]
fn roles_and_scale_reach_the_instances() {
    let top = yard();
    let scene = fs::read_to_string(top.path().join("out/yard.tscn")).unwrap();
    assert!(section(&scene, r#"name="Gate""#).contains("Vector2(10, 20)\nrotation = 0.5"));
    assert!(!section(&scene, r#"name="Gate_2""#).contains("scale"));
    assert!(
        section(&scene, r#"name="Art" parent="Main/Gate_2""#).contains("scale = Vector2(-2, 2)")
    );
    assert!(section(&scene, r#"name="latch" parent="Main/Gate_2""#).contains("Vector2(-40, -80)"));
    assert!(section(&scene, r#"name="Gate_4""#).contains("scale = Vector2(-2, 2)"));
    let [support, still] = ["support", "still"]
        .map(|role| fs::read_to_string(top.path().join(format!("out/gate@{role}.tscn"))).unwrap());
    assert!(
        support.contains(r#"name="Gate" type="StaticBody2D""#)
            && support.contains("one_way_collision = true")
    );
    assert!(still.contains(r#"name="Gate" type="Node2D""#) && !still.contains("Collision"));
}

#[test]
fn ground_is_one_body_on_which_only_what_is_exposed_has_an_edge() {
    let scene = fs::read_to_string(yard().path().join("out/yard.tscn")).unwrap();
    assert_eq!(scene.matches("StaticBody2D").count(), 1);
    let polygons = |name: &str| {
        section(&scene, &format!(r#"name="{name}" type="Polygon2D" parent="Main/Ground""#))
            .matches("PackedInt32Array")
            .count()
    };
    assert_eq!(["Surface", "Edge"].map(polygons), [2, 1]);
    // The two blocks make one rectangle, and the ramp touches that in a corner.
    assert_eq!(scene.matches(r#"type="CollisionPolygon2D" parent="Main/Ground""#).count(), 2);
}

#[test]
fn a_prop_that_is_exported_alone_renews_its_scenes_for_other_roles() {
    let top = yard();
    let (file, out) = (top.path().join("gate.prop"), top.path().join("out"));
    fs::copy(top.path().join("stool.prop"), &file).unwrap();
    assert_eq!(exported(&file, export_godot, &out).errors, []);
    assert!(fs::read_to_string(out.join("gate@still.tscn")).unwrap().contains(r#"name="Stool""#));
    assert!(!out.join("gate@block.tscn").exists());
}

#[test]
fn a_changed_file_is_kept_an_unknown_one_is_copied_and_an_orphan_is_told_of() {
    let top = yard();
    let (out, read) =
        (top.path().join("out"), |name: &str| fs::read_to_string(top.path().join(name)).unwrap());
    let told = || {
        let warnings = exported(top.path(), export_godot, &out).warnings.into_iter();
        Vec::from_iter(warnings.filter(|it| it.file.starts_with(&out)).map(|it| it.to_string()))
    };
    let original = read("out/yard.tscn");
    fs::write(out.join("yard.tscn"), original.replace('\n', "\r\n")).unwrap();
    assert_eq!(told(), [""; 0]);

    fs::write(out.join("yard.tscn"), "mine").unwrap();
    for _ in 0..2 {
        assert!(matches!(&told()[..], [only] if only.contains("yard.tscn: was changed since")));
        assert_eq!(read("out/yard.tscn"), "mine");
    }
    fs::remove_file(out.join(".backlot-export.json")).unwrap();
    assert!(matches!(&told()[..], [only] if only.contains("yard.tscn.bak")));
    assert_eq!([read("out/yard.tscn"), read("out/yard.tscn.bak")], [&*original, "mine"]);

    fs::remove_file(top.path().join("stool.prop")).unwrap();
    assert!(
        matches!(&told()[..], [only] if only.contains("stool.tscn: its source stool.prop is gone"))
    );
    fs::remove_file(out.join("stool.tscn")).unwrap();
    assert_eq!(told(), [""; 0]);
}

#[test]
fn a_project_of_the_users_keeps_its_settings() {
    let top = yard();
    let (out, settings) = (top.path().join("out"), top.path().join("out/project.godot"));
    let is_told = || {
        exported(top.path(), export_godot_project, &out)
            .warnings
            .iter()
            .any(|it| it.file == settings)
    };
    fs::write(&settings, "mine").unwrap();
    assert!(is_told() && fs::read_to_string(&settings).unwrap() == "mine");
    fs::remove_file(&settings).unwrap();
    assert!(!is_told() && fs::read_to_string(&settings).unwrap().contains(r#"name="Yard \"1\"""#));
    // Godot's editor writes it again, which needs no word.
    fs::write(&settings, "changed").unwrap();
    assert!(!is_told() && fs::read_to_string(&settings).unwrap() == "changed");
    let alone = exported(&top.path().join("gate.prop"), export_godot_project, &out);
    assert!(alone.errors[0].to_string().contains("no stage was exported"));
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
        ("parent=\"Mist/Faded\"", "id = \"veil\""),
        ("type=\"StaticBody2D\"", "parent=\"Main\""),
        ("name=\"Ground\" type=\"Node2D\"", "kind = \"terrain\""),
        ("stool-1.0@still.tscn", "PackedScene"),
    ] {
        let found = section(&scene, heading);
        assert!(found.contains(said), "{found}");
    }
}
