//! What a screen reader is told, and working with no pointer.

use accesskit::{Action, Live, Role};
use backlot::internals::ui::{Key, Shortcut, spell_out_for_atspi};

use crate::desk::Desk;
use crate::driver::Driver;

const MEADOW: &str = "content/sample_game/meadow.scene";

/// The words of every live node.
fn announced(desk: &mut Desk) -> Vec<String> {
    let nodes = desk.tree().nodes.into_iter().map(|(_, node)| node);
    let live = nodes.filter(|node| node.live().is_some_and(|live| live != Live::Off));
    live.filter_map(|node| Some(node.label().or(node.value())?.to_owned())).collect()
}

#[track_caller]
fn assert_announced(desk: &mut Desk, words: &str) {
    let all = announced(desk);
    assert!(all.iter().any(|it| it.contains(words)), "{words:?} is not among {all:?}");
}

/// The name and the description of a widget, as Linux gets them.
fn spoken(desk: &mut Desk, role: Role, name: &str) -> String {
    let (id, mut tree) = (desk.get(role, name).id, desk.tree());
    spell_out_for_atspi(&mut tree);
    let (_, node) = tree.nodes.into_iter().find(|it| it.0 == id).unwrap();
    format!("{} | {}", node.label().unwrap(), node.description().unwrap_or_default())
}

fn enter_on(desk: &mut Desk, role: Role, name: &str) {
    desk.act(role, name, Action::Focus, None);
    desk.press(Key::Enter);
}

fn with_a_rule() -> Desk {
    let mut desk = Desk::with_stage(&Default::default());
    desk.click(Role::DisclosureTriangle, "Rules");
    desk.click(Role::Button, "Add rule");
    desk.click(Role::MenuItem, "It starts");
    desk
}

#[test]
fn linux_is_told_values_states_and_shortcuts_in_words() {
    let mut desk = with_a_rule();
    assert_eq!(spoken(&mut desk, Role::Button, "When"), "When | When it starts");
    assert_eq!(spoken(&mut desk, Role::DisclosureTriangle, "Rules"), "Rules | Expanded");
    desk.click(Role::Button, "Fold rule");
    assert!(spoken(&mut desk, Role::Button, "Rule 1").starts_with("Rule 1: When it starts"));
    desk.click(Role::MenuItem, "File");
    assert_eq!(spoken(&mut desk, Role::MenuItem, "Export"), "Export | Opens a menu");
    let save = format!("Save | {}", Shortcut::ctrl('s'));
    assert_eq!(spoken(&mut desk, Role::MenuItem, "Save"), save);
}

#[test]
fn tools_edits_undo_and_problems_are_announced() {
    let mut desk = with_a_rule();
    assert_announced(&mut desk, "Add Rule");
    desk.pause();
    assert_announced(&mut desk, "1 error");
    desk.press(Shortcut::ctrl('z'));
    assert_announced(&mut desk, "Undid Add Rule");
    desk.press(Shortcut::plain('b'));
    assert_announced(&mut desk, "Brush");
    assert_announced(&mut desk, "Pick a card in the library");
}

#[test]
fn the_palette_has_a_new_first_row_for_each_query() {
    let mut desk = Desk::with_stage(&Default::default());
    desk.press(Shortcut::ctrl('k'));
    let first = |desk: &mut Desk| desk.get(Role::ListBox, "Commands").node.active_descendant();
    let before = first(&mut desk).unwrap();
    desk.type_text("grid");
    assert_ne!(first(&mut desk).unwrap(), before);
    desk.type_text("zzz");
    assert_announced(&mut desk, "No such command");
}

#[test]
fn a_rule_keeps_the_keyboard_as_it_folds_and_unfolds() {
    let mut desk = with_a_rule();
    enter_on(&mut desk, Role::Button, "Fold rule");
    assert_eq!(desk.focused().unwrap().name(), "Rule 1");
    desk.press(Key::Enter);
    assert_eq!(desk.focused().unwrap().name(), "Arrange rule");
}

#[test]
fn a_card_is_placed_and_deleted_by_keyboard_and_tab_goes_on_from_there() {
    let mut desk = Desk::with_built_in(MEADOW);
    let before = desk.stage().objects.len();
    desk.click(Role::RadioButton, "Types");
    enter_on(&mut desk, Role::ListBox, "Type cards");
    enter_on(&mut desk, Role::Button, "Place in the middle");
    assert_eq!(desk.stage().objects.len(), before + 1);
    let newest = |desk: &Desk| desk.stage().objects.in_order().last().unwrap().1.piece.position();
    let placed = newest(&desk).unwrap();
    assert!(desk.get(Role::Canvas, "Stage").rect().contains(desk.screen(placed)));
    desk.press(Key::Right);
    assert!(newest(&desk).unwrap().x > placed.x);

    enter_on(&mut desk, Role::Button, "Delete");
    assert_eq!(desk.stage().objects.len(), before);
    desk.press(Key::Tab);
    let inspector = desk.get(Role::Pane, "Inspector").rect();
    assert!(inspector.contains(desk.focused().unwrap().rect().center()));
}
