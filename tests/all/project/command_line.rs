//! `backlot move` and `backlot uses`.

use std::collections::BTreeSet;

use backlot::internals::app::project::create;
use backlot::internals::file::{Format, documents_under};
use backlot::internals::inventory::ProjectIndex;
use backlot::internals::land::load_style;
use backlot::internals::project::Project;
use backlot::internals::stage::load_stage;
use backlot::internals::world::load_world;
use serde_json::{Value, json};

use super::*;

#[test]
fn a_move_mends_every_kind_of_reference_in_its_own_manner_and_changes_nothing_else() {
    let project = project();
    let (root, mut expected) = (project.path(), files_of(project.path()));
    assert_is_sound(root);
    // JSON must escape a quote, which Windows allows in no name.
    let name = if cfg!(windows) { "big oak" } else { "big \"oak\"" };
    let (moved, in_json) = (format!("content/plants/{name}.prop"), name.replace('"', "\\\""));
    let run = succeeds(root, &["move", TREE, &moved]);
    assert_eq!(
        run.stdout,
        "content/land/meadow.land\ncontent/stages/yard.scene\ncontent/worlds/town.world\n"
    );

    let tree = expected.remove(TREE).unwrap();
    expected.insert(moved, tree);
    let mend = |text: &str| {
        let text = text
            .replace(r"..\\props\\", "../props/")
            .replace("res://props/", "res://content/props/");
        let text = text.replace("props/tree.prop", &format!("plants/{in_json}.prop"));
        // An unknown key, and a field of text, only look like references.
        let text = text.replace(
            &format!(r#""theirs": "res://content/plants/{in_json}"#),
            r#""theirs": "res://content/props/tree"#,
        );
        text.replace(&format!(r#""note": "../plants/{in_json}"#), r#""note": "../props/tree"#)
    };
    expected.values_mut().for_each(|text| *text = mend(text));
    assert_eq!(files_of(root), expected);
    assert_is_sound(root);
}

#[test]
fn whatever_moves_keeps_its_own_references_and_moving_back_restores_each_file() {
    let project = project();
    let root = project.path();
    // A move does not keep these two old spellings.
    replace_in(&root.join(STAGE), r"..\\props\\", "../props/");
    replace_in(&root.join(STAGE), "res://props/", "res://content/props/");
    let before = files_of(root);
    let places = before.keys().map(String::as_str).filter(|place| *place != "types.json");
    for from in places.chain(["content/props", "content/sounds", "content/land"]) {
        let to = format!("content/far/away/{}", from.rsplit('/').next().unwrap());
        succeeds(root, &["move", from, &to]);
        assert!(root.join(&to).exists() && !root.join(from).exists());
        assert_is_sound(root);
        succeeds(root, &["move", &to, from]);
        assert_eq!(files_of(root), before, "{from}");
    }
}

#[test]
fn what_rules_spawn_and_variables_show_is_mended() {
    let project = project();
    let (root, spare) = (project.path(), "res://content/props/spare.prop");
    let spawn =
        format!(r#"{{"when": "start", "do": [{{"say": "{spare}"}}, {{"spawn": "{spare}"}}]}}"#);
    let unbracketed = format!(r#"{{"when": "start", "do": {{"spawn": "{spare}"}}}}"#);
    let shown = format!(r#""variables": [{{"name": "coins", "icon": "{spare}"}}], "types""#);
    let (stage, types) = (&root.join(STAGE), &root.join("types.json"));
    replace_in(stage, r#""tags""#, &format!(r#""rules": [{spawn}], "tags""#));
    replace_in(stage, r#""scene_name""#, &format!(r#""rules": {unbracketed}, "scene_name""#));
    replace_in(types, r#""color""#, &format!(r#""rules": [{spawn}], "color""#));
    replace_in(types, r#""types""#, &shown);
    assert_is_sound(root);
    succeeds(root, &["move", "content/props/spare.prop", "content/coin.prop"]);
    assert_is_sound(root);
    for text in [stage, types].map(|file| fs::read_to_string(file).unwrap()) {
        assert_eq!(text.matches("res://content/coin.prop").count(), 2, "{text}");
        assert!(text.contains(&format!(r#""say": "{spare}""#)), "what is said is no reference");
    }
}

#[test]
fn several_files_move_into_a_folder_and_references_among_them_hold() {
    let project = project();
    let root = project.path();
    succeeds(
        root,
        &["move", "content/props/gate.prop", "content/props/sketch.png", "content/sounds"],
    );
    let gate = &files_of(root)["content/sounds/gate.prop"];
    assert_eq!(gate, GATE, "both of its references still hold");
    assert_is_sound(root);
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends_and_accents_match_however_they_are_spelled() {
    let project = project();
    let root = project.path();
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let file = |index: usize| root.join(format!("content/land/{index}.land"));
    fs::copy(root.join(TREE), root.join("content/props/cafe\u{301}.prop")).unwrap();
    for (index, encode) in encodings.iter().enumerate() {
        write(&file(index), encode(&MEADOW.replace("tree", "caf\u{e9}")));
    }
    succeeds(root, &["move", "content/props/cafe\u{301}.prop", "content/props/木.prop"]);
    for (index, encode) in encodings.iter().enumerate() {
        assert!(fs::read(file(index)).unwrap() == encode(&MEADOW.replace("tree", "木")), "{index}");
    }
}

#[test]
fn in_an_older_version_the_new_keys_are_another_programs() {
    let project = project();
    let old = project.path().join("content/stages/old.scene");
    write(&old, YARD.replace("\"2.0\"", "\"1.5\""));
    succeeds(
        project.path(),
        &["move", "content/props/rock.prop", "content/land/meadow.land", "content/x/"],
    );
    assert_eq!(fs::read_to_string(old).unwrap(), YARD.replace("\"2.0\"", "\"1.5\""));
}

#[test]
fn a_move_that_cannot_be_whole_is_refused_with_its_cause() {
    let top = tempfile::tempdir().unwrap();
    let root = &top.path().join("game");
    write_project(root);
    let refuses = |arguments: &[&str], cause: &str| {
        let before = files_of(top.path());
        let run = backlot(root, &[&["move"], arguments].concat());
        assert!(run.code == 1 && run.stderr.contains(cause), "{arguments:?}: {}", run.stderr);
        assert_eq!(files_of(top.path()), before, "{arguments:?}");
    };
    refuses(&["content/props/none.prop", "content/a.prop"], "no such file");
    refuses(&[TREE, "content/props/rock.prop"], "rock.prop is there already");
    refuses(&[TREE, "content/props/tree.lfa"], "must keep its extension");
    refuses(&[TREE, "content/props/.tree.prop"], "would hide it");
    refuses(&[TREE, "../tree.prop"], "outside its project");
    refuses(&[TREE, "content/content/tree.prop"], "outside its project");
    refuses(&["content/props", "content/props/inner"], "inside itself");
    refuses(&["content", "art"], "finds it by its name");
    refuses(&["types.json", "content/types.json"], "finds it by its name");
    // The first of the two is moved before the second turns out to be gone with it.
    refuses(&["content/props", TREE, "content/sounds"], "nothing was moved");
    refuses(&[TREE, "content/sounds/creak.wav/tree.prop"], "nothing was moved");

    let conflicted = root.join("content/stages/merged.scene");
    write(&conflicted, format!("<<<<<<< ours\n{YARD}"));
    refuses(&[TREE, "content/a.prop"], "merged.scene:1:1: merge conflict marker");
    succeeds(root, &["move", "content/props/spare.prop", "content/spare.prop"]);
    write(&root.join("types.json"), "{");
    refuses(&["content/spare.prop", "content/a.prop"], "types.json:1:2");
}

#[test]
fn uses_lists_the_users_of_a_file_or_a_folder_and_what_has_none() {
    let project = project();
    let root = project.path();
    let lines = |arguments: &[&str]| {
        Vec::from_iter(
            succeeds(root, &[&["uses"], arguments].concat()).stdout.lines().map(str::to_owned),
        )
    };
    assert_eq!(lines(&[TREE]), ["content/land/meadow.land", STAGE, "content/worlds/town.world"]);
    assert_eq!(lines(&["content/sounds"]), ["content/props/gate.prop", "types.json"]);
    assert_eq!(lines(&["content/props/spare.prop"]), [""; 0]);
    assert_eq!(lines(&["--unused", "."]), ["content/props/spare.prop"]);
    let found: Value =
        serde_json::from_str(&lines(&["--json", "content/props/gate.prop"]).concat()).unwrap();
    let of_stage =
        json!({"file": STAGE, "uses": "content/props/gate.prop", "count": 1, "first": "way"});
    assert_eq!(found["uses"][0], of_stage);

    fs::remove_file(root.join("content/props/rock.prop")).unwrap();
    assert_eq!(lines(&["content/props/rock.prop"]), ["content/land/meadow.land", STAGE]);
    assert_eq!(backlot(root, &["uses", "content/none.prop"]).code, 1);
}

/// The index finds references in the text, so it must keep up with what the readers take for one.
#[test]
fn the_index_finds_what_the_readers_do_in_all_the_built_in_content() {
    let folder = tempfile::tempdir().unwrap();
    create(folder.path()).unwrap();
    let project = Project::at(folder.path());
    let (index, mut count) = (ProjectIndex::scan(project.clone(), None, &|| false), 0);
    for file in documents_under(folder.path()).into_iter().flatten() {
        let references: Vec<_> = match Format::of(&file).unwrap() {
            Format::Scene => load_stage(&file).unwrap().value.references().cloned().collect(),
            Format::Land => {
                let style = load_style(&file).unwrap().value;
                style.references().into_iter().map(|(_, it)| it.clone()).collect()
            }
            Format::World => {
                let world = load_world(&file).unwrap().value;
                world.stages().filter_map(|(_, it)| it.scene.clone()).collect()
            }
            Format::Prop | Format::Lfa => Vec::new(),
        };
        let (found, read) =
            (index.uses_of(&file), references.iter().map(|it| project.resolve(it, &file)));
        assert_eq!(BTreeSet::from_iter(found.iter().map(|it| it.used.clone())), read.collect());
        assert_eq!(found.iter().map(|it| it.count).sum::<usize>(), references.len());
        count += references.len();
    }
    assert!(count > 200);
}
