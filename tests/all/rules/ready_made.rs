//! The types that a new project comes with, each played.

use backlot::internals::app::project;
use backlot::internals::document::Named;
use backlot::internals::types::Types;

use super::*;

/// Each is an id, a type, a place and field values. It is placed as its card would place it.
fn play<const N: usize>(things: [(&str, &str, (f64, f64), Value); N], more: &[Value]) -> Played {
    let folder = tempfile::tempdir().unwrap();
    project::create(folder.path()).unwrap();
    let types = Types::of_project(folder.path()).unwrap();
    let placed = things.map(|(id, type_id, (x, y), fields)| {
        let type_def = types.get(type_id).unwrap();
        json!({"file_id": id, "type": "prop", "asset_id": type_def.prop, "position": {"x": x, "y": y},
            "role": type_def.role.unwrap().id(), "type_id": type_id, "fields": fields})
    });
    let level = Level::of(placed.into_iter().chain(more.iter().cloned()));
    fs::write(folder.path().join(SCENE), level.stage.to_string()).unwrap();
    let game = Played::of(folder);
    assert_eq!(game.troubles(), [""; 0]);
    game
}

fn marker(id: &str, x: f64, y: f64) -> Value {
    json!({"file_id": id, "type": "marker", "position": {"x": x, "y": y}})
}

#[test]
fn a_coin_counts_once_and_a_door_takes_a_key() {
    let mut game = play(
        [
            ("coin", "coin", (600.0, -400.0), json!({"coin_value": 5})),
            ("door", "locked_door", (1500.0, 0.0), json!({})),
            ("key", "key", (-800.0, -400.0), json!({})),
        ],
        &[],
    );
    assert!(game.walk(1.0, 2.0).feet().x < 1200.0);
    assert_eq!((game.get("coins"), game.seen("coin")), (5.0, None));
    assert_eq!(game.walk(-1.0, 1.3).get("keys"), 1.0);
    assert!(game.walk(1.0, 3.0).feet().x > 2000.0);
    assert_eq!(game.all(["coins", "keys"]), [5.0, 0.0]);
}

#[test]
fn a_hazard_and_an_enemy_send_the_player_back_to_the_checkpoint() {
    let mut game = play(
        [
            ("flag", "checkpoint", (1000.0, 0.0), json!({})),
            ("spikes", "hazard", (2500.0, 0.0), json!({})),
            ("beetle", "patrolling_enemy", (-3000.0, 0.0), json!({"enemy_path": "end"})),
        ],
        &[marker("end", -1500.0, 0.0)],
    );
    assert!((900.0..1500.0).contains(&game.walk(1.0, 1.6).feet().x));
    assert!(game.seen("beetle").unwrap().x > -2500.0);
    assert!(game.walk(-1.0, 2.4).feet().x > -500.0);
}

#[test]
fn a_lever_starts_and_stops_a_platform_and_opens_a_door() {
    let waits = json!({"platform_path": "top", "platform_waits": true});
    let mut game = play(
        [
            ("lever", "lever", (200.0, 0.0), json!({"lever_works": ["lift", "door"]})),
            ("lift", "moving_platform", (-2000.0, -200.0), waits),
            ("door", "locked_door", (1500.0, 0.0), json!({})),
        ],
        &[marker("top", -2000.0, -5000.0)],
    );
    let height = |game: &mut Played| -game.run(1.0).seen("lift").unwrap().y;
    let start = height(&mut game);
    assert!((height(game.press_use()) - start - 500.0).abs() < 60.0);
    assert_eq!(height(game.press_use()), height(&mut game));
    assert!(game.walk(1.0, 2.0).feet().x > 2000.0);
}

#[test]
fn a_sign_speaks_a_spring_throws_and_the_goal_wins() {
    let mut game = play(
        [
            ("sign", "sign", (-700.0, 0.0), json!({"sign_text": "Mind the spring"})),
            ("spring", "spring", (700.0, 0.0), json!({})),
            ("goal", "goal", (1100.0, -2200.0), json!({})),
        ],
        &[],
    );
    let bubbles = game.walk(-1.0, 0.4).simulation.rules().bubbles();
    assert_eq!(Vec::from_iter(bubbles.map(|it| it.text.to_owned())), ["Mind the spring"]);
    assert!(game.simulation.rules().progress().won_at.is_none());
    assert!(game.walk(1.0, 1.1).feet().y < -1500.0);
    assert!(game.run(1.5).simulation.rules().progress().won_at.is_some());
}

#[test]
fn a_coin_that_is_spawned_or_respawned_can_be_taken() {
    let actions = json!([{"respawn": {"object": "coin"}}, {"spawn": "res://content/props/coin.prop", "loose": false}]);
    let chest = ruled(
        marker("chest", 300.0, -400.0),
        json!([{"when": {"timer": 2}, "if": ["once"], "do": actions}]),
    );
    let mut game = play([("coin", "coin", (900.0, -400.0), json!({}))], &[chest]);
    assert_eq!(game.walk(1.0, 1.2).run(1.0).get("coins"), 1.0);
    assert!(game.seen("coin").is_some());
    assert_eq!(game.walk(-1.0, 1.5).get("coins"), 3.0);
}

#[test]
fn a_locked_door_that_cannot_swing_open_vanishes() {
    let wall = outlined("land", "wall", Rect::new(1500.0, -3000.0, 1800.0, 0.0));
    let wall = with(wall, json!({"type_id": "locked_door"}));
    let mut game = play([("key", "key", (-800.0, -400.0), json!({}))], &[wall]);
    assert!(game.walk(1.0, 2.0).feet().x < 1500.0);
    assert!(game.walk(-1.0, 1.6).walk(1.0, 3.0).feet().x > 2000.0);
}
