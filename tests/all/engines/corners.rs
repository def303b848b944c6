//! `--collider-vertices`.

use accesskit::Role;
use backlot::Collider;
use backlot::internals::export::CornerLimit;
use backlot::internals::geometry::{convex_hull, signed_area, wedges};
use backlot::internals::prop::load_prop;
use backlot::internals::ui::Key;
use proptest::{collection, prop_assert, proptest};

use super::*;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::seeded;

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn wedges_are_convex_and_cover_the_polygon_once(
        angles in collection::vec(0.0..6.3f64, 3..60),
        height in 1.0..500.0,
        most in 3..10usize,
    ) {
        let whole = convex_hull(angles.iter().map(|it| Point::new(500.0 * it.cos(), height * it.sin())));
        let parts = wedges(whole.clone(), most);
        for part in &parts {
            prop_assert!(part.len() <= most);
            prop_assert!((signed_area(part) - signed_area(&convex_hull(part.clone()))).abs() < 1e-4);
        }
        let area: f64 = parts.iter().map(|part| signed_area(part)).sum();
        prop_assert!((area - signed_area(&whole)).abs() < 1e-4);
    }
}

#[test]
fn a_limit_also_removes_what_box2d_would_weld() {
    let limited = |most, points: Value| {
        let polygon: Collider =
            serde_json::from_value(json!({"kind": "polygon", "points": points})).unwrap();
        json!(CornerLimit(most).colliders(vec![polygon]))
    };
    let (sliver, nicked) =
        (json!([[0, 0], [90, 0], [90, 1]]), json!([[0, 0], [9, 0], [9, 9], [0, 1]]));
    assert_eq!([None, Some(8)].map(|most| list(&limited(most, sliver.clone())).len()), [1, 0]);
    assert_eq!(limited(Some(8), nicked)[0]["points"], json!([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0]]));
    let chains = json!([{"points": [[0, 0], [2, 0], [9, 0]], "closed": false}, {"points": [[0, 0], [2, 0]], "closed": false}]);
    let chains = CornerLimit(Some(8)).chains(serde_json::from_value(chains).unwrap());
    assert_eq!(json!(chains), json!([{"points": [[0.0, 0.0], [9.0, 0.0]], "closed": false}]));
}

/// The most corners of any collider in an exported JSON file or map.
fn most_corners(value: &Value) -> usize {
    let own = match value {
        _ if value["kind"] == "polygon" => list(&value["points"]).len(),
        // The outline of an area is no collider.
        _ if value["name"] == "" => value["polygon"].as_array().map_or(0, Vec::len),
        _ => 0,
    };
    let inside = value.as_object().into_iter().flat_map(|it| it.values());
    inside.chain(value.as_array().into_iter().flatten()).map(most_corners).fold(own, usize::max)
}

#[test]
fn every_export_keeps_to_the_limit() {
    let top = yard();
    let out = top.path().join("out");
    let in_godot = |file: &str| {
        let text = fs::read_to_string(out.join(file)).unwrap();
        let convex = text.split("\n\n").filter(|it| it.contains("type=\"CollisionPolygon2D\""));
        let lines = convex.flat_map(str::lines).filter(|line| line.starts_with("polygon"));
        lines.map(|line| line.split(',').count() / 2).max().unwrap()
    };
    let corners = |limit: &str| {
        for kind in ["json", "godot", "spritesheet", "tiled"] {
            export(top.path(), &format!("content --to {kind} --scale 0.05{limit}"));
        }
        let files = ["props/wheel.json", "stages/yard.json", "sheet.json", "stages/yard.tmj"];
        let in_json = files.map(|file| most_corners(&read(&out.join(file))));
        [&in_json[..], &["props/wheel.tscn", "stages/yard.tscn"].map(in_godot)].concat()
    };
    assert_eq!(corners(""), [24, 24, 24, 24, 24, 20]);
    assert_eq!(corners(" --collider-vertices 5"), [5; 6]);
    let refused = try_export(top.path(), "content --to json --collider-vertices 2");
    assert!(refused.code != 0 && refused.stderr.contains("from 3 to 255"));
}

#[test]
fn the_export_menu_has_each_format_and_repeats_them_on_save_with_the_limit() {
    let wheel = load_prop(&yard().path().join("content/props/wheel.prop")).unwrap().value;
    for (item, file) in [
        ("Export Sprite Sheet…", "sheet.json"),
        ("Export to Tiled…", "thing.tsx"),
        ("Export JSON…", "thing.json"),
    ] {
        let mut desk = Desk::with_prop(&wheel);
        let out = desk.folder.path().join("out");
        desk.menu(&["File", "Export", item]);
        desk.click(Role::Switch, "Limit the corners of colliders");
        desk.click(Role::Button, "Export");
        desk.choose_file(&out);
        desk.menu(&["File", "Export", "Repeat It on Every Save"]);
        let first = fs::read_to_string(out.join(file)).unwrap();
        fs::remove_dir_all(&out).unwrap();
        desk.click_on((0.0, 0.0));
        desk.press(Key::Left);
        desk.menu(&["File", "Save"]);
        let second = fs::read_to_string(out.join(file)).unwrap();
        // Six of the 24 sides go with each wedge.
        assert!(second != first && second.matches("polygon").count() == 4, "{second}");
    }
}
