//! PNG at any scale, and the sprite atlas.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use backlot::internals::document::Named;
use backlot::internals::export::selection;
use backlot::internals::file::documents_under;
use backlot::internals::paint::Image;
use backlot::internals::prop::load_prop;
use backlot::internals::render::{Renderer, RendererChoice, objects_sprite, prop_sprite};
use backlot::internals::stage::{Piece, load_stage};
use kurbo::{Point, Rect};
use serde_json::{Value, json};

use crate::cli::backlot;
use crate::export::content;
use crate::formats::fixture;

pub fn cpu() -> Renderer {
    Renderer::new(RendererChoice::from_id("vello-cpu").unwrap(), None).unwrap()
}

pub fn decode(file: &Path) -> Image {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(file).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rgba).unwrap();
    for [color @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
        *color = color.map(|it| ((u32::from(it) * u32::from(*alpha) + 127) / 255) as u8);
    }
    Image::new(frame.width, frame.height, rgba)
}

#[test]
fn a_sprite_is_cropped_at_any_scale_and_knows_its_origin() {
    let stool = load_prop(&fixture("stool-1.0.prop")).unwrap().value;
    let sprite = prop_sprite(&mut cpu(), &stool, 4.0).unwrap();
    assert_eq!((sprite.image.width(), sprite.image.height()), (252, 272));
    assert_eq!(sprite.origin, Point::new(126.0, 246.0));
    assert_eq!((sprite.image.pixel(126, 246)[3], sprite.image.pixel(0, 271)[3]), (255, 0));
    let refusal = prop_sprite(&mut cpu(), &stool, 1e3).err().unwrap().to_string();
    assert!(refusal.contains("63000 x 68000, over the limit of 16384"), "{refusal}");
}

#[test]
fn a_selection_on_a_stage_is_drawn_alone() {
    let file = fixture("yard-1.5.scene");
    let stage = load_stage(&file).unwrap().value;
    let walls = stage.objects.iter().filter(|(_, it)| matches!(it.piece, Piece::Wall(_)));
    let wall = selection(&stage, walls.map(|it| it.0));
    let image = objects_sprite(&mut cpu(), &wall, &file, 0.5).unwrap().value.image;
    assert_eq!((image.width(), image.height()), (100, 250));
    assert!(image.rgba().as_chunks::<4>().0.iter().all(|pixel| pixel[3] == 255));
}

#[test]
fn render_scales_a_stage() {
    let top = tempfile::tempdir().unwrap();
    let file = fixture("yard-1.5.scene");
    let render = [
        "render",
        file.to_str().unwrap(),
        "-o",
        "a.png",
        "--renderer",
        "vello-cpu",
        "--scale",
        "0.25",
    ];
    assert_eq!(backlot(top.path(), &render).code, 0);
    let image = decode(&top.path().join("a.png"));
    assert_eq!((image.width(), image.height()), (480, 270));
    assert_eq!(backlot(top.path(), &[&render[..], &["--zoom", "2"]].concat()).code, 2);
}

fn atlas(top: &Path, source: &Path, scale: &str) -> Value {
    let options = ["--to", "atlas", "-o", "out", "--renderer", "vello-cpu", "--scale", scale];
    let run = backlot(top, &[&["export", source.to_str().unwrap()], &options[..]].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_slice(&fs::read(top.join("out/atlas.json")).unwrap()).unwrap()
}

#[test]
fn an_atlas_holds_every_prop_apart() {
    let top = tempfile::tempdir().unwrap();
    let index = atlas(top.path(), &content("props"), "0.05");
    let sprites = index["sprites"].as_array().unwrap();
    assert_eq!(sprites.len(), documents_under(&content("props")).len());
    let places = Vec::from_iter(sprites.iter().map(|sprite| {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|it| sprite[it].as_f64().unwrap());
        Rect::from_origin_size((x, y), (width, height))
    }));
    let page = decode(&top.path().join("out/atlas-0.png"));
    for (at, place) in places.iter().enumerate() {
        assert!(place.x1 <= page.width().into() && place.y1 <= page.height().into());
        assert!(places[..at].iter().all(|other| !other.overlaps(*place)));
    }
    let at = sprites.iter().position(|sprite| sprite["name"] == "props/wooden_crate").unwrap();
    assert_eq!(page.pixel(places[at].center().x as u32, places[at].center().y as u32)[3], 255);
}

#[test]
fn an_atlas_places_anchors_and_turns_the_page_when_full() {
    let top = tempfile::tempdir().unwrap();
    let post = r#"{"version": "2.0", "origin": {"x": 0, "y": 10},
        "anchors": {"top": {"position": {"x": 0, "y": -1000}, "angle": -90, "role": "grip"}},
        "shapes": [{"shape_type": "line", "points": [{"x": 0, "y": 0}, {"x": 0, "y": -1500}], "outline_width": 100}]}"#;
    for name in ["a.prop", "b.prop", "c.prop", "d.prop", "e.prop", "f.prop", "g.prop", "h.prop"] {
        fs::write(
            top.path().join(name),
            post.replace("-1500", if name == "h.prop" { "-2500" } else { "-20" }),
        )
        .unwrap();
    }
    let index = atlas(top.path(), top.path(), "2");
    let tall = &index["sprites"][7];
    assert_eq!((&tall["page"], &tall["origin"]), (&json!(1), &json!([100.0, 5120.0])));
    assert_eq!(tall["anchors"][0]["position"], json!([100.0, 3100.0]));
    assert_eq!(index["pages"][1], json!({"file": "atlas-1.png", "width": 200, "height": 5200}));
}
