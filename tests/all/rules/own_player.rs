//! Rules and the user's own player.

use super::*;

/// The player is the plank that rises in its animation, at half its size: 500 wide and 20 tall.
fn level(objects: impl IntoIterator<Item = Value>) -> Level {
    let mut level = Level::of(objects);
    level.stage["objects"][1] = json!({"file_id": "hero", "type": "player", "asset_id": file_of("lift"),
        "position": {"x": 0, "y": -20}, "scale": {"x": 0.5, "y": 0.5}, "body_width": 1000});
    level
}

#[test]
fn it_meets_what_its_own_body_reaches() {
    let entered = |object, name| ruled(object, json!([counting(json!("player_enters"), name)]));
    let overhead = outlined("area", "overhead", Rect::new(-200.0, -900.0, 200.0, -100.0));
    let mut game =
        level([entered(area("beside", 400.0), "beside"), entered(overhead, "overhead")]).play();
    assert_eq!(game.run(0.1).all(["beside", "overhead"]), [1.0, 0.0]);
}

#[test]
fn an_animation_that_a_rule_starts_plays_until_it_ends() {
    let mut level = level([]);
    level.stage["objects"][1]["rules"] = at_start(json!([{"animate": "move"}]));
    let mut game = level.play();
    let is_animated =
        |game: &Played| game.graph.node(game.id("hero")).unwrap().animated().is_some();
    assert!(is_animated(game.run(1.9)) && !game.simulation.is_at_rest());
    assert!(!is_animated(game.run(0.2)));
}

#[test]
fn it_is_played_on_a_stage_without_a_window() {
    let folder =
        level([ruled(area("goal", 3000.0), json!([{"when": "player_enters", "do": ["win"]}]))])
            .saved();
    fs::write(folder.path().join("run.json"), r#"[{"at": 0, "press": "right"}]"#).unwrap();
    let arguments = ["play", SCENE, "--headless", "--seconds", "3", "--input", "run.json"];
    let run = crate::cli::backlot(folder.path(), &arguments);
    assert_eq!(run.stderr, "");
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["won"], true);
}
