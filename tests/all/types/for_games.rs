//! What a game gets: from the loaders, the JSON export and the published Journey.

use std::fs;

use backlot::internals::export::{CornerLimit, export_godot, export_json};
use backlot::internals::world::{WorldIndex, parse_world, publish};
use backlot::journey::Journey;
use tempfile::TempDir;

use super::*;

const STAGE: &str = "content/yard.scene";

/// A gate whose prop is a Door, a key that it refers to, and a plain wall.
fn project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir_all(folder.path().join("content/props")).unwrap();
    write("types.json", TYPES.to_owned());
    let prop = json!({"version": "3.0", "prop_name": "Gate", "tags": ["objects"], "type_id": "door",
        "fields": {"f2": 3, "f4": "pine"}, "shapes": [{"shape_type": "circle"}]});
    write("content/props/gate.prop", prop.to_string());
    let gate = json!({"file_id": "gate", "type": "prop", "asset_id": "res://content/props/gate.prop",
        "position": {"x": 0, "y": 0}, "name": "North \"gate\"", "tags": ["exit"], "fields": {"f1": false, "f3": "key"}});
    let objects = [gate, wall("key", json!({"type_id": "key"})), wall("plain", json!({}))];
    write(
        STAGE,
        json!({"version": "2.0", "tags": ["dark"], "type_id": "thing", "objects": objects})
            .to_string(),
    );
    folder
}

fn object<'a>(stage: &'a backlot::Stage, id: &str) -> &'a backlot::Object {
    stage.objects.iter().find(|object| object.id == id).unwrap()
}

#[test]
fn the_loaders_and_the_export_give_the_same_resolved_values() {
    let folder = project();
    let stage = backlot::load_stage(folder.path().join(STAGE)).unwrap();
    assert_eq!(stage.warnings, [""; 0]);
    let gate = object(&stage, "gate");
    assert_eq!((&*gate.name, gate.type_name.as_deref()), ("North \"gate\"", Some("Door")));
    assert_eq!(gate.tags, ["exit"]);
    let fields = json!({"says": "Hello", "locked": false, "cost": 3, "opens with": "key", "wood": "pine",
        "sound": null, "stops": [], "glow": [255, 0, 0, 128], "speed": 1.5});
    assert_eq!(json!(gate.fields), fields);
    assert_eq!(object(&stage, gate.fields["opens with"].as_str().unwrap()).fields["uses"], 1);
    assert_eq!(
        (stage.type_name.as_deref(), &stage.fields["says"]),
        (Some("Thing"), &json!("Hello"))
    );
    assert_eq!(stage.props["props/gate"].fields["locked"], true);

    let mut fetched = Vec::new();
    let mut fetch = |file: &str| {
        fetched.push(file.to_owned());
        fs::read(folder.path().join(file))
    };
    let bytes = fetch(STAGE).unwrap();
    assert_eq!(backlot::load_stage_from_bytes(STAGE, &bytes, &mut fetch).unwrap(), stage);
    let bytes = fetch("content/props/gate.prop").unwrap();
    let prop = backlot::load_prop_fetching("content/props/gate.prop", &bytes, &mut fetch).unwrap();
    assert_eq!(prop, stage.props["props/gate"]);
    assert_eq!(fetched.iter().filter(|file| *file == "types.json").count(), 2);

    let out = folder.path().join("out");
    export_json(&folder.path().join(STAGE), &out, CornerLimit(None), &mut |_| true);
    let text = fs::read_to_string(out.join("yard.json")).unwrap();
    assert_eq!(serde_json::from_str::<backlot::Stage>(&text).unwrap(), stage);
    let exported: Value = serde_json::from_str(&text).unwrap();
    let by_id = |id: &str| {
        exported["objects"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()
    };
    assert_eq!((&by_id("gate")["type"], &by_id("gate")["fields"]), (&json!("Door"), &fields));
    assert!(Metadata::KEYS.iter().chain(&["type"]).all(|key| by_id("plain").get(key).is_none()));
}

#[test]
fn godot_gets_them_as_metadata_with_a_node_path_for_a_reference() {
    let folder = project();
    let out = folder.path().join("out");
    assert_eq!(
        export_godot(&folder.path().join(STAGE), &out, CornerLimit(None), &mut |_| true).errors,
        []
    );
    let node = |file: &str, name: &str| {
        let scene = fs::read_to_string(out.join(file)).unwrap();
        let heading = format!("[node name=\"{name}\"");
        let found = scene.split("\n\n").find(|it| it.starts_with(&heading));
        found.unwrap_or_else(|| panic!("no {name} in {scene}")).to_owned()
    };
    let gate = node("yard.tscn", "North _gate_");
    for (node, said) in [
        (&gate, r#"metadata/name = "North \"gate\"""#),
        (&gate, r#"metadata/tags = ["objects", "exit"]"#),
        (&gate, r#""locked": false, "cost": 3, "opens with": NodePath("../Key"), "wood": "pine""#),
        (&gate, r#""sound": null, "stops": [], "glow": Color(1, 0, 0, 0.5"#),
        (&node("yard.tscn", "Key"), r#"metadata/fields = {"uses": 1}"#),
        (&node("yard.tscn", "yard"), r#"metadata/type = "Thing""#),
        (&node("props/gate.tscn", "Gate"), r#""locked": true, "cost": 3, "opens with": null"#),
    ] {
        assert!(node.contains(said), "{said} is not in {node}");
    }
    assert!(!node("yard.tscn", "Painted wall").contains("metadata/fields"));
}

/// It names each member that the first loader's stages, objects and props had, with its type.
#[test]
fn a_game_written_before_types_compiles_and_an_old_file_gives_it_nothing_new() {
    use backlot::{Anchor, Body, Collider, Material, Object, Prop, Shape, Sound, Stage};
    type Pair = [f64; 2];

    let folder = project();
    let file = folder.path().join(STAGE);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("\"2.0\"", "\"1.5\"")).unwrap();
    let gate = folder.path().join("content/props/gate.prop");
    fs::copy(crate::formats::fixture("gate-2.0.prop"), &gate).unwrap();
    let loaded: Result<Stage, backlot::Error> = backlot::load_stage(&file);
    let stage = loaded.unwrap();
    let exported = json!(stage);
    let objects = exported["objects"].as_array().unwrap();
    for record in objects.iter().chain([&exported]) {
        assert!(["tags", "type", "fields"].iter().all(|key| record.get(key).is_none()), "{record}");
    }
    assert!(objects.iter().all(|it| it.get("name").is_none()));

    let placed = object(&stage, "gate").clone();
    let Stage { name, sky, sky_colors, camera_position, camera_zoom, props, warnings, .. } = stage;
    let _: (String, String, Vec<[u8; 4]>, Pair, f64, Vec<String>) =
        (name, sky, sky_colors, camera_position, camera_zoom, warnings);
    let Object { id, kind, position, rotation, scale, body, prop, finish, .. } = placed;
    let placement: (&str, &str, Pair, f64, Pair) = (&id, &kind, position, rotation, scale);
    assert_eq!(placement, ("gate", "prop", [0.0; 2], 0.0, [1.0; 2]));
    let own: (Body, Option<String>, Vec<Shape>, Vec<Collider>) =
        (body, finish, placed.shapes, placed.colliders);
    assert_eq!(own, (Body::Dynamic, None, Vec::new(), Vec::new()));

    let alone = backlot::load_prop(gate).unwrap();
    assert_eq!(props[&prop.unwrap()].shapes, alone.shapes);
    let Prop { name, kind, tags, bounds, material, colliders, anchors, sounds, .. } = alone;
    let _: (String, String, Vec<String>, Option<[f64; 4]>) = (name, kind, tags, bounds);
    let _: (Material, Vec<Collider>, Vec<Anchor>, Vec<Sound>) =
        (material, colliders, anchors, sounds);
}

#[test]
fn a_game_is_warned_of_bad_values_and_of_types_that_cannot_be_read() {
    let folder = project();
    let (file, types) = (folder.path().join(STAGE), folder.path().join("types.json"));
    fs::write(&file, fs::read_to_string(&file).unwrap().replace(r#""f1":false"#, r#""f1":7"#))
        .unwrap();
    let stage = backlot::load_stage(&file).unwrap();
    assert_eq!(stage.warnings, ["gate: \"locked\" is 7, but must be true or false"]);
    assert_eq!(object(&stage, "gate").fields["locked"], true);

    fs::write(types, "{").unwrap();
    let stage = backlot::load_stage(&file).unwrap();
    assert!(
        stage.warnings.len() == 1 && stage.warnings[0].contains("types.json:1:"),
        "{:?}",
        stage.warnings
    );
    assert_eq!(
        (object(&stage, "gate").type_name.as_ref(), &*object(&stage, "gate").name),
        (None, "North \"gate\"")
    );
}

#[test]
fn damaged_types_fail_the_export_of_a_stage_that_is_typed_only_through_its_prop() {
    let folder = project();
    let gate = json!({"file_id": "gate", "type": "prop", "asset_id": "res://content/props/gate.prop",
        "position": {"x": 0, "y": 0}});
    let stage = json!({"version": "2.0", "objects": [gate]});
    fs::write(folder.path().join(STAGE), stage.to_string()).unwrap();
    fs::write(folder.path().join("types.json"), "{,").unwrap();
    for to in ["json", "godot", "tiled"] {
        for file in [STAGE, "content/props/gate.prop"] {
            let run =
                crate::cli::backlot(folder.path(), &["export", file, "--to", to, "-o", "out"]);
            let is_refused = run.stderr.contains("not exported, as its types cannot be read");
            assert!(run.code == 1 && is_refused, "{file} to {to}: {}", run.stderr);
            assert!(!folder.path().join("out").exists(), "{file} to {to}");
        }
    }
}

#[test]
fn a_journey_has_resolved_values_and_its_hash_follows_only_the_types_that_it_uses() {
    let plain = fs::read(crate::formats::fixture("harbour-1.0.world")).unwrap();
    let mut typed: Value = serde_json::from_slice(&plain).unwrap();
    typed["version"] = json!("2.0");
    typed["stages"][0]["type_id"] = json!("thing");
    typed["endpoints"][0]["type_id"] = json!("key");
    typed["endpoints"][0]["fields"] = json!({"f1": 4});
    typed["connections"][0]["name"] = json!("Ferry");
    let id = |id: &Value| id.as_str().unwrap().to_owned();
    let (endpoint_id, end_id) =
        (id(&typed["endpoints"][0]["id"]), id(&typed["connections"][0]["from"]));
    let typed = typed.to_string().into_bytes();
    let index = |bytes: &[u8], types: Types| {
        WorldIndex::new(&parse_world(bytes, Path::new("a.world")).unwrap().value)
            .with_types(types.into())
    };
    let hash = |bytes, types| index(bytes, types).content_hash();
    let renamed = |at: usize| types().edited(|list| list[at].name = "Other".into());
    assert_eq!(hash(&plain, types()), hash(&plain, Types::default()));
    assert_eq!(hash(&typed, types()), hash(&typed, renamed(1)));
    assert_ne!(hash(&typed, types()), hash(&typed, renamed(0)));

    let folder = tempfile::tempdir().unwrap();
    publish(&index(&typed, types()), &folder.path().join("out.json")).unwrap();
    let journey = Journey::load(folder.path().join("out.json")).unwrap();
    let (stage, endpoint) = (&journey.stages()[0], journey.endpoint(&endpoint_id).unwrap());
    assert_eq!(
        (stage.type_name.as_deref(), &stage.fields["says"]),
        (Some("Thing"), &json!("Hello"))
    );
    assert_eq!((endpoint.type_name.as_deref(), &endpoint.fields["uses"]), (Some("Key"), &json!(4)));
    assert_eq!(journey.steps_from(&end_id).next().unwrap().connection.name, "Ferry");
}
