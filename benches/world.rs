//! How fast a world of 10,000 stages is indexed, validated and published:
//! `cargo bench --bench world`. Validating and publishing should take under 200 ms.

use backlot::formats;
use backlot::model::{
    Connection, Endpoint, EndpointKind, Side, World, WorldIndex, WorldRecord, WorldStage,
};
use criterion::{Criterion, criterion_group, criterion_main};

const SIDE: i32 = 100;

/// Stages of four tiles in a square, each joined to the next by sockets.
fn city() -> World {
    let mut world = World::new("City");
    let layer = world.info.layers[0].id.clone();
    let mut last_exit = None;
    for i in 0..SIDE * SIDE {
        let [x, y] = [i % SIDE * 2, i / SIDE * 2];
        let tiles = vec![[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        let mut stage = WorldStage::new(&format!("Block {i}"), layer.clone(), tiles);
        stage.scene = Some(format!("block_{}.scene", i % SIDE).into());
        let socket = |tile, side| Endpoint {
            required: false,
            ..Endpoint::new(stage.id.clone(), EndpointKind::Socket, tile, Some(side))
        };
        let (entry, exit) = (socket([x, y], Side::West), socket([x + 1, y], Side::East));
        if let Some(from) = last_exit.replace(exit.id.clone()) {
            world.records.push(WorldRecord::Connection(Connection::new(from, entry.id.clone())));
        }
        world.records.push(WorldRecord::Stage(stage));
        world.records.push(WorldRecord::Endpoint(entry));
        world.records.push(WorldRecord::Endpoint(exit));
    }
    world
}

fn worlds(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let [file, output] = ["city.world", "city.json"].map(|name| folder.path().join(name));
    for i in 0..SIDE {
        std::fs::write(folder.path().join(format!("block_{i}.scene")), "").unwrap();
    }
    let world = city();
    let index = WorldIndex::new(&world);
    let mut group = criterion.benchmark_group("world/10000");
    group.sample_size(10);
    group.bench_function("index", |bencher| bencher.iter(|| WorldIndex::new(&world)));
    group.bench_function("validate", |bencher| {
        bencher.iter(|| formats::world_problems(&index, &file));
    });
    group.bench_function("hash", |bencher| bencher.iter(|| index.content_hash()));
    group.bench_function("index, validate and publish", |bencher| {
        bencher.iter(|| {
            let index = WorldIndex::new(&world);
            assert_eq!(formats::check_world(&index, &file).errors, []);
            formats::publish(&index, &output).unwrap()
        });
    });
}

criterion_group!(benches, worlds);
criterion_main!(benches);
