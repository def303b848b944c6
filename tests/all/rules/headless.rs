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
