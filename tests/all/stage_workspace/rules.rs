//! Rules, edited as sentences on an object, a stage and a type.

use backlot::internals::rules::{Argument, Rule};
use backlot::internals::types::Types;
use serde_json::{Value, json};

use super::*;
use crate::types::TYPES;

const LEVER: (f64, f64) = (-200.0, 0.0);
const GATE: (f64, f64) = (200.0, 0.0);

/// Two crates in a project that has types, with the left one selected and a new rule open on it.
fn with_new_rule(when: &str) -> Desk {
    let mut desk = open_with([prop("crate", LEVER), prop("crate", GATE)], |props| {
        fs::write(props.join("../../types.json"), TYPES).unwrap();
    });
    desk.click_on(LEVER);
    desk.click(Role::DisclosureTriangle, "Rules");
    desk.add("Add rule", when);
    desk
}

fn stored(rules: &[Rule]) -> Value {
    rules.iter().map(Rule::stored).collect()
}

impl Desk {
    fn add(&mut self, button: &str, word: &str) {
        self.push_button(button);
        self.click(Role::MenuItem, word);
    }

    fn type_into_blank(&mut self, name: &str, text: &str) {
        self.click(Role::ComboBox, name);
        self.type_text(text);
        self.press(Key::Enter);
    }

    fn rules_of(&self, object: usize) -> Vec<Rule> {
        self.stage().objects.in_order().nth(object).unwrap().1.metadata.rules().to_vec()
    }

    fn saved_types(&self) -> Types {
        Types::of_project(self.folder.path()).unwrap()
    }
}

#[test]
fn a_rule_is_written_with_menus_and_fields_undone_saved_and_reopened() {
    let mut desk = with_new_rule("The player enters");
    desk.add("Condition", "Compare a variable");
    desk.type_into_blank("Variable", "keys");
    desk.choose("Comparison", "is below");
    desk.add("Action", "Add to a variable");
    assert!(desk.text().contains("has no variable"), "{}", desk.text());
    desk.type_into_blank("Variable", "coins");
    desk.type_into_blank("Amount", "2+3");
    desk.add("Action", "Remove");
    let whole = json!([{
        "when": "player_enters",
        "if": [{"variable": "keys", "below": 1}],
        "do": [{"add": "coins", "by": 5}, {"remove": "self"}],
    }]);
    assert_eq!(stored(&desk.rules_of(0)), whole);

    desk.push_button("Fold rule");
    assert_eq!(
        desk.get(Role::Button, "Rule 1").value(),
        "When the player enters it, if the variable keys is below 1: add 5 to coins; remove itself."
    );
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.rules_of(0)[0].actions.len(), 1);
    desk.press(Shortcut::ctrl('y'));
    desk.save_and_reopen_stage();
    assert_eq!(stored(&desk.rules_of(0)), whole);
}

#[test]
fn a_blank_offers_the_names_in_use_and_typing_replaces_its_text() {
    let mut desk = with_new_rule("A variable changes");
    desk.type_into_blank("Variable", "lives");
    desk.type_into_blank("Variable", "hearts");
    desk.click_on(GATE);
    desk.add("Add rule", "A timer");
    desk.click(Role::ComboBox, "Seconds");
    desk.press(Key::Enter);
    assert_eq!(stored(&desk.rules_of(1)), json!([{"when": {"timer": 1}}]));
    desk.click(Role::ComboBox, "Seconds");
    desk.type_text("hea");
    desk.press(Key::Down);
    desk.press(Key::Enter);
    assert_eq!(desk.rules_of(1)[0].trigger.arguments(), [Argument::Variable("hearts".into())]);
}

#[test]
fn a_target_is_picked_on_the_canvas_and_drawn_as_an_arrow() {
    let mut desk = with_new_rule("Use is pressed");
    desk.add("Action", "Hide");
    let before = desk.picture();
    desk.click(Role::ComboBox, "Target");
    desk.pick_card("Pick on the canvas…");
    desk.click_on(GATE);
    let gate = desk.stage().objects.in_order().nth(1).unwrap().1.file_id.clone();
    assert_eq!(desk.rules_of(0)[0].actions[0].arguments(), [Argument::Object(gate)]);
    assert_eq!(desk.get(Role::ComboBox, "Target").value(), "Crate");
    let (gap, after) = (Rect::new(-100.0, -4.0, -60.0, 4.0), desk.picture());
    assert_ne!(desk.pixels_in(&before, gap), desk.pixels_in(&after, gap), "there is no arrow");

    // Another word keeps the target.
    desk.push_button("Do");
    desk.click(Role::MenuItem, "Change To");
    desk.click(Role::MenuItemCheckBox, "Show");
    assert!(stored(&desk.rules_of(0))[0]["do"][0]["show"]["object"].is_string());
    desk.type_into_blank("Target", "gates");
    assert_eq!(stored(&desk.rules_of(0))[0]["do"], json!([{"show": {"tag": "gates"}}]));
}

#[test]
fn rules_and_their_actions_are_moved_duplicated_and_removed() {
    let mut desk = with_new_rule("It starts");
    desk.add("Action", "Hide");
    desk.add("Action", "Win");
    desk.push_button("Then");
    desk.click(Role::MenuItem, "Move Up");
    let first = json!({"when": "start", "do": [{"win": true}, {"hide": "self"}]});
    desk.push_button("Arrange rule");
    desk.click(Role::MenuItem, "Duplicate");
    desk.push_button("Do");
    desk.click(Role::MenuItem, "Remove");
    desk.push_button("When");
    desk.click(Role::MenuItemCheckBox, "The player leaves");
    desk.push_button("Arrange rule");
    desk.click(Role::MenuItem, "Move Up");
    let second = json!({"when": "player_leaves", "do": [{"hide": "self"}]});
    assert_eq!(stored(&desk.rules_of(0)), json!([second, first]));
    desk.push_button("Rule 2");
    desk.push_button("Arrange rule");
    desk.click(Role::MenuItem, "Remove");
    assert_eq!(stored(&desk.rules_of(0)), json!([second]));

    desk.shift_click_stage(GATE);
    assert!(desk.text().contains("Their own rules differ"));
}

#[test]
fn a_stage_has_rules_and_a_file_is_chosen_for_one() {
    let mut desk = open([]);
    desk.click(Role::DisclosureTriangle, "Rules");
    desk.add("Add rule", "It starts");
    desk.add("Action", "Spawn");
    desk.choose("Prop or prefab", "Choose a file…");
    let file = desk.prop_file("tree");
    desk.choose_file(file);
    let rules = desk.stage().info.metadata.rules();
    assert_eq!(Vec::from_iter(rules[0].files()), [reference("tree")]);
}

#[test]
fn the_rules_of_a_type_use_its_fields_and_open_from_a_thing_of_that_type() {
    let mut desk = with_new_rule("It starts");
    desk.press(Shortcut::ctrl('z'));
    desk.choose("Game type", "Door");
    desk.push_button("Edit types");
    desk.click(Role::RadioButton, "Rules");
    desk.add("Add rule", "Use is pressed");
    desk.add("Action", "Add to a variable");
    desk.type_into_blank("Variable", "coins");
    desk.click(Role::ComboBox, "Amount");
    desk.pick_card("its cost");
    desk.push_button("Done");
    let types = desk.saved_types();
    let door = types.all().iter().find(|it| it.name == "Door").unwrap();
    let had = json!({"when": "player_enters", "do": [{"win": true}]});
    let paid = json!({"when": "use", "do": [{"add": "coins", "by": {"field": "f2"}}]});
    assert_eq!(stored(&door.rules), json!([had, paid]));

    desk.push_button("Rules of Door");
    assert_eq!(desk.get(Role::ComboBox, "Amount").value(), "its cost");
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.get(Role::ComboBox, "Amount").value(), "1");
}

#[test]
fn a_thing_with_no_sounds_is_offered_the_presets() {
    let mut desk = with_new_rule("It starts");
    desk.add("Action", "Play a sound");
    desk.click(Role::ComboBox, "Sound");
    desk.pick_card("blip");
    assert_eq!(stored(&desk.rules_of(0))[0]["do"][0]["sound"], "blip");
}

#[test]
fn variables_are_chosen_for_the_screen() {
    let mut desk = with_new_rule("A variable changes");
    desk.type_into_blank("Variable", "lives");
    desk.press(Key::Escape);
    desk.push_button("Variables on screen…");
    desk.click(Role::ComboBox, "Variable to show");
    desk.pick_card("lives");
    desk.fill(Role::TextInput, "Label of lives", "Lives");
    desk.click(Role::Switch, "Hide at 0");
    desk.push_button("Icon of lives");
    let file = desk.prop_file("tree");
    desk.choose_file(file);
    let types = desk.saved_types();
    let [shown] = types.shown_variables() else { panic!("not one variable") };
    assert_eq!((&*shown.name, &*shown.label, shown.hides_at_zero), ("lives", "Lives", true));
    assert_eq!(shown.icon.as_deref(), Some(&*reference("tree")));
    desk.push_button("Remove lives");
    assert!(desk.saved_types().shown_variables().is_empty());
}
