//! How fast a world of 10,000 stages is indexed, validated, published and panned:
//! `cargo bench --bench world`. Validating and publishing should take under 200 ms, and a frame of
//! panning under 16 ms.

#[cfg(feature = "editor")]
#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use backlot::internals::stage::save_stage;
use backlot::internals::world::{
    Connection, Endpoint, EndpointKind, Side, World, WorldIndex, WorldRecord, WorldStage,
    check_world, publish, save_world, world_problems,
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
        bencher.iter(|| world_problems(&index, &file));
    });
    group.bench_function("hash", |bencher| bencher.iter(|| index.content_hash()));
    group.bench_function("index, validate and publish", |bencher| {
        bencher.iter(|| {
            let index = WorldIndex::new(&world);
            assert_eq!(check_world(&index, &file).errors, []);
            publish(&index, &output).unwrap()
        });
    });
}

/// Through the real app, on the best renderer that starts. Each iteration is one frame.
#[cfg(feature = "editor")]
fn panning(criterion: &mut Criterion) {
    use crate::driver::Driver;
    use backlot::internals::app::Event;
    use backlot::internals::render::{Renderer, RendererChoice};
    use backlot::internals::ui::{Button, Input};
    use backlot::internals::workspaces::world::{TILE, center_of};
    use harness::Harness;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("city.world");
    for i in 0..SIDE {
        let scene = folder.path().join(format!("block_{i}.scene"));
        save_stage(&Default::default(), &scene).unwrap();
    }
    save_world(&city(), &file).unwrap();
    let renderer = Renderer::new(RendererChoice::Auto, None).unwrap();
    let mut app = Harness::with_renderer(&folder.path().join("user"), renderer);
    app.start(Some(&file));
    let mut group = criterion.benchmark_group("world/10000/pan");
    group.sample_size(20);
    for (name, tile_pixels) in
        [("all in view", 3.5), ("far", 10.0), ("pictures", 24.0), ("names", 64.0)]
    {
        app.look_at(center_of([SIDE, SIDE]), tile_pixels / TILE);
        let from = app.camera().viewport().center();
        app.send(Input::PointerMoved(from));
        app.send(Input::Pressed(Button::Middle));
        let mut steps = (0..8).chain((1..=8).rev()).map(f64::from).cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let step = steps.next().unwrap();
                app.queue(Event::Input(Input::PointerMoved(from + (30.0 * step, 15.0 * step))));
                app.update();
                app.draw();
                app.renderer.finish();
            });
        });
        app.send(Input::Released(Button::Middle));
    }
}

#[cfg(feature = "editor")]
criterion_group!(benches, worlds, panning);
#[cfg(not(feature = "editor"))]
criterion_group!(benches, worlds);
criterion_main!(benches);
