//! A step among 10,000 coins with rules, none of which is touched: `cargo bench --bench rules`.
//!
//! The player walks to and fro just under the lowest row. A step should take under 1 ms.

use std::fs;

use backlot::internals::graph::{Graph, Library};
use backlot::internals::sim::Simulation;
use backlot::internals::stage::load_stage;
use criterion::{Criterion, criterion_group, criterion_main};
use serde_json::{Value, json};

const COINS: u32 = 10_000;
const COLUMNS: u32 = 200;
const PITCH: f64 = 300.0;
const STEPS_EACH_WAY: u64 = 600;

fn box_of(x0: f64, y0: f64, x1: f64, y1: f64) -> Value {
    Value::from_iter([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(|(x, y)| json!({"x": x, "y": y})))
}

fn treasury(role: &str) -> Simulation {
    let folder = tempfile::tempdir().unwrap();
    let put =
        |name: &str, json: Value| fs::write(folder.path().join(name), json.to_string()).unwrap();
    let rule = json!({"when": "player_enters", "do": [{"add": "coins"}, {"remove": "self"}]});
    put(
        "types.json",
        json!({"version": "1.0", "types": [{"id": "coin", "name": "Coin", "rules": [rule]}]}),
    );
    put(
        "coin.prop",
        json!({"version": "1.1", "shapes": [{"points": box_of(-80.0, -80.0, 80.0, 80.0)}]}),
    );
    let coins = (0..COINS).map(|index| {
        let (column, row) = (f64::from(index % COLUMNS), f64::from(index / COLUMNS));
        let position = json!({"x": (column - 100.0) * PITCH, "y": -1100.0 - row * PITCH});
        json!({"file_id": format!("coin{index}"), "type": "prop", "asset_id": "coin.prop",
            "role": role, "type_id": "coin", "position": position})
    });
    let ground = json!({"file_id": "ground", "type": "land", "position": {"x": 0, "y": 0},
        "subpaths": [{"closed": true, "points": box_of(-40_000.0, 0.0, 40_000.0, 500.0)}]});
    let player = json!({"file_id": "player", "type": "stickman", "position": {"x": 0, "y": 0}});
    let objects = Value::from_iter([ground, player].into_iter().chain(coins));
    put("coins.scene", json!({"version": "2.0", "objects": objects}));

    let file = folder.path().join("coins.scene");
    let (stage, mut library) = (load_stage(&file).unwrap().value, Library::new(&file));
    Graph::new(&mut library, &stage);
    Simulation::new(&stage, &library)
}

fn step(simulation: &mut Simulation) {
    let lap = simulation.rules().progress().steps / STEPS_EACH_WAY;
    simulation.walk(if lap.is_multiple_of(2) { 1.0 } else { -1.0 });
    simulation.step();
    simulation.take_moved();
}

fn rules(criterion: &mut Criterion) {
    for role in ["still", "block"] {
        let mut simulation = treasury(role);
        let name = format!("a step among 10,000 coins with rules, {role}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| step(&mut simulation)));

        let coins = |it: &Simulation| it.rules().progress().variables.get("coins");
        assert_eq!(coins(&simulation), 0.0);
        simulation.jump();
        for _ in 0..60 {
            step(&mut simulation);
        }
        assert!(coins(&simulation) > 0.0, "the coins' rules must be live");
    }
}

criterion_group!(benches, rules);
criterion_main!(benches);
