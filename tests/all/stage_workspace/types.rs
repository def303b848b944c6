//! Types, fields, names and tags on a stage, and the dialog that edits the types.

use backlot::internals::types::{FieldKind, Metadata, Types};
use serde_json::{Value, json};

use super::*;
use crate::types::TYPES;

const DOOR: (f64, f64) = (-200.0, 0.0);
const KEY: (f64, f64) = (200.0, 0.0);

/// Two crates. With `typed`, the project has types, and the left one is a Door.
fn crates(typed: bool) -> Desk {
    let mut desk = open_with([prop("crate", DOOR), prop("crate", KEY)], |props| {
        if typed {
            fs::write(props.join("../../types.json"), TYPES).unwrap();
        }
    });
    desk.click_on(DOOR);
    desk.click(Role::DisclosureTriangle, "Name and type");
    if typed {
        desk.choose("Game type", "Door");
    }
    desk
}

impl Desk {
    /// Back to front.
    fn metadata(&self, object: usize) -> Metadata {
        self.stage().objects.in_order().nth(object).unwrap().1.metadata.clone()
    }

    fn file_id(&self, object: usize) -> Value {
        json!(self.stage().objects.in_order().nth(object).unwrap().1.file_id)
    }

    fn value(&self, object: usize, field: &str) -> Option<Value> {
        self.metadata(object).get(field).cloned()
    }

    fn types_on_disk(&self) -> Types {
        Types::of_project(self.folder.path()).unwrap()
    }

    fn refer_to_key(&mut self) {
        self.push_button("opens with");
        self.click_on(KEY);
    }
}

#[test]
fn a_door_with_a_reference_to_its_key_is_made_used_renamed_and_read_by_a_game() {
    let mut desk = crates(false);
    desk.choose("Game type", "New Type…");
    desk.type_text("Door");
    desk.press(Key::Enter);
    desk.push_button("Add field");
    desk.click(Role::MenuItem, "Reference");
    desk.type_text("key");
    desk.press(Key::Enter);
    desk.push_button("Done");
    let door = desk.types_on_disk().all()[0].clone();
    assert_eq!((&*door.name, door.prop.as_deref()), ("Door", Some(&*reference("crate"))));
    assert_eq!((&*door.fields[0].name, door.fields[0].kind), ("key", FieldKind::Reference));
    assert_eq!(door.role, Some(backlot::internals::types::Role::Loose));

    desk.fill(Role::TextInput, "Name", "Front door");
    desk.fill(Role::TextInput, "Tags", "exit, wood, exit");
    let before = desk.picture();
    desk.push_button("key");
    desk.click_on(KEY);
    assert_eq!(desk.picked(), ["Front door"]);
    assert_eq!(desk.get(Role::Button, "key").value(), "Crate");
    let (gap, after) = (Rect::new(-100.0, -4.0, -60.0, 4.0), desk.picture());
    assert_ne!(desk.pixels_in(&before, gap), desk.pixels_in(&after, gap), "there is no arrow");
    desk.save_and_reopen_stage();

    let saved = fs::read(&desk.file).unwrap();
    desk.menu(&["Edit", "Types…"]);
    desk.fill(Role::TextInput, "Type name", "Gate");
    desk.fill(Role::TextInput, "Field name", "opened_by");
    desk.push_button("Done");
    assert!(!desk.desktop.title.contains('•') && fs::read(&desk.file).unwrap() == saved);
    let game = backlot::load_stage(&desk.file).unwrap();
    let gate = &game.objects[0];
    assert_eq!((&*gate.name, gate.type_name.as_deref()), ("Front door", Some("Gate")));
    assert_eq!(gate.tags, ["exit", "wood"]);
    assert_eq!(gate.fields["opened_by"], game.objects[1].id);
}

#[test]
fn a_type_is_bound_to_a_godot_script_and_refuses_any_other_path() {
    let mut desk = crates(true);
    desk.menu(&["Edit", "Types…"]);
    let bound = |desk: &Desk| {
        Vec::from_iter(desk.types_on_disk().all().iter().filter_map(|it| it.godot.clone()))
    };
    desk.fill(Role::TextInput, "In Godot", "door.png");
    assert_eq!(bound(&desk), [""; 0]);
    desk.fill(Role::TextInput, "In Godot", " res://door.gd ");
    assert_eq!(bound(&desk), ["res://door.gd"]);
}

#[test]
fn rows_show_defaults_mixed_values_and_help_and_reset_an_override() {
    let mut desk = crates(true);
    assert_eq!(desk.get(Role::TextInput, "says").node.description(), Some("Shown on Use"));
    assert!(desk.get(Role::Switch, "locked").is_on() && !desk.has(Role::Button, "Reset cost"));
    desk.fill(Role::SpinButton, "cost", "11");
    assert_eq!(desk.value(0, "f2"), None);
    desk.fill(Role::SpinButton, "cost", "7");
    desk.choose("wood", "pine");
    assert_eq!((desk.value(0, "f2"), desk.value(0, "f4")), (Some(json!(7)), Some(json!("pine"))));

    desk.shift_click_stage(KEY);
    assert_eq!(desk.get(Role::ComboBox, "Game type").value(), "Mixed");
    desk.choose("Game type", "Door");
    assert_eq!(desk.get(Role::ComboBox, "wood").value(), "Mixed");
    desk.push_button("Reset cost");
    desk.click(Role::Switch, "locked");
    assert_eq!([desk.value(0, "f2"), desk.value(1, "f1")], [None, Some(json!(false))]);
    assert!(desk.done_steps().ends_with(&["Reset cost", "Set locked"]));

    desk.choose("Game type", "Thing");
    assert!(desk.metadata(0).fields().is_empty());
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.value(0, "f4"), Some(json!("pine")));
}

#[test]
fn points_are_clicked_dragged_removed_and_move_with_their_object() {
    let mut desk = crates(true);
    desk.key_in('%');
    desk.push_button("Add to stops");
    desk.click_on((0.0, -100.0));
    desk.click_on((100.0, -150.0));
    desk.push_button("Done");
    let stops = |desk: &Desk| {
        let round = |it: &Value| ["x", "y"].map(|axis| it[axis].as_f64().unwrap().round());
        Vec::from_iter(desk.value(0, "f6").unwrap().as_array().unwrap().iter().map(round))
    };
    assert_eq!(stops(&desk), [[0.0, -100.0], [100.0, -150.0]]);

    desk.drag_on((100.0, -150.0), (120.0, 150.0));
    assert_eq!(stops(&desk), [[0.0, -100.0], [120.0, 150.0]]);
    desk.hold_on((120.0, 150.0), (0.0, 0.0));
    desk.press(Key::Escape);
    desk.let_go_at((0.0, 0.0));
    desk.drag_on(DOOR, (DOOR.0, 50.0));
    assert_eq!(stops(&desk), [[0.0, -50.0], [120.0, 200.0]]);
    desk.push_button("Remove stops 1");
    assert_eq!(stops(&desk), [[120.0, 200.0]]);
}

#[test]
fn a_reference_that_is_picked_where_nothing_is_gets_a_marker_in_the_same_step() {
    let mut desk = crates(true);
    desk.push_button("opens with");
    desk.click_on((0.0, -160.0));
    let (_, added) = desk.stage().objects.in_order().nth(2).unwrap();
    assert_eq!(added.piece, super::annotations::marker((0.0, -160.0)));
    assert_eq!((desk.picked().len(), desk.value(0, "f3")), (1, Some(desk.file_id(2))));
    desk.press(Shortcut::ctrl('z'));
    assert_eq!((desk.stage().objects.len(), desk.value(0, "f3")), (2, None));
}

#[test]
fn a_reference_is_also_picked_from_the_list_or_by_name_and_a_file_from_the_disk() {
    let mut desk = crates(true);
    desk.click_on(KEY);
    desk.fill(Role::TextInput, "Name", "Brass key");
    desk.click_on(DOOR);
    desk.push_button("opens with");
    desk.press(Key::Escape);
    assert_eq!((desk.picked().len(), desk.value(0, "f3")), (1, None));

    desk.click(Role::Tab, "Objects");
    desk.push_button("opens with");
    desk.pick_card("Brass key");
    assert_eq!(
        (desk.picked(), desk.value(0, "f3")),
        (vec!["Crate".to_owned()], Some(desk.file_id(1)))
    );
    desk.push_button("Reset opens with");
    desk.push_button("opens with");
    desk.click(Role::ComboBox, "Find by name");
    desk.type_text("brass");
    desk.press(Key::Enter);
    assert_eq!(desk.value(0, "f3"), Some(desk.file_id(1)));

    desk.push_button("sound");
    let file = desk.prop_file("tree");
    desk.choose_file(file);
    assert_eq!(desk.value(0, "f5"), Some(json!(reference("tree"))));

    desk.click_on(KEY);
    desk.press(Key::Delete);
    desk.click_on(DOOR);
    assert!(desk.text().contains("which does not exist"), "{}", desk.text());
}

#[test]
fn copies_refer_to_each_other_and_what_is_cut_and_pasted_keeps_its_id() {
    let mut desk = crates(true);
    desk.refer_to_key();
    desk.press(Shortcut::ctrl('d'));
    assert_eq!(desk.value(2, "f3"), Some(desk.file_id(1)), "a lone copy keeps the original's key");
    desk.press(Shortcut::ctrl('z'));
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('c'));
    desk.point_to((0.0, 200.0));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(
        [0, 2].map(|door| desk.value(door, "f3")),
        [1, 3].map(|key| Some(desk.file_id(key)))
    );

    desk.click_on(KEY);
    desk.press(Shortcut::ctrl('x'));
    desk.press(Shortcut::ctrl('v'));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.value(0, "f3"), Some(desk.file_id(3)));
    assert_ne!(desk.file_id(3), desk.file_id(4));
}

#[test]
fn a_change_that_loses_values_says_so_first_and_can_be_undone() {
    let mut desk = crates(true);
    desk.click(Role::Switch, "locked");
    let other = json!({"version": "2.0", "type_id": "door", "fields": {"f1": true}, "objects": []});
    fs::write(desk.folder.path().join("content/other.scene"), other.to_string()).unwrap();
    let before = desk.types_on_disk();
    desk.push_button("Edit types");
    desk.choose("Kind", "Text");
    let said = desk.text();
    assert!(
        said.contains("2 values that you set") && said.contains("content/other.scene"),
        "{said}"
    );
    desk.push_button("Cancel");
    assert_eq!(desk.types_on_disk(), before);

    desk.push_button("Delete Door");
    assert!(desk.text().contains("2 things would lose the type"));
    let confirm = desk.all(Role::Button).into_iter().rfind(|it| it.name() == "Delete").unwrap();
    desk.click_at(confirm.rect().center(), Button::Left);
    assert!(desk.types_on_disk().get("door").is_none());
    assert_eq!(desk.value(0, "f1"), Some(json!(false)));
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.types_on_disk(), before);

    // Nothing uses Key.
    desk.pick_card("Key");
    desk.push_button("Delete Key");
    assert_eq!((desk.dialogs(), desk.types_on_disk().all().len()), (vec!["Types".to_owned()], 2));
}

#[test]
fn the_dialog_sets_ranges_defaults_choices_and_includes_and_refuses_a_name_twice() {
    let mut desk = crates(true);
    desk.click_on((0.0, 300.0));
    desk.press(Shortcut::ctrl_shift('t'));
    desk.push_button("New type");
    desk.type_text("Door");
    desk.press(Key::Enter);
    assert!(desk.text().contains("Another type has that name."));
    desk.fill(Role::TextInput, "Type name", "Chest");
    desk.click(Role::ComboBox, "Icon");
    desk.type_text("gem");
    desk.press(Key::Enter);
    desk.push_button("Add to Includes");
    desk.push_button("Add field");
    desk.click(Role::MenuItem, "Whole number");
    desk.fill(Role::TextInput, "Least", "5");
    desk.fill(Role::SpinButton, "Default", "8");
    desk.fill(Role::TextInput, "Help", "How many");
    desk.push_button("Add field");
    desk.click(Role::MenuItem, "Choice");
    desk.push_button("Add to Choices");
    desk.fill(Role::TextInput, "Choice 2", "Gold");
    desk.choose("Default", "Gold");
    let types = desk.types_on_disk();
    let chest = &types.all()[3];
    let (count, choice) = (&chest.fields[0], &chest.fields[1]);
    assert_eq!((&*chest.name, &*chest.includes[0]), ("Chest", "thing"));
    assert_eq!(chest.icon.as_deref(), Some("gem"));
    assert_eq!(
        (count.min, count.default.clone(), &*count.help),
        (Some(5.0), Some(json!(8)), "How many")
    );
    assert_eq!(choice.resolved(&choice.default_value()), "Gold");
    assert_eq!(
        types.get("door"),
        Types::parse(TYPES.as_bytes(), Path::new("a")).unwrap().get("door")
    );
}

#[test]
fn the_stage_follows_the_file_and_a_damaged_one_is_never_written_over() {
    let mut desk = crates(true);
    let file = desk.folder.path().join("types.json");
    fs::write(&file, TYPES.replace("\"locked\"", "\"barred\"")).unwrap();
    desk.file_changes(&file);
    assert!(desk.has(Role::Switch, "barred"));

    fs::write(&file, "{").unwrap();
    desk.choose("Game type", "New Type…");
    assert_eq!(fs::read_to_string(&file).unwrap(), "{");
    assert!(
        desk.text().contains("types.json:1:") && desk.has(Role::Switch, "barred"),
        "{}",
        desk.text()
    );
}

#[test]
fn a_type_is_placed_from_the_library_as_its_prop_or_as_a_marker() {
    let mut desk = open_with([], |props| {
        fs::write(props.join("../../types.json"), TYPES.replace("key.prop", "crate.prop")).unwrap();
    });
    desk.click(Role::RadioButton, "Types");
    desk.pick_card("Key");
    desk.click_on(KEY);
    let (from, to) = (desk.get(Role::ListBoxOption, "Door").rect().center(), desk.screen(DOOR));
    desk.drag(from, to);
    desk.pick_card("Thing");
    desk.click_on((0.0, 100.0));
    desk.click(Role::RadioButton, "Props");
    desk.pick_card("Crate");
    desk.click_on((0.0, -200.0));
    let kinds = Vec::from_iter(desk.pieces().iter().map(|it| it.type_name().to_owned()));
    let types = [0, 1, 2, 3]
        .map(|at| desk.metadata(at).type_id().map(|id| id.to_string()).unwrap_or_default());
    assert_eq!(kinds, ["prop", "marker", "marker", "prop"]);
    assert_eq!(types, ["key", "door", "thing", ""]);
}

#[test]
fn a_type_is_drawn_as_an_area_and_the_eyedropper_makes_more_of_it() {
    let mut desk = open_with([], |props| fs::write(props.join("../../types.json"), TYPES).unwrap());
    desk.click(Role::RadioButton, "Types");
    desk.right_click(Role::ListBoxOption, "Door");
    desk.click(Role::MenuItem, "Draw as an Area");
    desk.drag_on((-256.0, -128.0), (-128.0, 0.0));
    desk.push_button("Add to stops");
    desk.click_on((-64.0, 128.0));
    desk.press(Key::Enter);
    desk.drag_on((-64.0, 128.0), (-128.0, 192.0));
    assert_eq!(desk.value(0, "f6"), Some(json!([{"x": -128, "y": 192}])));
    desk.pick_card("Thing");
    desk.drag_on((0.0, -128.0), (128.0, 0.0));
    desk.key_in('v');
    desk.click_on((0.0, 300.0));
    desk.key_in('i');
    desk.click_on((-256.0, -64.0));
    desk.drag_on((0.0, 64.0), (128.0, 192.0));
    assert!(desk.pieces().iter().all(|it| matches!(it, Piece::Area(_))));
    let types = [0, 1, 2].map(|at| desk.metadata(at).type_id().unwrap().to_string());
    assert_eq!(types, ["door", "thing", "door"]);
}

#[test]
fn the_list_shows_names_and_tags_and_its_search_follows_edits() {
    let mut desk = crates(true);
    desk.fill(Role::TextInput, "Name", "Vault");
    desk.fill(Role::TextInput, "Tags", "exit, iron");
    desk.click(Role::Tab, "Objects");
    let row = desk.get(Role::ListBoxOption, "Vault");
    assert_eq!(row.node.description(), Some("Door #exit #iron, at -200, 0"));
    desk.fill(Role::SearchInput, "Search objects", "#vault");
    assert!(!desk.has(Role::ListBoxOption, "Vault"));
    desk.fill(Role::SearchInput, "Search objects", "type:door #iron cost>4");
    assert!(!desk.has(Role::ListBoxOption, "Vault"));
    desk.fill(Role::SpinButton, "cost", "5");
    assert!(desk.has(Role::ListBoxOption, "Vault") && !desk.has(Role::ListBoxOption, "Crate"));
}

#[test]
fn a_prop_and_the_stage_take_a_type_and_a_placement_inherits_its_props_values() {
    let mut desk = crates(true);
    desk.click_on((0.0, 300.0));
    desk.click(Role::DisclosureTriangle, "Tags and type");
    desk.choose("Game type", "Thing");
    assert_eq!(desk.stage().info.metadata.type_id().map(|id| &**id), Some("thing"));

    let file = desk.prop_file("crate");
    desk.open(&file);
    desk.click(Role::DisclosureTriangle, "Type and fields");
    desk.choose("Game type", "Key");
    desk.fill(Role::SpinButton, "uses", "3");
    desk.press(Shortcut::ctrl('s'));
    desk.press(Shortcut::ctrl('w'));
    desk.click_on(KEY);
    assert_eq!(desk.get(Role::SpinButton, "uses").value(), "3");
    assert!(desk.metadata(1).is_empty() && !desk.has(Role::Button, "Reset uses"));
}

#[test]
fn text_keeps_its_line_breaks_and_shift_enter_types_one() {
    let mut desk = crates(true);
    desk.click(Role::TextInput, "says");
    desk.press(Shortcut::ctrl('a'));
    desk.send(Input::Commit("Stop\r\n\tthere".into()));
    desk.press(Key::Enter);
    desk.click(Role::TextInput, "says");
    desk.press(Key::End);
    desk.press(Shortcut { key: Key::Enter, modifiers: Modifiers::SHIFT });
    desk.type_text("!");
    desk.press(Key::Enter);
    assert_eq!(desk.value(0, "says"), Some(json!("Stop\n\tthere\n!")));
}

#[test]
fn deleting_a_type_that_another_includes_asks_first() {
    let mut desk = crates(true);
    desk.press(Shortcut::ctrl_shift('t'));
    desk.pick_card("Thing");
    desk.push_button("Delete Thing");
    assert!(
        desk.text().contains("1 other type would lose its fields and rules"),
        "{}",
        desk.text()
    );
}
