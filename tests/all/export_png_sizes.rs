//! A PNG by its size in pixels, with padding, and for each part alone.

use std::fs;
use std::path::Path;

use backlot::internals::geometry::union_of;
use backlot::internals::paint::{Color, Style};
use backlot::internals::path;
use backlot::internals::prop::{Geometry, LayerId, Part, Prop, Shape, save_prop};
use backlot::internals::ui::{Role, Shortcut};
use kurbo::{Point, Rect, Shape as _};
use serde_json::{Value, json};

use crate::cli::backlot;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::editing::three_walls;
use crate::export_png::decode;
use crate::formats::fixture;

/// 200 by 100. A body has an arm, the arm an unnamed group, and a stick is in no part.
fn robot() -> Prop {
    let mut prop = Prop::default();
    for (id, name, parent) in
        [("b", "Body", None), ("a", "../Arm", Some("b")), ("g", "", Some("a"))]
    {
        let part = Part::new(id.into(), parent.map(Into::into));
        prop.info.parts.push(Part {
            name: name.into(),
            pivot: Some(Point::new(100.0, 20.0)),
            ..part
        });
    }
    for (part, rect) in [
        (Some("b"), Rect::new(0.0, 0.0, 100.0, 100.0)),
        (Some("a"), Rect::new(90.0, 10.0, 150.0, 30.0)),
        (Some("g"), Rect::new(150.0, 10.0, 180.0, 30.0)),
        (None, Rect::new(190.0, 0.0, 200.0, 60.0)),
    ] {
        let geometry = Geometry::Path(path::Path::from_elements(rect.to_path(0.0)));
        let shape = Shape::new(geometry, Style::flat(Color::WHITE, Color::BLACK, 0.0), LayerId(0));
        prop.shapes.push(Shape { part: part.map(Into::into), ..shape });
    }
    prop
}

/// The size of a picture, and the box around its pixels that are not clear.
fn measured(file: &Path) -> ((u32, u32), Rect) {
    let image = decode(file);
    let pixels = (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
    let inked = pixels.filter(|&(x, y)| image.pixel(x, y)[3] > 0);
    let squares =
        inked.map(|(x, y)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
    ((image.width(), image.height()), union_of(squares).unwrap())
}

fn render(folder: &Path, file: &str, options: &str) -> crate::cli::Run {
    save_prop(&robot(), &folder.join("robot.prop")).unwrap();
    let arguments = ["render", file, "-o", "out.png", "--renderer", "vello-cpu"];
    backlot(folder, &Vec::from_iter(arguments.into_iter().chain(options.split(' '))))
}

#[test]
fn the_picture_has_the_pixels_and_the_padding_that_were_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    for (options, size, ink) in [
        ("--pixels 64x64", (64, 64), Rect::new(0.0, 16.0, 64.0, 48.0)),
        ("--pixels 64x64 --padding 2", (64, 64), Rect::new(2.0, 17.0, 62.0, 47.0)),
        ("--pixels 70x", (70, 35), Rect::new(0.0, 0.0, 70.0, 35.0)),
        ("--pixels x33 --padding 1", (64, 33), Rect::new(1.0, 1.0, 63.0, 32.0)),
        ("--scale 0.5 --padding 3", (106, 56), Rect::new(3.0, 3.0, 103.0, 53.0)),
        ("--size 100x100", (100, 100), Rect::new(5.0, 27.0, 95.0, 73.0)),
    ] {
        assert_eq!(render(folder.path(), "robot.prop", options).code, 0, "{options}");
        assert_eq!(measured(&folder.path().join("out.png")), (size, ink), "{options}");
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause_and_nothing_is_written() {
    let (folder, stage) = (tempfile::tempdir().unwrap(), fixture("yard-1.5.scene"));
    let stage = stage.to_str().unwrap();
    for (file, options, cause) in [
        ("robot.prop", "--pixels 8x8 --padding 4", "leaves no room"),
        ("robot.prop", "--pixels x16000 --parts", "32000 x 16000, over the limit"),
        ("robot.prop", "--padding 9000", "over the limit"),
        ("robot.prop", "--pixels x", "expected WxH, Wx or xH"),
        ("robot.prop", "--pixels 8x8 --size 8x8", "cannot be used with"),
        (stage, "--parts", "only a prop has parts"),
        (stage, "--padding 1", "no padding"),
    ] {
        let run = render(folder.path(), file, options);
        assert!(run.code != 0 && run.stderr.contains(cause), "{options}: {}", run.stderr);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn each_part_is_drawn_alone_at_the_scale_of_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(render(folder.path(), "robot.prop", "--pixels 102x --padding 1 --parts").code, 0);
    let list: Value =
        serde_json::from_slice(&fs::read(folder.path().join("out.parts.json")).unwrap()).unwrap();
    let files = list["parts"].as_array().unwrap().iter().map(|part| part["file"].as_str().unwrap());
    let sizes = Vec::from_iter(files.map(|file| (file, measured(&folder.path().join(file)).0)));
    assert_eq!(
        sizes,
        [("out_Body.png", (52, 52)), ("out____Arm.png", (47, 12)), ("out_rest.png", (7, 32))]
    );
    let arm = json!({
        "id": "a", "name": "../Arm", "parent": "b", "file": "out____Arm.png",
        "origin": {"x": -44.0, "y": -4.0}, "pivot": {"x": 6.0, "y": 6.0},
    });
    assert_eq!((&list["scale"], &list["parts"][1]), (&json!(0.5), &arm));
}

#[test]
fn a_part_alone_is_still_clipped_by_the_mask_of_the_part_around_it() {
    let (folder, mut prop) = (tempfile::tempdir().unwrap(), robot());
    let outline = path::Path::from_elements(Rect::new(0.0, 0.0, 120.0, 100.0).to_path(0.0));
    let body = prop.shapes.iter().next().unwrap().1.clone();
    prop.shapes.push(Shape { geometry: Geometry::Path(outline), mask: true, ..body });
    save_prop(&prop, &folder.path().join("masked.prop")).unwrap();
    assert_eq!(render(folder.path(), "masked.prop", "--parts").code, 0);
    let arm = measured(&folder.path().join("out____Arm.png"));
    assert_eq!(arm, ((30, 20), Rect::new(0.0, 0.0, 30.0, 20.0)));
}

#[test]
fn shading_stays_in_the_picture_of_its_part() {
    let (folder, mut prop) = (tempfile::tempdir().unwrap(), robot());
    let arm = prop.info.parts.get_mut("a").unwrap();
    (arm.name, arm.pivot) = (Part::SHADING.to_owned(), None);
    save_prop(&prop, &folder.path().join("shaded.prop")).unwrap();
    assert_eq!(render(folder.path(), "shaded.prop", "--parts").code, 0);
    assert!(!folder.path().join("out_Shading.png").exists());
    assert_eq!(measured(&folder.path().join("out_Body.png")).0, (180, 100));
}

fn set_pixels(desk: &mut Desk, field: &str, pixels: &str) {
    desk.click(Role::SpinButton, field);
    desk.press(Shortcut::ctrl('a'));
    desk.type_text(pixels);
}

#[test]
fn the_export_dialog_takes_pixels_padding_and_parts_and_repeats_them() {
    let mut desk = Desk::with_prop(&robot());
    let [whole, body] = ["robot.png", "robot_Body.png"].map(|name| desk.folder.path().join(name));
    desk.menu(&["File", "Export", "Export PNG…"]);
    desk.choose("Size by", "Height");
    set_pixels(&mut desk, "Height", "54");
    set_pixels(&mut desk, "Padding", "2");
    desk.click(Role::Switch, "Also each part alone");
    desk.click(Role::Button, "Export");
    desk.choose_file(&whole);
    assert_eq!(measured(&whole), ((104, 54), Rect::new(2.0, 2.0, 102.0, 52.0)));
    fs::remove_file(&body).unwrap();
    desk.press(Shortcut::ctrl('e'));
    assert_eq!(measured(&body).0, (54, 54));

    let mut desk = Desk::with_stage(&three_walls());
    let file = desk.folder.path().join("wall.png");
    desk.click_on((0.0, -400.0));
    for (part, size) in [("Selection", (96, 64)), ("Document", (96, 54))] {
        desk.menu(&["File", "Export", "Export PNG…"]);
        desk.click(Role::RadioButton, part);
        desk.choose("Size by", "Width");
        set_pixels(&mut desk, "Width", "96");
        desk.click(Role::Button, "Export");
        desk.choose_file(&file);
        assert_eq!(measured(&file).0, size);
    }
}
