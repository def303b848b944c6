//! The user's own types, and the names, tags and values that things carry.

mod files;
mod for_games;
mod values;

use std::path::Path;

use backlot::internals::stage::{Stage, parse_stage};
use backlot::internals::types::{Metadata, Types};
use serde_json::{Value, json};

pub const TYPES: &str = r##"{"version": "1.0", "studio": "ours", "types": [
  {"id": "thing", "name": "Thing", "fields": [
    {"id": "says", "name": "says", "kind": "text", "default": "Hello", "help": "Shown on Use", "lines": 2}]},
  {"id": "door", "name": "Door", "color": "#CC5533", "icon": "door-open", "includes": ["thing"],
   "rules": [{"when": "player_enters", "do": [{"win": true}]}], "fields": [
    {"id": "f1", "name": "locked", "kind": "bool", "default": true},
    {"id": "f2", "name": "cost", "kind": "int", "default": 0, "min": 0, "max": 10},
    {"id": "f3", "name": "opens with", "kind": "reference"},
    {"id": "f4", "name": "wood", "kind": "enum", "values": [{"id": "v1", "name": "Oak"}, "pine"]},
    {"id": "f5", "name": "sound", "kind": "file"},
    {"id": "f6", "name": "stops", "kind": "point", "list": true},
    {"id": "f7", "name": "glow", "kind": "color", "default": "#FF000080"},
    {"id": "f8", "name": "speed", "kind": "float", "default": 1.5}]},
  {"id": "key", "name": "Key", "prop": "res://content/props/key.prop", "fields": [
    {"id": "f1", "name": "uses", "kind": "int", "default": 1}]}]}"##;

fn types() -> Types {
    Types::parse(TYPES.as_bytes(), Path::new("types.json")).unwrap()
}

fn wall(file_id: &str, keys: Value) -> Value {
    let mut wall = json!({"file_id": file_id, "type": "wall_panel", "position": {"x": 0, "y": 0},
        "size": {"x": 64, "y": 64}, "finish_id": "finish_wall_paint", "color": "#FFFFFF"});
    wall.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    wall
}

fn stage(file: Value) -> Stage {
    parse_stage(file.to_string().as_bytes(), Path::new("a.scene")).unwrap().value
}

/// As an object with these keys has it.
fn metadata(keys: Value) -> Metadata {
    let stage = stage(json!({"version": "2.0", "objects": [wall("a", keys)]}));
    stage.objects.iter().next().unwrap().1.metadata.clone()
}
