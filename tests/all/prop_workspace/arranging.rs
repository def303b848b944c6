//! Transforms, order, groups, the clipboard and path operations.

use backlot::internals::geometry::{Region, signed_area};

use super::*;

fn area(shape: &Shape) -> f64 {
    Region::filled(&shape.geometry.to_bez_path(1e-4), false, 1e-4).area()
}

#[test]
fn a_shape_is_moved_turned_by_its_ring_and_scaled_by_its_corner() {
    let mut desk = desk_of([block(-80.0, -40.0, 80.0, 40.0)]);
    desk.drag_on((-50.0, 10.0), (-30.0, 40.0));
    assert_near(desk.extent(0), Rect::new(-60.0, -10.0, 100.0, 70.0));
    desk.holding(Modifiers::CTRL, |desk| desk.drag_on((40.0, 30.0), (23.0, 90.0)));
    assert_near(desk.extent(0), Rect::new(-20.0, -50.0, 60.0, 110.0));
    desk.drag_on((60.0, 110.0), (140.0, 30.0));
    assert_near(desk.extent(0), Rect::new(-20.0, -50.0, 140.0, 30.0));
    desk.holding(Modifiers::CTRL, |desk| desk.drag_on((140.0, 30.0), (50.0, 10.0)));
    assert_near(desk.extent(0), Rect::new(-20.0, -50.0, 60.0, -10.0));
    // After its quarter turn, the shape's own height lies across.
    desk.fill(Role::SpinButton, "Size H", "10");
    desk.fill(Role::SpinButton, "Position Y", "5");
    assert_near(desk.extent(0), Rect::new(-20.0, 5.0, -10.0, 45.0));
}

#[test]
fn mirroring_is_about_the_centre_of_the_bounds() {
    let mut desk = desk_of([polygon(&[(10.0, 10.0), (110.0, 10.0), (10.0, 90.0)])]);
    desk.choose_on((35.0, 35.0), "Mirror X");
    assert_eq!(desk.corners(0), [(110.0, 10.0), (10.0, 10.0), (110.0, 90.0)]);
    desk.choose_on((85.0, 35.0), "Mirror Y");
    assert_eq!(desk.corners(0), [(110.0, 90.0), (10.0, 90.0), (110.0, 10.0)]);
}

#[test]
fn a_click_selects_the_order_changes_and_delete_removes() {
    let [a, b] = [block(-80.0, -80.0, 20.0, 20.0), block(-20.0, -20.0, 80.0, 80.0)];
    let mut desk = desk_of([a.clone(), b.clone()]);
    desk.choose_on((-60.0, -60.0), "Bring Forward");
    assert_eq!(desk.shapes(), [b.clone(), a.clone()]);
    desk.choose_on((-60.0, -60.0), "Send Back");
    assert_eq!(desk.shapes(), [a.clone(), b]);
    desk.click_on((60.0, 60.0));
    assert_eq!(desk.all(Role::GraphicsObject).len(), 1);
    desk.press(Key::Delete);
    assert_eq!(desk.shapes(), [a]);
}

#[test]
fn paste_is_disabled_until_a_copy_then_lands_16_away_also_in_another_tab() {
    let mut desk = desk_of([block(0.0, 0.0, 60.0, 60.0)]);
    desk.desktop.clipboard = Some("from elsewhere".into());
    desk.open_menu_on((30.0, 30.0));
    assert!(!desk.get(Role::MenuItem, "Paste").is_enabled());
    desk.click(Role::MenuItem, "Copy");
    desk.press(Key::Right);
    desk.press(Shortcut::ctrl('v'));
    assert_near(desk.extent(1), Rect::new(16.0, 16.0, 76.0, 76.0));
    desk.press(Shortcut::ctrl_shift('n'));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.shapes(), [block(16.0, 16.0, 76.0, 76.0)]);
}

#[test]
fn a_group_moves_as_one_and_its_duplicate_is_another_group() {
    let mut desk = desk_of([block(-100.0, 40.0, -60.0, 80.0), block(60.0, 40.0, 100.0, 80.0)]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('g'));
    desk.press(Shortcut::ctrl('d'));
    desk.escape();
    desk.drag_on((80.0, 60.0), (80.0, -60.0));
    assert_eq!([0, 1, 2, 3].map(|shape| desk.extent(shape).y0), [40.0, 40.0, -80.0, -80.0]);
    desk.assert_reopens();
    desk.press(Shortcut::ctrl_shift('g'));
    assert_eq!(desk.shapes().iter().filter(|shape| shape.part.is_none()).count(), 2);
}

#[test]
fn booleans_have_the_right_area_and_keep_curves_and_exact_corners() {
    let quarter = std::f64::consts::PI * 400.0;
    let wanted = [
        ("Union", 1e4 + 3.0 * quarter, 17),
        ("Subtract", 1e4 - quarter, 8),
        ("Intersect", quarter, 6),
        ("Exclude", 1e4 + 2.0 * quarter, 22),
    ];
    let mut desk = desk_of([block(0.1, 0.1, 100.1, 100.1), disc(0.1, 0.1, 40.0)]);
    for (boolean, wanted, most_nodes) in wanted {
        desk.press(Shortcut::ctrl('a'));
        desk.click(Role::Button, boolean);
        let [result] = &desk.shapes()[..] else { panic!("{boolean}") };
        let area = kurbo::Shape::area(&result.geometry.to_bez_path(0.0));
        assert!((area - wanted).abs() < 1e-3, "{boolean}: {area}");
        assert!(desk.nodes(0).len() <= most_nodes, "{boolean}: {:?}", desk.corners(0));
        assert_eq!(desk.corners(0).contains(&(100.1, 100.1)), boolean != "Intersect");
        desk.undo_step();
    }
}

#[test]
fn clean_up_strips_and_turns_clockwise_but_keeps_user_made_vertices() {
    let mut shape = polygon(&[
        (0.0, 0.0),
        (0.0, 50.0),
        (0.0, 100.0),
        (50.0, 100.0),
        (100.0, 100.0),
        (100.0, 100.0),
        (100.0, 0.0),
    ]);
    shape.geometry.make_path().subpaths[0].nodes[3].user_made = true;
    let mut desk = desk_of([shape]);
    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Object", "Path", "Clean Up"]);
    assert_eq!(
        desk.corners(0),
        [(100.0, 0.0), (100.0, 100.0), (50.0, 100.0), (0.0, 100.0), (0.0, 0.0)]
    );
    assert!(signed_area(&Vec::from_iter(desk.corners(0).into_iter().map(Point::from))) > 0.0);
}

#[test]
fn simplify_turns_many_edges_into_few_curves() {
    let corners: Vec<_> = (0..200)
        .map(|step| (kurbo::Vec2::from_angle(f64::from(step) * 1.8_f64.to_radians()) * 90.0).into())
        .collect();
    let mut desk = desk_of([polygon(&corners)]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('l'));
    assert!(desk.nodes(0).len() <= 8, "{}", desk.nodes(0).len());
    assert!((area(&desk.shapes()[0]) / area(&polygon(&corners)) - 1.0).abs() < 0.015);
}

#[test]
fn a_corner_radius_can_be_changed_and_taken_away_again() {
    let mut desk = desk_of([block(0.0, 0.0, 100.0, 60.0)]);
    desk.press(Shortcut::ctrl('a'));
    for radius in [10.0, 30.0, 5.0] {
        desk.fill(Role::SpinButton, "Rounding", &f64::to_string(&radius));
        let lost = (4.0 - std::f64::consts::PI) * radius * radius;
        assert!((area(&desk.shapes()[0]) - (6000.0 - lost)).abs() < 1.0, "{radius}");
    }
    desk.fill(Role::SpinButton, "Rounding", "0");
    assert_eq!(desk.shapes(), [block(0.0, 0.0, 100.0, 60.0)]);
}

#[test]
fn clear_asks_first() {
    let mut desk = desk_of([block(0.0, 0.0, 60.0, 60.0)]);
    for (answer, left) in [("Cancel", 1), ("Clear", 0)] {
        desk.menu(&["Edit", "Clear…"]);
        desk.click(Role::Button, answer);
        assert_eq!((desk.shapes().len(), desk.dialogs().len()), (left, 0));
    }
}

#[test]
fn combining_makes_a_hole_and_breaking_apart_gives_the_shapes_back() {
    let mut desk = desk_of([block(-100.0, -100.0, 100.0, 100.0), block(-50.0, -50.0, 50.0, 50.0)]);
    let before = [desk.corners(0), desk.corners(1)];
    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Object", "Path", "Combine Paths"]);
    assert_eq!((desk.shapes().len(), desk.corners(0)), (1, before.concat()));
    desk.assert_reopens();
    desk.escape();
    desk.click_on((20.0, 20.0));
    assert!(desk.all(Role::GraphicsObject).is_empty(), "the hole is no part of the shape");
    desk.click_on((75.0, 20.0));
    desk.menu(&["Object", "Path", "Break Apart"]);
    assert_eq!([desk.corners(0), desk.corners(1)], before);
    assert_eq!(desk.all(Role::GraphicsObject).len(), 2);
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!((desk.shapes().len(), desk.corners(0)), (1, before.concat()));
}
