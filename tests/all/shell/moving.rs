//! Documents that go to another project, and projects that go to another folder.

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::editor::Editing;
use backlot::internals::project::with_slashes;
use backlot::internals::prop::{Prop, Reference, load_prop, save_prop};
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{Stage, load_stage};
use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::stage::StageWorkspace;
use backlot::internals::world::load_world;
use kurbo::Rect;

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::formats::fixture;
use crate::town::{artwork, stage_of, write_project};

const ORNAMENT: &str = "content/props/ornament.prop";

/// An edited stage in the project `game`, which shows its ornament twice.
fn edited() -> Desk {
    let stage = stage_of([0.0, 400.0].map(|x| artwork(&format!("res://{ORNAMENT}"), (x, 0.0))));
    let mut desk =
        Desk::on(RendererChoice::VelloCpu, |folder| write_project(&folder.join("game"), &stage));
    desk.press(Shortcut::plain('s'));
    desk.drag_on((0.0, 0.0), (0.0, -160.0));
    assert_eq!(desk.pane().steps().1, 1);
    desk
}

fn save_into(desk: &mut Desk, project: &str) -> PathBuf {
    let folder = desk.folder.path().join(project).join("content/stages");
    fs::create_dir_all(&folder).unwrap();
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(folder.join("copy.scene"));
    folder.join("copy.scene")
}

fn references(stage: &Stage) -> Vec<String> {
    stage.objects.in_order().map(|(_, it)| it.piece.asset().unwrap().0.to_string()).collect()
}

fn saved_references(file: &Path) -> Vec<String> {
    references(&load_stage(file).unwrap().value)
}

fn shows_all_artwork(desk: &Desk) -> bool {
    desk.workspace::<StageWorkspace>().editor().art().missing().is_empty()
}

#[test]
fn a_stage_saved_into_another_project_takes_its_props_along_and_replaces_none() {
    for (there, name) in [(None, "ornament"), (Some(true), "ornament"), (Some(false), "ornament_2")]
    {
        let mut desk = edited();
        let [own, other] = ["game", "other"].map(|it| desk.folder.path().join(it).join(ORNAMENT));
        let there =
            there.map(|is_same| if is_same { own.clone() } else { fixture("gate-2.0.prop") });
        if let Some(there) = &there {
            fs::create_dir_all(other.parent().unwrap()).unwrap();
            fs::copy(there, &other).unwrap();
        }
        let file = save_into(&mut desk, "other");
        assert_eq!(desk.dialogs(), ["Copy its props into other?"]);
        desk.press(Key::Enter);
        assert_eq!(saved_references(&file), vec![format!("res://content/props/{name}.prop"); 2]);
        let copy = other.with_file_name(format!("{name}.prop"));
        assert_eq!(fs::read(copy).unwrap(), fs::read(&own).unwrap());
        assert!(there.is_none_or(|there| fs::read(there).unwrap() == fs::read(&other).unwrap()));
        assert_eq!(desk.desktop.title, "copy.scene – Backlot");

        // Earlier steps still show the first project's prop, whatever has its name here.
        for _ in 0..2 {
            desk.press(Shortcut::ctrl('z'));
            assert_eq!(references(desk.stage()), vec![with_slashes(&own); 2]);
            assert!(shows_all_artwork(&desk));
        }
    }
}

#[test]
fn props_that_are_left_keep_working_and_are_at_home_again_in_their_own_project() {
    let mut desk = edited();
    let file = save_into(&mut desk, "other");
    desk.click(Role::Button, "Leave Them");
    desk.press(Shortcut::ctrl('s'));
    let own = desk.folder.path().join("game").join(ORNAMENT);
    assert_eq!(saved_references(&file), vec![with_slashes(&own); 2]);
    assert!(desk.dialogs().is_empty() && !desk.folder.path().join("other/content/props").exists());

    let file = save_into(&mut desk, "game");
    assert_eq!(saved_references(&file), vec![format!("res://{ORNAMENT}"); 2]);
    assert!(desk.dialogs().is_empty());
}

#[test]
fn a_file_that_appears_while_the_question_is_open_is_not_replaced() {
    let mut desk = edited();
    let file = save_into(&mut desk, "other");
    let (before, theirs) =
        (saved_references(&file), desk.folder.path().join("other").join(ORNAMENT));
    fs::create_dir_all(theirs.parent().unwrap()).unwrap();
    fs::write(&theirs, "theirs").unwrap();
    desk.click(Role::Button, "Copy Along");
    assert_eq!(desk.dialogs(), ["Not all was copied"]);
    assert_eq!(
        (fs::read_to_string(theirs).unwrap().as_str(), saved_references(&file)),
        ("theirs", before)
    );
}

#[test]
fn a_world_takes_its_scenes_and_their_props_along() {
    let stage = stage_of([artwork(&format!("res://{ORNAMENT}"), (0.0, 0.0))]);
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        let file = write_project(&folder.join("game"), &stage).with_file_name("harbour.world");
        let text = fs::read_to_string(fixture("harbour-1.0.world")).unwrap();
        fs::write(&file, text.replace("./yard-1.5.scene", "town.scene")).unwrap();
        file
    });
    let other = desk.folder.path().join("other");
    fs::create_dir_all(other.join("content/props")).unwrap();
    fs::write(other.join(ORNAMENT), "theirs").unwrap();
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(other.join("content/harbour.world"));
    assert!(desk.text().contains("ornament.prop (as ornament_2.prop), town.scene"));
    desk.click(Role::Button, "Copy Along");
    let world = load_world(&other.join("content/harbour.world")).unwrap().value;
    let scenes = Vec::from_iter(world.stages().filter_map(|(_, stage)| stage.scene.as_deref()));
    assert_eq!(scenes, ["res://content/stages/town.scene"]);
    let references = saved_references(&other.join("content/stages/town.scene"));
    assert_eq!(references, ["res://content/props/ornament_2.prop"]);
    assert!(load_prop(&other.join("content/props/ornament_2.prop")).is_ok());
    assert_eq!(fs::read_to_string(other.join(ORNAMENT)).unwrap(), "theirs");
}

#[test]
fn a_prop_takes_its_reference_image_along() {
    const SKETCH: &str = "content/sketch.png";
    let mut prop = Prop::default();
    let (file, place) = (format!("res://{SKETCH}"), Rect::new(0.0, 0.0, 8.0, 8.0));
    prop.info.aids.reference = Some(Reference { file, place, opacity: 0.5 });
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        for project in ["game", "other"] {
            fs::create_dir_all(folder.join(project).join("content")).unwrap();
        }
        fs::write(folder.join("game").join(SKETCH), "a picture").unwrap();
        save_prop(&prop, &folder.join("game/content/a.prop")).unwrap();
        folder.join("game/content/a.prop")
    });
    let other = desk.folder.path().join("other");
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(other.join("content/a.prop"));
    desk.click(Role::Button, "Copy Along");
    assert_eq!(load_prop(&other.join("content/a.prop")).unwrap().value.info.aids, prop.info.aids);
    assert_eq!(fs::read_to_string(other.join(SKETCH)).unwrap(), "a picture");
}

/// Ends the app without its agreement, and moves the project to `to`.
fn crash_and_move(desk: &mut Desk, to: &str) -> PathBuf {
    desk.app = desk.another_app();
    let moved = desk.folder.path().join(to);
    fs::create_dir_all(moved.parent().unwrap()).unwrap();
    fs::rename(desk.folder.path().join("game"), &moved).unwrap();
    moved
}

#[track_caller]
fn assert_recovered_into(desk: &mut Desk, project: &Path) {
    assert!(desk.dialogs().is_empty() && shows_all_artwork(desk));
    assert_eq!(desk.desktop.title, "town.scene • – Backlot");
    desk.press(Shortcut::ctrl('s'));
    let saved = load_stage(&project.join("content/stages/town.scene")).unwrap().value;
    assert_eq!(positions(&saved), positions(edited().stage()));
    assert_eq!(references(&saved), vec![format!("res://{ORNAMENT}"); 2]);
    assert!(!desk.folder.path().join("game").exists());
}

#[test]
fn recovery_finds_a_project_that_was_renamed_or_is_open_elsewhere() {
    for (to, opens_it) in [("renamed", false), ("far/away", true)] {
        let mut desk = edited();
        let moved = crash_and_move(&mut desk, to);
        desk.start(opens_it.then_some(&moved));
        desk.click(Role::Button, "Recover");
        assert_recovered_into(&mut desk, &moved);
    }
}

#[test]
fn recovery_asks_for_a_project_that_it_cannot_find() {
    let mut desk = edited();
    let moved = crash_and_move(&mut desk, "far/away");
    for answer in ["Later", "Find Folder…"] {
        desk.app = desk.another_app();
        desk.start(None);
        desk.click(Role::Button, "Recover");
        assert_eq!(desk.dialogs(), ["Where is game now?"]);
        desk.click(Role::Button, answer);
    }
    desk.choose_file(&moved);
    assert_recovered_into(&mut desk, &moved);
}

#[test]
fn a_note_that_names_no_project_is_recovered_too() {
    let mut desk = edited();
    let moved = crash_and_move(&mut desk, "renamed");
    let files = walkdir::WalkDir::new(desk.folder.path().join("user/data/recovery"));
    let mut files = files.into_iter().map(|entry| entry.unwrap().into_path());
    let file = files.find(|file| file.extension().is_some_and(|it| it == "json")).unwrap();
    let mut note: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    note.as_object_mut().unwrap().retain(|key, _| key != "project" && key != "content");
    fs::write(file, note.to_string()).unwrap();
    desk.start(None);
    desk.click(Role::Button, "Recover");
    assert_recovered_into(&mut desk, &moved);
}
