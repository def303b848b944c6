//! One frame of a snapped vertex drag on land of 10,000 vertices and 5 km, drawn on the CPU:
//! `cargo bench --bench land`. The target is 4 ms.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use backlot::internals::app::project;
use backlot::internals::path::{NodeKind, Path};
use backlot::internals::stage::{Collision, Land, Object, Piece, Stage, save_stage};
use backlot::internals::ui::{Button, Input, Shortcut};
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Point, Vec2};

use crate::driver::Driver;

const VERTICES: u32 = 10_000;
/// 10,000 of these are 5 km.
const PITCH: f64 = 256.0;

fn top(index: u32) -> Point {
    let step = f64::from(index);
    Point::new(step * PITCH, 900.0 * (step / 17.0).sin() + 120.0 * (step / 2.3).sin())
}

/// Rolling hills, every vertex of whose top is smooth.
fn hills(style: Option<&str>) -> Stage {
    let tops = VERTICES - 2;
    let bottom = [top(tops - 1).x, 0.0].map(|x| Point::new(x, 4000.0));
    let mut path = Path::through((0..tops).map(top).chain(bottom), true);
    for index in 1..tops as usize - 1 {
        path.subpaths[0].set_kind(index, NodeKind::Smooth);
    }
    assert!(path.has_curves());
    let land =
        Land { path: path.into(), style: style.map(Into::into), collision: Collision::Solid };
    let objects = [Object::new("hills", Piece::Land(Box::new(land)))].into_iter().collect();
    Stage { objects, ..Stage::default() }
}

fn drag(criterion: &mut Criterion) {
    for (name, style) in [("plain", None), ("meadow", Some("res://content/land/grass.land"))] {
        let folder = tempfile::tempdir().unwrap();
        project::create(folder.path()).unwrap();
        let file = folder.path().join("content/hills.scene");
        save_stage(&hills(style), &file).unwrap();
        let mut app = Harness::new(&folder.path().join("user"));
        app.start(Some(&file));
        let vertex = top(VERTICES / 2);
        app.look_at(vertex, 0.25);
        app.press(Shortcut::ctrl('a'));
        app.press(Shortcut::plain('a'));
        let start = app.screen(vertex);
        app.begin_drag(start, start - Vec2::new(0.0, 40.0));
        app.draw();

        let mut frame = 0.0_f64;
        criterion.bench_function(&format!("land/vertex_drag/{name}"), |bencher| {
            bencher.iter(|| {
                frame += 0.2;
                let offset = Vec2::new(12.0 * frame.cos(), -60.0 + 30.0 * frame.sin());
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
