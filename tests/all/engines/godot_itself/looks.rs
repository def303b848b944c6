//! Every scene loads, and looks as it does here.

use super::*;
use crate::export_png::decode;

/// A scene, its source, the size of its picture, and the seconds that have passed.
type Shot<'a> = (&'a str, PathBuf, [u32; 2], f64);

/// Fails unless the mean difference of each picture from ours is under 2 of 255.
#[track_caller]
fn compare(game: &Game, shots: &[Shot]) -> Vec<Value> {
    let job = |(index, (scene, _, size, seconds)): (usize, &Shot)| json!({"scene": scene, "size": size, "pose": seconds, "picture": format!("{index}.png")});
    let nodes = game.probe(shots.iter().enumerate().map(job));
    let difference = |(index, (scene, source, [width, height], seconds)): (usize, &Shot)| {
        let options =
            format!("-o ours.png --renderer vello-cpu --size {width}x{height} --time {seconds}");
        let arguments = ["render", source.to_str().unwrap()].into_iter().chain(options.split(' '));
        assert_eq!(backlot(game.top(), &Vec::from_iter(arguments)).code, 0);
        let [ours, theirs] = [game.top().join("ours.png"), game.out().join(format!("{index}.png"))]
            .map(|it| decode(&it));
        let places = (0..*height).flat_map(|y| (0..*width).map(move |x| (x, y)));
        let of_pixel = |(x, y)| {
            (0..3)
                .map(|it| f64::from(ours.pixel(x, y)[it].abs_diff(theirs.pixel(x, y)[it])))
                .sum::<f64>()
        };
        let mean = places.map(of_pixel).sum::<f64>() / f64::from(3 * width * height);
        println!("{mean:.2} {scene} at {width} × {height}");
        mean
    };
    let found = Vec::from_iter(shots.iter().enumerate().map(difference));
    assert!(found.iter().all(|mean| *mean < 2.0), "{found:?}");
    nodes
}

#[test]
#[ignore = "needs Godot"]
fn all_that_is_built_in_loads_and_its_stages_look_as_ours_do() {
    let game = Game::empty();
    // As a new project is, with none of our settings.
    game.write("out/project.godot", "config_version=5\n");
    game.export(&content(""), &[]);
    game.import();
    let files = walkdir::WalkDir::new(game.out()).into_iter().map(|it| it.unwrap().into_path());
    let scenes = files.filter(|file| file.extension().is_some_and(|it| it == "tscn"));
    let scenes =
        Vec::from_iter(scenes.map(|file| json!({"scene": file.strip_prefix(game.out()).unwrap()})));
    assert!(scenes.len() > 200);
    println!("{} scenes load", game.probe(scenes).len());

    let starters = ["town_street", "living_room", "hillside", "cave"]
        .map(|it| format!("stages/starters/{it}"));
    let of_game = ["meadow", "mine", "peak"].map(|it| format!("sample_game/{it}"));
    let stages = Vec::from_iter(
        starters
            .iter()
            .chain(&of_game)
            .map(|it| (format!("{it}.tscn"), content(&format!("{it}.scene")))),
    );
    let mut shots = Vec::from_iter(
        stages.iter().map(|(scene, source)| (&**scene, source.clone(), [1920, 1080], 0.0)),
    );
    shots.extend(
        [&stages[0], &stages[2]]
            .map(|(scene, source)| (&**scene, source.clone(), [1152, 648], 7.0)),
    );
    compare(&game, &shots);
}

#[test]
#[ignore = "needs Godot"]
fn animations_have_our_poses_and_copies_of_prefabs_our_order() {
    let game = Game::empty();
    let arm = |id: &str, role: &str, at: Value, keys: Value| {
        with(
            json!({"file_id": id, "type": "prop", "asset_id": "arm.prop", "role": role, "position": at, "scale": xy(5.0, 5.0)}),
            keys,
        )
    };
    game.write_stage("arms", [
        arm("a", "still", xy(-1500.0, -1200.0), json!({"animation": "reach"})),
        arm("b", "block", xy(900.0, -900.0), json!({"animation": "reach", "animation_speed": 0.8, "flip_x": true, "rotation": 0.4})),
        arm("c", "support", xy(300.0, 300.0), json!({"animation": "bob", "animation_speed": 2, "animation_offset": 1.25})),
        with(placed("fox", "fox_explorer", "still", (-1200.0, 600.0)), json!({"animation": "walk"})),
    ]);
    let wall = |id: &str, x: f64, color: &str| json!({"file_id": id, "type": "wall_panel", "position": xy(x, -400.0), "size": xy(900.0, 800.0), "finish_id": "finish_wall_brick", "color": color});
    game.write_stage(
        "shed",
        [placed("box", "wooden_crate", "loose", (-300.0, -100.0)), wall("wall", 0.0, "#CC6644")]
            .into_iter()
            .chain(ground(-1..2)),
    );
    let copy = |id: &str, name: &str, x: f64| json!({"file_id": id, "type": "prefab", "asset_id": format!("{name}.scene"), "position": xy(x, 0.0)});
    game.write_stage(
        "lot",
        [copy("shed", "shed", 50.0), placed("lamp", "street_lamp", "still", (0.0, 0.0))],
    );
    game.write_stage(
        "street",
        [
            placed("car", "car", "still", (-700.0, -100.0)),
            copy("a", "shed", -1230.0),
            wall("between", -500.0, "#4466CC"),
            copy("b", "lot", 10.0),
            with(
                copy("c", "lot", 1100.0),
                json!({"flip_x": true, "scale": xy(1.5, 1.5), "rotation": 0.2}),
            ),
        ],
    );
    game.build();
    let shot = |scene, name: &str, seconds| {
        (scene, PathBuf::from(format!("content/{name}.scene")), [1920, 1080], seconds)
    };
    let nodes = compare(
        &game,
        &[
            shot("arms.tscn", "arms", 0.7),
            shot("arms.tscn", "arms", 1.6),
            shot("street.tscn", "street", 0.0),
        ],
    );

    for (nodes, seconds) in nodes.iter().zip([0.7, 1.6]) {
        let ours = played(&game, "arms", seconds);
        for (id, name) in [("a", "Arm"), ("b", "Arm_2"), ("c", "Arm_3")] {
            let grip = list(&ours["anchors"]).iter().find(|it| it["file_id"] == id).unwrap();
            let theirs = position(&nodes[format!("Main/{name}/grip")]["global_position"]);
            println!("{:.3} units from our anchor", theirs.distance(position(&grip["position"])));
            assert!(theirs.distance(position(&grip["position"])) < 1.0, "{id}: {theirs}, {grip}");
        }
    }
    for (id, scene) in [("a", "shed"), ("b", "lot"), ("c", "lot")] {
        assert_eq!(node(&nodes[2], id)["scene"], format!("res://{scene}@prefab.tscn"));
    }
}
