//! The problems of a stage and of a project, in the panels and in `backlot check`.

use backlot::internals::app::Event;
use backlot::internals::inventory::LinkedFiles;
use backlot::internals::inventory::problems::StageChecker;
use backlot::internals::stage::load_stage;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use super::*;

/// One problem of each kind.
fn spoil(root: &Path) {
    let stage = &root.join(STAGE);
    replace_in(
        stage,
        r#""cost": 7, "key": "oak", "note": "../props/tree.prop""#,
        r#""cost": -7, "key": "ash", "note": 3, "old": true"#,
    );
    replace_in(stage, r#""tags": ["climbable"]"#, r#""type_id": "plant""#);
    fs::remove_file(root.join("content/props/rock.prop")).unwrap();
}

#[test]
fn check_gives_each_problem_with_its_place_and_fails_on_errors() {
    let project = project();
    let root = project.path();
    spoil(root);
    replace_in(&root.join("content/worlds/town.world"), "\"loot\"", "\"cost\"");
    fs::remove_file(root.join("content/props/sketch.png")).unwrap();
    fs::remove_file(root.join("content/sounds/creak.wav")).unwrap();
    let run = backlot(root, &["check", "."]).with_slashes();
    assert_eq!(
        (run.code, &*run.stdout),
        (1, "7 files checked: 4 errors, 8 warnings\n"),
        "{}",
        run.stderr
    );
    for line in [
        r#"error: ./content/stages/yard.scene: objects[0].type_id: Old oak: its type "plant" is not in types.json"#,
        r#"error: ./content/stages/yard.scene: objects[4].fields.cost: Way out: "cost" is -7, but must be at least 0"#,
        r#"error: ./content/stages/yard.scene: objects[4].fields.key: Way out: "key" refers to "ash", which does not exist"#,
        r#"error: ./content/stages/yard.scene: objects[4].fields.note: Way out: "note" is 3, but must be text"#,
        r#"warning: ./content/stages/yard.scene: objects[4].fields.old: Way out: "old" is true, but Door has no such field"#,
        r#"warning: ./content/stages/yard.scene: objects[4].fields.loot: Way out: "loot" names the file"#,
        "warning: ./content/stages/yard.scene: objects[3].style: in ../land/meadow.land, missing artwork",
        "warning: ./content/props/gate.prop: drawing_aids.reference.file: missing reference image sketch.png",
        r#"warning: ./content/worlds/town.world: stages[0].fields.cost: stage "Back yard": "cost" is"#,
        r#"warning: ./types.json: Door: the default of "sound" names the file"#,
    ] {
        assert!(run.stderr.lines().any(|it| it.starts_with(line)), "{line}\n{}", run.stderr);
    }
}

#[test]
fn the_stages_panel_comes_and_goes_with_edits_and_files_and_a_click_goes_to_the_object() {
    let mut desk = open_yard();
    assert!(!desk.has(Role::Pane, "Problems panel"));
    desk.press(Shortcut::plain('s'));
    desk.click_on((0.0, 0.0));
    desk.press(Key::Delete);
    let dangling = r#""key" refers to "oak", which does not exist"#;
    assert_eq!(desk.options_in("Problems"), [dangling]);
    desk.pick(dangling);
    assert_eq!((desk.selected_file_ids(), desk.camera().framing().center.x), (vec!["way"], 9000.0));
    desk.press(Shortcut::ctrl('z'));
    assert!(!desk.has(Role::Pane, "Problems panel"));

    let types = desk.in_game("types.json");
    replace_in(&types, r#""min": 0"#, r#""max": 5"#);
    desk.event(Event::FileChanged(types));
    desk.pause();
    assert_eq!(desk.options_in("Problems"), [r#""cost" is 7, but must be at most 5"#]);
}

#[test]
fn a_worlds_panel_lists_the_problems_of_its_values() {
    let town = "content/worlds/town.world";
    let mut desk = open_after(|root| replace_in(&root.join(town), "props/tree", "props/gone"));
    let file = desk.in_game(town);
    desk.open(&file);
    let listed = desk.options_in("Problems");
    assert!(
        listed.len() == 1 && listed[0].ends_with("gone.prop\", which is missing"),
        "{listed:?}"
    );
    desk.pick(&listed[0]);
    assert_eq!(desk.pane().described_selection().len(), 1);
}

#[test]
fn the_projects_page_has_closed_files_and_unsaved_work_and_opens_each_at_its_place() {
    let mut desk = open_after(|root| {
        write(
            &root.join("content/stages/cellar.scene"),
            YARD.replace("\"cost\": 7", "\"cost\": -1"),
        );
        write(&root.join("content/props/torn.prop"), "{\n\"version\": 1.1,,");
    });
    desk.press(Shortcut::plain('s'));
    desk.click_on((0.0, 0.0));
    desk.press(Key::Delete);
    desk.press(Key::Function(9));
    let listed = desk.options_in("Problems of the project");
    assert!(listed[0].starts_with("Line 2: not valid JSON"), "{listed:?}");
    assert_eq!(
        listed[1..],
        [
            r#""cost" is -1, but must be at least 0"#,
            r#""key" refers to "oak", which does not exist"#
        ]
    );
    desk.pick(&listed[1]);
    assert_eq!(
        (&*desk.desktop.title, desk.selected_file_ids()),
        ("cellar.scene – Backlot", vec!["way"])
    );

    desk.click(Role::Tab, "yard.scene");
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.options_in("Problems of the project"), listed[..2]);
}

#[test]
fn a_problem_that_many_share_is_listed_once() {
    let project = project();
    let file = project.path().join(STAGE);
    replace_in(&file, "\"cost\": 7", "\"cost\": -1");
    let mut stage = load_stage(&file).unwrap().value;
    let way = stage.objects.iter().last().unwrap().1.clone();
    for _ in 0..99 {
        stage.objects.push(way.clone());
    }
    let (mut checker, linked) = (StageChecker::new(&file, &file), &mut LinkedFiles::default());
    checker.update(stage, linked);
    let briefs =
        Vec::from_iter(checker.problems(linked, |_| String::new()).into_iter().map(|it| it.brief));
    assert_eq!(briefs, [r#""cost" is -1, but must be at least 0 (and 99 more like it)"#]);
}

#[test]
fn following_edits_gives_what_a_fresh_check_does() {
    let project = project();
    spoil(project.path());
    let file = project.path().join(STAGE);
    let first = load_stage(&file).unwrap().value;
    let (key, names) = ("key".into(), ["oak", "elm", "hedge", "bank", "way", "ash"]);
    let edits = prop::collection::vec((0..4_u8, 0..5_usize, 0..6_usize), 1..30);
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let config =
        ProptestConfig { cases: 30, failure_persistence: None, ..ProptestConfig::default() };
    let outcome = TestRunner::new_with_rng(config, rng).run(&edits, |edits| {
        let (mut stage, linked) = (first.clone(), &mut LinkedFiles::default());
        let mut follower = StageChecker::new(&file, &file);
        for (kind, object, target) in edits {
            let (id, entry) = first.objects.entries().nth(object).unwrap();
            match (kind, stage.objects.get_mut(id)) {
                (0, _) => drop(stage.objects.replace(id, None)),
                (1, Some(object)) => object.metadata.set(&key, names[target].into()),
                (2, Some(object)) => object.metadata.set_type_id(Some("door".into())),
                _ => drop(stage.objects.replace(id, Some(entry.clone()))),
            }
            let mut fresh = StageChecker::new(&file, &file);
            let [followed, expected] = [&mut follower, &mut fresh].map(|checker| {
                checker.update(stage.clone(), linked);
                checker.problems(linked, |_| String::new())
            });
            prop_assert_eq!(followed, expected);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_rule_that_cannot_work_is_an_error_on_an_object_a_stage_or_a_type() {
    let mut desk = open_after(|root| {
        let stage = &root.join(STAGE);
        let rules = r#""rules": [{"when": "start", "do": ["win"]}, {"when": "use", "do": [{"hide": {"object": "ash"}}]}]"#;
        replace_in(stage, r#""tags": ["climbable"]"#, rules);
        replace_in(
            stage,
            r#""scene_name""#,
            r#""rules": [{"when": "player_enters"}], "scene_name""#,
        );
        let rules = r#""rules": [{"when": "sunrise", "do": ["win"]}], "color""#;
        replace_in(&root.join("types.json"), r#""color""#, rules);
    });
    let dangling = r#"Rule 2: it refers to "ash", which does not exist"#;
    let listed = desk.options_in("Problems");
    assert_eq!(listed[..2], [dangling, "Rule 1: it does nothing"]);
    assert!(listed[2].starts_with("Rule 1: nothing enters, leaves or touches a stage"));
    desk.pick(dangling);
    assert!(desk.has(Role::Group, "Rule 2") && !desk.has(Role::Group, "Rule 1"));
    desk.pick("Rule 1: it does nothing");
    assert!(desk.has(Role::Group, "Rule 1") && desk.selected_file_ids().is_empty());
    let run = backlot(&desk.in_game(""), &["check", "."]);
    assert_eq!((run.code, &*run.stdout), (1, "8 files checked: 3 errors, 1 warning\n"));
    for part in [
        "yard.scene: objects[0].rules[1]: Old oak: rule 2: it refers to",
        "yard.scene: rules[0]: Stage: rule 1: it does nothing",
        r#"types.json: Door: rule 1: "sunrise" is not a word"#,
    ] {
        assert!(run.stderr.contains(part), "{part}\n{}", run.stderr);
    }
}

#[test]
fn a_reference_in_the_wrong_letter_case_is_named_on_every_disk() {
    let project = project();
    let props = project.path().join("content/props");
    fs::rename(props.join("rock.prop"), props.join("Rock.prop")).unwrap();
    let run = backlot(project.path(), &["check", "content/land/meadow.land"]);
    let advice = "rock.prop is spelled content/props/Rock.prop on the disk";
    assert!(run.stderr.contains(advice), "{}", run.stderr);
    assert_eq!(run.stdout, "1 file checked: 0 errors, 1 warning\n");
}

#[test]
fn a_damaged_palette_or_theme_is_a_warning() {
    let project = project();
    for name in ["palette.json", "prop_theme.json"] {
        write(&project.path().join(name), "{broken");
        for checked in [".", name] {
            let run = backlot(project.path(), &["check", checked]);
            assert!(run.code == 0 && run.stderr.contains(&format!("{name}:1:2")), "{}", run.stderr);
        }
    }
}
