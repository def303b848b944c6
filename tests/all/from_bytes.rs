//! Loading props and stages for a game from bytes, without the disk.

use std::fs;

use backlot::{Stage, StageLoader, load_prop_from_bytes, load_stage_from_bytes};
use serde_json::json;

use crate::export::{content, folder_of};
use crate::formats::fixture;

const TOWN: &str = "content/stages/starters/town_street.scene";

fn stool() -> Vec<u8> {
    fs::read(fixture("stool-1.0.prop")).unwrap()
}

/// The file of a stage that places a prop for each reference.
fn stage_of(references: &[&str]) -> Vec<u8> {
    let objects = references.iter().zip(0..).map(|(reference, number)| {
        let (id, at) = (format!("prop_{number}"), json!({"x": 0, "y": 0}));
        json!({"file_id": id, "type": "prop", "asset_id": reference, "position": at})
    });
    json!({"version": "1.5", "objects": Vec::from_iter(objects)}).to_string().into_bytes()
}

fn needed(path: &str, references: &[&str]) -> Vec<String> {
    StageLoader::new(path, &stage_of(references)).unwrap().needed_files()
}

fn props_shown(stage: &Stage) -> Vec<Option<&str>> {
    stage.objects.iter().map(|object| object.prop.as_deref()).collect()
}

#[test]
fn props_are_the_same_as_from_the_disk() {
    for name in ["gate-2.0.prop", "kite-2.lfa", "lantern-1.1.prop", "stool-1.0.prop"] {
        let file = fixture(name);
        let loaded = load_prop_from_bytes(file.to_str().unwrap(), &fs::read(&file).unwrap());
        assert_eq!(loaded.unwrap(), backlot::load_prop(&file).unwrap(), "{name}");
    }
}

#[test]
fn stages_are_the_same_as_from_the_disk_and_each_file_is_fetched_once() {
    for name in ["blank", "living_room", "town_street"] {
        let place = format!("stages/starters/{name}.scene");
        let mut fetched = Vec::new();
        let fetch = |file: &str| {
            fetched.push(file.to_owned());
            fs::read(content(file.strip_prefix("elsewhere/content/").unwrap()))
        };
        let bytes = fs::read(content(&place)).unwrap();
        let stage = load_stage_from_bytes(&format!("elsewhere/content/{place}"), &bytes, fetch);
        let stage = stage.unwrap();
        assert_eq!(stage, backlot::load_stage(content(&place)).unwrap(), "{name}");
        assert_eq!(fetched.len(), stage.props.len());
    }
}

#[test]
fn a_stage_outside_any_content_folder_is_the_same_as_from_the_disk() {
    let top = folder_of(&[
        ("yard.scene", "yard-1.5.scene"),
        ("stool-1.0.prop", "stool-1.0.prop"),
        ("art/lantern-1.1.prop", "lantern-1.1.prop"),
    ]);
    let fetch = |file: &str| fs::read(top.path().join(file));
    let mut stage =
        load_stage_from_bytes("yard.scene", &fetch("yard.scene").unwrap(), fetch).unwrap();
    assert_eq!(stage.props.len(), 2);

    let on_disk = top.path().join("yard.scene");
    for warning in &mut stage.warnings {
        *warning = warning.replace("yard.scene", on_disk.to_str().unwrap());
    }
    assert_eq!(stage, backlot::load_stage(on_disk).unwrap());
}

#[test]
fn references_are_resolved_in_the_terms_of_the_path_of_the_stage() {
    for (stage, reference, file) in [
        ("content/stages/a.scene", "res://content/props/b.prop", "content/props/b.prop"),
        ("game/content/stages/a.scene", "res://content/b.prop", "game/content/b.prop"),
        ("game/content/stages/a.scene", "res://props/b.lfa", "game/content/props/b.lfa"),
        ("game/content/stages/a.scene", "../props/./b.prop", "game/content/props/b.prop"),
        ("content/mod/content/a.scene", "res://b.prop", "content/mod/b.prop"),
        (r"game\content\a.scene", r"art\b.prop", "game/content/art/b.prop"),
        ("./levels/a.scene", "res://content/b.prop", "content/b.prop"),
        ("levels/a.scene", "b.prop", "levels/b.prop"),
        ("levels/a.scene", "../../../b.prop", "../../b.prop"),
        ("/game/content/a.scene", "res://content/b.prop", "/game/content/b.prop"),
        ("/game/a.scene", "../../../b.prop", "/b.prop"),
        ("a.scene", "/home/ann/b.prop", "/home/ann/b.prop"),
    ] {
        assert_eq!(needed(stage, &[reference]), [file], "{reference} in {stage}");
    }
}

#[test]
fn two_spellings_of_one_file_share_it_and_files_from_outside_are_named_external() {
    let references = ["res://content/b.prop", "b.prop", "../../c.prop", "/home/d.prop"];
    let fetch = |_: &str| Ok::<_, String>(stool());
    let stage = load_stage_from_bytes("content/a.scene", &stage_of(&references), fetch).unwrap();
    assert_eq!(
        needed("content/a.scene", &references),
        ["../c.prop", "/home/d.prop", "content/b.prop"]
    );
    assert_eq!(props_shown(&stage), ["b", "b", "external/c", "external/d"].map(Some));
}

#[test]
fn a_loader_takes_its_files_in_any_order_and_on_any_thread() {
    let mut loader = StageLoader::new("a.scene", &stage_of(&["c.prop", "b.prop"])).unwrap();
    assert_eq!(loader.next_file().as_deref(), Some("b.prop"));
    loader.supply("c.prop", Ok::<_, String>(stool()));
    loader.supply("c.prop", Err("a second answer"));
    loader.supply("other.prop", Err("not asked for"));
    assert_eq!(loader.needed_files(), ["b.prop"]);

    let finish = move || {
        loader.supply("b.prop", Ok::<_, String>(stool()));
        assert_eq!(loader.next_file(), None);
        loader.finish()
    };
    let stage = std::thread::spawn(finish).join().unwrap();
    assert_eq!(props_shown(&stage), [Some("c"), Some("b")]);
}

#[test]
fn a_prop_that_cannot_be_had_is_only_a_warning() {
    let references = ["refused.prop", "damaged.prop", "forgotten.prop", "notes.txt", "good.prop"];
    let mut loader = StageLoader::new("a.scene", &stage_of(&references)).unwrap();
    assert!(!loader.needed_files().contains(&"notes.txt".to_owned()));
    loader.supply("refused.prop", Err("404"));
    loader.supply("damaged.prop", Ok::<_, String>(b"{".to_vec()));
    loader.supply("good.prop", Ok::<_, String>(stool()));
    let stage = loader.finish();

    assert_eq!(props_shown(&stage), [None, None, None, None, Some("good")]);
    let causes = [
        "refused.prop: cannot be read: 404",
        "damaged.prop:1:",
        "forgotten.prop: no such file",
        "notes.txt: unknown kind of file",
    ];
    for ((reference, cause), warning) in references.iter().zip(causes).zip(&stage.warnings[..4]) {
        let start = format!("missing artwork {reference} is left out ({cause}");
        assert!(warning.starts_with(&start), "{warning}");
    }
}

#[test]
fn files_that_lie_on_the_disk_are_not_read_from_there() {
    let on_disk = content(TOWN.strip_prefix("content/").unwrap());
    let bytes = fs::read(&on_disk).unwrap();
    for path in [TOWN, on_disk.to_str().unwrap()] {
        let loader = StageLoader::new(path, &bytes).unwrap();
        let needed = loader.needed_files();
        let stage = loader.finish();
        assert!(stage.props.is_empty() && !needed.is_empty());
        assert_eq!(stage.warnings.len(), needed.len());
    }
}

#[test]
fn damaged_bytes_and_wrong_names_are_errors() {
    let error = StageLoader::new("a.scene", b"{\n  [").unwrap_err().to_string();
    assert!(error.starts_with("a.scene:2:"), "{error}");
    let error = StageLoader::new("a.prop", &stage_of(&[])).unwrap_err();
    assert_eq!(error.to_string(), "a.prop: a stage belongs in a .scene file");
    assert_eq!(
        load_prop_from_bytes("a.lfa", b"").unwrap_err().to_string(),
        "a.lfa: the file is empty"
    );
}

#[test]
fn the_limit_on_the_size_of_a_file_holds() {
    const REFUSAL: &str = "over the limit of 512 MB a file";
    let huge = || vec![0; (512 << 20) + 1];
    assert!(StageLoader::new("a.scene", &huge()).unwrap_err().to_string().ends_with(REFUSAL));
    for name in ["a.prop", "a.lfa"] {
        assert!(load_prop_from_bytes(name, &huge()).unwrap_err().to_string().ends_with(REFUSAL));
    }
    let fetch = |_: &str| Ok::<_, String>(huge());
    let stage = load_stage_from_bytes("a.scene", &stage_of(&["b.prop"]), fetch).unwrap();
    assert!(stage.warnings[0].contains(REFUSAL), "{:?}", stage.warnings);
}
