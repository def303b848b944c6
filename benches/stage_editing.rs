//! Editing 10,000 walls of a 100,000-panel town, through the real app and with its frames drawn:
//! `cargo bench --bench stage_editing`.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;
#[path = "../tests/all/town.rs"]
mod town;

use std::time::{Duration, Instant};

use crate::driver::Driver;
use backlot::internals::editor::Editing;
use backlot::internals::ui::{Button, Input, Key, Role, Shortcut};
use backlot::internals::workspaces::stage::StageWorkspace;
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Point, Vec2};

const PANELS: u32 = 100_000;
/// Of the square of walls that is selected.
const SIDE: f64 = 100.0;

/// The middle of the wall so many columns and rows from the one at the origin.
fn wall(cells: f64) -> Point {
    (town::CELL.to_vec2() * cells).to_point()
}

fn selected(app: &Harness) -> usize {
    app.workspace::<StageWorkspace>().editor().selection.len()
}

/// How long `act` and the frame that shows it take.
fn timed(app: &mut Harness, act: impl FnOnce(&mut Harness)) -> Duration {
    app.draw();
    let start = Instant::now();
    act(app);
    app.draw();
    start.elapsed()
}

/// The town has no empty spot at this zoom, so its corner is taken, from outside.
fn select_corner(app: &mut Harness, first: f64) {
    app.send(Input::PointerMoved(app.screen(wall(first - 4.0))));
    app.send(Input::Pressed(Button::Left));
    app.send(Input::PointerMoved(app.screen(wall(first + SIDE - 1.0))));
    app.send(Input::Released(Button::Left));
}

fn editing(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let app = &mut Harness::new(&folder.path().join("user"));
    app.start(Some(&town::write_project(folder.path(), &town::town(PANELS))));
    app.click(Role::Tab, "Objects");
    app.press(Shortcut::plain('s'));
    let first = -(f64::from(PANELS).sqrt().ceil() / 2.0).floor();
    app.look_at(wall(first + SIDE / 2.0), 0.01);
    let grip = app.screen(wall(first + SIDE / 2.0));
    let mut group = criterion.benchmark_group("10000 of 100000 walls");
    group.sample_size(10);

    let mut measure =
        |name: &str, app: &mut Harness, once: &dyn Fn(&mut Harness, u64) -> Duration| {
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|turns| (0..turns).map(|turn| once(app, turn)).sum());
            });
        };
    measure("select", app, &|app, _| {
        app.press(Key::Escape);
        app.press(Shortcut::plain('s'));
        timed(app, |app| select_corner(app, first))
    });
    select_corner(app, first);
    assert!(selected(app) >= 10_000, "{} are selected", selected(app));

    let step = |turn: u64| grip + Vec2::new(20.0 + 9.0 * (turn % 2) as f64, 12.0);
    app.begin_drag(grip, step(1));
    measure("drag step", app, &|app, _| {
        app.send(Input::PointerMoved(step(0)));
        timed(app, |app| app.send(Input::PointerMoved(step(1))))
    });
    app.send(Input::Released(Button::Left));
    app.press(Key::Enter);
    assert_eq!(app.pane().steps(), (vec!["Move Together"], 1));

    measure("undo", app, &|app, _| {
        let taken = timed(app, |app| app.press(Shortcut::ctrl('z')));
        app.press(Shortcut::ctrl('y'));
        taken
    });

    app.look_at(Point::ZERO, 0.125);
    app.click_on(Point::ZERO);
    assert_eq!(selected(app), 1);
    measure("nudge one and undo", app, &|app, _| {
        timed(app, |app| {
            app.press(Key::Right);
            app.press(Shortcut::ctrl('z'));
        })
    });
}

criterion_group!(benches, editing);
criterion_main!(benches);
