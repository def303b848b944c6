//! The knife, rounding corners, and lining up vertices.

use std::f64::consts::PI;

use backlot::internals::geometry::end_directions;
use backlot::internals::prop::Boolean;

use super::*;

fn areas(desk: &Desk) -> Vec<f64> {
    (0..desk.shapes().len()).map(|shape| desk.area(shape)).collect()
}

#[test]
fn the_knife_cuts_every_shape_that_it_crosses_as_one_step() {
    let line = Geometry::Path(Path::through([(-64.0, 96.0), (64.0, 96.0)].map(Point::from), false));
    let line = Shape { geometry: line, ..polygon(&[]) };
    let mut desk = desk_of([block(-64.0, -128.0, 64.0, -64.0), disc(0.0, 0.0, 40.0), line]);
    desk.key('k');
    desk.holding(Modifiers::SHIFT, |desk| desk.drag_on((32.0, -160.0), (39.0, 128.0)));
    assert_eq!(desk.pane().steps().0, ["Knife"]);
    assert_eq!(desk.extent(0), Rect::new(-64.0, -128.0, 32.0, -64.0));
    assert_eq!(desk.extent(1), Rect::new(32.0, -128.0, 64.0, -64.0));
    assert!((desk.area(2) + desk.area(3) - 1600.0 * PI).abs() < 1e-3);
    let cap = desk.extent(3);
    assert!(cap.x0 == 32.0 && (cap.y1 - 24.0).abs() < 1e-5, "{cap:?}");
    assert_eq!(
        [desk.corners(4), desk.corners(5)],
        [[(-64.0, 96.0), (32.0, 96.0)], [(32.0, 96.0), (64.0, 96.0)]]
    );
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.shapes().len(), 3);
}

#[test]
fn the_knife_cuts_only_the_selection_and_only_where_it_goes_through() {
    let fork =
        Boolean::Subtract.of(&[&block(-96.0, -64.0, 96.0, 64.0), &block(-32.0, -96.0, 32.0, 32.0)]);
    let fork = Shape { geometry: Geometry::Path(fork), ..polygon(&[]) };
    let mut desk = desk_of([fork, block(-150.0, -50.0, -130.0, -10.0)]);
    desk.key('k');
    desk.click_on((0.0, 50.0));
    desk.drag_on((-160.0, -32.0), (-64.0, -32.0));
    assert!(desk.text().contains("Nothing was cut."));
    desk.drag_on((-160.0, -32.0), (64.0, -32.0));
    assert_eq!(areas(&desk), [192.0 * 128.0 - 64.0 * 96.0 - 2048.0, 2048.0, 800.0]);
    assert_eq!(desk.nodes(0).len(), 8);
}

#[test]
fn a_cut_keeps_holes_and_needs_to_cross_a_ring_twice() {
    let (plate, hole) = (block(-96.0, -64.0, 96.0, 64.0), block(32.0, -32.0, 64.0, 32.0));
    let holed = Geometry::Path(Boolean::Subtract.of(&[&plate, &hole]));
    let mut desk = desk_of([Shape { geometry: holed, ..plate }]);
    desk.key('k');
    desk.drag_on((48.0, -96.0), (48.0, 0.0));
    assert_eq!(desk.shapes().len(), 1);
    desk.drag_on((0.0, -96.0), (0.0, 96.0));
    assert_eq!(areas(&desk).iter().sum::<f64>(), 192.0 * 128.0 - 2048.0);
    let holed = usize::from(desk.extent(1).x0 == 0.0);
    assert_eq!([holed, 1 - holed].map(|it| desk.path(it).subpaths.len()), [2, 1]);
    desk.undo_step();
    desk.drag_on((48.0, -96.0), (48.0, 96.0));
    assert_eq!(areas(&desk), [144.0 * 128.0 - 1024.0, 48.0 * 128.0 - 1024.0]);
}

#[test]
fn a_freehand_cut_follows_the_pointer() {
    let mut desk = desk_of([block(-64.0, -64.0, 64.0, 64.0)]);
    desk.key('k');
    let arch =
        (-48..=48).map(|it| f64::from(it) * 2.0).map(|x| Point::new(x, x * x / 288.0 - 32.0));
    desk.holding(Modifiers::ALT, |desk| desk.trace(arch));
    assert!((desk.area(0) + desk.area(1) - 128.0 * 128.0).abs() < 1e-6);
    assert!((desk.extent(0).y0 + 32.0).abs() < 1.0, "{:?}", desk.extent(0));
    assert!((desk.extent(1).y1 + 17.8).abs() < 1.0, "{:?}", desk.extent(1));
}

#[test]
fn a_picked_corner_between_a_curve_and_a_line_is_rounded_with_a_preview() {
    let half = Boolean::Intersect.of(&[&disc(0.0, 0.0, 100.0), &block(-200.0, -200.0, 200.0, 0.0)]);
    let half = Shape { geometry: Geometry::Path(half), ..polygon(&[]) };
    let mut desk = desk_of([half.clone()]);
    desk.press(Shortcut::ctrl('a'));
    desk.key('a');
    desk.click_on((100.0, 0.0));
    desk.press(Shortcut::shift('c'));
    desk.fill(Role::SpinButton, "Radius", "10");
    desk.press(Key::Enter);
    assert_eq!(desk.pane().steps().0, ["Round Corners"]);
    // The arc's centre is 10 above the line, and 90 from the centre of the disc.
    let center = Point::new(8000_f64.sqrt(), -10.0);
    let wanted = [Point::new(center.x, 0.0), (center.to_vec2() / 0.9).to_point()];
    for wanted in wanted.into_iter().chain([Point::new(-100.0, 0.0)]) {
        assert!(
            desk.nodes(0).iter().any(|it| it.point.distance(wanted) < 1e-3),
            "{:?}",
            desk.corners(0)
        );
    }
    let segments =
        Vec::from_iter(desk.path(0).subpaths[0].segments().map(|it| end_directions(it.1)));
    let turns = segments.iter().zip(segments.iter().cycle().skip(1));
    assert_eq!(turns.filter(|(a, b)| (a[1] - b[0]).hypot() > 1e-6).count(), 1);
    assert_eq!(desk.nodes(0).len(), half.geometry.as_path().node_count() + 1);
    desk.assert_reopens();
}

#[test]
fn with_no_vertex_picked_a_drag_rounds_every_corner() {
    let mut desk = desk_of([block(-64.0, -64.0, 64.0, 64.0)]);
    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Object", "Path", "Round Corners…"]);
    desk.drag_on((64.0, 64.0), (48.2, 64.0));
    let radius = desk.path(0).subpaths[0].corner_radius().unwrap();
    assert!((radius - 16.0).abs() < 0.3 && desk.nodes(0).len() == 8, "{radius}");
    desk.click(Role::Button, "Cancel");
    assert_eq!(desk.shapes(), [block(-64.0, -64.0, 64.0, 64.0)]);
}

#[test]
fn picked_vertices_are_aligned_and_distributed() {
    let top = [(-90.0, -50.3), (-70.0, -61.0), (10.0, -44.1), (90.0, -57.0)];
    let mut desk = desk_of([polygon(&[&top[..], &[(0.0, 80.0)]].concat())]);
    desk.press(Shortcut::ctrl('a'));
    desk.key('a');
    desk.drag_on((-130.0, -100.0), (130.0, -20.0));
    desk.menu(&["Object", "Align", "Align Bottom"]);
    desk.click(Role::Button, "Distribute Across");
    assert_eq!(
        desk.corners(0),
        [(-90.0, -44.1), (-30.0, -44.1), (30.0, -44.1), (90.0, -44.1), (0.0, 80.0)]
    );
    assert_eq!(desk.pane().steps().0, ["Align Bottom", "Distribute Across"]);
}
