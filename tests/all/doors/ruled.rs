//! Doors and rules together: Use, `requires`, `travel`, and what lasts from stage to stage.

use backlot::internals::player::DoorNotice;

use super::travel::{notice, wait, walk, walk_through};
use super::*;
use crate::cli::backlot;

/// An area that is no door.
fn trigger(x: f64, level: f64, when: &str, actions: Value) -> Value {
    let mut area = area(&format!("at{x}"), x, level);
    area.as_object_mut().unwrap().remove("endpoint");
    area["rules"] = json!([{"when": when, "do": actions}]);
    area
}

fn press_use(game: &mut Game) {
    game.simulation_mut().press_use();
    wait(game, 0.3);
}

#[track_caller]
fn walk_to(game: &mut Game, x: f64) {
    let direction = (x - feet(game).x).signum();
    game.simulation_mut().walk(direction);
    assert!(
        (0..10 * STEPS_A_SECOND).any(|_| game.step() && (feet(game).x - x) * direction > -60.0)
    );
    walk(game, 0.0, 0.0);
}

fn variable(game: &Game, name: &str) -> f64 {
    game.simulation().rules().progress().variables.get(name)
}

#[test]
fn a_lift_waits_for_use_and_takes_him_back_only_once_he_has_left_it() {
    let folder = Farm::new().saved();
    let mut game = game_at(&folder, "door", None);
    press_use(&mut game);
    walk_to(&mut game, 11_500.0);
    assert_eq!(notice(&game), Some(DoorNotice::Open("Loft".into(), false)));
    press_use(&mut game);
    assert_stands(&game, "loft", (-700.0, -900.0));
    press_use(&mut game);
    assert_eq!((stage_of(&game), notice(&game)), ("loft", None));

    walk_to(&mut game, 0.0);
    walk_to(&mut game, -700.0);
    press_use(&mut game);
    assert_stands(&game, "barn", (11_500.0, 500.0));
}

#[test]
fn down_chooses_among_the_ways_of_an_anchor() {
    let mut farm = Farm::new();
    for at in [2, 3] {
        farm.world["endpoints"][at]["type"] = "anchor".into();
    }
    let well = json!({"id": "well", "stage": "yard", "type": "anchor", "tile": [0, 0]});
    farm.world["endpoints"].as_array_mut().unwrap().push(well);
    let way = json!({"id": "down", "from": "ladder", "to": "well"});
    farm.world["connections"].as_array_mut().unwrap().push(way);
    farm.yard.push(marker("well", -900.0, -50.0));
    let folder = farm.saved();
    let mut game = game_at(&folder, "door", None);
    walk_to(&mut game, 11_500.0);
    wait(&mut game, 3.0);
    assert_eq!(notice(&game), Some(DoorNotice::Open("Loft".into(), true)));
    game.simulation_mut().drop_down();
    wait(&mut game, 0.3);
    assert_eq!(notice(&game), Some(DoorNotice::Open("Yard".into(), true)));
    press_use(&mut game);
    assert_stands(&game, "yard", (-900.0, 0.0));
}

/// The key lies at -1,000 in the yard, and the barn has a goal at 12,500.
pub fn locked_farm() -> Farm {
    let mut farm = Farm::new();
    farm.world["connections"][0]["requires"] = json!([{"variable": "keys", "at_least": 1}]);
    farm.yard.push(trigger(
        -1000.0,
        0.0,
        "player_enters",
        json!([{"add": "keys"}, {"remove": "self"}]),
    ));
    farm.barn.push(trigger(12_500.0, 500.0, "player_enters", json!([{"win": true}])));
    farm
}

/// It wins the locked farm within 5 seconds.
pub fn fetching_the_key() -> String {
    let turn = [json!({"at": 0.7, "release": "left"}), json!({"at": 0.7, "press": "right"})];
    json!([{"at": 0, "press": "left"}, turn[0], turn[1], {"at": 4.5, "release": "right"}])
        .to_string()
}

#[test]
fn a_connection_opens_once_what_it_requires_holds_and_variables_go_along() {
    let folder = locked_farm().saved();
    let mut game = game_at(&folder, "yard", None);
    walk_to(&mut game, 1500.0);
    assert!(matches!(notice(&game), Some(DoorNotice::Locked(_, why)) if why.contains("keys")));
    walk_to(&mut game, -1000.0);
    walk_through(&mut game, 1.0);
    assert_eq!((stage_of(&game), variable(&game, "keys")), ("barn", 1.0));

    walk(&mut game, 1.0, 0.6);
    walk_through(&mut game, -1.0);
    walk_to(&mut game, -1000.0);
    assert_eq!(variable(&game, "keys"), 1.0, "the key that was taken stays taken");
}

#[test]
fn a_recorded_input_wins_a_world_and_fails_to_without_the_key() {
    let folder = locked_farm().saved();
    let play = |input: String| {
        fs::write(folder.path().join("input.json"), input).unwrap();
        let arguments = ["play", WORLD, "--headless", "--seconds", "5", "--input", "input.json"];
        let result: Value =
            serde_json::from_str(&backlot(folder.path(), &arguments).stdout).unwrap();
        (result["stage"].clone(), result["won"].clone())
    };
    assert_eq!(play(fetching_the_key()), (json!("barn"), json!(true)));
    assert_eq!(play(r#"[{"at": 0, "press": "right"}]"#.into()), (json!("yard"), json!(false)));
}

#[test]
fn a_rule_travels_to_an_endpoint_or_a_stage_by_id_or_name() {
    for (place, stage, at) in
        [("ladder", "barn", (11_500.0, 500.0)), ("LOFT ", "loft", (-700.0, -900.0))]
    {
        let mut farm = Farm::new();
        farm.yard.push(trigger(-1000.0, 0.0, "player_enters", json!([{"travel": place}])));
        let folder = farm.saved();
        let mut game = game_at(&folder, "yard", None);
        walk_through(&mut game, -1.0);
        assert_stands(&game, stage, at);
    }
    let mut farm = Farm::new();
    farm.yard.push(trigger(0.0, 0.0, "start", json!([{"travel": "Moon"}])));
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    wait(&mut game, 0.2);
    assert!(game.travel().unwrap().warnings()[0].contains("a rule travels to \"Moon\""));
}

#[test]
fn rules_on_both_ends_of_a_lift_do_not_send_him_to_and_fro() {
    for (up, down) in [(json!(true), json!(true)), (json!("hatch"), json!("ladder"))] {
        let mut farm = Farm::new();
        farm.loft[1] = area("hatch", -700.0, -900.0);
        farm.barn[2]["rules"] = json!([{"when": "player_enters", "do": [{"travel": up}]}]);
        farm.loft[1]["rules"] = json!([{"when": "player_enters", "do": [{"travel": down}]}]);
        let folder = farm.saved();
        let mut game = game_at(&folder, "door", None);
        walk_through(&mut game, 1.0);
        assert_eq!((stage_of(&game), game.travel().unwrap().arrivals()), ("loft", 2));
    }
}

#[test]
fn a_door_that_a_rule_hides_leads_nowhere() {
    let mut farm = Farm::new();
    farm.yard[3]["rules"] = json!([{"when": "start", "do": [{"hide": "self"}]}]);
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    walk_to(&mut game, 2500.0);
    assert_eq!(stage_of(&game), "yard");
}

#[test]
fn he_respawns_at_the_last_checkpoint_in_whichever_stage() {
    let mut farm = Farm::new();
    farm.yard.push(trigger(700.0, 0.0, "player_enters", json!([{"checkpoint": "self"}])));
    farm.barn.push(trigger(12_500.0, 500.0, "player_enters", json!([{"respawn": "player"}])));
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    for _ in 0..2 {
        walk_through(&mut game, 1.0);
        assert_eq!(stage_of(&game), "barn");
        walk_through(&mut game, 1.0);
        assert_stands(&game, "yard", (700.0, 0.0));
    }
}
