//! Where Enter goes, and the words that find a command.

use backlot::internals::editor::{Action, Menu};
use backlot::internals::paint::Color;
use backlot::internals::prop::{Prop, load_prop};
use backlot::internals::ui::{Key, Role, Shortcut};

use crate::desk::{Desk, checked_in};
use crate::driver::Driver;
use crate::formats::fixture;

fn stool() -> Desk {
    Desk::with_prop(&load_prop(&fixture("stool-1.0.prop")).unwrap().value)
}

#[test]
fn the_colour_picker_gives_the_keyboard_back_after_enter() {
    let mut desk = stool();
    desk.press(Shortcut::ctrl('a'));
    let well = desk.names(Role::ColorWell).remove(0);
    desk.click(Role::ColorWell, &well);
    desk.fill(Role::TextInput, "Hex", "4F8F6A");
    desk.press(Shortcut::plain('e'));
    assert_eq!(checked_in(desk.pane(), Menu::Tools), Action::EllipseTool);
    assert!(desk.dialogs().is_empty());
    assert!(format!("{:?}", desk.prop()).contains(&format!("{:?}", Color::rgb(0x4F8F6A))));
}

#[test]
fn enter_answers_a_new_bar_before_a_list_that_was_clicked_but_not_from_a_field() {
    let mut desk = stool();
    let row = desk.all(Role::ListBoxOption).into_iter().chain(desk.all(Role::TreeItem)).next();
    let row = row.unwrap();
    desk.click(row.node.role(), row.name());
    for is_typing in [false, true] {
        desk.press(Shortcut::ctrl('k'));
        desk.type_text("transform whole");
        desk.press(Key::Enter);
        if is_typing {
            let field = desk.names(Role::SpinButton).remove(0);
            desk.fill(Role::SpinButton, &field, "7");
        }
        assert!(desk.has(Role::Button, "Done"));
        desk.press(Key::Enter);
        assert!(!desk.has(Role::Button, "Done"), "{is_typing}");
    }
}

#[test]
fn the_palette_knows_the_words_of_other_programs() {
    let mut desk = Desk::with_prop(&Prop::default());
    let words = [
        ("flip", "Mirror X"),
        ("flip vert", "Mirror Y"),
        ("pivot", "Game Data"),
        ("hardpoint", "Add Anchor"),
        ("hitbox", "Add Collision Circle"),
        ("rectangle", "Box"),
    ];
    for (word, command) in words {
        desk.press(Shortcut::ctrl('k'));
        desk.type_text(word);
        assert!(desk.has(Role::ListBoxOption, command), "{word}");
        desk.press(Key::Escape);
    }
}
