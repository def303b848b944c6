//! Props fall, and come to rest where they do in Play.

use super::*;

/// For each loose prop: its id, how far from Play's place it ends, and how far from Play's angle.
fn misses(game: &Game, nodes: &Value, stage: &str, seconds: f64) -> Vec<(String, f64, f64)> {
    let miss = |ours: &Value| {
        let id = ours["file_id"].as_str().unwrap();
        let turn = number(&ours["rotation"]) - number(&node(nodes, id)["global_rotation"]);
        let distance = place_of(nodes, id).distance(position(&ours["position"]));
        (id.to_owned(), distance, turn.sin().atan2(turn.cos()).abs())
    };
    list(&played(game, stage, seconds)["objects"]).iter().map(miss).collect()
}

#[test]
#[ignore = "needs Godot"]
fn dropped_props_come_to_rest_where_play_has_them() {
    let game = Game::empty();
    let level = [
        "wooden_crate",
        "cardboard_box",
        "barrel",
        "stool",
        "toy_block",
        "armchair",
        "coffee_table",
        "basket",
        "post_box",
        "plank",
        "rubber_ball",
        "beach_ball",
    ];
    let loose =
        |id: &str, prop: &str, y: f64, keys: Value| with(placed(id, prop, "loose", (0.0, y)), keys);
    let fixed = |role: &str, prop: &str, y: f64, keys: Value| {
        with(placed(role, prop, role, (0.0, y)), keys)
    };
    // From much higher, or if they are rubber and not round, Play's bounces send them sideways by chance.
    let half_a_metre_up = |prop: &str| {
        -256.0
            - backlot::load_prop(content(&format!("props/{prop}.prop"))).unwrap().bounds.unwrap()[3]
    };
    let mut cases =
        Vec::from_iter(level.map(|it| vec![loose(it, it, half_a_metre_up(it), json!({}))]));
    let wide = json!({"scale": xy(2.0, 1.0)});
    cases.extend([
        vec![loose("tipped stool", "stool", -400.0, json!({"rotation": 1.3}))],
        vec![loose("stretched", "stool", -900.0, json!({"scale": xy(2.0, 1.5), "flip_x": true}))],
        vec![loose("from 20 m", "cardboard_box", -10_240.0, json!({}))],
        vec![loose("ball from 20 m", "rubber_ball", -10_240.0, json!({}))],
        vec![
            fixed("block", "wooden_crate", -400.0, wide.clone()),
            loose("on a block", "rubber_ball", -1500.0, json!({})),
        ],
        vec![
            fixed(
                "support",
                "plank",
                -600.0,
                with(wide, json!({"rotation": std::f64::consts::PI})),
            ),
            loose("on a support", "rubber_ball", -1200.0, json!({})),
        ],
        vec![
            fixed("still", "wooden_crate", -400.0, json!({})),
            loose("past scenery", "cardboard_box", -1200.0, json!({})),
        ],
        vec![
            loose("under", "wooden_crate", -300.0, json!({})),
            loose("stacked", "toy_block", -1200.0, json!({})),
        ],
    ]);
    let blocks = ground(-4..8 * cases.len() as i32);
    let spread = cases.into_iter().zip(0..).flat_map(|(objects, at)| {
        objects.into_iter().map(move |mut it| {
            it["position"]["x"] = json!(2048 * at);
            it
        })
    });
    game.write_stage("drops", spread.chain(blocks));
    game.build();
    let nodes = &game.probe([json!({"scene": "drops.tscn", "seconds": 30})])[0];
    let misses = misses(&game, nodes, "drops", 30.0);
    println!("{misses:.2?}");
    assert_eq!(misses.len(), 21);
    for (id, distance, turn) in misses {
        let is_ball = node(nodes, &id)["material"] == "rubber";
        assert!(distance < 32.0 && (is_ball || turn < 0.05), "{id}: {distance}, {turn}");
        assert_eq!(node(nodes, &id)["sleeping"], true, "{id}");
    }
}

#[test]
#[ignore = "needs Godot"]
fn friction_bounce_and_moving_blocks_act_as_in_play() {
    let game = Game::empty();
    let square = |side: f64| rectangle(-side, -side, side, side)[0]["points"].clone();
    let block = |material: &str| json!({"version": "3.0", "material_preset": material, "shapes": [{"fill_color": "#FF0000", "points": square(64.0)}]});
    for material in ["rubber", "metal"] {
        game.write(&format!("content/{material}.prop"), block(material));
    }
    let keys = json!([{"at": 0, "value": 0}, {"at": 0.5, "value": 0, "ease": [0.42, 0, 0.58, 1]}, {"at": 3, "value": 900}]);
    game.write("content/tray.prop", json!({"version": "3.0", "material_preset": "wood", "parts": [{"id": "top", "name": "Top"}],
        "shapes": [{"part": "top", "fill_color": "#00FF00", "points": square(256.0)}],
        "animations": [{"name": "go", "seconds": 3, "repeat": "once", "tracks": [{"part": "top", "property": "x", "keys": keys}]}]}));
    let own = |id: &str, prop: &str, role: &str, at: Value| json!({"file_id": id, "type": "prop", "asset_id": format!("{prop}.prop"), "role": role, "position": at});
    // A slope of 0.7 holds rubber, and not metal.
    let slope = |id: &str, x: f64| {
        json!({"file_id": id, "type": "land", "position": xy(x, 0.0),
            "subpaths": [{"closed": true, "points": [xy(-1000.0, -700.0), xy(5000.0, 3500.0), xy(-1000.0, 3500.0)]}]})
    };
    let on_slope = |id: &str, x: f64| {
        with(own(id, id, "loose", xy(x + 36.8, -52.6)), json!({"rotation": 0.7f64.atan()}))
    };
    game.write_stage(
        "slopes",
        [slope("a", 0.0), on_slope("rubber", 0.0), slope("b", 8000.0), on_slope("metal", 8000.0)],
    );
    game.write_stage(
        "ride",
        [
            with(own("tray", "tray", "block", xy(0.0, 0.0)), json!({"animation": "go"})),
            own("rider", "rubber", "loose", xy(0.0, -322.0)),
        ],
    );
    game.write_stage(
        "bounce",
        [
            own("pad", "rubber", "block", xy(0.0, 0.0)),
            placed("ball", "rubber_ball", "loose", (0.0, -1100.0)),
        ],
    );
    game.build();
    // The ball is then at the top of its first bounce.
    let runs = [("slopes", 1.2, 32.0), ("ride", 4.0, 16.0), ("bounce", 1.1, 48.0)];
    let nodes =
        game.probe(runs.map(
            |(stage, seconds, _)| json!({"scene": format!("{stage}.tscn"), "seconds": seconds}),
        ));
    for (nodes, (stage, seconds, most)) in nodes.iter().zip(runs) {
        let misses = misses(&game, nodes, stage, seconds);
        println!("{misses:.1?}");
        assert!(!misses.is_empty() && misses.iter().all(|it| it.1 < most), "{misses:?}");
    }
    assert!(place_of(&nodes[0], "metal").x > 8500.0 && place_of(&nodes[1], "rider").x > 800.0);
}
