//! `types.json`, and metadata in each kind of document.

use std::fs;

use backlot::internals::prop::{load_prop, save_prop};
use backlot::internals::stage::{load_stage, save_stage};
use backlot::internals::world::{load_world, save_world};

use super::*;

/// What a document's file holds after it is opened and saved.
fn saved_again(name: &str, file: &Value) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, file.to_string()).unwrap();
    match name {
        "a.prop" => save_prop(&load_prop(&path).unwrap().value, &path),
        "a.scene" => save_stage(&load_stage(&path).unwrap().value, &path),
        _ => save_world(&load_world(&path).unwrap().value, &path),
    }
    .unwrap();
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn types_are_saved_back_with_their_unknown_keys() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Types::of_project(folder.path()).unwrap().all().is_empty());
    types().save(folder.path()).unwrap();
    assert_eq!(Types::of_project(folder.path()).unwrap(), types());
    let saved: Value = serde_json::from_str(&types().text()).unwrap();
    assert_eq!(saved["studio"], "ours");
    assert_eq!(saved["types"][0]["fields"][0]["lines"], 2);
    assert_eq!(
        saved["types"][1]["rules"],
        json!([{"when": "player_enters", "do": [{"win": true}]}])
    );
}

#[test]
fn a_damaged_types_file_is_refused_with_its_place() {
    let error = |text: String| {
        Types::parse(text.as_bytes(), Path::new("types.json")).unwrap_err().to_string()
    };
    for (from, to, message) in [
        (r#""bool""#, r#""flag""#, "types[1].fields[0].kind: expected one of bool, int"),
        (r#""id": "f2""#, r#""id": "f1""#, "types[1].fields[1].id: another field also has the id"),
        (r#""id": "key""#, r#""id": "door""#, "types[2].id: another type also has the id"),
        (r#""1.0""#, r#""1.1""#, "version 1.1 is newer"),
    ] {
        let error = error(TYPES.replace(from, to));
        assert!(error.starts_with("types.json:") && error.contains(message), "{error}");
    }
    for end in 0..TYPES.len() {
        assert!(error(TYPES[..end].to_owned()).starts_with("types.json"));
    }
    let many = Vec::from_iter((0..1025).map(|id| json!({"id": id.to_string(), "name": ""})));
    let many = json!({"version": "1.0", "types": many}).to_string();
    assert!(error(many).contains("over the limit of 1024 types"));
}

#[test]
fn every_carrier_keeps_its_values_even_those_that_fit_nothing() {
    let fields = json!({"f2": "many", "gone": [1.5, null], "f3": null});
    let keys =
        json!({"name": "Gate", "tags": ["a"], "type_id": "door", "fields": fields, "rules": [1]});
    let file = json!({"version": "2.0", "scene_name": "Yard", "tags": ["dark"], "type_id": "thing",
        "fields": fields, "objects": [wall("a", keys.clone())]});
    let saved = saved_again("a.scene", &file);
    for (key, value) in keys.as_object().unwrap() {
        assert_eq!(saved["objects"][0][key], *value);
    }
    for key in ["version", "tags", "type_id", "fields"] {
        assert_eq!(saved[key], file[key]);
    }

    let file = json!({"version": "3.0", "name": "Gate", "type_id": "door", "fields": fields, "shapes": []});
    let saved = saved_again("a.prop", &file);
    assert_eq!(saved["prop_name"], "Gate");
    for key in ["version", "type_id", "fields"] {
        assert_eq!(saved[key], file[key]);
    }

    let file = json!({"version": "2.0", "id": "w", "layers": [],
        "stages": [{"id": "s", "name": "S", "layer": "l", "type_id": "door", "fields": fields}],
        "endpoints": [{"id": "e", "stage": "s", "type": "lift", "tile": [0, 0], "name": "Lift"}],
        "connections": [{"id": "c", "from": "e", "to": "e", "name": "Way", "type_id": "key"}]});
    let saved = saved_again("a.world", &file);
    assert_eq!(saved["version"], "2.0");
    for list in ["stages", "endpoints", "connections"] {
        for (key, value) in file[list][0].as_object().unwrap() {
            assert_eq!(saved[list][0][key], *value);
        }
    }
}

#[test]
fn in_an_older_file_the_same_keys_are_another_programs() {
    let file = json!({"version": "1.5", "objects": [wall("a", json!({"name": "theirs"}))]});
    let saved = saved_again("a.scene", &file);
    assert_eq!(
        (&saved["version"], &saved["objects"][0]["name"]),
        (&json!("1.5"), &json!("theirs"))
    );

    let mut stage = stage(file);
    assert!(stage.objects.iter().all(|(_, object)| object.metadata.is_empty()));
    stage.info.metadata.set_tags(vec!["dark".into()]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.scene");
    assert!(save_stage(&stage, &path).unwrap()[0].cause.contains("name_kept"));
    let again = load_stage(&path).unwrap().value;
    let (_, object) = again.objects.iter().next().unwrap();
    assert_eq!(
        (object.metadata.name(), object.extra.get("name_kept")),
        ("", Some(&json!("theirs")))
    );
}
