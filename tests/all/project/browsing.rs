//! The Files page of the project panel, through real input.

use backlot::internals::app::Event;
use backlot::internals::ui::{Input, Modifiers};
use backlot::internals::world::load_world;

use super::*;

const PROPS: [&str; 5] = ["gate.prop", "rock.prop", "sketch.png", "spare.prop", "tree.prop"];

#[test]
fn folders_are_browsed_searched_and_opened() {
    let mut desk = open_yard();
    desk.press(Shortcut::ctrl_shift('e'));
    assert_eq!(desk.options_in("Files"), ["land", "props", "sounds", "stages", "worlds"]);
    desk.type_text("PROPS r");
    assert!(desk.options_in("Files").contains(&"rock.prop".to_owned()));
    desk.fill(Role::SearchInput, "Search files", "");
    desk.double_click(Role::ListBoxOption, "props");
    assert_eq!(desk.options_in("Files"), PROPS);
    desk.pause();
    desk.double_click(Role::ListBoxOption, "rock.prop");
    assert_eq!(desk.desktop.title, "rock.prop – Backlot");

    desk.click(Role::Button, "Unused");
    assert_eq!(desk.options_in("Files"), ["spare.prop"]);
    let added = desk.in_game("content/props/deep/added.prop");
    write(&added, BOX);
    desk.event(Event::FileChanged(added));
    desk.pause();
    assert_eq!(desk.options_in("Files"), ["added.prop", "spare.prop"]);
    desk.press(Shortcut::ctrl_shift('e'));
    assert!(!desk.has(Role::Tree, "Folders"));
}

#[test]
fn used_by_leads_to_the_object_and_counts_unsaved_work() {
    let mut desk = open_yard();
    desk.browse("props");
    desk.pick("gate.prop");
    assert_eq!(desk.options_in("Used by"), ["yard.scene", "types.json"]);
    desk.pick("yard.scene");
    assert_eq!(desk.selected_file_ids(), ["way"]);
    assert_eq!(desk.camera().framing().center.x, 9000.0);
    desk.pick("creak.wav");
    assert_eq!(desk.options_in("Files"), ["creak.wav"], "what it uses is shown in its folder");

    desk.browse("props");
    let (card, canvas) =
        (desk.hover(Role::ListBoxOption, "spare.prop"), desk.screen((8600.0, 0.0)));
    desk.drag(card, canvas);
    assert_eq!(desk.stage().objects.len(), 6, "a card is placed like one of the library");
    desk.click(Role::Button, "Unused");
    assert!(desk.text().contains("All is in use"));
}

#[test]
fn cards_are_moved_by_a_drag_or_a_dialog_and_the_move_is_undone() {
    let mut desk = open_yard();
    desk.browse("props");
    desk.click(Role::Button, "New");
    desk.menu(&["Folder…"]);
    desk.fill(Role::TextInput, "Name", "wild");
    desk.pick("rock.prop");
    desk.send(Input::Modifiers(Modifiers::CTRL));
    desk.pick("tree.prop");
    desk.send(Input::Modifiers(Modifiers::NONE));
    let [from, to] = ["tree.prop", "wild"].map(|card| desk.hover(Role::ListBoxOption, card));
    desk.drag(from, to);
    assert_eq!(desk.options_in("Files"), ["wild", "gate.prop", "sketch.png", "spare.prop"]);
    assert!(desk.text().contains("Moved 2 items, and mended 3 files"));
    assert_eq!(
        desk.options_in("Cards"),
        ["Gate", "Rock", "Spare", "Tree"],
        "the library has subfolders"
    );

    let (from, to) = (desk.hover(Role::ListBoxOption, "wild"), desk.hover(Role::TreeItem, "land"));
    desk.drag(from, to);
    desk.pick("gate.prop");
    desk.click(Role::Button, "Move to…");
    desk.type_text("wil");
    desk.press(Key::Enter);
    assert!(desk.in_game("content/land/wild/gate.prop").exists());
    assert_is_sound(&desk.in_game(""));

    for _ in 0..3 {
        desk.click(Role::Button, "Undo move");
    }
    assert_eq!(desk.options_in("Files")[1..], PROPS);
    assert!(!desk.has(Role::Button, "Undo move"));
    assert_is_sound(&desk.in_game(""));
}

#[test]
fn a_name_that_will_not_do_is_refused_with_its_cause() {
    let mut desk = open_yard();
    desk.browse("props");
    desk.rename_card("tree.prop", "rock");
    assert!(desk.text().contains("This folder has one of that name already."));
    desk.fill(Role::TextInput, "Name", "a/b");
    assert!(desk.text().contains("A name cannot hold a slash"));
    desk.fill(Role::TextInput, "Name", "oak.prop");
    assert!(desk.in_game("content/props/oak.prop").exists());

    desk.browse("game");
    desk.pick("types.json");
    assert!(!desk.get(Role::Button, "Rename…").is_enabled());
}

#[test]
fn a_card_that_was_found_by_its_old_name_stays_selected_under_its_new_one() {
    let mut desk = open_yard();
    desk.press(Shortcut::ctrl_shift('e'));
    desk.type_text("tree");
    desk.rename_card("tree.prop", "oak");
    assert!(desk.get(Role::ListBoxOption, "oak.prop").is_on());
}

#[test]
fn files_and_folders_are_duplicated_and_new_documents_start_in_the_folder() {
    let mut desk = open_yard();
    desk.browse("content");
    desk.pick("worlds");
    desk.press(Shortcut::ctrl('d'));
    assert!(desk.get(Role::ListBoxOption, "worlds_2").is_on());
    let copy = load_world(&desk.in_game("content/worlds_2/town.world")).unwrap().value;
    assert_ne!(&*copy.info.id, "town");
    desk.browse("props");
    desk.right_click(Role::ListBoxOption, "rock.prop");
    desk.menu(&["Duplicate"]);
    assert!(desk.options_in("Cards").contains(&"Rock copy".to_owned()));
    assert_is_sound(&desk.in_game(""));

    desk.browse("sounds");
    desk.click(Role::Button, "New");
    desk.menu(&["Prop"]);
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(desk.desktop.file_question.as_ref().unwrap().folder, desk.in_game("content/sounds"));
}

#[test]
fn deleting_says_who_will_miss_a_file_and_sends_it_to_the_trash() {
    let mut desk = open_yard();
    let (tree, stage) = (desk.in_game(TREE), desk.in_game(STAGE));
    desk.open(&tree);
    desk.open(&stage);
    desk.click_on((300.0, 0.0));
    desk.browse("props");
    desk.pick("tree.prop");
    desk.press(Key::Delete);
    assert!(desk.text().contains("3 files will miss it: meadow.land, yard.scene, town.world."));
    desk.press(Key::Enter);
    assert!(tree.exists(), "Enter does not delete what is in use");
    assert_eq!(desk.stage().objects.len(), 5, "nor was the key for the stage's selection");

    let trash = desk.desktop.trash.take();
    desk.click(Role::Button, "Move to Trash…");
    desk.click(Role::Button, "Move to Trash");
    assert_eq!(desk.dialogs(), ["Nothing was deleted"]);
    desk.press(Key::Enter);
    desk.desktop.trash = trash;
    desk.click(Role::Button, "Move to Trash…");
    desk.click(Role::Button, "Move to Trash");
    assert!(!tree.exists() && desk.folder.path().join("trash/tree.prop").exists());
    assert!(!desk.has(Role::Tab, "tree.prop"));
    assert_eq!(desk.options_in("Files"), PROPS[..4]);
    assert!(desk.options_in("Problems")[0].starts_with("Missing artwork tree.prop"));
}
