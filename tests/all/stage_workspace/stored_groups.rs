//! Selections that mix scenery and props, and the groups that Ctrl+G stores.

use std::f64::consts::FRAC_PI_2;

use kurbo::Vec2;

use super::annotations::marker;
use super::*;

const ON_TREE: (f64, f64) = (-200.0, -100.0);
const ON_CRATE: (f64, f64) = (64.0, 0.0);
const ON_OTHER: (f64, f64) = (288.0, 0.0);

/// A tree that is scenery and two crates that are props, before a wall.
fn yard() -> Desk {
    let backdrop = wall(Rect::new(-2000.0, -2000.0, 2000.0, 2000.0));
    open([art("tree", (-224.0, 64.0)), prop("crate", ON_CRATE), prop("crate", ON_OTHER), backdrop])
}

fn grouped() -> Desk {
    let mut desk = yard();
    desk.click_on(ON_CRATE);
    desk.shift_click_stage(ON_TREE);
    desk.press(Shortcut::ctrl('g'));
    desk.press(Key::Escape);
    desk
}

impl Desk {
    pub(super) fn double_click_stage(&mut self, at: impl Into<Point> + Copy) {
        self.click_on(at);
        let screen = self.screen(at);
        self.click_at(screen, Button::Left);
    }

    /// The ids of the groups of each object, back to front.
    fn group_ids(&self) -> Vec<Vec<String>> {
        let objects = self.stage().objects.in_order();
        objects.map(|(_, it)| it.groups().map(|group| group.id.to_string()).collect()).collect()
    }
}

#[test]
fn shift_adds_the_other_kind_and_either_drags_both() {
    let mut desk = yard();
    desk.click_on(ON_CRATE);
    desk.shift_click_stage(ON_TREE);
    assert_eq!(desk.picked(), ["Tree", "Crate"]);
    let before = desk.piece_bounds();
    desk.key_in('%');
    desk.drag_on(ON_TREE, (-200.0, -50.0));
    let moved = Vec::from_iter(desk.piece_bounds().into_iter().zip(before).map(|(a, b)| a != b));
    assert_eq!(moved, [true, true, false, false]);
}

#[test]
fn a_box_with_ctrl_takes_both_kinds_but_not_what_it_only_touches() {
    let mut desk = yard();
    desk.send(Input::Modifiers(Modifiers::CTRL));
    desk.drag_on((-330.0, -270.0), (250.0, 100.0));
    assert_eq!(desk.picked(), ["Tree", "Crate"]);
}

#[test]
fn a_mixed_group_is_picked_whole_by_both_tools_and_is_saved_in_the_old_version() {
    let mut desk = grouped();
    desk.save_and_reopen_stage();
    assert!(fs::read_to_string(&desk.file).unwrap().contains(r#""version": "1.5""#));
    assert!(backlot::load_stage(&desk.file).unwrap().warnings.is_empty());
    for (tool, at) in [('v', ON_TREE), ('s', ON_CRATE), ('v', ON_CRATE)] {
        desk.key_in(tool);
        desk.click_on(at);
        assert_eq!(desk.picked(), ["Tree", "Crate"]);
    }
    desk.key_in('s');
    desk.drag_on(ON_TREE, (-200.0, -196.0));
    assert_eq!(desk.done_steps(), ["Move"], "a group moves at once, like one piece");
    desk.press(Shortcut::ctrl_shift('g'));
    assert!(desk.group_ids().iter().all(Vec::is_empty));
}

#[test]
fn a_double_click_goes_one_level_into_nested_groups() {
    let mut desk = grouped();
    desk.click_on(ON_TREE);
    desk.shift_click_stage(ON_OTHER);
    desk.press(Shortcut::ctrl('g'));
    assert_eq!(Vec::from_iter(desk.group_ids().iter().map(Vec::len)), [2, 2, 1, 0]);
    desk.double_click_stage(ON_CRATE);
    assert_eq!(desk.picked(), ["Tree", "Crate"]);
    desk.double_click_stage(ON_CRATE);
    assert_eq!(desk.picked(), ["Crate"]);
    desk.click_on(ON_TREE);
    assert_eq!(desk.picked(), ["Tree"], "inside a group, a click picks a part");
    desk.press(Key::Escape);
    desk.click_on(ON_TREE);
    desk.press(Shortcut::ctrl_shift('g'));
    assert_eq!(Vec::from_iter(desk.group_ids().iter().map(Vec::len)), [1, 1, 0, 0]);
    desk.press(Shortcut::ctrl('z'));
    desk.press(Key::Escape);
    desk.click_on(ON_OTHER);
    assert_eq!(desk.picked().len(), 3);
}

#[test]
fn copies_of_a_group_are_another_group_and_a_copy_of_a_part_stays_in_its_own() {
    let mut desk = grouped();
    desk.click_on(ON_TREE);
    desk.press(Shortcut::ctrl('d'));
    let ids = desk.group_ids();
    assert!(ids[4] == ids[5] && ids[4].len() == 1 && ids[4] != ids[0], "{ids:?}");
    desk.press(Shortcut::ctrl('z'));
    desk.double_click_stage(ON_CRATE);
    desk.press(Shortcut::ctrl('d'));
    assert_eq!(desk.group_ids()[4], ids[0]);
}

#[test]
fn a_group_turns_about_its_middle() {
    let mut desk = open([prop("crate", (-128.0, 0.0)), prop("crate", (128.0, 0.0))]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('g'));
    let knob = desk.screen((0.0, -64.0)) - Vec2::new(0.0, 36.0);
    let right = desk.screen((300.0, 0.0));
    desk.drag(knob, right);
    assert_near(desk.piece_bounds()[1], CRATE + Vec2::new(0.0, 128.0));
    assert_eq!(desk.pieces()[0].resolve().placement.rotation, FRAC_PI_2);
    (0..6).for_each(|_| desk.press(Shortcut::shift('r')));
    assert_near(desk.piece_bounds()[1], CRATE + Vec2::new(128.0, 0.0));
}

#[test]
fn a_group_is_named_listed_selected_and_hidden() {
    let mut desk = grouped();
    desk.click_on(ON_TREE);
    desk.fill(Role::TextInput, "Group name", "Corner");
    desk.press(Key::Escape);
    desk.save_and_reopen_stage();
    desk.click(Role::Tab, "Objects");
    desk.click(Role::ListBoxOption, "Corner");
    assert_eq!(desk.picked(), ["Tree", "Crate"]);
    assert_eq!(desk.stage_tool(), Action::SelectTool, "it picks such a group too");
    desk.push_button("Hide Corner");
    desk.click_on(ON_CRATE);
    assert!(desk.picked().is_empty());
}

#[test]
fn a_marker_goes_with_its_group_while_markers_are_out_of_sight() {
    let mut desk = open([prop("crate", (0.0, 0.0)), marker((128.0, 0.0))]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('g'));
    desk.press(Key::Escape);
    desk.press(Shortcut::shift('h'));
    desk.drag_on((0.0, 0.0), (0.0, -128.0));
    assert_eq!(desk.pieces(), [prop("crate", (0.0, -128.0)), marker((128.0, -128.0))]);
}
