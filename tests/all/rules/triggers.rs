//! Each When, and the order in which rules run.

use super::*;

fn meetings(words: [Value; 3]) -> Value {
    words
        .into_iter()
        .zip(["in", "out", "touched"])
        .map(|(when, name)| counting(when, name))
        .collect()
}

fn of_player() -> Value {
    meetings([json!("player_enters"), json!("player_leaves"), json!("player_touches")])
}

#[test]
fn the_player_enters_and_leaves_an_area_or_a_prop_once_each_way() {
    for host in [area("host", 1000.0), prop("host", "cube", "still", (1000.0, -400.0))] {
        let mut game = Level::of([ruled(host, of_player())]).play();
        assert_eq!(game.walk(1.0, 0.3).all(["in", "out"]), [0.0, 0.0]);
        assert_eq!(game.walk(1.0, 0.4).run(3.0).all(["in", "out", "touched"]), [1.0, 0.0, 1.0]);
        assert!(game.simulation.is_at_rest());
        assert_eq!(game.walk(1.0, 1.0).all(["in", "out"]), [1.0, 1.0]);
        assert_eq!(game.walk(-1.0, 2.0).all(["in", "out", "touched"]), [2.0, 2.0, 2.0]);
    }
}

#[test]
fn the_player_touches_a_solid_once_however_long_he_leans_on_it() {
    let mut game =
        Level::of([ruled(prop("door", "door", "block", (1000.0, 0.0)), of_player())]).play();
    assert_eq!(game.walk(1.0, 2.0).all(["touched", "out"]), [1.0, 0.0]);
    assert_near(game.feet(), (870.0, 0.0), 3.0);
    assert_eq!(game.walk(-1.0, 0.3).walk(1.0, 1.0).all(["touched", "out"]), [2.0, 1.0]);
}

#[test]
fn a_tagged_thing_enters_leaves_and_touches_and_others_do_not_count() {
    let rules = meetings(["enters", "leaves", "touches"].map(|word| json!({word: "cargo"})));
    let hoop = outlined("area", "hoop", Rect::new(-400.0, -2000.0, 4000.0, -800.0));
    let cargo = with(prop("a", "cube", "loose", (2000.0, -3000.0)), json!({"tags": ["cargo"]}));
    let other = prop("b", "cube", "loose", (3000.0, -3000.0));
    let mut level = Level::of([ruled(hoop, rules), cargo, other]);
    level.stage["objects"][0]["rules"] = json!([counting(json!({"touches": "cargo"}), "landed")]);
    let mut game = level.play();
    assert_eq!(game.run(0.75).all(["in", "out", "touched", "landed"]), [1.0, 0.0, 1.0, 0.0]);
    assert_eq!(game.run(3.0).all(["in", "out", "touched"]), [1.0; 3]);
    assert!(game.get("landed") >= 1.0);
}

#[test]
fn use_goes_to_the_nearest_thing_in_reach_and_else_to_the_stage() {
    let lever = |id, x| {
        let rules = json!([counting(json!({"use": format!("Pull {id}")}), id)]);
        ruled(prop(id, "cube", "still", (x, -400.0)), rules)
    };
    let level = Level::of([lever("far", 1700.0), lever("near", 1500.0)]);
    let mut game = level.rules(json!([counting(json!("use"), "stage")])).play();
    assert!(game.run(0.1).simulation.rules().hint().is_none());
    assert_eq!(game.press_use().all(["stage", "near", "far"]), [1.0, 0.0, 0.0]);
    assert_eq!(&*game.walk(1.0, 1.0).simulation.rules().hint().unwrap().text, "Pull near");
    assert_eq!(game.press_use().all(["stage", "near", "far"]), [1.0, 1.0, 0.0]);
}

#[test]
fn start_fires_once_and_a_timer_again_and_again() {
    let rules =
        json!([counting(json!("start"), "starts"), counting(json!({"timer": 0.5}), "ticks")]);
    let mut game = Level::of([]).rules(rules).play();
    assert_eq!(game.all(["starts", "ticks"]), [1.0, 0.0]);
    assert_eq!(game.run(0.49).get("ticks"), 0.0);
    assert_eq!(game.run(9.51).all(["starts", "ticks"]), [1.0, 20.0]);
}

#[test]
fn a_signal_reaches_all_who_listen_or_only_its_target() {
    let bell = |id| ruled(area(id, 3000.0), json!([counting(json!({"signal": "ring"}), id)]));
    let actions =
        json!([{"signal": "ring"}, {"signal": "ring", "to": {"object": "b"}}, {"signal": "knock"}]);
    let game = Level::of([bell("a"), bell("b")]).rules(at_start(actions)).play();
    assert_eq!(game.all(["a", "b"]), [1.0, 2.0]);
}

#[test]
fn a_variable_changes_only_when_its_value_does() {
    let actions =
        json!([{"set": "n", "to": 0}, {"set": "n", "to": 2}, {"set": "n", "to": 2}, {"add": "n"}]);
    let watcher =
        ruled(area("a", 3000.0), json!([counting(json!({"variable_changes": "n"}), "seen")]));
    assert_eq!(Level::of([watcher]).rules(at_start(actions)).play().all(["n", "seen"]), [3.0, 2.0]);
}

#[test]
fn the_stage_goes_first_then_objects_back_to_front_each_with_its_types_before_its_own() {
    // Doubling before each digit is added keeps their order in the sum.
    let digit =
        |it: u8| at_start(json!([{"add": "n", "by": {"variable": "n"}}, {"add": "n", "by": it}]));
    let types = json!([{"id": "t", "name": "T", "includes": ["base"], "rules": digit(3)},
        {"id": "base", "name": "Base", "rules": digit(2)}]);
    let first = with(area("z", 3000.0), json!({"type_id": "t", "rules": digit(4)}));
    let level = Level::of([first, ruled(area("a", 2000.0), digit(5))]).types(types);
    let expected = (1..=5).fold(0.0, |sum, it| 2.0 * sum + f64::from(it));
    assert_eq!(level.rules(digit(1)).play().get("n"), expected);
}

#[test]
fn a_stage_plays_the_same_whether_or_not_the_project_has_rules() {
    let crates = || {
        (0..6).map(|it| {
            prop(
                &format!("c{it}"),
                "cube",
                "loose",
                (900.0 + f64::from(it) * 70.0, -200.0 - f64::from(it) * 260.0),
            )
        })
    };
    let unused = json!([{"id": "t", "name": "T", "rules": at_start(json!([{"win": true}]))}]);
    let [plain, typed] = [Level::of(crates()), Level::of(crates()).types(unused)].map(|level| {
        let mut game = level.play();
        assert!(!game.walk(1.0, 2.0).simulation.rules().has_rules());
        game.simulation.movers()
    });
    assert_eq!(plain, typed);
}
