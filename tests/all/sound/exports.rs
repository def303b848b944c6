//! The `.wav` files of exports.

use std::fs;
use std::path::Path;

use backlot::internals::export::{export_godot, export_json};
use backlot::internals::prop::{Sound, load_prop, save_prop};
use backlot::internals::sound::Recipe;
use serde_json::json;

use super::sound;
use crate::export::{exported, names};
use crate::formats::fixture;

const WAVS: [&str; 3] = ["sounds/laser_-3.wav", "sounds/chill_0_loop.wav", "sounds/shot_zap.wav"];

/// A project with a prop that has these sounds, and a stage that places it.
fn project() -> (tempfile::TempDir, Vec<Sound>) {
    let (top, mut prop) =
        (tempfile::tempdir().unwrap(), load_prop(&fixture("stool-1.0.prop")).unwrap().value);
    prop.info.sounds = vec![
        Sound { seed: -3, ..sound("../fire", "laser") },
        sound("theme", "chill"),
        Sound { seed: 9, ..sound("hit", "shot_zap") },
        sound("break", "glass.mp3"),
        Sound { muted: true, ..sound("land", "hit") },
    ];
    fs::create_dir_all(top.path().join("content/props")).unwrap();
    save_prop(&prop, &top.path().join("content/props/gun.prop")).unwrap();
    let gun = json!({"file_id": "a", "type": "prop", "position": {"x": 0, "y": 0},
        "asset_id": "res://content/props/gun.prop"});
    let stage = json!({"version": "1.5", "objects": [gun]});
    fs::write(top.path().join("content/range.scene"), stage.to_string()).unwrap();
    (top, prop.info.sounds)
}

fn wavs_in(names: Vec<String>) -> Vec<String> {
    names.into_iter().filter(|name| name.ends_with(".wav")).collect()
}

/// The chunks of a RIFF file's body.
fn chunks(mut bytes: &[u8]) -> Vec<(&[u8], &[u8])> {
    let mut chunks = Vec::new();
    while !bytes.is_empty() {
        let end = 8 + u32::from_le_bytes(bytes[4..8].try_into().unwrap()) as usize;
        chunks.push((&bytes[..4], &bytes[8..end]));
        bytes = &bytes[end..];
    }
    chunks
}

#[track_caller]
fn assert_holds(file: &Path, recipe: Recipe) {
    let bytes = fs::read(file).unwrap();
    let [(b"RIFF", body)] = chunks(&bytes)[..] else { panic!("it is not one RIFF chunk") };
    let parts = chunks(body.strip_prefix(b"WAVE").unwrap());
    let pcm_mono_44100_16 = [1, 0, 1, 0, 0x44, 0xAC, 0, 0, 0x88, 0x58, 1, 0, 2, 0, 16, 0];
    assert_eq!(parts[0], (&b"fmt "[..], &pcm_mono_44100_16[..]));
    let samples = parts[1].1.chunks(2).map(|it| i16::from_le_bytes([it[0], it[1]]));
    assert!(parts[1].0 == b"data" && samples.eq(recipe.samples()));
    assert_eq!(parts.iter().any(|(id, _)| *id == b"smpl"), recipe.loops);
}

#[test]
fn a_json_stage_brings_the_wav_of_each_recipe_that_backlot_knows() {
    let (top, sounds) = project();
    let out = top.path().join("out");
    let report = exported(&top.path().join("content/range.scene"), export_json, &out);
    assert_eq!(wavs_in(names(&report, &out)), WAVS);
    assert!(report.warnings.iter().any(|it| it.to_string().contains("\"break\" has no .wav")));
    let stage: backlot::Stage =
        serde_json::from_slice(&fs::read(out.join("range.json")).unwrap()).unwrap();
    let loaded = &stage.props["props/gun"].sounds;
    for (loaded, sound) in loaded.iter().zip(&sounds).take(WAVS.len()) {
        assert_holds(&out.join(loaded.file.as_ref().unwrap()), Recipe::of(sound).unwrap());
    }
    assert_eq!(loaded[0].wav(), fs::read(out.join(WAVS[0])).ok());
    assert_eq!((&loaded[3].file, loaded[3].wav()), (&None, None));
}

#[test]
fn a_godot_prop_has_a_player_for_each_sound() {
    let (top, _) = project();
    let out = top.path().join("out");
    let report = exported(&top.path().join("content"), export_godot, &out);
    assert_eq!(wavs_in(names(&report, &out)), WAVS);
    let scene = fs::read_to_string(out.join("props/gun.tscn")).unwrap();
    for part in [
        r#"type="AudioStream" path="../sounds/laser_-3.wav""#,
        r#"name="___fire" type="AudioStreamPlayer2D" parent="Sounds""#,
        r#"name="theme" type="AudioStreamPlayer" parent="Sounds""#,
        "volume_db = -6.02",
    ] {
        assert!(scene.contains(part), "{part} is not in {scene}");
    }
}
