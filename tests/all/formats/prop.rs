//! `.prop`: which version is written, and what is kept.

use backlot::internals::paint::{Color, FillRule};
use backlot::internals::path::Segment;
use backlot::internals::prop::{
    Anchor, Collider, Geometry, Layer, LayerId, Shape, Sound, save_prop,
};
use kurbo::{Cap, Join, Point};
use serde_json::json;

use super::*;

fn seat(stool: &mut Prop) -> &mut Shape {
    let (id, _) = stool.shapes.iter().next().unwrap();
    stool.shapes.get_mut(id).unwrap()
}

fn version_after(edit: fn(&mut Prop)) -> (serde_json::Value, String) {
    let mut stool = prop(STOOL, "a.prop");
    edit(&mut stool);
    let (text, warnings) = saved_prop(&stool, "a.prop");
    assert_eq!(prop(&text, "a.prop"), stool);
    (json(&text)["version"].clone(), warnings)
}

#[test]
fn what_changes_neither_drawing_nor_collision_stays_1_1() {
    let edits: [fn(&mut Prop); 8] = [
        |_| {},
        |it| it.info.editor.grid_size = 4.0,
        |it| it.info.sounds.push(Sound::default()),
        |it| it.info.anchors = vec![Anchor::default(); 2],
        |it| it.info.tags.push("free".into()),
        |it| it.info.layers[0].locked = true,
        |it| it.info.layers.push(Layer::new(LayerId(1), "empty", it.info.material.style())),
        |it| seat(it).style.pen.cap = Cap::Butt,
    ];
    for edit in edits {
        assert_eq!(version_after(edit), (json!("1.1"), String::new()));
    }
}

#[test]
fn what_a_1_1_reader_would_get_wrong_makes_2_0_and_is_named() {
    let needs = |name: &str, edit: fn(&mut Prop)| {
        let (version, warnings) = version_after(edit);
        assert_eq!(version, "2.0");
        assert_says(&warnings, &["version 2.0", name]);
    };
    needs("curves", |it| {
        seat(it).geometry.make_path().subpaths[0].nodes[1].segment = Segment::Quad(Point::ZERO);
    });
    needs("holes", |it| seat(it).geometry.make_path().subpaths.extend_from_within(..));
    needs("gradients", |it| {
        seat(it).style.fill = seat(&mut prop(GATE, "a.prop")).style.fill.clone()
    });
    needs("dashes", |it| seat(it).style.pen.dashes = vec![2.0, 1.0]);
    needs("joins", |it| seat(it).style.pen.join = Join::Bevel);
    needs("even-odd", |it| seat(it).style.fill_rule = FillRule::EvenOdd);
    needs("glow", |it| it.info.layers[0].glow = 0.1);
    needs("hidden layers", |it| it.info.layers[0].hidden = true);
    needs("collision", |it| {
        it.info.colliders.push(Collider::Rect(Point::ZERO, Point::ZERO).into())
    });
    needs("origin", |it| it.info.origin.x = 1.0);
}

#[test]
fn version_2_0_is_announced_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.prop");
    fs::write(&path, STOOL).unwrap();
    let counts = [(); 2].map(|()| save_prop(&prop(GATE, "a.prop"), &path).unwrap().len());
    assert_eq!(counts, [1, 0]);
}

#[test]
fn layers_are_flattened_in_paint_order_for_1_1_readers() {
    let mut stool = prop(STOOL, "a.prop");
    stool.info.layers.push(Layer::new(LayerId(7), "top", stool.info.material.style()));
    seat(&mut stool).layer = LayerId(7);
    let file = json(&saved_prop(&stool, "a.prop").0);
    let types = [0, 1, 2].map(|index| file["shapes"][index]["shape_type"].as_str().unwrap());
    assert_eq!((&file["version"], types), (&json!("1.1"), ["line", "circle", "polygon"]));
}

#[test]
fn unknown_keys_come_back_at_every_level() {
    let mut file = json(GATE);
    let places = [
        "",
        "/origin",
        "/layers/1",
        "/shapes/0",
        "/shapes/0/subpaths/1",
        "/shapes/0/subpaths/0/points/2",
        "/shapes/0/subpaths/0/points/2/controls/1",
        "/shapes/0/fill_gradient/stops/1",
        "/anchors/latch",
        "/anchors/latch/position",
        "/colliders/1",
        "/colliders/1/points/3",
        "/sounds/0",
        "/editor",
    ];
    for place in places {
        file.pointer_mut(place).unwrap()["theirs"] =
            json!({"at": place, "list": [1, 2.5, null, {}]});
    }
    assert_eq!(json(&saved_prop(&prop(&file.to_string(), "a.prop"), "a.prop").0), file);
}

#[test]
fn another_layout_under_one_of_our_keys_is_kept_with_a_warning() {
    let mut file = json(LANTERN);
    file["anchors"] = json!([["hand", 1, 2]]);
    file["sounds"] = json!("creak.wav");
    file["origin"] = json!({"x": 9, "y": 9});
    let text = file.to_string();
    assert_says(&warnings(&text, "a.prop"), &["\"anchors\" is kept", "\"sounds\" is kept"]);
    let mut lantern = prop(&text, "a.prop");
    assert_eq!(lantern.info.origin, Point::ZERO, "1.1 readers know no origin");
    assert_eq!(json(&saved_prop(&lantern, "a.prop").0), file);

    lantern.info.anchors.push(Anchor::default());
    lantern.info.layers[0].glow = 1.0;
    let (text, warnings) = saved_prop(&lantern, "a.prop");
    for key in ["anchors", "sounds", "origin"] {
        assert_eq!(json(&text)[format!("{key}_kept")], file[key]);
        assert_says(&warnings, &[&format!("{key}_kept")]);
    }
}

#[test]
fn what_is_missing_or_unknown_falls_back() {
    let text = r#"{"version": "1.0", "prop_name": "", "material_preset": "jelly",
        "shapes": [{"shape_type": "circle"}, {"shape_type": "star", "points": []}]}"#;
    assert_says(&warnings(text, "a.prop"), &["jelly", "using none", "shapes[1]", "star"]);
    let mut read = prop(text, "folder/my lamp.prop");
    assert_eq!(read.info.name, "my lamp");
    assert!(matches!(seat(&mut read).geometry, Geometry::Circle(it) if it.radius == 24.0));
    assert_eq!(seat(&mut read).style.outline, Color::rgb(0x26201E).into());
    assert_eq!(json(&saved_prop(&read, "a.prop").0)["shapes"][1]["shape_type"], "star");
}

#[test]
fn another_programs_edits_win_over_what_was_stored_beside_them() {
    let mut file = json(GATE);
    file["tags"] = json!(["nature"]);
    file["layers"][1]["fill_color"] = json!("#112233");
    let gate = prop(&file.to_string(), "a.prop");
    assert_eq!(gate.info.tags, ["nature", "door"]);
    assert_eq!(gate.info.layers[1].style.fill, Color::rgb(0x112233).into());
}

#[test]
fn moving_one_vertex_changes_one_line() {
    let mut stool = prop(STOOL, "a.prop");
    let before = saved_prop(&stool, "a.prop").0;
    seat(&mut stool).geometry.make_path().subpaths[0].nodes[2].point = Point::new(0.1, 1e-7);
    let after = saved_prop(&stool, "a.prop").0;
    let changed = after.lines().zip(before.lines()).filter(|(new, old)| new != old);
    assert_eq!(Vec::from_iter(changed.map(|(new, _)| new.trim())), [r#"{"x": 0.1, "y": 1e-7},"#]);
}

#[test]
fn unknown_keys_on_parts_of_a_path_are_kept_or_named() {
    let file = |shape: &str| format!(r#"{{"version": "2.0", "shapes": [{shape}]}}"#);
    let points = r#""points": [{"x": 0, "y": 0, "weight": 2}, {"x": 9, "y": 0}, {"x": 0, "y": 9}]"#;
    let path =
        prop(&file(&format!(r#"{{"shape_type": "path", "subpaths": [{{{points}}}]}}"#)), "a.prop");
    assert_eq!(prop(&saved_prop(&path, "a.prop").0, "a.prop"), path);

    let mut polygon = prop(&file(&format!("{{{points}}}")), "a.prop");
    let id = polygon.shapes.iter().next().unwrap().0;
    let node = &mut polygon.shapes.get_mut(id).unwrap().geometry.make_path().subpaths[0].nodes[1];
    node.segment = backlot::internals::path::Segment::Quad((4.0, -4.0).into());
    assert_says(
        &saved_prop(&polygon, "a.prop").1,
        &["unknown keys within \"points\" are left out"],
    );
}
