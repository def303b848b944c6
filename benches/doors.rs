//! The longest frame of a walk through a door into the town of 100,000 panels:
//! `cargo bench --bench doors`.
//!
//! It is the whole app, on vello-cpu at 1920 × 1080. The door is next to the player, so the town is
//! still being loaded when he gets there. No frame should take over 100 ms.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;
#[path = "../tests/all/town.rs"]
pub mod town;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use backlot::internals::stage::{Marker, Object, Piece};
use backlot::internals::ui::{Input, Key};
use backlot::internals::workspaces::playing::Plays;
use backlot::internals::workspaces::world::WorldWorkspace;
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use driver::Driver;
use harness::Harness;
use kurbo::Point;
use serde_json::json;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const FRAMES_IN_TOWN: u32 = 60;
const PLAY: Key = Key::Function(5);

/// Returns the world's file.
fn write_world(folder: &Path) -> PathBuf {
    let mut stage = town::town(100_000);
    let street = stage.objects.iter().find_map(|(_, object)| match &object.piece {
        Piece::Terrain(terrain) => Some(terrain.bounds().y0),
        _ => None,
    });
    let position = Point::new(0.0, street.unwrap() - 64.0);
    let gate = Marker { position, rotation: 0.0, endpoint: Some("gate".into()) };
    stage.objects.push(Object::new("gate", Piece::Marker(gate)));
    town::write_project(folder, &stage);

    let porch = json!({"version": "2.0", "objects": [
        {"file_id": "floor", "type": "land", "position": {"x": 0, "y": 0},
         "subpaths": [{"closed": false, "points": [{"x": -2000, "y": 0}, {"x": 2000, "y": 0}]}]},
        {"file_id": "player", "type": "stickman", "position": {"x": 0, "y": 0}},
        {"file_id": "door", "type": "marker", "endpoint": "door", "position": {"x": 500, "y": -64}}]});
    fs::write(folder.join("content/stages/porch.scene"), porch.to_string()).unwrap();
    let world = json!({"version": "1.0", "id": "doors", "layers": [{"id": "ground", "name": "Ground"}],
        "stages": [
            {"id": "porch", "name": "Porch", "layer": "ground", "tiles": [[0, 0]], "scene": "stages/porch.scene"},
            {"id": "town", "name": "Town", "layer": "ground", "tiles": [[1, 0]], "scene": "stages/town.scene"}],
        "endpoints": [
            {"id": "door", "stage": "porch", "type": "socket", "tile": [0, 0], "side": "east"},
            {"id": "gate", "stage": "town", "type": "socket", "tile": [1, 0], "side": "west"}],
        "connections": [{"id": "in", "from": "door", "to": "gate"}]});
    let file = folder.join("content/doors.world");
    fs::write(&file, world.to_string()).unwrap();
    file
}

fn is_in_town(app: &Harness) -> bool {
    let game = app.workspace::<WorldWorkspace>().playback().game();
    game.and_then(|game| game.travel()).is_some_and(|travel| travel.stage_id() == "town")
}

/// Frames come as a screen asks for them, and none waits for the background.
fn longest_frame(app: &mut Harness) -> Duration {
    app.press(PLAY);
    app.send(Input::KeyDown { key: Key::Right, text: None, repeat: false });
    let (began, mut longest, mut in_town) = (Instant::now(), Duration::ZERO, 0);
    while in_town < FRAMES_IN_TOWN {
        let start = Instant::now();
        app.frame(FRAME);
        app.draw();
        longest = longest.max(start.elapsed());
        std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
        in_town += u32::from(is_in_town(app));
        assert!(began.elapsed() < Duration::from_secs(120), "he must get there");
    }
    app.send(Input::KeyUp(Key::Right));
    app.press(PLAY);
    longest
}

fn doors(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.resize(1920, 1080, 1.0);
    app.open(&write_world(folder.path()));

    let mut group = criterion.benchmark_group("doors");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_millis(100));
    group.bench_function("the longest frame into 100,000 panels", |bencher| {
        bencher.iter_custom(|walks| (0..walks).map(|_| longest_frame(&mut app)).sum())
    });
}

criterion_group!(benches, doors);
criterion_main!(benches);
