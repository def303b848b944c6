//! `backlot play --headless --input`.

use super::*;
use crate::cli::backlot;

/// A key to the left; to the right a locked door, a step to jump onto, and the goal.
pub fn quest() -> Level {
    let key = json!([{"when": "player_enters", "do": [{"add": "keys"}, {"remove": "self"}]}]);
    let keys = |comparison: &str| json!([{"variable": "keys", comparison: 1}]);
    let lock = json!([
        {"when": {"use": "Unlock"}, "if": keys("at_least"), "do": [{"add": "keys", "by": -1}, {"remove": "self"}]},
        {"when": "use", "if": keys("below"), "do": [{"say": "It is locked."}]}]);
    let goal =
        json!([{"when": "player_enters", "do": [{"win": true}, {"spawn": file_of("cube")}]}]);
    let mut level = Level::of([
        ruled(prop("key", "cube", "still", (-700.0, -400.0)), key),
        ruled(prop("door", "door", "block", (1000.0, 0.0)), lock),
        outlined("land", "step", Rect::new(2000.0, -500.0, 8000.0, 0.0)),
        ruled(area("goal", 3000.0), goal),
        prop("box", "cube", "loose", (-1000.0, -900.0)),
    ]);
    level.types["variables"] = json!([{"name": "keys", "label": "Keys", "icon": file_of("cube")}]);
    level
}

fn play(input: &str) -> crate::cli::Run {
    let folder = quest().saved();
    fs::write(folder.path().join("run.json"), input).unwrap();
    backlot(folder.path(), &["play", SCENE, "--headless", "--seconds", "8", "--input", "run.json"])
}

#[test]
fn the_input_wins_with_the_key_and_not_without() {
    let rest = r#"{"at": 4, "press": "jump"}, {"at": 1, "press": "right"}, {"at": 3, "press": "use"},
        {"at": 4.5, "release": "jump"}"#;
    let fetch = r#"{"at": 0, "press": "left"}, {"at": 0.5, "release": "left"}"#;
    let outcome = |input: String| {
        let result: Value = serde_json::from_str(&play(&input).stdout).unwrap();
        [result["won"].clone(), result["variables"].clone()]
    };
    assert_eq!(outcome(format!("\u{feff}[{fetch},\r\n{rest}]")), [json!(true), json!({"keys": 0})]);
    assert_eq!(outcome(format!("[{rest}]")), [json!(false), json!({"keys": 0})]);
    assert_eq!(outcome(format!("[{fetch}]")), [json!(false), json!({"keys": 1})]);
}

#[test]
fn a_bad_input_file_is_refused_with_its_place_and_cause() {
    for (input, cause) in [
        (r#"[{"at": 1, "press": "fly"}]"#, "one of left, right, down, jump, use"),
        (r#"[{"at": -1, "press": "left"}]"#, "[0].at"),
        (r#"[{"press": "left"}]"#, "\"at\""),
        (r#"[{"at": 1}]"#, "needs either \"press\" or \"release\""),
        (r#"[{"at": 1, "press": "left", "for": 2}]"#, "has no use for \"for\""),
        (r#"{"at": 1, "press": "left"}"#, "list"),
    ] {
        let run = play(input);
        assert!(
            run.stdout.is_empty() && run.stderr.contains("run.json") && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn rules_that_cannot_work_or_were_stopped_are_warned_of() {
    let rules = json!([counting(json!("start"), "n"), counting(json!({"variable_changes": "n"}), "n"), {"when": "dawn"}]);
    let folder = Level::of([]).rules(rules).saved();
    let run = backlot(folder.path(), &["play", SCENE, "--headless", "--seconds", "1"]);
    assert!(run.stderr.contains("rule 2 of the stage feeds itself"), "{}", run.stderr);
    assert!(run.stderr.contains("rule 3 of the stage: \"dawn\" is not a word"), "{}", run.stderr);
}

#[test]
fn check_names_what_a_thing_counts_on_and_has_not_got() {
    let misspelt = at_start(
        json!([{"animate": "mvoe"}, {"animate": "move"}, {"sound": "pikup"}, {"sound": "pickup"}]),
    );
    let rules = json!([
        {"when": "start", "iff": [], "comment": "Ends at once", "do": ["win"]},
        {"when": "start", "do": [{"spawn": "../../types.json"}]}]);
    let marker = |id: &str, more| {
        with(json!({"file_id": id, "type": "marker", "position": {"x": 0, "y": 0}}), more)
    };
    let level = Level::of([
        ruled(
            with(prop("lift", "lift", "block", (0.0, 0.0)), json!({"animation": "old"})),
            misspelt,
        ),
        marker("ferry", json!({"type_id": "t1", "fields": {"way": null, "f2": "Oak"}})),
        marker("raft", json!({"type_id": "Ferry"})),
        json!({"file_id": "kit", "type": "prefab", "asset_id": "kit.scene", "position": {"x": 0, "y": 0}}),
        marker("kit/pin", json!({})),
    ]);
    let wood = json!({"id": "f2", "name": "wood", "kind": "enum", "values": [{"id": "v1", "name": "Oak"}]});
    let ferry = json!({"id": "t1", "name": "Ferry", "fields": [{"id": "f1", "name": "way", "kind": "reference"}, wood],
        "rules": at_start(json!([{"follow": {"field": "f1"}}]))});
    let folder = level.rules(rules).types(json!([ferry])).saved();
    let kit = json!({"version": "2.0", "objects": [marker("pin", json!({}))]});
    fs::write(folder.path().join(SCENE).with_file_name("kit.scene"), kit.to_string()).unwrap();
    let said = backlot(folder.path(), &["check", SCENE]).stderr;
    let wanted = [
        r#"its prop has no animation "old""#,
        r#"rule 1: it has no animation "mvoe""#,
        r#"rule 1: it has no sound "pikup""#,
        r#""way" is not set, so it goes nowhere"#,
        r#"the field "way" must be written as its id, "f1""#,
        r#""Oak" must be written as its id, "v1""#,
        r#"its type "Ferry" must be written as its id, "t1""#,
        r#"a piece of the prefab "kit" has the same id in a game"#,
        r#"rule 1: it has no use for "iff""#,
        r#"rule 2: "../../types.json" is neither a prop nor a stage"#,
    ];
    assert!(wanted.iter().all(|it| said.contains(it)), "{said}");
    assert_eq!(said.lines().count(), wanted.len(), "{said}");
}
