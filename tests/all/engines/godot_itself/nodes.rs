//! What a game finds in the scenes: the user's own words, and the user's own scripts and scenes.

use super::*;

const DOOR: &str = "extends Node2D\n\n@export var cost: int = -1\n@export var says: String\n\
    @export var key: Node2D\n@export var stops: Array[Vector2]\n";

#[test]
#[ignore = "needs Godot"]
fn text_stays_text_and_fields_set_the_properties_of_bound_types() {
    let game = Game::empty();
    let field = |name: &str, kind: &str| json!({"id": name, "name": name, "kind": kind, "list": name == "stops"});
    let fields = [
        ("cost", "int"),
        ("says", "text"),
        ("key", "reference"),
        ("stops", "point"),
        ("script", "text"),
        (TRICKY, "text"),
    ];
    game.write("types.json", json!({"version": "1.0", "types": [
        {"id": "door", "name": TRICKY, "godot": "res://own/door.gd", "fields": fields.map(|(name, kind)| field(name, kind))},
        {"id": "pit", "name": "Pit", "godot": "res://own/it's [a] pit.tscn", "includes": ["door"]},
        {"id": "lost", "name": "Lost", "godot": "res://own/lost.gd"}]}));
    game.write("out/own/door.gd", DOOR);
    game.write(
        "out/own/it's [a] pit.tscn",
        "[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=\"door.gd\" id=\"1\"]\n\n\
        [node name=\"Pit\" type=\"Area2D\"]\nscript = ExtResource(\"1\")\n",
    );
    let mut arm = read(&game.top().join("content/arm.prop"));
    for name in ["/prop_name", "/parts/1/name", "/animations/1/name"] {
        *arm.pointer_mut(name).unwrap() = json!(TRICKY);
    }
    game.write("content/arm.prop", arm);
    let rules = json!([{"when": "use", "do": [{"say": TRICKY}, {"hide": {"object": "key"}}]}]);
    let door = json!({"file_id": "door", "type": "prop", "asset_id": "arm.prop", "role": "block", "position": xy(0.0, 0.0),
        "name": "Gate", "tags": [TRICKY], "type_id": "door", "animation": TRICKY, "rules": rules,
        "fields": {"cost": 3, "says": TRICKY, "key": "key", "stops": [xy(1.0, 2.0)], "script": "x", TRICKY: TRICKY}});
    let marker = |id: &str, keys: Value| {
        with(json!({"file_id": id, "type": "marker", "position": xy(5.0, 6.0)}), keys)
    };
    game.write_stage("hut", [door, marker("key", json!({"name": "Key"}))]);
    let copy = |id: &str, x: f64| json!({"file_id": id, "name": id, "type": "prefab", "asset_id": "hut.scene", "position": xy(x, 0.0)});
    let objects = json!([
        copy("A", 0.0),
        with(copy("B", 1000.0), json!({"overrides": {"door": {"name": "Back gate", "fields": {"cost": 9, "key": TRICKY}}}})),
        marker(TRICKY, json!({"name": TRICKY, "type_id": "lost"})),
        {"file_id": "pit", "type": "area", "position": xy(0.0, 0.0), "subpaths": rectangle(0.0, 0.0, 9.0, 9.0), "type_id": "pit", "fields": {"cost": 5}},
    ]);
    let layers = json!([{"id": "far", "name": TRICKY}, {"id": "main", "name": "Main"}]);
    game.write(
        "content/yard.scene",
        json!({"version": "2.0", "scene_name": TRICKY, "layers": layers, "objects": objects}),
    );
    let warnings = game.export(Path::new("content/yard.scene"), &["--godot-project"]);
    for said in
        ["Godot does not run rules", "the field \"script\"", "goes without \"res://own/lost.gd\""]
    {
        assert!(warnings.contains(said), "{warnings}");
    }
    game.import();
    let nodes = &game.probe([json!({"scene": "yard.tscn"})])[0];

    let (first, second) = (&nodes["Main/A/Gate"], &nodes["Main/B/Gate"]);
    assert_eq!(
        [&nodes["Main/A"]["scene"], &nodes["Main/B"]["scene"]],
        ["res://hut@prefab.tscn"; 2]
    );
    let texts = [
        &first["says"],
        &first["type"],
        &first["groups"][0],
        &first["fields"][TRICKY],
        &first["rules"][0]["do"][0]["say"],
        &node(nodes, TRICKY)["name"],
    ];
    assert_eq!(texts, [TRICKY; 6]);
    assert_eq!(first["rules"][0]["do"][1]["hide"]["object"], "../Key");
    assert_ne!(nodes["Main/A/Gate/AnimationPlayer"]["assigned_animation"], "");
    assert_eq!(
        (&first["class"], number(&first["cost"]), &first["key"]["node"]),
        (&json!("StaticBody2D"), 3.0, &json!("Main/A/Key"))
    );
    assert_eq!((&second["name"], number(&second["cost"])), (&json!("Back gate"), 9.0));
    assert_eq!(nodes[second["key"]["node"].as_str().unwrap()]["id"], TRICKY);
    assert_eq!(
        [first, second].map(|it| position(&it["stops"][0])),
        [Point::new(1.0, 2.0), Point::new(1001.0, 2.0)]
    );
    let pit = &nodes["Main/Pit"];
    assert_eq!((&pit["scene"], number(&pit["cost"])), (&json!("res://own/it's [a] pit.tscn"), 5.0));
}
