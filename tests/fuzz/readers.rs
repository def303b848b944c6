//! No input makes a reader panic, and whatever one accepts can be saved and opens again the same.
//! `READER` names the one to try; `run` beside this file tries them all.
#![no_main]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use backlot::internals::import;
use backlot::internals::land::{load_style, parse_style, save_style};
use backlot::internals::prop::{Palette, Prop, PropTheme, load_prop, parse_prop, save_prop};
use backlot::internals::stage::{load_stage, parse_stage, save_stage};
use backlot::internals::types::Types;
use backlot::internals::world::{WorldIndex, load_world, parse_world, publish, save_world};
use backlot::journey::Journey;
use tempfile::TempDir;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap());
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = scratch(&format!("a.{}", *READER));
    match READER.as_str() {
        "prop" | "lfa" => prop(bytes, &file),
        "scene" => stage(bytes, &file),
        "world" => world(bytes, &file),
        "land" => land_style(bytes, &file),
        "journey" => journey(bytes),
        "theme" => theme(bytes),
        "types" => types(bytes),
        "svg" => drawing(bytes, &file),
        other => panic!("there is no reader called {other}"),
    }
});

fn scratch(name: &str) -> PathBuf {
    FOLDER.path().join(name)
}

fn prop(bytes: &[u8], file: &Path) {
    if let Ok(read) = parse_prop(bytes, file) {
        assert_prop_reopens(&read.value, file);
        // What a game gets: triangles, outlines and convex colliders.
        backlot::load_prop(file).unwrap();
    }
}

fn assert_prop_reopens(prop: &Prop, file: &Path) {
    let losses = save_prop(prop, file).unwrap();
    let again = load_prop(file).unwrap().value;
    if losses.is_empty() {
        assert_eq!(Some(again), prop.in_paint_order());
    }
}

fn stage(bytes: &[u8], file: &Path) {
    let Ok(read) = parse_stage(bytes, file) else { return };
    if save_stage(&read.value, file).unwrap().is_empty() {
        assert_eq!(load_stage(file).unwrap().value, read.value);
    }
}

fn world(bytes: &[u8], file: &Path) {
    let Ok(read) = parse_world(bytes, file) else { return };
    if save_world(&read.value, file).unwrap().is_empty() {
        assert_eq!(load_world(file).unwrap().value, read.value);
    }
    let graph = scratch("graph.json");
    if publish(&WorldIndex::new(&read.value), &graph).is_ok() {
        Journey::load(graph).unwrap();
    }
}

fn land_style(bytes: &[u8], file: &Path) {
    let Ok(read) = parse_style(bytes, file) else { return };
    save_style(&read.value, file).unwrap();
    assert_eq!(load_style(file).unwrap().value, read.value);
}

fn journey(bytes: &[u8]) {
    let Ok(journey) = Journey::from_bytes(bytes) else { return };
    let endpoints = journey.stages().iter().flat_map(|it| journey.endpoints_of(&it.id));
    let mut steps = endpoints.flat_map(|it| journey.steps_from(&it.id));
    let has_one_way = steps.any(|step| step.connection.one_way);
    for (from, to) in journey.stages().iter().zip(journey.stages().iter().rev()) {
        // Unless a connection is one way, the way back is as long.
        let length = |from, to| journey.route(from, to).map(|steps| steps.len());
        let (there, back) = (length(&from.id, &to.id), length(&to.id, &from.id));
        assert!(there == back || has_one_way);
    }
}

fn theme(bytes: &[u8]) {
    for name in [PropTheme::FILE_NAME, Palette::FILE_NAME] {
        fs::write(scratch(name), bytes).unwrap();
    }
    let theme = PropTheme::of_project(FOLDER.path()).value;
    assert!(!theme.outline_widths().is_empty());
    let mut prop = theme.new_prop();
    // Without a name it would take that of its file.
    prop.info.name = "new".to_owned();
    assert_prop_reopens(&prop, &scratch("a.prop"));
    if let Ok(palette) = Palette::of_project(FOLDER.path()) {
        palette.save(FOLDER.path()).unwrap();
        assert_eq!(Palette::of_project(FOLDER.path()).unwrap().colors, palette.colors);
    }
}

fn types(bytes: &[u8]) {
    let Ok(types) = Types::parse(bytes, Path::new(Types::FILE_NAME)) else { return };
    types.problems(&|_| false);
    types.save(FOLDER.path()).unwrap();
    assert_eq!(Types::of_project(FOLDER.path()).unwrap(), types);
}

fn drawing(bytes: &[u8], file: &Path) {
    if let Ok(read) = import::parse(&String::from_utf8_lossy(bytes), file) {
        assert_prop_reopens(&read.value, &scratch("a.prop"));
    }
}
