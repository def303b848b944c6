//! Seeded rules that do anything to anything.

use backlot::internals::motifs::Dice;

use super::*;

const NAMES: [&str; 11] =
    ["ground", "hero", "guard", "box", "block", "ledge", "lift", "wing", "ghost", "zone", "way"];

fn action(dice: &mut Dice) -> Value {
    let mut target = || match dice.between(0.0, 8.0) as usize {
        0 => json!("self"),
        1 => json!("other"),
        2 => json!({"tag": "junk"}),
        _ => json!({"object": dice.pick(&NAMES)}),
    };
    let (who, place) = (target(), target());
    let repeat = dice.pick(&["ping_pong", "loop", "once", "back"]);
    let speed = dice.pick(&[0.0, 300.0, -2000.0, 1e300]);
    match dice.between(0.0, 14.0) as usize {
        word @ 0..7 => {
            json!({(["show", "hide", "toggle", "remove", "stop", "respawn", "checkpoint"][word]): who})
        }
        7 => json!({"push": who, "direction": "away", "speed": speed}),
        8 | 9 => {
            json!({"follow": place, "who": who, "speed": speed, "repeat": repeat, "turn": dice.chance(0.5)})
        }
        10 => {
            json!({"spawn": file_of(dice.pick(&["cube", "lift"])), "at": place, "loose": dice.chance(0.5)})
        }
        11 => json!({"animate": "move", "on": who}),
        12 => json!({"say": "Hello", "above": who}),
        _ => json!({"wait": dice.between(0.0, 0.1)}),
    }
}

fn outcome(seed: u64) -> (String, usize) {
    let mut dice = Dice::new(seed as i64, 1);
    let mut level = Level::of([
        json!({"file_id": "guard", "type": "stickman", "position": {"x": 300, "y": 0}}),
        prop("box", "cube", "loose", (500.0, -700.0)),
        prop("block", "lance", "block", (-900.0, 0.0)),
        prop("ledge", "plank", "support", (500.0, -500.0)),
        prop("lift", "lift", "block", (900.0, -50.0)),
        prop("wing", "lift", "loose", (0.0, -1200.0)),
        prop("ghost", "cube", "still", (200.0, -300.0)),
        area("zone", 400.0),
        path("way", &[(0.0, -200.0), (900.0, -600.0), (-400.0, -100.0)]),
    ]);
    for object in level.stage["objects"].as_array_mut().unwrap() {
        let whens = [
            json!("start"),
            json!({"timer": dice.between(0.01, 1.0)}),
            json!("player_touches"),
            json!({"touches": "junk"}),
        ];
        let actions = Value::from_iter((0..3).map(|_| action(&mut dice)));
        object["rules"] = json!([{"when": dice.pick(&whens.each_ref()), "do": actions}]);
    }
    // What is spawned has its prop's tags, and so can be named.
    let (folder, mut junk) = (level.saved(), cube(Material::Wood));
    junk.info.tags.push("junk".into());
    save_prop(&junk, &folder.path().join("content/props/cube.prop")).unwrap();

    let mut game = Played::of(folder);
    let movers = game.walk(1.0, 0.4).walk(-1.0, 1.0).simulation.movers();
    assert!(movers.iter().all(|it| it.position.is_finite()), "seed {seed}: {movers:?}");
    (format!("{movers:?}"), game.simulation.rules().fired().count())
}

/// `RULE_SEEDS=1000` tries more.
#[test]
fn no_rules_panic_and_the_same_give_the_same_game() {
    let seeds = std::env::var("RULE_SEEDS").map_or(16, |count| count.parse().unwrap());
    let mut fired = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let first = outcome(seed);
        assert_eq!(first, outcome(seed), "seed {seed}");
        fired += first.1 as u64;
    }
    assert!(fired > 3 * seeds, "too few rules fire to try anything");
}
