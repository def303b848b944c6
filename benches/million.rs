//! Opening, snapping and saving in the town of 1,000,000 panels, through the real app at
//! 1920 × 1080: `cargo bench --bench million`.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;
#[path = "../tests/all/town.rs"]
mod town;

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::driver::Driver;
use backlot::internals::app::Event;
use backlot::internals::editor::Editing;
use backlot::internals::ui::{Button, Input, Key, Modifiers, Shortcut};
use backlot::internals::workspaces::stage::{StageWorkspace, snap_box};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Point, Rect, Vec2};

const FRAME: Duration = Duration::from_micros(16_667);

/// Pans at 60 frames a second until a save is done, and returns the longest frame. An autosave is
/// the same job.
fn longest_frame_of_a_save(app: &mut Harness) -> Duration {
    app.press(Key::Right);
    app.draw();
    let middle = app.camera().viewport().center().round();
    let save = Input::KeyDown { key: Key::Char('s'), text: None, repeat: false };
    let inputs = [
        Input::Modifiers(Modifiers::CTRL),
        save,
        Input::Modifiers(Modifiers::NONE),
        Input::PointerMoved(middle),
        Input::Pressed(Button::Middle),
    ];
    inputs.into_iter().for_each(|input| app.queue(Event::Input(input)));
    let (mut longest, mut step) = (Duration::ZERO, Vec2::new(15.0, 8.0));
    while app.desktop.title.contains('•') {
        let start = Instant::now();
        step = -step;
        app.queue(Event::Input(Input::PointerMoved(middle + step)));
        app.update();
        app.draw();
        longest = longest.max(start.elapsed());
        std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
    }
    app.send(Input::Released(Button::Middle));
    assert!(longest > Duration::ZERO, "there must be something to save");
    longest
}

fn million(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = town::write_project(folder.path(), &town::town(1_000_000));
    let open = || {
        let mut app = Harness::new(&folder.path().join("user"));
        app.resize(1920, 1080, 1.0);
        app.start(Some(&file));
        app.draw();
        app
    };
    let mut group = criterion.benchmark_group("million");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_secs(1));
    group.bench_function("open", |bencher| bencher.iter_with_large_drop(open));

    let app = &mut open();
    app.press(Shortcut::plain('s'));
    app.click_on(Point::ZERO);
    let (pointer, moved) = (app.pane().pointer().unwrap(), Rect::new(330.0, 250.0, 970.0, 730.0));
    let editor = app.workspace::<StageWorkspace>().editor();
    let snap = || snap_box(editor, black_box(moved), pointer.pixel, |_| true);
    assert!(!snap().guides.is_empty(), "it must meet a neighbour");
    group.bench_function("snap", |bencher| bencher.iter(snap));

    group.bench_function("the longest frame of a save", |bencher| {
        bencher.iter_custom(|saves| longest_frame_of_a_save(app).mul_f64(saves as f64));
    });
}

criterion_group!(benches, million);
criterion_main!(benches);
