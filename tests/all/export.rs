//! The data that games get, and exporting it to a folder.

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::export::{CornerLimit, OnProgress, Report, export_godot, export_json};
use backlot::internals::geometry::signed_area;
use backlot::{Body, Collider, Fill};
use kurbo::Point;
use serde_json::Value;

use crate::formats::fixture;

pub fn content(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("content").join(path)
}

pub fn exported(
    source: &Path,
    export: fn(&Path, &Path, CornerLimit, OnProgress) -> Report,
    folder: &Path,
) -> Report {
    export(source, folder, CornerLimit(None), &mut |_| true)
}

/// A folder with these files, each a copy of a fixture.
pub fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let top = tempfile::tempdir().unwrap();
    for (name, original) in files {
        let file = top.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::copy(fixture(original), file).unwrap();
    }
    top
}

fn triangle_areas(fill: &Fill) -> impl Iterator<Item = f64> {
    let corner = |index: u32| fill.vertices[index as usize];
    fill.triangles.iter().map(move |it| signed_area(&it.map(corner).map(|[x, y]| Point::new(x, y))))
}

#[test]
fn triangles_cover_a_shape_once_and_leave_its_holes() {
    let top = tempfile::tempdir().unwrap();
    let ring = r##"(asset "ring" (version 2) (size 10 10) (origin 5 5) (editor (snap-radius 8))
        (layer "a" (fill "#f00") (path (move 0 0) (line 10 0) (line 10 10) (line 0 10) (close)
            (move 2 2) (line 2 8) (line 8 8) (line 8 2) (close))
          (path (move 0 0) (line 4 4) (line 4 0) (line 0 4) (close))
          (path (move 1 1) (line 2 2) (line 3 3) (close))))"##;
    fs::write(top.path().join("ring.lfa"), ring).unwrap();
    let prop = backlot::load_prop(top.path().join("ring.lfa")).unwrap();
    let fills = Vec::from_iter(prop.shapes.iter().filter_map(|shape| shape.fill.as_ref()));
    assert_eq!(Vec::from_iter(fills.iter().map(|it| triangle_areas(it).sum::<f64>())), [64.0, 8.0]);
    assert!(fills.iter().flat_map(|it| triangle_areas(it)).all(|area| area > 0.0));
    assert!(fills[0].vertices.contains(&[-5.0, -5.0]));
}

#[test]
fn a_prop_is_given_about_its_origin() {
    let gate = backlot::load_prop(fixture("gate-2.0.prop")).unwrap();
    assert_eq!((gate.material.mass, gate.anchors[0].position), (8.0, [20.0, -40.0]));
    let Collider::Polygon { points } = &gate.colliders[0] else { panic!() };
    assert!(points.contains(&[-50.0, -100.0]));
    let [arch] = &gate.shapes[..] else { panic!() };
    let gradient = arch.fill.as_ref().unwrap().gradient.as_ref().unwrap();
    assert_eq!(gradient.transform, [50.0, 0.0, 0.0, 50.0, 0.0, -50.0]);
    let outline = arch.outline.as_ref().unwrap();
    assert_eq!(
        (outline.lines[0].points[0], outline.join.as_str(), arch.glow),
        ([-50.0, 0.0], "miter", 0.5)
    );
    assert_eq!(gate.warnings, ["left out: hidden layers (sketch)"]);
    assert_eq!(
        backlot::load_prop("absent.prop").unwrap_err().to_string(),
        "absent.prop: no such file"
    );
}

#[test]
fn a_stage_is_in_draw_order_and_survives_missing_artwork() {
    let yard = backlot::load_stage(fixture("yard-1.5.scene")).unwrap();
    let ids = Vec::from_iter(yard.objects.iter().map(|it| it.id.as_str())).join(" ");
    assert_eq!(
        ids,
        "background_ground_1 wall_panel_1 scenery_artwork_1 terrain_1 terrain_2 prop_1 stickman_1 area_1"
    );
    let [_, wall, lantern, _, ramp, stool, ..] = &yard.objects[..] else { panic!() };
    assert_eq!(triangle_areas(wall.shapes[0].fill.as_ref().unwrap()).sum::<f64>(), 200.0 * 500.0);
    assert_eq!((wall.finish.as_deref(), wall.body), (Some("finish_wall_brick"), Body::None));
    assert_eq!((&lantern.prop, lantern.scale), (&None, [-1.5, 1.5]));
    assert_eq!((ramp.body, ramp.colliders.len(), stool.body), (Body::Static, 1, Body::OneWay));
    assert_eq!(yard.props[stool.prop.as_ref().unwrap()].name, "Stool");
    assert!(yard.warnings.iter().any(|it| it.starts_with("missing artwork res://art/lantern")));
}

#[test]
fn the_json_files_hold_what_the_library_loads() {
    let top = tempfile::tempdir().unwrap();
    let report = exported(&content(""), export_json, top.path());
    assert_eq!((report.errors, report.warnings), (vec![], vec![]));
    let read = |name: &str| fs::read(top.path().join(name)).unwrap();
    let street = read("stages/starters/town_street.json");
    assert_eq!(
        serde_json::from_slice::<backlot::Stage>(&street).unwrap(),
        backlot::load_stage(content("stages/starters/town_street.scene")).unwrap()
    );
    let car = read("props/car.json");
    assert_eq!(
        serde_json::from_slice::<backlot::Prop>(&car).unwrap(),
        backlot::load_prop(content("props/car.prop")).unwrap()
    );
    let car: Value = serde_json::from_slice(&car).unwrap();
    assert_eq!(
        (&car["format"], &car["version"], &car["units"]["y"]),
        (&"backlot-prop".into(), &1.into(), &"down".into())
    );
}

pub fn names(report: &Report, folder: &Path) -> Vec<String> {
    let name =
        |file: &PathBuf| file.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    report.files.iter().map(name).collect()
}

/// The names of Godot scenes, without the scripts that come with them.
pub fn scenes(report: &Report, folder: &Path) -> Vec<String> {
    names(report, folder).into_iter().filter(|name| !name.starts_with("backlot/")).collect()
}

#[test]
fn names_stay_inside_the_folder() {
    let top = folder_of(&[
        ("far away.prop", "stool-1.0.prop"),
        ("game/content/a.lfa", "kite-2.lfa"),
        ("game/content/b...prop", "stool-1.0.prop"),
        ("game/content/木箱.prop", "stool-1.0.prop"),
    ]);
    let stage = r#"{"version": "1.5", "scene_name": "../../up", "objects": [{"file_id": "../x", "type": "prop",
        "asset_id": "../../far away.prop", "position": {"x": 0, "y": 0}}]}"#;
    fs::write(top.path().join("game/content/s.scene"), stage).unwrap();
    let out = top.path().join("out");
    let report = exported(&top.path().join("game"), export_godot, &out);
    assert_eq!(report.errors, []);
    assert_eq!(
        scenes(&report, &out),
        ["a.tscn", "b._._.tscn", "external/far away.tscn", "s.tscn", "木箱.tscn"]
    );
    assert_eq!(fs::read_dir(&top).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_folder_is_not_followed() {
    let top = folder_of(&[
        ("game/art/a.prop", "stool-1.0.prop"),
        ("out/keep", "kite-2.lfa"),
        ("other/keep", "kite-2.lfa"),
    ]);
    std::os::unix::fs::symlink(top.path().join("other"), top.path().join("out/art")).unwrap();
    let report = exported(&top.path().join("game"), export_json, &top.path().join("out"));
    assert!(report.errors[0].to_string().contains("it is a link"));
    assert!(!top.path().join("other/a.json").exists());
}

#[test]
fn an_export_reports_progress_goes_past_damage_and_can_be_cancelled() {
    let top = folder_of(&["a.prop", "b.prop", "c.prop", "d.prop"].map(|it| (it, "stool-1.0.prop")));
    fs::write(top.path().join("b.prop"), "{").unwrap();
    let (out, mut seen) = (top.path().join("out"), Vec::new());
    let report = export_json(top.path(), &out, CornerLimit(None), &mut |progress| {
        seen.push((progress.done, progress.total));
        !progress.file.ends_with("d.prop")
    });
    assert_eq!(seen, [(0, 4), (1, 4), (2, 4), (3, 4)]);
    assert_eq!((report.is_cancelled, report.errors.len()), (true, 1));
    assert_eq!(names(&report, &out), ["a.json", "c.json"]);
}

#[test]
fn a_repeat_leaves_unchanged_files_alone() {
    let top = folder_of(&[("a.prop", "stool-1.0.prop"), ("b.prop", "stool-1.0.prop")]);
    let files = exported(top.path(), export_godot, &top.path().join("out")).files;
    for file in &files {
        fs::File::options()
            .write(true)
            .open(file)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
    }
    fs::copy(fixture("gate-2.0.prop"), top.path().join("b.prop")).unwrap();
    exported(top.path(), export_godot, &top.path().join("out"));
    let is_old = |file| fs::metadata(file).unwrap().modified().unwrap() == std::time::UNIX_EPOCH;
    assert_eq!(Vec::from_iter(files.iter().map(is_old)), [true, true, false]);
}

#[cfg(feature = "editor")]
#[test]
fn the_command_lists_its_files_and_shows_progress() {
    use crate::cli::backlot;
    let top = folder_of(&[("game/a.prop", "stool-1.0.prop"), ("game/b.prop", "gate-2.0.prop")]);
    let run = backlot(top.path(), &["export", "game", "--to", "godot", "-o", "out"]);
    assert_eq!(
        (run.code, run.stdout.replace('\\', "/").as_str()),
        (0, "out/a.tscn\nout/backlot/settling.gd\nout/b.tscn\n")
    );
    assert!(
        run.stderr.contains("[2/2]") && run.stderr.contains("left out: glow"),
        "{}",
        run.stderr
    );
    assert_eq!(backlot(top.path(), &["export", "none.prop", "--to", "json", "-o", "new"]).code, 1);
    assert_eq!(backlot(top.path(), &["export", "game", "--to", "unity", "-o", "new"]).code, 2);
    assert!(!top.path().join("new").exists());
}

#[cfg(feature = "editor")]
#[test]
fn exporting_a_world_points_to_publishing() {
    let (folder, world) =
        (tempfile::tempdir().unwrap(), crate::formats::fixture("harbour-1.0.world"));
    let run = crate::cli::backlot(
        folder.path(),
        &["export", world.to_str().unwrap(), "--to", "json", "-o", "out"],
    );
    assert!(run.code == 1 && run.stderr.contains("use `backlot publish`"), "{}", run.stderr);
}
