//! Placements that swap colours or take a tint, and stages that follow the palette.

use std::sync::Arc;

use backlot::internals::paint::Tint;
use backlot::internals::prop::{Recolor, Swap};
use backlot::internals::render::decode_png;
use backlot::internals::stage::parse_stage;
use backlot::internals::workspaces::thumbnails;
use serde_json::{Value, json};

use super::*;
use crate::cli::backlot;

const WOOD: [u8; 4] = [0xC0, 0x80, 0x40, 255];
const BLUE: [u8; 4] = [0x00, 0x44, 0xEE, 255];
/// Wood, times #80FF00.
const OLIVE: [u8; 4] = [0x60, 0x80, 0x00, 255];
const PLACES: [(f64, f64); 4] = [(-300.0, 0.0), (-100.0, 0.0), (100.0, 0.0), (300.0, 0.0)];

fn painted(mut piece: Piece, recolor: Recolor) -> Piece {
    piece.set_recolor(Some(Arc::new(recolor)));
    piece
}

fn in_blue(from: Tint) -> Recolor {
    Recolor { swaps: vec![Swap { from, to: Color::rgb(0x0044EE) }], tint: None }
}

/// Wood, blue, olive and blue again.
fn four_crates() -> Desk {
    let blue = || in_blue(Color::rgb(0xC08040).into());
    let tinted = Recolor { swaps: Vec::new(), tint: Some(Color::rgb(0x80FF00)) };
    let mut desk = open([
        prop("crate", PLACES[0]),
        painted(prop("crate", PLACES[1]), blue()),
        painted(art("crate", PLACES[2]), tinted),
        painted(art("crate", PLACES[3]), blue()),
    ]);
    desk.look_at((0.0, 0.0), 0.5);
    desk
}

impl Desk {
    fn colors_at<const N: usize>(&mut self, places: [(f64, f64); N]) -> [[u8; 4]; N] {
        let picture = self.picture();
        places.map(|at| self.screen(at)).map(|at| picture.pixel(at.x as u32 + 9, at.y as u32 + 9))
    }

    fn type_color(&mut self, field: &str, hex: &str) {
        self.click(Role::ColorWell, field);
        self.fill(Role::TextInput, "Hex", hex);
        self.click(Role::ColorWell, field);
    }

    fn version_on_disk(&self) -> Value {
        serde_json::from_slice::<Value>(&fs::read(&self.file).unwrap()).unwrap()["version"].take()
    }
}

#[test]
fn the_inspector_swaps_and_tints_one_placement_and_only_then_is_the_stage_2_0() {
    let places = [PLACES[1], PLACES[2]];
    let mut desk = open(places.map(|at| prop("crate", at)));
    desk.look_at((0.0, 0.0), 0.5);
    desk.click_on(places[0]);
    desk.click(Role::DisclosureTriangle, "Colours");
    desk.type_color("Swap #C08040", "0044EE");
    assert_eq!(desk.colors_at(places), [BLUE, WOOD]);
    desk.type_color("Tint", "80FF00");
    assert_eq!(desk.colors_at(places), [[0, 0x44, 0, 255], WOOD]);
    desk.click(Role::Button, "Keep #C08040");
    assert_eq!(desk.colors_at(places), [OLIVE, WOOD]);
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.done_steps(), ["Swap Colour", "Set Tint"]);

    desk.press(Shortcut::ctrl_shift('c'));
    desk.click_on(places[1]);
    assert_eq!(desk.get(Role::ColorWell, "Tint").value(), "#FFFFFF");
    desk.press(Shortcut::ctrl_shift('v'));
    assert_eq!(desk.colors_at(places), [[0, 0x44, 0, 255]; 2]);
    desk.save_and_reopen_stage();
    assert_eq!(desk.version_on_disk(), "2.0");

    desk.press(Shortcut::ctrl('a'));
    desk.click(Role::DisclosureTriangle, "Colours");
    desk.click(Role::Button, "Use its own colours");
    desk.press(Shortcut::ctrl('s'));
    assert_eq!((desk.colors_at(places), desk.version_on_disk()), ([WOOD; 2], json!("1.5")));
}

#[test]
fn placements_in_the_same_colours_share_one_asset_and_keep_them_in_play() {
    let mut desk = four_crates();
    assert_eq!(desk.colors_at(PLACES), [WOOD, BLUE, OLIVE, BLUE]);
    let library = desk.stage_workspace().editor().art().library();
    let assets = desk
        .pieces()
        .iter()
        .map(|it| Arc::as_ptr(library.shown_by(it).unwrap()))
        .collect::<Vec<_>>();
    assert!(assets[1] == assets[3] && assets[0] != assets[1] && assets[1] != assets[2]);

    desk.press(Key::Function(5));
    assert!(desk.pane().is_playing());
    assert_eq!(desk.colors_at([PLACES[0], PLACES[1]]), [WOOD, BLUE]);
}

#[test]
fn a_tint_that_hides_everything_is_no_missing_artwork() {
    let unseen = Recolor { swaps: Vec::new(), tint: Some(Color::TRANSPARENT) };
    let mut desk = open([painted(art("crate", (0.0, 0.0)), unseen)]);
    desk.look_at((0.0, 0.0), 0.5);
    let [here, beside] = desk.colors_at([(0.0, 0.0), (300.0, 0.0)]);
    assert_eq!((here, desk.piece_bounds()), (beside, vec![CRATE]));
}

#[test]
fn render_the_exports_and_the_loader_all_give_each_placement_its_colours() {
    let desk = four_crates();
    let top = desk.folder.path();
    let run = |arguments: &str| {
        let run = backlot(top, &arguments.split(' ').collect::<Vec<_>>());
        assert_eq!(run.code, 0, "{}", run.stderr);
    };
    run("render content/yard.scene -o out.png --size 800x200 --center 0,0 --zoom 1");
    let picture = decode_png(&fs::read(top.join("out.png")).unwrap()).unwrap();
    assert_eq!(
        PLACES.map(|(x, _)| picture.pixel((x + 400.0) as u32, 100)),
        [WOOD, BLUE, OLIVE, BLUE]
    );

    let stage = backlot::load_stage(&desk.file).unwrap();
    let keys = PLACES.map(|(x, _)| {
        stage.objects.iter().find(|it| it.position[0] == x).unwrap().prop.clone().unwrap()
    });
    let fills = keys.each_ref().map(|key| stage.props[key].shapes[0].fill.as_ref().unwrap().color);
    assert_eq!((fills, stage.props.len()), ([WOOD, BLUE, OLIVE, BLUE], 3));
    assert!(
        keys[0] == "props/crate"
            && keys[1].starts_with("props/crate@")
            && stage.warnings.is_empty()
    );

    run("export content/yard.scene --to json -o json");
    let data: Value =
        serde_json::from_slice(&fs::read(top.join("json/yard.json")).unwrap()).unwrap();
    assert_eq!(data["props"][&keys[2]]["shapes"][0]["fill"]["color"], json!(OLIVE));

    run("export content/yard.scene --to godot -o godot");
    let scene = |name: &str| fs::read_to_string(top.join(format!("godot/{name}.tscn"))).unwrap();
    let is_placed = |name: String| scene("yard").contains(&format!("path=\"{name}.tscn\""));
    assert!(keys.iter().all(|key| is_placed(key.clone()) || is_placed(format!("{key}@still"))));
    assert!(scene(&keys[1]).contains("Color(0") && !scene(&keys[1]).contains("Color(0.75"));
    assert!(scene(&keys[0]).contains("Color(0.75"));

    run("convert content/yard.scene out.svg");
    let svg = fs::read_to_string(top.join("out.svg")).unwrap().to_uppercase();
    assert_eq!(["#C08040", "#0044EE", "#608000"].map(|it| svg.matches(it).count()), [1; 3]);
}

#[test]
fn a_stage_its_thumbnails_and_its_loaders_follow_the_palette_and_swaps_outlast_a_change() {
    let paint = Tint::linked(Color::rgb(0xC08040), Some("paint".into()));
    let places = [PLACES[1], PLACES[2]];
    let pieces = [art("car", places[0]), painted(art("car", places[1]), in_blue(paint.clone()))];
    let mut desk = open_with(pieces, |props| {
        let body = Geometry::Path(path::Path::from_elements(CRATE.to_path(0.0)));
        let car = drawing("Car", &[], body, Style::flat(paint, Color::BLACK, 0.0));
        save_prop(&car, &props.join("car.prop")).unwrap();
    });
    desk.look_at((0.0, 0.0), 0.5);
    let (top, car) = (desk.folder.path().to_owned(), desk.prop_file("car"));
    let thumbnail = || thumbnails::cached(&top.join("user/cache"), &car).unwrap().pixel(100, 100);
    let load = || {
        let read = |file: &str| fs::read(top.join(file));
        backlot::load_stage_from_bytes(
            "content/yard.scene",
            &read("content/yard.scene").unwrap(),
            read,
        )
        .unwrap()
    };
    assert_eq!((desk.colors_at(places), thumbnail()), ([WOOD, BLUE], WOOD));
    assert_eq!(load().warnings, [""; 0]);

    let swatches = json!({"swatches": [{"id": "paint", "name": "Paint", "color": "#608000"}]});
    fs::write(top.join("palette.json"), swatches.to_string()).unwrap();
    desk.event(Event::FileChanged(top.join("palette.json")));
    desk.wait(Duration::from_secs(1));
    assert_eq!((desk.colors_at(places), thumbnail()), ([OLIVE, BLUE], OLIVE));
    assert_eq!(load().props["props/car"].shapes[0].fill.as_ref().unwrap().color, OLIVE);
    assert_eq!(load(), backlot::load_stage(&desk.file).unwrap());
}

#[test]
fn the_keys_are_checked_in_2_0_and_are_another_programs_before_it() {
    let read = |version: &str, key: &str, value: Value| {
        let mut object = json!({"file_id": "a", "type": "prop", "asset_id": "a.prop", "position": {"x": 0, "y": 0}});
        object[key] = value;
        let text = json!({"version": version, "objects": [object]}).to_string();
        parse_stage(text.as_bytes(), "a.scene".as_ref())
    };
    let swap = json!({"from": "#000", "to": "#FFF"});
    for (key, value, says) in [
        ("tint", json!("pink"), "objects[0].tint: expected a colour"),
        ("color_swaps", json!([{"from": "#000"}]), "objects[0].color_swaps[0]: \"to\" is missing"),
        ("color_swaps", json!(vec![swap; 257]), "color_swaps[256]: over the limit of 256 swaps"),
    ] {
        let error = read("2.0", key, value).err().unwrap().to_string();
        assert!(error.contains(says), "{error}");
    }

    let mut stage = read("1.5", "tint", json!("#FF0000")).unwrap().value;
    assert!(stage.objects.iter().all(|(_, it)| it.piece.recolor().is_none()));
    let (_, other) = town::stage_of([painted(art("b", (0.0, 0.0)), in_blue(Color::BLACK.into()))])
        .objects
        .iter()
        .map(|(id, it)| (id, it.clone()))
        .next()
        .unwrap();
    stage.objects.push(other);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.scene");
    assert!(save_stage(&stage, &file).unwrap()[0].cause.contains("tint_kept"));
    let objects = load_stage(&file).unwrap().value.objects;
    assert_eq!(
        Vec::from_iter(objects.in_order().map(|(_, it)| it.piece.recolor().is_some())),
        [false, true]
    );
}
