//! Groups of tools on the rail.

use backlot::internals::editor::{Action, Menu};

use super::*;
use crate::desk::checked_in;

#[test]
fn a_group_shows_its_last_tool_and_lists_the_rest() {
    let mut desk = desk_of([]);
    assert!(!desk.has(Role::Button, "Ellipse"));
    desk.click(Role::Button, "Box");
    assert_eq!(checked_in(desk.pane(), Menu::Tools), Action::BoxTool);
    assert!(!desk.has(Role::Menu, "Shape tools"));
    desk.click(Role::Button, "Box");
    assert_eq!(
        desk.names(Role::MenuItemCheckBox),
        ["Box", "Ellipse", "Line", "Triangle", "Ball", "Circle", "Plank", "Polygon", "Star"]
    );
    desk.click(Role::MenuItemCheckBox, "Ball");
    desk.drag_on((0.0, 0.0), (32.0, 0.0));
    assert_eq!(desk.shapes()[0].geometry, disc(0.0, 0.0, 32.0).geometry);

    desk.key('v');
    assert!(!desk.get(Role::Button, "Ball").is_on());
    desk.right_click(Role::Button, "Ball");
    desk.click(Role::MenuItemCheckBox, "Line");
    assert_eq!(checked_in(desk.pane(), Menu::Tools), Action::LineTool);
    desk.key('e');
    assert!(desk.get(Role::Button, "Ellipse").is_on());
}

#[test]
fn the_keyboard_opens_a_group() {
    let mut desk = desk_of([]);
    desk.act(Role::Button, "Box", accesskit::Action::Focus, None);
    desk.press(Key::Right);
    desk.key('t');
    desk.press(Key::Enter);
    assert_eq!(checked_in(desk.pane(), Menu::Tools), Action::TriangleTool);
}

#[test]
fn the_rail_fits_the_smallest_window() {
    let mut desk = desk_of([]);
    desk.resize(800, 600, 1.0);
    let rail = desk.get(Role::Toolbar, "Tools");
    let buttons = desk.all(Role::Button).into_iter();
    let tools = Vec::from_iter(buttons.filter(|it| rail.node.children().contains(&it.id)));
    assert!((7..=10).contains(&tools.len()), "{}", tools.len());
    assert!(tools.iter().all(|it| rail.rect().contains_rect(it.rect())));
}
