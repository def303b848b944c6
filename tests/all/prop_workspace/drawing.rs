//! Ready-made shapes, the pen, symmetry, guides and the reference image.

use backlot::internals::paint::{Color, Image};
use backlot::internals::path::{NodeKind, Segment};
use backlot::internals::render::encode_png;

use super::*;

#[test]
fn the_context_menu_adds_each_shape_in_front_at_its_theme_size() {
    let mut desk = desk_of([]);
    let added = [
        ("Add Box", (48.0, 48.0)),
        ("Add Ball", (48.0, 48.0)),
        ("Add Plank", (160.0, 16.0)),
        ("Add Triangle", (56.0, 48.0)),
        ("Add Line", (120.0, 0.0)),
        ("Add Circle", (80.0, 80.0)),
    ];
    for (index, (item, size)) in added.into_iter().enumerate() {
        let at = (if index < 3 { -90.0 } else { 90.0 }, (index % 3) as f64 * 100.0 - 120.0);
        desk.choose_on(at, item);
        assert_near(desk.extent(index), Rect::from_center_size(at, size));
        assert_eq!(desk.has(Role::SpinButton, "Radius"), matches!(item, "Add Ball" | "Add Circle"));
    }
    assert!(!desk.shapes()[4].has_fill());
    desk.assert_reopens();
}

#[test]
fn dragging_draws_and_shift_keeps_a_circle_or_a_round_angle() {
    let mut desk = desk_of([]);
    desk.key('r');
    desk.drag_on((-100.0, -100.0), (-40.0, -60.0));
    assert_eq!(
        desk.corners(0),
        [(-100.0, -100.0), (-40.0, -100.0), (-40.0, -60.0), (-100.0, -60.0)]
    );
    desk.key('e');
    desk.holding(Modifiers::SHIFT, |desk| desk.drag_on((20.0, 20.0), (80.0, 50.0)));
    assert_eq!(desk.shapes()[1].geometry, disc(50.0, 50.0, 30.0).geometry);
    desk.key('l');
    desk.holding(Modifiers::SHIFT, |desk| desk.drag_on((-100.0, 120.0), (0.0, 124.0)));
    assert_eq!(desk.corners(2), [(-100.0, 120.0), (0.0, 120.0)]);
    desk.menu(&["Object", "Draw", "Plank"]);
    desk.drag_on((120.0, -100.0), (120.0, -20.0));
    assert_near(desk.extent(3), Rect::new(112.0, -100.0, 128.0, -20.0));
}

#[test]
fn the_pen_draws_corners_and_curves_undoes_by_point_and_closes_as_one_step() {
    let mut desk = desk_of([]);
    desk.key('p');
    desk.click_on((-80.0, 40.0));
    desk.drag_on((0.0, -60.0), (30.0, -60.0));
    desk.click_on((150.0, 150.0));
    desk.undo_step();
    assert_eq!(desk.nodes(0).len(), 2);
    desk.click_on((80.0, 40.0));
    assert!(!desk.shapes()[0].has_fill());
    desk.click_on((-80.0, 40.0));

    let nodes = desk.nodes(0);
    assert_eq!((nodes[0].segment, nodes[1].kind), (Segment::Line, NodeKind::Symmetric));
    assert_eq!(nodes[1].segment, Segment::Cubic((-80.0, 40.0).into(), (-30.0, -60.0).into()));
    assert_eq!(nodes[2].segment, Segment::Cubic((30.0, -60.0).into(), (80.0, 40.0).into()));
    assert!(desk.shapes()[0].has_fill());
    assert_eq!(desk.pane().steps(), (vec!["Pen"], 1));
    desk.assert_reopens();
}

#[test]
fn the_pen_carries_on_from_either_end_and_a_lone_point_is_dropped() {
    let mut desk = desk_of([]);
    desk.key('p');
    desk.click_on((100.0, 100.0));
    desk.press(Key::Enter);
    assert!(desk.shapes().is_empty());
    for points in [[(-50.0, 50.0), (50.0, 50.0)], [(-50.0, 50.0), (-50.0, -50.0)]] {
        points.into_iter().for_each(|point| desk.click_on(point));
        desk.press(Key::Enter);
    }
    assert_eq!(desk.corners(0), [(50.0, 50.0), (-50.0, 50.0), (-50.0, -50.0)]);
    desk.click_on((120.0, -90.0));
    desk.undo_step();
    desk.undo_step();
    assert_eq!(desk.corners(0), [(-50.0, 50.0), (50.0, 50.0)]);
}

#[test]
fn symmetry_mirrors_what_is_drawn_and_welds_a_half_that_ends_on_the_axis() {
    let mut desk = desk_of([]);
    desk.key('m');
    desk.key('p');
    desk.click_on((1.0, -100.0));
    desk.click_on((60.0, 50.0));
    assert_eq!(desk.corners(1), [(0.0, -100.0), (-60.0, 50.0)]);
    desk.click_on((-2.0, 30.0));
    desk.press(Key::Enter);
    assert_eq!(desk.corners(0), [(0.0, -100.0), (60.0, 50.0), (0.0, 30.0), (-60.0, 50.0)]);
    assert!(desk.shapes()[0].has_fill());
    desk.key('a');
    desk.drag_on((60.0, 50.0), (70.0, 20.0));
    assert_eq!(desk.corners(0), [(0.0, -100.0), (70.0, 20.0), (0.0, 30.0), (-70.0, 20.0)]);
    desk.key('r');
    desk.drag_on((100.0, 80.0), (130.0, 120.0));
    assert_near(desk.extent(2), Rect::new(-130.0, 80.0, -100.0, 120.0));
    desk.assert_reopens();
}

#[test]
fn a_guide_comes_out_of_a_ruler_catches_points_and_goes_back() {
    let mut desk = desk_of([]);
    let (ruler, place) =
        (desk.camera().viewport().origin() + (8.0, 200.0), desk.screen((70.0, 90.0)));
    desk.drag(ruler, place);
    desk.key('l');
    desk.drag_on((-50.0, 50.0), (72.0, 60.0));
    assert_eq!(desk.corners(0)[1], (70.0, 60.0));
    desk.assert_reopens();
    desk.key('v');
    let place = desk.screen((70.0, -120.0));
    desk.drag(place, ruler);
    assert_eq!(desk.prop().info.aids.guides, []);
}

#[test]
fn a_reference_image_shows_behind_the_art_and_a_file_that_is_no_picture_is_refused() {
    let mut desk = desk_of([]);
    let [good, bad] = ["sketch.png", "notes.jpg"].map(|name| desk.folder.path().join(name));
    std::fs::write(&good, encode_png(&Image::new(4, 4, [0, 200, 0, 255].repeat(16)))).unwrap();
    std::fs::write(&bad, "no picture").unwrap();
    desk.menu(&["View", "Reference Image…"]);
    desk.choose_file(bad);
    assert!(desk.text().contains("not a PNG or JPEG") && desk.prop().info.aids.reference.is_none());
    desk.menu(&["View", "Reference Image…"]);
    desk.choose_file(good);
    let at = desk.screen((37.0, 37.0));
    let [red, green, ..] = desk.picture().pixel(at.x as u32, at.y as u32);
    assert!(green > 100 && red < 40, "{red} {green}");
    desk.key('i');
    desk.click_on((37.0, 37.0));
    assert_eq!(desk.prop().info.layers[0].style.fill.flat_color(), Color::rgb(0x00C800));
    desk.assert_reopens();
}
