//! One frame of a snapped vertex drag in a prop of 100,000 vertices, drawn on the CPU:
//! `cargo bench --bench vertex_drag`. The target is 8 ms. It first prints what 1,000 nudges of one
//! vertex add to the memory of the process, which should be under 100 MB.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use std::f64::consts::TAU;

use crate::driver::Driver;
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, save_prop};
use backlot::internals::ui::{Button, Input, Key, Shortcut};
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Point, Vec2};

const VERTICES: u32 = 100_000;

/// Wavy rings side by side, with vertices about 3 units apart. The first starts at the origin.
fn rings(count: u32) -> Prop {
    let each = VERTICES / count;
    let radius = f64::from(each) * 3.0 / TAU;
    let ring = |index: u32| {
        let center = Point::new(f64::from(index % 32) * 2.0 - 1.0, f64::from(index / 32) * 2.0);
        let points = (0..each).map(|step| {
            let way = Vec2::from_angle(f64::from(step) * TAU / f64::from(each));
            (center.to_vec2() * radius + way * (radius - f64::from(step % 2))).to_point()
        });
        Shape::new(Geometry::Path(Path::through(points, true)), Material::Wood.style(), LayerId(0))
    };
    Prop { shapes: (0..count).map(ring).collect(), ..Prop::default() }
}

fn drag(criterion: &mut Criterion) {
    for (count, zoom) in [(1000, 0.5), (100, 4.0), (1, 4.0)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("rings.prop");
        save_prop(&rings(count), &file).unwrap();
        let mut app = Harness::new(&folder.path().join("user"));
        app.start(Some(&file));
        app.look_at(Point::ZERO, zoom);
        app.press(Shortcut::ctrl('a'));
        app.press(Shortcut::plain('a'));
        let start = app.screen(Point::ZERO);
        app.begin_drag(start, start + Vec2::new(0.0, 40.0));
        app.draw();

        let mut frame = 0.0_f64;
        criterion.bench_function(&format!("vertex_drag/{count}_shapes"), |bencher| {
            bencher.iter(|| {
                frame += 0.2;
                let offset = Vec2::new(12.0 * frame.cos(), 60.0 + 30.0 * frame.sin());
                app.send(Input::PointerMoved(start + offset));
                app.draw()
            });
        });
        app.send(Input::Released(Button::Left));
        assert_eq!(app.pane().steps().0, ["Move Vertex"]);
    }
}

/// The resident memory of the process in MB, where the system tells it as Linux does.
fn resident() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn nudges(_: &mut Criterion) {
    const NUDGES: u32 = 1000;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ring.prop");
    save_prop(&rings(1), &file).unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.start(Some(&file));
    app.look_at(Point::ZERO, 4.0);
    app.press(Shortcut::ctrl('a'));
    app.press(Shortcut::plain(']'));
    app.draw();
    let (before, start) = (resident(), std::time::Instant::now());
    for key in [Key::Right, Key::Down, Key::Left, Key::Up].into_iter().cycle().take(NUDGES as usize)
    {
        app.press(key);
        app.draw();
    }
    assert_eq!(app.pane().steps().1, NUDGES as usize);
    println!(
        "{NUDGES} nudges of one vertex among {VERTICES}: {:.1?} each",
        start.elapsed() / NUDGES
    );
    if let Some((before, after)) = before.zip(resident()) {
        println!("The process grew by {:.1} MB, from {before:.1} MB", after - before);
    }
}

criterion_group!(benches, nudges, drag);
criterion_main!(benches);
