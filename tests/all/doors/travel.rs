//! The game that spans stages, with no window.

use backlot::internals::player::DoorNotice;

use super::*;
use crate::cli::backlot;

pub fn wait(game: &mut Game, seconds: f64) {
    game.run_until(game.steps() + (seconds * STEPS_A_SECOND as f64) as u64);
}

pub fn walk(game: &mut Game, direction: f64, seconds: f64) {
    game.simulation_mut().walk(direction);
    wait(game, seconds);
    game.simulation_mut().walk(0.0);
    wait(game, 0.3);
}

/// Walks until he arrives somewhere, and stops there.
#[track_caller]
pub fn walk_through(game: &mut Game, direction: f64) {
    let arrivals = |game: &Game| game.travel().unwrap().arrivals();
    let before = arrivals(game);
    game.simulation_mut().walk(direction);
    let has_arrived = (0..5 * STEPS_A_SECOND).any(|_| game.step() && arrivals(game) > before);
    assert!(has_arrived, "he got to {:?}", feet(game));
    walk(game, 0.0, 0.0);
}

pub fn notice(game: &Game) -> Option<DoorNotice> {
    game.travel().unwrap().notice().cloned()
}

fn crate_level(game: &Game) -> f64 {
    game.simulation().movers().iter().find(|it| it.pose.is_none()).unwrap().position.y
}

#[test]
fn a_socket_takes_him_at_once_and_takes_him_back_only_once_he_has_left_it() {
    let folder = Farm::new().saved();
    let mut game = game_at(&folder, "yard", None);
    walk_through(&mut game, 1.0);
    wait(&mut game, 2.0);
    assert_stands(&game, "barn", (10_000.0, 500.0));
    walk(&mut game, -1.0, 0.05);
    assert_eq!(stage_of(&game), "barn");

    walk(&mut game, 1.0, 0.6);
    walk_through(&mut game, -1.0);
    assert_stands(&game, "yard", (1500.0, 0.0));
    assert_eq!(game.travel().unwrap().warnings(), [""; 0]);
}

#[test]
fn he_walks_on_through_a_door_with_the_key_held() {
    let folder = Farm::new().saved();
    let mut game = game_at(&folder, "yard", None);
    walk(&mut game, 1.0, 2.5);
    assert_eq!(stage_of(&game), "barn");
    assert!(feet(&game).x > 12_000.0, "a lift waits for Use, but he is at {:?}", feet(&game));
}

#[test]
fn a_stage_is_as_it_was_left() {
    let folder = Farm::new().saved();
    let (mut quick, mut slow) = (game_at(&folder, "yard", None), game_at(&folder, "yard", None));
    for (game, seconds) in [(&mut quick, 0.6), (&mut slow, 1.6)] {
        walk_through(game, 1.0);
        walk(game, 1.0, seconds);
        walk_through(game, -1.0);
    }
    assert!((-19_000.0..-1000.0).contains(&crate_level(&quick)), "it is still falling");
    assert_eq!(crate_level(&slow), crate_level(&quick));
}

#[test]
fn the_game_is_the_same_however_long_a_stage_takes_to_load() {
    let folder = Farm::new().saved();
    let play = |jobs: Option<Jobs>| {
        let mut game = game_at(&folder, "yard", jobs.clone());
        while game.steps() < 400 {
            match game.steps() {
                0 => game.simulation_mut().walk(1.0),
                step if step % 37 == 0 => game.simulation_mut().jump(),
                200 => game.simulation_mut().walk(-1.0),
                _ => {}
            }
            while !game.step() {
                assert_eq!(notice(&game), Some(DoorNotice::Loading("Barn".into())));
                jobs.as_ref().unwrap().wait();
            }
        }
        (game.travel().unwrap().arrivals(), game.simulation().movers())
    };
    let on_the_spot = play(None);
    assert_eq!(on_the_spot.0, 3);
    assert_eq!(play(Some(Jobs::new(|| {}))), on_the_spot);
}

#[test]
fn a_one_way_connection_does_not_lead_back() {
    let mut farm = Farm::new();
    farm.world["connections"][0]["one_way"] = true.into();
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    walk_through(&mut game, 1.0);
    walk(&mut game, 1.0, 0.6);
    walk(&mut game, -1.0, 1.4);
    assert_eq!(stage_of(&game), "barn");
    assert!(feet(&game).x < 9500.0);
}

#[test]
fn a_fall_brings_him_back_to_the_door_that_he_came_by_and_not_through_it() {
    let mut farm = Farm::new();
    farm.barn[0] = ground(9800.0, 10_800.0, 500.0);
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    walk_through(&mut game, 1.0);
    walk(&mut game, 1.0, 0.8);
    wait(&mut game, 4.0);
    assert_stands(&game, "barn", (10_000.0, 500.0));
}

#[test]
fn he_lands_on_the_floor_of_a_door_that_overhangs_or_lies_far_from_the_stages_own_player() {
    let mut farm = Farm::new();
    let keeper = json!({"file_id": "keeper", "type": "stickman", "position": {"x": 5e6, "y": 0}});
    farm.barn[0] = ground(10_080.0, 14_000.0, 500.0);
    farm.barn.extend([keeper, ground(4.999e6, 5.001e6, 0.0)]);
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    walk_through(&mut game, 1.0);
    wait(&mut game, 2.0);
    assert_stands(&game, "barn", (10_100.0, 500.0));
    assert_eq!(game.simulation().movers().len(), 1);
}

#[test]
fn a_game_may_start_at_any_stage_or_endpoint() {
    let folder = Farm::new().saved();
    assert_stands(&game_at(&folder, "gate", None), "yard", (1500.0, 0.0));
    assert_stands(&game_at(&folder, "ladder", None), "barn", (11_500.0, 500.0));
    let mut game = game_at(&folder, "loft", None);
    wait(&mut game, 1.0);
    assert_stands(&game, "loft", (-700.0, -900.0));
    let objects = &game.travel().unwrap().scenery().stage.objects;
    assert_eq!(&*objects.get(game.simulation().player().unwrap()).unwrap().file_id, "farmer");
}

#[test]
fn a_missing_or_damaged_stage_is_a_door_that_says_why_it_stays_shut() {
    for (contents, cause) in [(None, "barn.scene"), (Some("{\"version\": "), "barn.scene:1")] {
        let folder = Farm::new().saved();
        let barn = folder.path().join("content/stages/barn.scene");
        contents.map_or_else(|| fs::remove_file(&barn), |text| fs::write(&barn, text)).unwrap();
        let mut game = game_at(&folder, "yard", None);
        walk(&mut game, 1.0, 1.0);
        assert!(matches!(notice(&game), Some(DoorNotice::Broken(_, why)) if why.contains(cause)));
        walk(&mut game, 1.0, 0.7);
        assert_eq!((stage_of(&game), notice(&game)), ("yard", None));
        walk(&mut game, -1.0, 1.5);
        let [warning] = game.travel().unwrap().warnings() else { panic!("it is told once") };
        assert!(warning.contains("\"Barn\" cannot be entered"), "{warning}");
    }
}

#[test]
fn an_endpoint_with_no_place_leads_to_where_its_stage_has_the_player() {
    let mut farm = Farm::new();
    farm.barn[1] =
        json!({"file_id": "keeper", "type": "stickman", "position": {"x": 13_000, "y": 500}});
    let folder = farm.saved();
    let mut game = game_at(&folder, "yard", None);
    walk_through(&mut game, 1.0);
    assert_stands(&game, "barn", (13_000.0, 500.0));
    assert!(game.travel().unwrap().warnings()[0].contains("of \"Barn\" has no place in its stage"));
}

#[test]
fn headless_play_names_the_stage_that_the_game_ends_in() {
    let mut farm = Farm::new();
    farm.yard[1]["route"] = json!([{"x": 2500, "y": 0}]);
    let folder = farm.saved();
    let play =
        |seconds| backlot(folder.path(), &["play", WORLD, "--headless", "--seconds", seconds]);
    let [early, late] =
        ["0.2", "5"].map(|it| serde_json::from_str::<Value>(&play(it).stdout).unwrap());
    assert_eq!((&early["stage"], &late["stage"]), (&json!("yard"), &json!("barn")));
    assert_eq!(late["objects"][0]["file_id"], "farmer");

    fs::remove_file(folder.path().join("content/stages/yard.scene")).unwrap();
    let failed = play("1");
    assert!(
        failed.code == 1 && failed.stderr.contains("\"Yard\" cannot be entered"),
        "{}",
        failed.stderr
    );
}

#[test]
fn the_ground_and_the_doors_in_a_prefab_take_part() {
    let mut farm = Farm::new();
    let inside = json!({"version": "2.0", "objects": farm.barn});
    farm.barn = vec![json!({"file_id": "all", "type": "prefab", "asset_id": "inside.scene",
        "position": {"x": 0, "y": 0}})];
    let folder = farm.saved();
    fs::write(folder.path().join("content/stages/inside.scene"), inside.to_string()).unwrap();
    let mut game = game_at(&folder, "yard", None);
    walk_through(&mut game, 1.0);
    wait(&mut game, 2.0);
    assert_stands(&game, "barn", (10_000.0, 500.0));
}
