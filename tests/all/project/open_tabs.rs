//! Open tabs follow a move, with their unsaved work and their history.

use backlot::internals::app::Event;
use backlot::internals::stage::load_stage;
use backlot::internals::workspaces::world::WorldWorkspace;

use super::*;

fn assert_nothing_is_missing(desk: &mut Desk) {
    assert!(desk.workspace::<StageWorkspace>().editor().art().missing().is_empty());
    assert_eq!(desk.options_in("Problems"), [""; 0]);
}

/// As the watcher would, once a move is over.
fn hear_of(desk: &mut Desk, place: &str) {
    let file = desk.in_game(place);
    desk.event(Event::FileChanged(file));
    desk.pause();
}

#[test]
fn unsaved_work_and_undo_follow_a_renamed_prop() {
    let mut desk = open_yard();
    desk.click_on((300.0, 0.0));
    desk.press(Key::Delete);
    desk.browse("props");
    desk.rename_card("tree.prop", "oak");
    hear_of(&mut desk, STAGE);
    assert_eq!((desk.dialogs(), desk.pane().steps()), (vec![], (vec!["Delete"], 1)));
    assert_eq!(desk.desktop.title, "yard.scene • – Backlot");
    assert_nothing_is_missing(&mut desk);
    assert_eq!(load_stage(&desk.file).unwrap().value.objects.len(), 5, "the work was not saved");

    desk.press(Shortcut::ctrl('z'));
    assert_nothing_is_missing(&mut desk);
    assert_eq!(desk.desktop.title, "yard.scene – Backlot");
    let saved = load_stage(&desk.file).unwrap().value;
    assert_eq!((&desk.stage().info, &desk.stage().objects), (&saved.info, &saved.objects));

    desk.press(Shortcut::ctrl('y'));
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(desk.dialogs(), [""; 0], "the mended file is no change from outside");
    assert_eq!(load_stage(&desk.file).unwrap().value.objects.len(), 4);
    assert_is_sound(&desk.in_game(""));
}

#[test]
fn tabs_of_every_kind_follow_their_own_files_and_save_there() {
    let mut desk = open_yard();
    let files = ["stages/yard.scene", "land/meadow.land", "worlds/town.world", "props/gate.prop"];
    for place in files {
        let file = desk.in_game("content").join(place);
        desk.open(&file);
    }
    fs::create_dir_all(desk.in_game("content/old/old")).unwrap();
    for (folder, card) in files.map(|place| place.split_once('/').unwrap()) {
        desk.browse(folder);
        desk.pick(card);
        desk.press(Shortcut::ctrl('m'));
        desk.pick("old/old");
    }
    desk.browse("content");
    desk.rename_card("sounds", "noises");
    hear_of(&mut desk, STAGE);
    for (folder, name) in files.map(|place| place.split_once('/').unwrap()) {
        desk.click(Role::Tab, name);
        assert_eq!(desk.desktop.title, format!("{name} – Backlot"));
        desk.press(Shortcut::ctrl('s'));
        assert_eq!((desk.dialogs(), desk.pane().steps().1), (vec![], 0), "{name}");
        assert!(!desk.in_game("content").join(folder).join(name).exists());
    }
    assert_is_sound(&desk.in_game(""));
    desk.click(Role::Tab, "town.world");
    let world = desk.workspace::<WorldWorkspace>().editor().document();
    assert_eq!(world.stages().next().unwrap().1.scene.as_deref(), Some("yard.scene"));
    assert!(!desk.has(Role::Pane, "Problems panel"));
    desk.click(Role::Tab, "yard.scene");
    assert_nothing_is_missing(&mut desk);
}

#[test]
fn a_change_from_outside_is_still_noticed_after_a_move_has_mended_that_file() {
    let mut desk = open_yard();
    desk.click_on((300.0, 0.0));
    desk.press(Key::Delete);
    desk.browse("props");
    replace_in(&desk.file, "Old oak", "Their oak");
    desk.rename_card("tree.prop", "oak");
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(desk.dialogs(), ["Overwrite yard.scene?"]);
}

#[test]
fn the_copy_for_recovery_follows_a_move() {
    let mut desk = open_yard();
    desk.click_on((300.0, 0.0));
    desk.press(Key::Delete);
    desk.wait(Duration::from_secs(5));
    desk.browse("props");
    desk.rename_card("tree.prop", "oak");
    desk.wait(Duration::from_secs(5));
    let copies = files_of(&desk.folder.path().join("user/data/recovery"));
    let (_, copy) = copies.iter().find(|(name, _)| name.ends_with(".scene")).unwrap();
    assert!(copy.contains("oak.prop") && !copy.contains("\"elm\""));
}
