//! Reading and writing files; the modules here share these helpers.

mod animations;
mod damage;
mod layers;
mod lfa;
mod old_files;
mod parts;
mod project;
mod prop;
mod round_trip;
mod saving;
mod scene;
mod spellings;

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::file::{Error, Format, Loaded, Warning};
use backlot::internals::prop::{Prop, parse_prop, save_prop};
use backlot::internals::stage::{Stage, parse_stage, save_stage};
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

const STOOL: &str = include_str!("../files/stool-1.0.prop");
const LANTERN: &str = include_str!("../files/lantern-1.1.prop");
const GATE: &str = include_str!("../files/gate-2.0.prop");
const KITE: &str = include_str!("../files/kite-2.lfa");
const YARD: &str = include_str!("../files/yard-1.5.scene");

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(name)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(2), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

#[derive(Debug, PartialEq)]
enum Document {
    Prop(Box<Prop>),
    Stage(Box<Stage>),
}

/// Any format, by the extension of `name`.
fn parse(bytes: impl AsRef<[u8]>, name: &str) -> Result<Loaded<Document>, Error> {
    let (bytes, path) = (bytes.as_ref(), Path::new(name));
    Ok(if Format::of(path)? == Format::Scene {
        let Loaded { value, warnings } = parse_stage(bytes, path)?;
        Loaded { value: Document::Stage(Box::new(value)), warnings }
    } else {
        let Loaded { value, warnings } = parse_prop(bytes, path)?;
        Loaded { value: Document::Prop(Box::new(value)), warnings }
    })
}

fn prop(text: &str, name: &str) -> Prop {
    parse_prop(text.as_bytes(), Path::new(name)).unwrap().value
}

fn stage(text: &str) -> Stage {
    parse_stage(text.as_bytes(), Path::new("a.scene")).unwrap().value
}

fn error(text: impl AsRef<[u8]>, name: &str) -> String {
    parse(text, name).unwrap_err().to_string()
}

fn warnings(text: &str, name: &str) -> String {
    lines(&parse(text, name).unwrap().warnings)
}

fn lines(warnings: &[Warning]) -> String {
    warnings.iter().map(|warning| format!("{warning}\n")).collect()
}

/// The text that saving gives, and the warnings.
fn saved(name: &str, save: impl FnOnce(&Path) -> Result<Vec<Warning>, Error>) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let warnings = save(&path).unwrap();
    (fs::read_to_string(path).unwrap(), lines(&warnings))
}

fn saved_prop(prop: &Prop, name: &str) -> (String, String) {
    saved(name, |path| save_prop(prop, path))
}

fn saved_stage(stage: &Stage) -> String {
    saved("a.scene", |path| save_stage(stage, path)).0
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// Replaces the first `from`, which must be there.
#[track_caller]
fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from} to replace");
    text.replacen(from, to, 1)
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "no `{part}` in: {message}");
    }
}
