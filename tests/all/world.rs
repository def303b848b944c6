//! Worlds and Journey graphs; the modules here share these helpers.

#[cfg(feature = "editor")]
mod cli;
mod edits;
mod file;
mod journey;
mod rules;

use std::fs;
use std::path::Path;

use backlot::internals::document::Id;
use backlot::internals::world::{Problem, Severity, World, WorldIndex, parse_world, save_world};
use serde_json::{Value, json};

use crate::formats::fixture;

const HARBOUR: &str = include_str!("../files/harbour-1.0.world");

fn parse(text: &str) -> World {
    parse_world(text.as_bytes(), Path::new("a.world")).unwrap().value
}

fn harbour() -> WorldIndex {
    WorldIndex::new(&parse(HARBOUR))
}

/// The text of the harbour, after `change`.
fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut json = serde_json::from_str(HARBOUR).unwrap();
    change(&mut json);
    json.to_string()
}

fn push(list: &mut Value, item: Value) {
    list.as_array_mut().unwrap().push(item);
}

fn saved(world: &World) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.world");
    assert_eq!(save_world(world, &path).unwrap(), []);
    fs::read_to_string(path).unwrap()
}

fn id(index: &WorldIndex, file_id: &str) -> Id {
    index.world().records.iter().find(|(_, it)| &**it.file_id() == file_id).unwrap().0
}
