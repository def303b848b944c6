//! A project's export holds its worlds, and stickmen's routes.

use backlot::journey::Journey;
use serde_json::{Value, json};

use super::*;

const WORLD: &str = "content/worlds/town.world";
const GRAPH: &str = "out/worlds/town.world.json";

fn export(root: &Path, source: &str, to: &str) -> Run {
    succeeds(root, &["export", source, "--to", to, "-o", "out"])
}

#[test]
fn a_world_is_exported_as_its_graph_and_names_the_export_of_each_stage() {
    let project = project();
    let root = project.path();
    write(&root.join("content/worlds/town.scene"), r#"{"version": "1.5", "objects": []}"#);
    let hash = succeeds(root, &["publish", WORLD, "-o", "published.json"]).stdout;
    for (to, stage) in [("json", "stages/yard.json"), ("godot", "stages/yard.tscn")] {
        assert!(export(root, ".", to).stdout.contains(GRAPH));
        let graph = fs::read_to_string(root.join(GRAPH)).unwrap();
        assert!(graph.contains(hash.trim()));
        let journey = Journey::from_bytes(graph.as_bytes()).unwrap();
        assert_eq!(journey.stage("yard").unwrap().extra["exportedAs"], stage);
        assert!(root.join("out").join(stage).is_file());
    }
    let said = export(root, "content/worlds", "json").stderr;
    assert!(said.contains("its scene ../stages/yard.scene is not in this export"), "{said}");
}

#[test]
fn a_worlds_export_keeps_its_date_until_the_world_changes() {
    let project = project();
    let (root, long_ago) = (project.path(), "2001-02-03T04:05:06Z");
    let graph = || serde_json::from_slice::<Value>(&fs::read(root.join(GRAPH)).unwrap()).unwrap();
    export(root, ".", "json");
    replace_in(&root.join(GRAPH), graph()["publishedAt"].as_str().unwrap(), long_ago);
    export(root, ".", "json");
    assert_eq!(graph()["publishedAt"], long_ago);
    replace_in(&root.join(WORLD), "Back yard", "Front yard");
    export(root, ".", "json");
    assert_ne!(graph()["publishedAt"], long_ago);
}

#[test]
fn a_world_with_errors_is_left_out_and_does_not_fail_the_rest() {
    let project = project();
    let root = project.path();
    replace_in(&root.join(WORLD), "[[0, 0]]", "[]");
    let said = export(root, ".", "json").stderr;
    assert!(said.lines().any(|it| it.contains("one tile") && it.ends_with("left out")), "{said}");
    assert!(!root.join(GRAPH).exists() && root.join("out/stages/yard.json").exists());
}

#[test]
fn a_stickman_takes_his_route_to_json_the_loader_and_godot() {
    let project = project();
    let root = project.path();
    let walker = r#""objects": [{"file_id": "guard", "type": "stickman", "position": {"x": 100, "y": 0},
        "route": [{"x": 700, "y": 0}, {"x": -300, "y": -50}]},"#;
    replace_in(&root.join(STAGE), r#""objects": ["#, walker);
    let stage = backlot::load_stage(root.join(STAGE)).unwrap();
    let place = stage.objects.iter().position(|it| it.id == "guard").unwrap();
    assert_eq!(stage.objects[place].route, [[700.0, 0.0], [-300.0, -50.0]]);

    export(root, STAGE, "json");
    export(root, STAGE, "godot");
    let files = files_of(&root.join("out/stages"));
    let exported: Value = serde_json::from_str(&files["yard.json"]).unwrap();
    assert_eq!(exported["objects"][place]["route"], json!([[700.0, 0.0], [-300.0, -50.0]]));
    assert_eq!(files["yard.json"].matches("\"route\"").count(), 1);
    let scene = &files["yard.tscn"];
    assert!(scene.contains(r#"name="Route" type="Path2D" parent="Main/Stickman""#), "{scene}");
    assert!(scene.contains("600, 0, 0, 0, 0, 0, -400, -50)"), "{scene}");
}
