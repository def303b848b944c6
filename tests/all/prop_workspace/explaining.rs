//! What is said when something cannot be done, and what shapes are called.

use super::*;

#[test]
fn a_boolean_that_would_leave_nothing_says_so() {
    let square = || block(0.0, 0.0, 60.0, 60.0);
    // These two share a part of a slanted edge, which rounding turns into a sliver.
    let above = polygon(&[(0.0, 0.0), (70.0, 30.0), (70.0, 0.0)]);
    let below = polygon(&[(0.7, 0.3), (58.1, 24.9), (0.0, 50.0)]);
    for (shapes, key, name) in [
        ([square(), block(90.0, 0.0, 120.0, 60.0)], 'i', "Intersect"),
        ([above, below], 'i', "Intersect"),
        ([disc(30.0, 30.0, 9.0), square()], 's', "Subtract"),
        ([square(), square()], 'x', "Exclude"),
    ] {
        let mut desk = desk_of(shapes.clone());
        desk.press(Shortcut::ctrl('a'));
        let said = format!("{name} would leave nothing");
        desk.press(Shortcut::shift(key));
        assert!(desk.text().contains(&said) && desk.shapes() == shapes, "{}", desk.text());
        desk.wait(Duration::from_secs(30));
        assert!(!desk.text().contains(&said));
        desk.click(Role::Button, name);
        assert!(desk.text().contains(&said));
    }
}

#[test]
fn a_disabled_command_says_why_at_its_key_its_button_and_its_menu_item() {
    const WHY: &str = "Select two or more closed shapes.";
    let mut desk = desk_of([block(0.0, 0.0, 60.0, 60.0)]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::shift('u'));
    assert!(desk.text().contains(WHY));
    desk.wait(Duration::from_secs(30));
    desk.hover(Role::Button, "Union");
    desk.wait(Duration::from_secs(1));
    assert_eq!(desk.names(Role::Tooltip), [format!("Union: {WHY}")]);
    desk.menu(&["Object", "Path"]);
    desk.hover(Role::MenuItem, "Union");
    desk.wait(Duration::from_secs(1));
    assert_eq!(desk.names(Role::Tooltip), [WHY]);
}

#[test]
fn only_a_rectangle_is_called_a_box() {
    let mut desk = desk_of([
        polygon(&[(0.0, -40.0), (30.0, 30.0), (0.0, 10.0), (-30.0, 30.0)]),
        polygon(&[(0.0, 0.0), (30.0, 40.0), (22.0, 46.0), (-8.0, 6.0)]),
    ]);
    assert_eq!(desk.names(Role::TreeItem)[1..3], ["Box", "Polygon"]);
}
