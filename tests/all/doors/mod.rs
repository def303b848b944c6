//! Doors, and playing a world through them; the modules here share these helpers.

mod connections;
mod exporting;
mod playing;
mod playtest;
mod ruled;
mod travel;
mod tying;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use backlot::internals::editor::Jobs;
use backlot::internals::player::{Destination, Game, GameFiles};
use backlot::internals::render::RendererChoice;
use backlot::internals::world::{WorldIndex, load_world};
use kurbo::Point;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desk::Desk;

const WORLD: &str = "content/worlds/farm.world";
const STEPS_A_SECOND: u64 = 120;

fn rect(x0: f64, y0: f64, x1: f64, y1: f64) -> Value {
    let points = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(|(x, y)| json!({"x": x, "y": y}));
    json!([{"closed": true, "points": points}])
}

fn ground(x0: f64, x1: f64, level: f64) -> Value {
    let subpaths = rect(x0, level, x1, level + 400.0);
    json!({"file_id": format!("ground{x0}"), "type": "land", "position": {"x": 0, "y": 0}, "subpaths": subpaths})
}

/// It is 400 wide about `x`, and reaches a little into the ground.
fn area(endpoint: &str, x: f64, level: f64) -> Value {
    let subpaths = rect(x - 200.0, level - 1000.0, x + 200.0, level + 50.0);
    json!({"file_id": format!("{endpoint}-area"), "type": "area", "endpoint": endpoint,
        "position": {"x": 0, "y": 0}, "subpaths": subpaths})
}

fn marker(endpoint: &str, x: f64, y: f64) -> Value {
    json!({"file_id": format!("{endpoint}-marker"), "type": "marker", "endpoint": endpoint, "position": {"x": x, "y": y}})
}

/// The farmer starts in the yard at 0, with a crate in the air behind him. Its gate at 1,500 leads
/// to the barn's door at 10,000, and the barn's ladder at 11,500 up to the loft's hatch at -700. Only
/// the yard has a player.
struct Farm {
    world: Value,
    yard: Vec<Value>,
    barn: Vec<Value>,
    loft: Vec<Value>,
}

impl Farm {
    fn new() -> Self {
        let stage = |id: &str, name: &str, x: i32| json!({"id": id, "name": name, "layer": "ground", "tiles": [[x, 0]], "scene": format!("res://content/stages/{id}.scene")});
        let world = json!({
            "version": "2.0", "id": "farm", "name": "Farm", "layers": [{"id": "ground", "name": "Ground"}],
            "stages": [stage("yard", "Yard", 0), stage("barn", "Barn", 1), stage("loft", "Loft", 3)],
            "endpoints": [
                {"id": "gate", "stage": "yard", "type": "socket", "tile": [0, 0], "side": "east"},
                {"id": "door", "stage": "barn", "type": "socket", "tile": [1, 0], "side": "west"},
                {"id": "ladder", "stage": "barn", "type": "lift", "tile": [1, 0]},
                {"id": "hatch", "stage": "loft", "type": "lift", "tile": [3, 0]}],
            "connections": [{"id": "in", "from": "gate", "to": "door"}, {"id": "up", "from": "ladder", "to": "hatch"}]});
        let farmer = json!({"file_id": "farmer", "type": "stickman", "position": {"x": 0, "y": 0}});
        let wooden_crate = json!({"file_id": "crate", "type": "prop", "asset_id": "../props/crate.prop",
            "position": {"x": -2000, "y": -20_000}});
        Self {
            world,
            yard: vec![
                ground(-3000.0, 3000.0, 0.0),
                farmer,
                wooden_crate,
                area("gate", 1500.0, 0.0),
            ],
            barn: vec![
                ground(8000.0, 14_000.0, 500.0),
                area("door", 10_000.0, 500.0),
                area("ladder", 11_500.0, 500.0),
            ],
            loft: vec![ground(-3000.0, 3000.0, -900.0), marker("hatch", -700.0, -950.0)],
        }
    }

    /// Returns the world's file.
    fn write(&self, folder: &Path) -> PathBuf {
        let put = |name: &str, json: &Value| {
            let file = folder.join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, json.to_string()).unwrap();
        };
        for (name, objects) in [("yard", &self.yard), ("barn", &self.barn), ("loft", &self.loft)] {
            let camera = json!({"position": {"x": 0, "y": -500}, "zoom": 0.25});
            let scene =
                json!({"version": "2.0", "scene_name": name, "camera": camera, "objects": objects});
            put(&format!("content/stages/{name}.scene"), &scene);
        }
        let points = &rect(-100.0, -100.0, 100.0, 100.0)[0]["points"];
        put("content/props/crate.prop", &json!({"version": "1.1", "shapes": [{"points": points}]}));
        put(WORLD, &self.world);
        folder.join(WORLD)
    }

    fn saved(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        self.write(folder.path());
        folder
    }

    fn desk(&self) -> Desk {
        Desk::on(RendererChoice::VelloCpu, |folder| self.write(folder))
    }
}

fn index_in(folder: &TempDir) -> Arc<WorldIndex> {
    Arc::new(WorldIndex::new(&load_world(&folder.path().join(WORLD)).unwrap().value))
}

/// `start` is the id of a stage or an endpoint.
fn game_at(folder: &TempDir, start: &str, jobs: Option<Jobs>) -> Game {
    let world = index_in(folder);
    let start = Destination::of(world.find_record(start).unwrap(), &world);
    Game::of_world(GameFiles::new(world, &folder.path().join(WORLD)), start, jobs).unwrap()
}

fn stage_of(game: &Game) -> &str {
    game.travel().unwrap().stage_id()
}

fn feet(game: &Game) -> Point {
    game.simulation().stickman().unwrap()
}

#[track_caller]
fn assert_stands(game: &Game, stage: &str, at: (f64, f64)) {
    assert_eq!(stage_of(game), stage);
    assert!(feet(game).distance(at.into()) < 150.0, "he is at {:?}", feet(game));
}
