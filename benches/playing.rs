//! A frame of Play through the whole app: `cargo bench --bench playing`.
//!
//! 500 loose props tumble in view in the town of 100,000 panels, on vello-cpu at 1920 × 1080. A
//! frame is a 60th of a second of physics, the interface and the drawing; it should take 16 ms.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;
#[path = "../tests/all/town.rs"]
pub mod town;

use std::time::{Duration, Instant};

use crate::driver::Driver;
use backlot::internals::document::Framing;
use backlot::internals::stage::{Object, Piece, PlacedProp, Placement, Role, Stage};
use backlot::internals::ui::{Key, Modifiers, Shortcut};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use harness::Harness;
use kurbo::Point;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// They fall for two seconds, and then heap up.
const FRAMES_OF_A_FALL: u32 = 240;
const KINDS: [&str; 5] =
    ["wooden_crate", "rubber_ball", "cardboard_box", "toy_block", "beach_ball"];
const COLUMNS: u32 = 25;
const PITCH: f64 = 360.0;

fn town_with_props() -> Stage {
    let mut stage = town::town(100_000);
    let street = stage.objects.iter().find_map(|(_, object)| match &object.piece {
        Piece::Terrain(terrain) => Some(terrain.bounds().y0),
        _ => None,
    });
    let street = street.unwrap();
    for index in 0..500 {
        let (column, row) = (f64::from(index % COLUMNS), f64::from(index / COLUMNS));
        let position =
            Point::new((column - 12.0 + row % 2.0 / 3.0) * PITCH, street - (row + 1.0) * PITCH);
        let kind = KINDS[(index + index / COLUMNS) as usize % KINDS.len()];
        let prop = PlacedProp {
            recolor: None,
            animation: None,
            asset: format!("{}/content/props/{kind}.prop", env!("CARGO_MANIFEST_DIR")).into(),
            placement: Placement { rotation: f64::from(index), ..Placement::at(position) },
            role: Role::Loose,
            draw_order: 0,
        };
        let (file_id, piece) = (format!("prop_{index}"), Piece::Prop(Box::new(prop)));
        stage.objects.push(Object::new(file_id, piece));
    }
    stage.camera = Framing { center: Point::new(0.0, street - 3600.0), zoom: 0.125 };
    stage
}

/// From the start. Returns the time of its mean frame.
fn fall(app: &mut Harness) -> Duration {
    app.press(Shortcut::new(Key::Function(5), Modifiers::SHIFT));
    app.draw();
    let start = Instant::now();
    for _ in 0..FRAMES_OF_A_FALL {
        app.skip(FRAME);
        assert!(app.draw().world_pixels() > 0, "the props must move, and be in view");
    }
    start.elapsed() / FRAMES_OF_A_FALL
}

fn playing(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.resize(1920, 1080, 1.0);
    app.play(&town::write_project(folder.path(), &town_with_props()));

    let mut group = criterion.benchmark_group("playing");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_secs(1));
    // Early frames cost less than late ones, so every sample is a whole fall.
    group.bench_function("a frame of 500 props in 100,000 panels", |bencher| {
        bencher.iter_custom(|frames| fall(&mut app).mul_f64(frames as f64))
    });
}

criterion_group!(benches, playing);
criterion_main!(benches);
