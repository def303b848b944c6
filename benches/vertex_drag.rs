//! One frame of a snapped vertex drag in a prop of 100,000 vertices, drawn on the CPU:
//! `cargo bench --bench vertex_drag`. The target is 8 ms.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use std::f64::consts::TAU;

use crate::driver::Driver;
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, save_prop};
use backlot::internals::ui::{Button, Input, Shortcut};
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

criterion_group!(benches, drag);
criterion_main!(benches);
