//! Rules: their files, what they do in play, and what a player sees of them.

mod actions;
mod cap;
mod conditions;
mod exports;
mod files;
mod headless;
mod moving;
mod own_player;
mod prefabs;
mod random;
mod ready_made;
mod triggers;
mod window;

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::document::Id;
use backlot::internals::graph::{Graph, Library};
use backlot::internals::prop::{Channel, Material, Repeat, save_prop};
use backlot::internals::sim::Simulation;
use backlot::internals::stage::load_flat_stage;
use kurbo::{Point, Rect};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::physics::animated::moving;
use crate::physics::{cube, drawn};

const SCENE: &str = "content/stages/level.scene";

/// Ground whose top is y = 0, with the player, "hero", at x = 0.
struct Level {
    stage: Value,
    types: Value,
}

fn points(corners: &[(f64, f64)]) -> Value {
    corners.iter().map(|(x, y)| json!({"x": x, "y": y})).collect()
}

fn outlined(kind: &str, id: &str, Rect { x0, y0, x1, y1 }: Rect) -> Value {
    let points = points(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)]);
    json!({"file_id": id, "type": kind, "position": {"x": 0, "y": 0},
        "subpaths": [{"closed": true, "points": points}]})
}

/// On the ground, 400 wide about `x`.
fn area(id: &str, x: f64) -> Value {
    outlined("area", id, Rect::new(x - 200.0, -1000.0, x + 200.0, 0.0))
}

fn path(id: &str, corners: &[(f64, f64)]) -> Value {
    json!({"file_id": id, "type": "path", "position": {"x": 0, "y": 0},
        "subpaths": [{"closed": false, "points": points(corners)}]})
}

/// `name` is one of those that [`Level::write`] saves.
fn prop(id: &str, name: &str, role: &str, (x, y): (f64, f64)) -> Value {
    json!({"file_id": id, "type": "prop", "asset_id": file_of(name), "role": role,
        "position": {"x": x, "y": y}})
}

fn file_of(name: &str) -> String {
    format!("res://content/props/{name}.prop")
}

/// With the keys of `more`.
fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn ruled(object: Value, rules: Value) -> Value {
    with(object, json!({"rules": rules}))
}

/// A rule that counts how often it fires.
fn counting(when: Value, variable: &str) -> Value {
    json!({"when": when, "do": [{"add": variable}]})
}

fn at_start(actions: Value) -> Value {
    json!([{"when": "start", "do": actions}])
}

impl Level {
    fn of(objects: impl IntoIterator<Item = Value>) -> Self {
        let ground = outlined("land", "ground", Rect::new(-8000.0, 0.0, 8000.0, 400.0));
        let hero = json!({"file_id": "hero", "type": "stickman", "position": {"x": 0, "y": 0}});
        let objects = Vec::from_iter([ground, hero].into_iter().chain(objects));
        let camera = json!({"position": {"x": 0, "y": -500}, "zoom": 0.2});
        let stage = json!({"version": "2.0", "camera": camera, "objects": objects});
        Self { stage, types: json!({"version": "1.0", "types": []}) }
    }

    fn rules(mut self, rules: Value) -> Self {
        self.stage["rules"] = rules;
        self
    }

    fn types(mut self, types: Value) -> Self {
        self.types["types"] = types;
        self
    }

    /// Returns the stage's file.
    fn write(&self, folder: &Path) -> PathBuf {
        let plank = || drawn("plank", Material::Wood, "M-500 0H500V40H-500Z");
        let props = [
            ("cube", cube(Material::Wood)),
            ("door", drawn("door", Material::Wood, "M-50 -1200H50V0H-50Z")),
            // All of it lies to the right of its origin.
            ("lance", drawn("lance", Material::Metal, "M0 -600H900V-400H0Z")),
            ("plank", plank()),
            ("lift", moving(plank(), Channel::Y, Repeat::Once, &[(0.0, 0.0), (2.0, -800.0)])),
        ];
        for inner in ["content/props", "content/stages"] {
            fs::create_dir_all(folder.join(inner)).unwrap();
        }
        for (name, prop) in props {
            save_prop(&prop, &folder.join(format!("content/props/{name}.prop"))).unwrap();
        }
        fs::write(folder.join("types.json"), self.types.to_string()).unwrap();
        fs::write(folder.join(SCENE), self.stage.to_string()).unwrap();
        folder.join(SCENE)
    }

    fn saved(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        self.write(folder.path());
        folder
    }

    fn play(&self) -> Played {
        Played::of(self.saved())
    }
}

/// A simulation, with the picture that it keeps current.
struct Played {
    simulation: Simulation,
    graph: Graph,
    _folder: TempDir,
}

impl Played {
    fn of(folder: TempDir) -> Self {
        let file = folder.path().join(SCENE);
        let (stage, mut library) = (load_flat_stage(&file).unwrap().value, Library::new(&file));
        let graph = Graph::new(&mut library, &stage);
        let mut played =
            Self { simulation: Simulation::new(&stage, &library), graph, _folder: folder };
        played.simulation.start();
        played.run(0.0);
        played
    }

    fn run(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 120.0).round() as u32 {
            self.simulation.step();
        }
        self.graph.update(self.simulation.take_moved());
        self
    }

    /// He covers 1,500 units a second, and then comes to a stop.
    fn walk(&mut self, direction: f64, seconds: f64) -> &mut Self {
        self.simulation.walk(direction);
        self.run(seconds).simulation.walk(0.0);
        self.run(0.2)
    }

    fn press_use(&mut self) -> &mut Self {
        self.simulation.press_use();
        self.run(0.05)
    }

    fn get(&self, variable: &str) -> f64 {
        self.simulation.rules().progress().variables.get(variable)
    }

    fn all<const N: usize>(&self, variables: [&str; N]) -> [f64; N] {
        variables.map(|name| self.get(name))
    }

    fn feet(&self) -> Point {
        self.simulation.stickman().unwrap()
    }

    fn id(&self, file_id: &str) -> Id {
        let mut objects = self.simulation.rules().stage().0.objects.iter();
        objects.find(|(_, it)| *it.file_id == *file_id).unwrap().0
    }

    /// The middle of its picture, if it has one.
    fn seen(&self, file_id: &str) -> Option<Point> {
        Some(self.graph.node(self.id(file_id))?.bounds.center())
    }

    fn troubles(&self) -> Vec<&str> {
        self.simulation.rules().troubles().collect()
    }
}

#[track_caller]
fn assert_near(point: impl Into<Option<Point>>, expected: (f64, f64), tolerance: f64) {
    let point = point.into().expect("it is seen");
    assert!(point.distance(expected.into()) <= tolerance, "{point:?} is not near {expected:?}");
}
