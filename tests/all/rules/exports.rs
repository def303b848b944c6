//! Rules as games get them.

use super::*;

#[test]
fn an_object_has_its_types_rules_and_its_own_with_fields_by_name() {
    let types = json!([{"id": "coin", "name": "Coin",
        "fields": [{"id": "f1", "name": "worth", "kind": "int", "default": 1}],
        "rules": [{"when": "player_enters", "if": [{"field": "f1", "above": 0}],
            "do": [{"add": "coins", "by": {"field": "f1"}}]}]}]);
    let own = json!([{"when": "dawn", "do": [{"win": true}]}, {"when": "use", "do": ["remove", {"fly": 1}]}]);
    let coin = with(area("coin", 900.0), json!({"type_id": "coin", "rules": own}));
    let folder = Level::of([coin]).types(types).rules(at_start(json!([{"add": "lives"}]))).saved();

    let stage = backlot::load_stage(folder.path().join(SCENE)).unwrap();
    let exported = serde_json::to_value(&stage).unwrap();
    assert_eq!(exported["rules"], at_start(json!([{"add": "lives", "by": 1}])));
    let objects = exported["objects"].as_array().unwrap();
    let ruled = Vec::from_iter(objects.iter().filter_map(|it| it.get("rules")));
    let expected = json!([
        {"when": "player_enters", "if": [{"field": "worth", "of": "self", "above": 0}],
            "do": [{"add": "coins", "by": {"field": "worth"}}]},
        {"when": "use", "do": [{"remove": "self"}]}]);
    assert_eq!(ruled, [&expected]);
    assert!(stage.warnings.iter().any(|it| it.starts_with("coin: rule 1: \"dawn\"")));
}

#[test]
fn a_damaged_file_of_types_fails_the_export_and_leaves_the_last_one() {
    let gate = with(area("gate", 900.0), json!({"type_id": "t1"}));
    let folder = Level::of([gate]).types(json!([{"id": "t1", "name": "Gate"}])).saved();
    let export =
        || crate::cli::backlot(folder.path(), &["export", SCENE, "--to", "json", "-o", "out"]);
    let written = || fs::read_to_string(folder.path().join("out/stages/level.json")).unwrap();
    assert_eq!(export().code, 0);
    fs::write(folder.path().join("types.json"), "{,").unwrap();
    let run = export();
    assert!(run.code == 1 && run.stderr.contains("types.json:1:2"), "{}", run.stderr);
    assert!(written().contains("Gate"));
}
