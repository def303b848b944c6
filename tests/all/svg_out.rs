//! Writing SVG.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use backlot::internals::export::{selection, svg};
use backlot::internals::file::documents_under;
use backlot::internals::paint::Image;
use backlot::internals::prop::load_prop;
use backlot::internals::render::{prop_sprite, stage_picture};
use backlot::internals::stage::{Piece, load_stage, parse_stage};

use crate::export::content;
use crate::export_png::{cpu, decode};
use crate::formats::fixture;

fn street() -> PathBuf {
    content("stages/starters/town_street.scene")
}

#[test]
fn a_stage_shares_its_symbols_and_patterns() {
    let stage = load_stage(&street()).unwrap().value;
    let text = svg::from_stage(&stage, &street()).value;
    let assets =
        Vec::from_iter(stage.objects.iter().filter_map(|(_, it)| Some(it.piece.asset()?.0)));
    let distinct = std::collections::HashSet::<_>::from_iter(&assets).len();
    assert_eq!(text.matches("href=\"#prop").count(), assets.len());
    assert_eq!(text.matches("<symbol id=\"prop").count(), distinct);
    assert_eq!(text.matches("<pattern id=\"finish_ground_sidewalk\"").count(), 1);
}

#[test]
fn a_selection_holds_only_itself_on_a_page_of_its_size() {
    let file = fixture("yard-1.5.scene");
    let stage = load_stage(&file).unwrap().value;
    let walls = stage.objects.iter().filter(|(_, it)| matches!(it.piece, Piece::Wall(_)));
    let text = svg::from_objects(&selection(&stage, walls.map(|it| it.0)), &file).value;
    assert!(text.contains(r#"viewBox="-400 -500 200 500""#) && !text.contains("<use"), "{text}");
}

#[test]
fn what_svg_cannot_hold_is_named() {
    let gate = load_prop(&fixture("gate-2.0.prop")).unwrap().value;
    assert_eq!(
        svg::from_prop(&gate).losses,
        [
            "SVG holds only art; left out: material, kind, tags, size box, anchors, collision shapes, sounds"
        ]
    );
    let file = fixture("yard-1.5.scene");
    let losses = svg::from_stage(&load_stage(&file).unwrap().value, &file).losses.join("\n");
    for word in ["missing artwork res://art/lantern-1.1.prop", "(area)", "(event_rules)", "roles"] {
        assert!(losses.contains(word), "{losses}");
    }
}

#[test]
fn walls_of_countless_colours_do_not_each_get_a_pattern() {
    let walls = (0..250).map(|index| {
        serde_json::json!({"file_id": format!("w{index}"), "type": "wall_panel", "finish_id": "finish_wall_brick",
            "color": format!("#8040{index:02X}"), "position": {"x": index, "y": 0}, "size": {"x": 16, "y": 16}})
    });
    let text = serde_json::json!({"version": "1.5", "objects": Vec::from_iter(walls)}).to_string();
    let file = Path::new("a.scene");
    let written = svg::from_stage(&parse_stage(text.as_bytes(), file).unwrap().value, file);
    assert_eq!(written.value.matches("<pattern").count(), 200);
    assert!(
        written.value.contains(r##"fill="#8040F9""##) && written.losses[0].contains("250 colours")
    );
}

fn rsvg(text: &str) -> Image {
    let top = tempfile::tempdir().unwrap();
    fs::write(top.path().join("a.svg"), text).unwrap();
    let status =
        Command::new("rsvg-convert").args(["a.svg", "-o", "a.png"]).current_dir(&top).status();
    assert!(status.expect("rsvg-convert must be installed").success());
    decode(&top.path().join("a.png"))
}

fn assert_alike(ours: &Image, theirs: &Image, file: &Path) {
    assert_eq!((ours.width(), ours.height()), (theirs.width(), theirs.height()), "{file:?}");
    let total: u64 =
        ours.rgba().iter().zip(theirs.rgba()).map(|(a, b)| u64::from(a.abs_diff(*b))).sum();
    let mean = total as f64 / ours.rgba().len() as f64;
    println!("{mean:.2} {}", file.display());
    assert!(mean < 2.0, "{file:?} differs by {mean}");
}

#[test]
#[ignore = "needs rsvg-convert"]
fn rsvg_draws_every_prop_as_we_do() {
    let mut renderer = cpu();
    let built_in = documents_under(&content("props")).into_iter().map(Result::unwrap);
    for file in built_in.chain([fixture("gate-2.0.prop")]) {
        let prop = load_prop(&file).unwrap().value;
        let ours = prop_sprite(&mut renderer, &prop, 1.0).unwrap().image;
        assert_alike(&ours, &rsvg(&svg::from_prop(&prop).value), &file);
    }
}

#[test]
#[ignore = "needs rsvg-convert"]
fn rsvg_draws_every_stage_as_we_do() {
    let mut renderer = cpu();
    let starters = documents_under(&content("stages")).into_iter().map(Result::unwrap);
    for file in starters.chain(["yard-1.5.scene", "layers-2.0.scene"].map(fixture)) {
        let stage = load_stage(&file).unwrap().value;
        let ours = stage_picture(&mut renderer, &stage, &file, 1.0).unwrap().value;
        assert_alike(&ours, &rsvg(&svg::from_stage(&stage, &file).value), &file);
    }
}
