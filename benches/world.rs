//! How fast a world of 10,000 stages is indexed, validated, published, panned and edited:
//! `cargo bench --bench world`. Validating and publishing should take under 200 ms, and a frame of
//! panning, or an edit with its frame, under 16 ms.

#[path = "../tests/all/city.rs"]
mod city;
#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use std::time::{Duration, Instant};

use crate::driver::Driver;
use backlot::internals::app::Event;
use backlot::internals::render::{Renderer, RendererChoice};
use backlot::internals::ui::{Button, Input, Shortcut};
use backlot::internals::workspaces::world::{TILE, center_of};
use backlot::internals::world::{WorldIndex, check_world, publish, world_problems};
use city::{EDITS, LAYER_EDITS, city, start_over, write_city};
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;

const SIDE: i32 = 100;

fn worlds(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let (file, output) = (write_city(folder.path(), SIDE), folder.path().join("city.json"));
    let world = city(SIDE);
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
fn panning(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = write_city(folder.path(), SIDE);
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

/// From `inputs` to the frame that shows them. Like the window, it does not wait for jobs.
fn input_to_frame(app: &mut Harness, inputs: impl IntoIterator<Item = Input>) -> Duration {
    app.picture();
    let start = Instant::now();
    for input in inputs {
        app.queue(Event::Input(input));
    }
    app.update();
    app.draw();
    let taken = start.elapsed();
    app.settle();
    taken
}

/// Prints a table, since getting an edit ready takes far longer than the edit.
fn editing(_: &mut Criterion) {
    const TURNS: usize = 7;
    let folder = tempfile::tempdir().unwrap();
    let app = &mut Harness::new(&folder.path().join("user"));
    app.start(Some(&write_city(folder.path(), SIDE)));
    println!(
        "Input to frame in ms, median and most of {TURNS}\n{:16}{:>14}{:>14}",
        "", "Edit", "Undo"
    );
    for (label, edit) in EDITS.into_iter().chain(LAYER_EDITS) {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..TURNS {
            start_over(app);
            let inputs = edit(app);
            times[0].push(input_to_frame(app, inputs));
            assert_eq!(app.pane().steps(), (vec![label], 1));
            times[1].push(input_to_frame(app, Shortcut::ctrl('z').keystrokes()));
        }
        print!("{label:16}");
        for mut times in times {
            times.sort();
            let [median, most] = [TURNS / 2, TURNS - 1].map(|at| times[at].as_secs_f64() * 1e3);
            print!("{median:8.1}{most:6.1}");
        }
        println!();
    }
}

criterion_group!(benches, editing, worlds, panning);
criterion_main!(benches);
