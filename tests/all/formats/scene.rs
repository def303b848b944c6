//! `.scene`: validation, and what is kept.

use std::sync::Arc;

use backlot::internals::stage::{Marker, Object, Piece, load_stage_strictly, load_stage_with};
use serde_json::json;

use super::*;

#[test]
fn bad_values_are_errors_with_their_place() {
    let cases = [
        ("\"sky_sunset\"", "3", "sky_id: expected text"),
        ("\"finish_wall_brick\"", "7", "objects[6].finish_id: expected text"),
        ("\"finish_ground_dirt\"", "[]", "objects[0].finish_id"),
        ("\"far\"", "\"deep\"", "objects[7].depth"),
        ("#AABBCC", "blue", "objects[6].color: expected a colour"),
        ("\"x\": 1.5", "\"x\": -1.5", "objects[7].scale.x: must be positive"),
        ("\"x\": -1,", "\"x\": 0,", "objects[1].scale: must not be zero"),
        ("\"x\": -40,", "\"x\": -4e9,", "objects[2].position.x: must be within"),
        ("\"x\": -300,", "\"x\": \"-300\",", "objects[6].position.x: expected a number"),
        ("\"x\": -300,", "", "objects[6].position: \"x\" is missing"),
        ("\"type\": \"area\",", "", "objects[4]: \"type\" is missing"),
        ("0.75", "0", "camera.zoom: must be positive"),
    ];
    for (from, to, message) in cases {
        assert_says(&error(edited(YARD, from, to), "a.scene"), &[message]);
    }
}

#[test]
fn a_repeated_id_is_replaced_by_one_that_no_object_has() {
    let objects = ["a", "a", "a_2", "a"].map(|id| json!({"file_id": id, "type": "fog"}));
    let text = json!({"version": "1.5", "objects": objects}).to_string();
    let said = ["objects[1].file_id: duplicate file_id", "given a new id"];
    assert_says(&warnings(&text, "a.scene"), &said);
    let stage = stage(&text);
    let ids = Vec::from_iter(stage.objects.in_order().map(|(_, object)| &*object.file_id));
    assert_eq!(ids, ["a", "a_3", "a_2", "a_4"]);
}

#[test]
fn unknown_keys_come_back_at_every_level() {
    let mut file = json(YARD);
    let places = [
        "",
        "/camera",
        "/camera/position",
        "/objects/0",
        "/objects/3/scale",
        "/objects/4/position",
        "/objects/6/size",
        "/objects/7/last_known_local_bounds/size",
    ];
    for place in places {
        file.pointer_mut(place).unwrap()["theirs"] = json!([place, u64::MAX, 0.1, null]);
    }
    assert_eq!(json(&saved_stage(&stage(&file.to_string()))), file);
}

#[test]
fn another_layout_of_an_object_is_kept_whole_with_a_warning() {
    let cases = [
        (1, "\"ramp\"", "\"cliff\""),
        (2, "{\"x\": -40, \"y\": 0}", "[-40, 0]"),
        (3, "\"support\"", "4"),
        (5, "\"size\": {\"x\": 4000", "\"extent\": {\"x\": 4000"),
    ];
    for (index, from, to) in cases {
        let text = edited(YARD, from, to);
        assert_says(&warnings(&text, "a.scene"), &[&format!("objects[{index}]")]);
        let yard = stage(&text);
        let (_, object) = yard.objects.in_order().nth(index).unwrap();
        assert!(matches!(object.piece, Piece::Unknown(_)), "{object:?}");
        assert_eq!(json(&saved_stage(&yard)), json(&text));
    }
}

#[test]
fn another_programs_prop_stays_whole_when_its_stage_becomes_2_0() {
    let theirs = json!({"file_id": "mill", "type": "prop", "asset_id": "mill.prop",
        "animation_speed": {"x": 0}, "tint": 7, "fields": 1, "rules": "none"});
    let mut old = stage(&json!({"version": "1.5", "objects": [theirs]}).to_string());
    old.objects.push(Object::new("spot", Piece::Marker(Marker::default())));
    let saved = saved_stage(&old);
    assert_eq!((&json(&saved)["version"], &json(&saved)["objects"][0]), (&json!("2.0"), &theirs));
    assert_eq!(stage(&saved), old);
}

#[test]
fn small_flaws_are_mended_with_a_warning() {
    let text = edited(YARD, "\"x\": 0.1,", "\"x\": \"wide\",");
    assert_says(&warnings(&text, "a.scene"), &["last_known_local_bounds.size.x", "ignored"]);
    assert!(!saved_stage(&stage(&text)).contains("last_known_local_bounds"));

    let text = edited(&edited(YARD, "\"file_id\": \"terrain_1\",", ""), "terrain_2", "object_1");
    assert_says(&warnings(&text, "a.scene"), &["objects[0]: \"file_id\" is missing"]);
    assert_eq!(json(&saved_stage(&stage(&text)))["objects"][0]["file_id"], "object_2");

    let text = edited(YARD, "0.75", "1e8");
    assert_says(&warnings(&text, "a.scene"), &["zoom"]);
    assert_eq!(stage(&text).camera.zoom, 1e6);
}

#[test]
fn a_repeated_path_is_stored_once() {
    let yard = stage(&edited(YARD, "res://art/lantern-1.1.prop", "stool-1.0.prop"));
    let assets: Vec<_> = yard.objects.iter().filter_map(|(_, it)| it.piece.asset()).collect();
    assert!(Arc::ptr_eq(assets[0].0, assets[1].0));
}

#[test]
fn a_large_stage_keeps_its_order_its_warnings_and_its_first_error() {
    const COUNT: usize = 40_000;
    let objects = (0..COUNT).map(|index| format!(r#"{{"file_id": "o{index}", "type": "fog"}}"#));
    let objects = Vec::from_iter(objects).join(",\n");
    let text = format!(r#"{{"version": "1.5", "objects": [{objects}]}}"#);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.scene");
    fs::write(&file, &text).unwrap();

    let told = std::cell::RefCell::new(Vec::new());
    let note = |done| {
        told.borrow_mut().push(done);
        true
    };
    let loaded = load_stage_with(&file, &note).unwrap();
    let ids = loaded.value.objects.in_order().map(|(_, object)| object.file_id.to_string());
    assert!(ids.eq((0..COUNT).map(|index| format!("o{index}"))));
    assert_says(&lines(&loaded.warnings), &["objects[0]: ", "(and 39999 more like it)"]);
    assert!(told.borrow().first() == Some(&0.0) && told.borrow().is_sorted());
    assert!(load_stage_with(&file, &|_| false).is_err());

    let error = |text: String| {
        fs::write(&file, text).unwrap();
        load_stage_strictly(&file).unwrap_err().to_string()
    };
    let twice = edited(&text, "\"o39000\"", "\"o7\"");
    assert_says(&error(twice), &["a.scene:39001:13: objects[39000].file_id: duplicate"]);
    let damaged = edited(&edited(&text, "\"o9000\"", "9"), "\"o8000\"", "8");
    assert_says(&error(damaged), &["objects[8000].file_id"]);
}
