//! What a click, a hover and a box pick.

use backlot::internals::motifs::GroundFinish;

use super::*;

const BROAD: Rect = Rect::new(-640.0, -960.0, 640.0, 0.0);

fn room() -> Desk {
    let mut desk = open([
        art("crate", (-300.0, -500.0)),
        art("tree", (-330.0, -350.0)),
        art("wire", (300.0, -650.0)),
        wall(BROAD),
        prop("crate", (300.0, -200.0)),
        town::ground((0.0, 64.0), GroundFinish::Grass),
        lost((-300.0, -150.0), Some(Rect::new(-200.0, -100.0, 700.0, 100.0))),
    ]);
    desk.push_button("Later");
    desk
}

#[test]
fn select_never_picks_scenery_and_edit_scenery_picks_nothing_else() {
    let mut desk = room();
    desk.click_on((300.0, -200.0));
    assert_eq!(desk.picked(), ["Crate"], "a missing footprint steals nothing");
    for scenery in [(-300.0, -500.0), (0.0, -900.0), (-450.0, -200.0)] {
        desk.click_on(scenery);
        assert!(desk.picked().is_empty());
    }
    desk.drag_on((-600.0, -900.0), (600.0, 100.0));
    assert_eq!(desk.picked(), ["Grass ground", "Crate"]);

    desk.key_in('s');
    desk.click_on((500.0, -1100.0));
    desk.click_on((0.0, 64.0));
    assert!(desk.picked().is_empty(), "neither the sky nor the ground");
    desk.drag_on((-700.0, -1100.0), (700.0, 100.0));
    assert_eq!(desk.picked(), ["Brick wall", "Crate", "Tree", "Wire", "Ornament"]);
    assert!(desk.pane().steps().0.is_empty());
}

#[test]
fn small_artwork_beats_large_and_a_line_is_picked_only_by_its_ink() {
    let mut desk = room();
    desk.key_in('s');
    for (at, name) in [
        ((-300.0, -500.0), "Crate"),
        ((300.0, -645.0), "Wire"),
        ((-300.0, -610.0), "Tree"),
        ((420.0, -760.0), "Brick wall"),
        ((-400.0, -150.0), "Ornament"),
    ] {
        desk.click_on(at);
        assert_eq!(desk.picked(), [name]);
    }
}

#[test]
fn pieces_here_settles_an_overlap_by_pointer_touch_and_keyboard() {
    let mut desk = room();
    desk.key_in('s');
    desk.click_on((-300.0, -500.0));
    desk.push_button("Pieces here");
    assert_eq!(desk.names(Role::MenuItemCheckBox), ["Crate", "Tree", "Brick wall"]);
    desk.click(Role::MenuItemCheckBox, "Brick wall");
    assert!(desk.picked() == ["Brick wall"] && desk.all(Role::Menu).is_empty());
    desk.drag_on((-300.0, -500.0), (-300.0, -660.0));
    assert_eq!(desk.walls()[0].bounds().y0, -1120.0, "it is dragged from under the artwork");

    let overlap = desk.screen((-300.0, -500.0));
    desk.tap(overlap);
    assert_eq!(desk.picked(), ["Crate"]);
    for (role, name) in [(Role::Button, "Pieces here"), (Role::MenuItemCheckBox, "Tree")] {
        let middle = desk.get(role, name).rect().center();
        desk.tap(middle);
    }
    assert_eq!(desk.picked(), ["Tree"]);

    desk.right_click_stage((-300.0, -500.0));
    desk.menu(&["Pieces Here"]);
    desk.type_text("b");
    desk.press(Key::Enter);
    assert!(desk.picked() == ["Brick wall"] && desk.all(Role::Menu).is_empty());
    desk.save_and_reopen_stage();
}

#[test]
fn select_offers_a_way_to_scenery_that_was_clicked() {
    let mut desk = room();
    desk.click_on((-300.0, -610.0));
    desk.push_button("Edit it");
    assert_eq!((desk.stage_tool(), desk.picked()), (Action::EditScenery, vec!["Tree".to_owned()]));
    desk.push_button("Done editing");
    desk.click_on((-50.0 + 40.0, -150.0 + 40.0));
    assert_eq!(desk.picked(), ["Ornament"], "the badge answers within 22 pixels");
    assert!(desk.has(Role::Button, "Find artwork…"));
}
