//! Pushing, and following a path.

use super::*;

fn follow(more: Value) -> Value {
    with(json!({"follow": {"object": "way"}}), more)
}

#[test]
fn a_spring_throws_the_player_as_high_with_the_jump_key_as_without() {
    let rules = json!([{"when": "player_touches", "do": [{"push": "other", "speed": 6000}]}]);
    for (role, holds_jump) in [("block", false), ("block", true), ("still", false)] {
        let mut level =
            Level::of([ruled(prop("spring", "plank", role, (0.0, -40.0)), rules.clone())]);
        level.stage["objects"][1]["position"]["y"] = json!(-500);
        let mut game = level.play();
        if holds_jump {
            game.simulation.jump();
        }
        let highest = (0..150).map(|_| game.run(0.01).feet().y).fold(0.0, f64::min);
        // v² / 2g, with his gravity.
        assert!((highest + 40.0 + 2240.0).abs() < 60.0, "{role}: {highest}");
    }
}

#[test]
fn a_push_turns_with_the_pusher_or_leads_away_from_it() {
    let heading = |direction: &str, rotation: f64| {
        let actions = json!([{"push": {"object": "box"}, "direction": direction, "speed": 12000}]);
        let fan = json!({"file_id": "fan", "type": "marker", "position": {"x": 4000, "y": -5000},
            "rotation": rotation, "rules": at_start(actions)});
        let mut game = Level::of([fan, prop("box", "cube", "loose", (3000.0, -5000.0))]).play();
        let way = (game.run(0.1).seen("box").unwrap() - Point::new(3000.0, -5000.0)) / 1200.0;
        (way.x.round(), way.y.round())
    };
    let ways = ["up", "down", "left", "right", "away"].map(|it| heading(it, 0.0));
    assert_eq!(ways, [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0), (-1.0, 0.0)]);
    assert_eq!(heading("up", std::f64::consts::FRAC_PI_2), (1.0, 0.0));
}

#[test]
fn any_platform_that_follows_a_path_carries_the_player_and_a_box_and_then_all_rests() {
    let at = (0.0, -1500.0);
    let platforms = [
        prop("platform", "plank", "block", at),
        prop("platform", "plank", "support", at),
        prop("platform", "lift", "block", at),
        prop("platform", "lift", "support", at),
        outlined("land", "platform", Rect::new(-500.0, -1500.0, 500.0, -1400.0)),
    ];
    for platform in platforms {
        for (x, y) in [(1200.0, 0.0), (0.0, -1200.0), (-600.0, 800.0)] {
            // It waits until they have fallen asleep.
            let rules =
                at_start(json!([{"wait": 3}, follow(json!({"speed": 400, "repeat": "once"}))]));
            let way = path("way", &[at, (x, at.1 + y)]);
            let way =
                if platform["type"] == "land" { path("way", &[(0.0, 0.0), (x, y)]) } else { way };
            let rider = prop("box", "cube", "loose", (200.0, -1600.0));
            let mut level = Level::of([ruled(platform.clone(), rules), way, rider]);
            level.stage["objects"][1]["position"] = json!({"x": -250, "y": -1500});
            let mut game = level.play();
            let start = game.seen("platform").unwrap();
            assert_near(game.run(10.0).seen("platform"), (start.x + x, start.y + y), 0.5);
            assert_near(game.feet(), (x - 250.0, y - 1500.0), 15.0);
            assert_near(game.seen("box"), (x + 200.0, y - 1600.0), 60.0);
            assert!(game.simulation.is_at_rest(), "{platform}");
        }
    }
}

#[test]
fn each_way_to_repeat_and_stopping() {
    let way = path("way", &[(2000.0, -2000.0), (3000.0, -2000.0)]);
    let places = |actions: Value| {
        let bird = ruled(prop("bird", "cube", "still", (2000.0, -2000.0)), at_start(actions));
        let mut game = Level::of([bird, way.clone()]).play();
        [(); 5].map(|_| game.run(0.5).seen("bird").unwrap().x.round() - 2000.0)
    };
    let lap = |repeat: &str| follow(json!({"speed": 1000, "repeat": repeat}));
    assert_eq!(places(json!([lap("ping_pong")])), [500.0, 1000.0, 500.0, 0.0, 500.0]);
    assert_eq!(places(json!([lap("once")])), [500.0, 1000.0, 1000.0, 1000.0, 1000.0]);
    assert_eq!(
        places(json!([lap("once"), {"wait": 1.5}, lap("back")])),
        [500.0, 1000.0, 1000.0, 500.0, 0.0]
    );
    let paused =
        json!([lap("ping_pong"), {"wait": 1.5}, {"stop": "self"}, {"wait": 0.5}, lap("ping_pong")]);
    assert_eq!(places(paused), [500.0, 1000.0, 500.0, 500.0, 0.0]);
}

#[test]
fn a_loop_goes_from_the_end_straight_to_the_start() {
    let way = path("way", &[(2000.0, -2000.0), (2400.0, -2000.0), (2400.0, -2300.0)]);
    let rules = at_start(json!([follow(json!({"speed": 1000, "repeat": "loop"}))]));
    let mut game =
        Level::of([ruled(prop("bird", "cube", "still", (2000.0, -2000.0)), rules), way]).play();
    assert_near(game.run(0.95).seen("bird"), (2200.0, -2150.0), 0.1);
    assert_near(game.run(0.35).seen("bird"), (2100.0, -2000.0), 0.1);
}

#[test]
fn a_platform_that_moved_while_hidden_appears_without_flinging_anything() {
    for (name, role) in [("plank", "block"), ("lift", "block"), ("plank", "loose")] {
        let actions = json!([follow(json!({"speed": 1000})), {"hide": "self"}, {"wait": 2}, {"show": "self"}]);
        let platform = ruled(prop("platform", name, role, (2000.0, -120.0)), at_start(actions));
        let way = path("way", &[(2000.0, -120.0), (7000.0, -120.0)]);
        let mut game =
            Level::of([platform, way, prop("box", "cube", "loose", (2650.0, -100.0))]).play();
        assert_near(game.run(2.5).seen("box"), (2650.0, -100.0), 2.0);
    }
}

#[test]
fn an_enemy_turns_round_with_all_that_it_touches_by() {
    for role in ["still", "block", "loose"] {
        // Its origin never comes near him: only its lance does, once it faces left.
        let rules = json!([{"when": "start", "do": [follow(json!({"speed": 1000, "turn": true}))]},
            counting(json!("player_touches"), "hits")]);
        let way = path("way", &[(800.0, 0.0), (2800.0, 0.0)]);
        let mut game =
            Level::of([ruled(prop("enemy", "lance", role, (800.0, 0.0)), rules), way]).play();
        assert_near(game.run(1.0).seen("enemy"), (2250.0, -500.0), 2.0);
        assert_near(game.run(2.0).seen("enemy"), (1350.0, -500.0), 2.0);
        assert_eq!(game.get("hits"), 0.0);
        assert!(game.run(0.99).get("hits") >= 1.0, "{role}");
        assert_eq!(
            game.feet().x < -100.0,
            role != "still",
            "{role} pushes him only if it is solid"
        );
    }
}

#[test]
fn a_stickman_patrols_through_the_player() {
    let rules = json!([{"when": "start", "do": [follow(json!({"speed": 1000}))]}, counting(json!("player_enters"), "met")]);
    let guard = json!({"file_id": "guard", "type": "stickman", "position": {"x": 1000, "y": 0}, "rules": rules});
    let mut game = Level::of([guard, path("way", &[(1000.0, 0.0), (-1000.0, 0.0)])]).play();
    assert_eq!(game.run(4.0).get("met"), 2.0);
    assert!((game.seen("guard").unwrap().x - 1000.0).abs() < 60.0);
}
