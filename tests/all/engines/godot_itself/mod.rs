//! What Godot 4 makes of our scenes. These need `godot`, which `.ci/install-godot` gives, and Xvfb.

mod looks;
mod nodes;
mod physics;
mod playing;

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::*;
use crate::export::content;

const HEADLESS: [&str; 3] = ["--headless", "--audio-driver", "Dummy"];

/// A Backlot project, and a Godot project in its `out`.
struct Game(TempDir);

impl Game {
    fn empty() -> Self {
        Self(folder_of(&[("content/arm.prop", "arm-3.0.prop")]))
    }

    fn top(&self) -> &Path {
        self.0.path()
    }

    fn out(&self) -> PathBuf {
        self.top().join("out")
    }

    fn write(&self, name: &str, text: impl ToString) {
        let file = self.top().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text.to_string()).unwrap();
    }

    fn write_stage(&self, name: &str, objects: impl IntoIterator<Item = Value>) {
        let camera = json!({"position": xy(0.0, -400.0), "zoom": 0.5});
        let stage = json!({"version": "2.0", "camera": camera, "objects": Vec::from_iter(objects)});
        self.write(&format!("content/{name}.scene"), stage);
    }

    /// Returns the warnings.
    #[track_caller]
    fn export(&self, source: &Path, options: &[&str]) -> String {
        let arguments = ["export", source.to_str().unwrap(), "--to", "godot", "-o", "out"];
        let run = backlot(self.top(), &[&arguments, options].concat());
        assert_eq!(run.code, 0, "{}", run.stderr);
        run.stderr
    }

    /// Fails on any error or warning. Returns what it printed.
    #[track_caller]
    fn godot(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("timeout");
        command.arg("600");
        if !arguments.contains(&"--headless") {
            command.args(["xvfb-run", "--auto-servernum", "--server-args=-screen 0 640x480x24"]);
        }
        command.args(["godot", "--path", "out"]).args(arguments);
        let output = command
            .current_dir(self.top())
            .env("HOME", self.top())
            .env("GODOT_SILENCE_ROOT_WARNING", "1")
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(
            output.status.success() && !said.contains("ERROR") && !said.contains("WARNING"),
            "{said}"
        );
        said
    }

    /// Exports all of it as a project that runs, and has Godot import that. Returns the warnings.
    #[track_caller]
    fn build(&self) -> String {
        let warnings = self.export(Path::new("content"), &["--godot-project"]);
        self.import();
        warnings
    }

    #[track_caller]
    fn import(&self) {
        self.godot(&["--headless", "--import"]);
    }

    /// The nodes of each job's scene, by path. `tests/tools/probe.gd` says what a job is.
    #[track_caller]
    fn probe(&self, jobs: impl IntoIterator<Item = Value>) -> Vec<Value> {
        let jobs = Vec::from_iter(jobs);
        let draws = jobs.iter().any(|job| job["picture"].is_string());
        self.write("out/jobs.json", Value::from(jobs));
        self.write("out/probe.gd", include_str!("../../../tools/probe.gd"));
        let display = if draws {
            &["--audio-driver", "Dummy", "--resolution", "64x64"][..]
        } else {
            &HEADLESS
        };
        self.godot(&[display, &["--fixed-fps", "120", "--script", "probe.gd"]].concat());
        list(&read(&self.out().join("results.json"))).to_vec()
    }
}

/// A placement of a built-in prop.
fn placed(id: &str, prop: &str, role: &str, at: (f64, f64)) -> Value {
    let file = content(&format!("props/{prop}.prop"));
    json!({"file_id": id, "type": "prop", "asset_id": file, "role": role, "position": xy(at.0, at.1)})
}

fn with(mut object: Value, keys: Value) -> Value {
    object.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    object
}

/// Blocks whose tops lie along y = 0.
fn ground(blocks: std::ops::Range<i32>) -> impl Iterator<Item = Value> {
    blocks.map(|at| {
        json!({"file_id": format!("ground{at}"), "type": "terrain", "asset_id": "ground",
            "position": xy(256.0 * f64::from(at), 64.0), "finish_id": "finish_ground_grass"})
    })
}

fn rectangle(x0: f64, y0: f64, x1: f64, y1: f64) -> Value {
    json!([{"closed": true, "points": [xy(x0, y0), xy(x1, y0), xy(x1, y1), xy(x0, y1)]}])
}

/// The node of the object with this id.
#[track_caller]
fn node<'a>(nodes: &'a Value, id: &str) -> &'a Value {
    nodes.as_object().unwrap().values().find(|it| it["id"] == id).expect(id)
}

#[track_caller]
fn place_of(nodes: &Value, id: &str) -> Point {
    position(&node(nodes, id)["global_position"])
}

/// What Play prints after `seconds`.
fn played(game: &Game, stage: &str, seconds: f64) -> Value {
    let file = format!("content/{stage}.scene");
    let run =
        backlot(game.top(), &["play", &file, "--headless", "--seconds", &seconds.to_string()]);
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}
