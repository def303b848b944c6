//! Accents in either spelling, and files that want the same name in an export.

use std::fs;
use std::path::Path;

use backlot::internals::export::{export_godot, export_json};
use serde_json::json;

use crate::export::{exported, folder_of, names, scenes};

const STOOL: &str = "stool-1.0.prop";
const KITE: &str = "kite-2.lfa";
const COMPOSED: &str = "\u{30AC}/caf\u{E9}";
const DECOMPOSED: &str = "\u{30AB}\u{3099}/cafe\u{301}";

fn write_stage(file: &Path, references: &[&str]) {
    let objects = Vec::from_iter(references.iter().map(
        |it| json!({"file_id": it, "type": "prop", "asset_id": it, "position": {"x": 0, "y": 0}}),
    ));
    fs::write(file, json!({"version": "1.5", "objects": objects}).to_string()).unwrap();
}

#[test]
fn a_file_is_found_in_either_spelling_and_keeps_its_letters() {
    for (on_disk, referred) in [(DECOMPOSED, COMPOSED), (COMPOSED, DECOMPOSED)] {
        let top = folder_of(&[(&format!("content/{on_disk}.prop"), STOOL)]);
        let (file, out) = (top.path().join("content/s.scene"), top.path().join("out"));
        write_stage(&file, &[&format!("res://content/{referred}.prop")]);
        let stage = backlot::load_stage(&file).unwrap();
        assert_eq!(Vec::from_iter(stage.props.keys()), [COMPOSED], "{:?}", stage.warnings);

        let (path, bytes) = (file.to_str().unwrap(), fs::read(&file).unwrap());
        assert_eq!(backlot::load_stage_from_bytes(path, &bytes, |it| fs::read(it)).unwrap(), stage);
        let mut tries = 0;
        let refuse = |_: &str| {
            tries += 1;
            Err("gone")
        };
        assert!(backlot::load_stage_from_bytes(path, &bytes, refuse).unwrap().props.is_empty());
        assert_eq!(tries, 2);

        let report = exported(top.path(), export_godot, &out);
        assert_eq!(report.errors, []);
        assert_eq!(scenes(&report, &out), [format!("{COMPOSED}.tscn"), "s.tscn".into()]);
    }
}

#[test]
fn a_letter_with_nothing_to_compose_keeps_its_export_name() {
    let top = folder_of(&[("\u{95B}\u{F900}.prop", STOOL)]);
    let out = top.path().join("out");
    assert_eq!(names(&exported(top.path(), export_json, &out), &out), ["\u{95B}\u{F900}.json"]);
}

#[test]
fn a_namesake_never_changes_what_an_exported_file_is() {
    let pairs = [
        [("gem.prop", STOOL), ("gem.lfa", KITE)],
        [("gem.lfa", KITE), ("gem.prop", STOOL)],
        [("gem.prop", STOOL), ("Gem.lfa", KITE)],
        [("a+b.prop", STOOL), ("a&b.lfa", KITE)],
        [("yard.prop", STOOL), ("yard.scene", "yard-1.5.scene")],
    ];
    for [first, second] in pairs {
        for export in [export_godot, export_json] {
            let (alone, both) = (folder_of(&[first]), folder_of(&[first, second]));
            let out = alone.path().join("out");
            let file = exported(alone.path(), export, &out).files.remove(0);
            let before = fs::read(&file).unwrap();

            let report = exported(both.path(), export, &out);
            assert_eq!((report.errors.len(), report.files.len()), (2, 0));
            for error in report.errors.iter().map(ToString::to_string) {
                assert!(error.contains(first.0) && error.contains(second.0), "{error}");
            }
            exported(&both.path().join(second.0), export, &out);
            assert_eq!(fs::read(&file).unwrap(), before);
        }
    }
}

#[test]
fn one_of_two_namesakes_is_exported_alone_where_it_replaces_nothing() {
    let top = folder_of(&[("gem.prop", STOOL), ("gem.lfa", KITE)]);
    let out = top.path().join("out");
    let report = exported(&top.path().join("gem.prop"), export_godot, &out);
    assert_eq!(scenes(&report, &out), ["gem.tscn"]);
    assert!(report.warnings.iter().any(|it| it.cause.contains("gem.lfa is also exported")));
    let error = exported(&top.path().join("gem.lfa"), export_godot, &out).errors[0].to_string();
    assert!(error.contains("gem.tscn was not replaced") && error.contains("gem.prop"), "{error}");
}

#[test]
fn a_stage_that_places_two_namesakes_loads_with_both_but_has_no_godot_scene() {
    let top = folder_of(&[("gem.prop", STOOL), ("gem.lfa", KITE)]);
    let (file, out) = (top.path().join("s.scene"), top.path().join("out"));
    write_stage(&file, &["gem.prop", "gem.lfa"]);
    let stage = backlot::load_stage(&file).unwrap();
    assert_eq!(Vec::from_iter(stage.props.keys()), ["gem.lfa", "gem.prop"]);
    assert_eq!(stage.props["gem.prop"].name, "Stool");

    let report = exported(&file, export_godot, &out);
    let error = report.errors[0].to_string();
    assert!(error.contains("gem.prop") && error.contains("gem.lfa") && !out.exists(), "{error}");
}

#[test]
fn namesakes_from_outside_the_project_are_found_before_either_is_written() {
    let top = folder_of(&[("a/gem.prop", STOOL), ("b/gem.lfa", KITE)]);
    let (game, out) = (top.path().join("game"), top.path().join("out"));
    fs::create_dir(&game).unwrap();
    write_stage(&game.join("one.scene"), &["../a/gem.prop"]);
    write_stage(&game.join("two.scene"), &["../b/gem.lfa"]);
    let report = exported(&game, export_godot, &out);
    assert_eq!((report.errors.len(), out.exists()), (2, false));
}
