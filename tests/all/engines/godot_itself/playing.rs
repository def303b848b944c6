//! The project that runs: its player, and its way through a world.

use super::*;

#[test]
#[ignore = "needs Godot"]
fn the_sample_game_starts_with_one_command_and_its_fox_walks() {
    let game = Game::empty();
    game.export(&content("sample_game"), &["--godot-project"]);
    let said = game.godot(&[&HEADLESS[..], &["--verbose", "--quit-after", "30"]].concat());
    assert!(said.contains("res://sample_game/meadow.tscn"), "{said}");

    let job = |keys: Value| json!({"scene": "sample_game/fox_trail@world.tscn", "seconds": 1, "keys": keys});
    let nodes = game.probe([job(json!([])), job(json!([["Right", 0.3, 9]]))]);
    let [standing, walking] = [0, 1].map(|run| place_of(&nodes[run], "fox"));
    assert!((800.0..1100.0).contains(&(walking.x - standing.x)), "{standing}, {walking}");
    let plays = |nodes: &Value| {
        let mut all = nodes.as_object().unwrap().iter();
        all.find(|it| it.0.ends_with("Fox/Art/AnimationPlayer")).unwrap().1["assigned_animation"]
            .clone()
    };
    assert_eq!([plays(&nodes[0]), plays(&nodes[1])], ["idle", "walk"]);
}

#[test]
#[ignore = "needs Godot"]
fn the_player_climbs_jumps_through_supports_and_travels_through_doors() {
    let game = Game::empty();
    let hero = json!({"file_id": "hero", "type": "stickman", "position": xy(0.0, 0.0)});
    let stage = |name: &str, more: Vec<Value>| game.write_stage(name, ground(-12..24).chain(more));
    let step = json!({"file_id": "step", "type": "terrain", "asset_id": "step", "position": xy(512.0, -64.0)});
    let shelf = json!({"file_id": "shelf", "type": "land", "collision": "from_above", "position": xy(0.0, 0.0), "subpaths": rectangle(-300.0, -600.0, 300.0, -560.0)});
    stage(
        "course",
        vec![
            hero.clone(),
            step,
            shelf,
            placed("post", "post_box", "support", (1400.0, 0.0)),
            placed("box", "wooden_crate", "loose", (-900.0, -200.0)),
        ],
    );
    let rising = json!([{"points": [xy(-300.0, -500.0), xy(200.0, -520.0), xy(500.0, -700.0), xy(900.0, -1000.0), xy(2000.0, -1100.0)]}]);
    stage(
        "arch",
        vec![
            hero.clone(),
            json!({"file_id": "arch", "type": "land", "collision": "from_above", "position": xy(0.0, 0.0), "subpaths": rising}),
        ],
    );
    let door = |endpoint: &str, x: f64| json!({"file_id": endpoint, "type": "area", "endpoint": endpoint, "position": xy(x, 0.0), "subpaths": rectangle(-200.0, -900.0, 200.0, 100.0)});
    let lift = |endpoint: &str, x: f64| json!({"file_id": endpoint, "type": "marker", "endpoint": endpoint, "position": xy(x, -100.0)});
    stage("a", vec![hero, door("a_east", 1000.0), door("a_west", -1000.0)]);
    stage("b", vec![door("b_west", -2000.0), lift("b_lift", -2000.0)]);
    stage("c", vec![door("c_east", 0.0), lift("c_lift", 3000.0)]);
    let place = |id: &str, layer: &str, x: i32| json!({"id": id, "name": id, "layer": layer, "scene": format!("{id}.scene"), "tiles": [[x, 0]]});
    let socket = |id: &str, x: i32| json!({"id": id, "stage": id[..1], "type": "socket", "tile": [x, 0], "side": id[2..]});
    let anchor =
        |id: &str, x: i32| json!({"id": id, "stage": id[..1], "type": "anchor", "tile": [x, 0]});
    game.write("content/all.world", json!({"version": "2.0", "id": "all", "name": "All", "tile_size": 24, "layer_height": 24, "start": "a",
        "layers": [{"id": "low", "name": "Low", "level": 0}],
        "stages": [place("a", "low", 1), place("b", "low", 2), place("c", "low", 0)],
        "endpoints": [socket("a_east", 1), socket("a_west", 1), socket("b_west", 2), socket("c_east", 0), anchor("b_lift", 2), anchor("c_lift", 0)],
        "connections": [{"id": "ab", "from": "a_east", "to": "b_west"}, {"id": "bc", "from": "b_lift", "to": "c_lift"},
            {"id": "ac", "from": "a_west", "to": "c_east", "requires": [{"variable": "keys", "at_least": 1}]}]}));
    let warnings = game.build();
    assert!(game.out().join("all@world.tscn").exists(), "{warnings}");

    let job = |scene: &str, keys: Value| json!({"scene": scene, "seconds": 3, "keys": keys});
    let (course, world) = ("course.tscn", "all@world.tscn");
    let nodes = game.probe([
        job(course, json!([["Right", 0.1, 1.5]])),
        job(course, json!([["Space", 0.1, 1]])),
        job(course, json!([["Space", 0.1, 1], ["Down", 1.5, 1.6]])),
        job(course, json!([["Left", 0.1, 2]])),
        job(world, json!([["Right", 0.1, 0.6]])),
        job(world, json!([["Right", 0.1, 0.6], ["Right", 1, 1.4], ["Left", 1.6, 2]])),
        job(world, json!([["Right", 0.1, 0.6], ["E", 1.5, 1.6]])),
        job(world, json!([["Left", 0.1, 1.2]])),
        job("arch.tscn", json!([["Space", 0.1, 1], ["Right", 1.2, 2.1]])),
    ]);
    let feet = Vec::from_iter(nodes.iter().map(|it| place_of(it, "hero")));
    assert!(feet[0].x > 1900.0, "{feet:?}");
    assert_eq!([feet[1].y, feet[2].y].map(|y| (y / 10.0).round()), [-60.0, 0.0]);
    assert!(place_of(&nodes[3], "box").x < -1400.0);
    assert_eq!(
        Vec::from_iter(nodes[4..8].iter().map(|it| &it["."]["stage_id"])),
        ["b", "a", "c", "a"]
    );
    for (feet, x) in [(feet[4], -2000.0), (feet[5], 1000.0), (feet[6], 3000.0)] {
        assert!(feet.distance(Point::new(x, 0.0)) < 200.0 && feet.y.abs() < 2.0, "{feet}");
    }
    assert!(feet[7].x < -1400.0);
    assert!(feet[8].x > 1000.0 && feet[8].y < -900.0, "{feet:?}");
}
