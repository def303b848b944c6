//! Repeat.

use super::*;

fn repeating(shapes: impl IntoIterator<Item = Shape>, command: &str) -> Desk {
    let mut desk = desk_of(shapes);
    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Object", "Repeat", command]);
    desk
}

fn extents(desk: &Desk) -> Vec<Rect> {
    (0..desk.shapes().len()).map(|shape| desk.extent(shape)).collect()
}

#[test]
fn a_row_shows_at_once_and_a_dragged_step_snaps_so_that_the_copies_abut() {
    let mut desk = repeating([block(0.5, 0.5, 30.75, 90.0)], "Repeat in a Row…");
    assert_eq!(desk.shapes().len(), 5);
    desk.fill(Role::SpinButton, "Count", "3");
    desk.fill(Role::SpinButton, "Step X", "50");
    assert_eq!(desk.extent(2), Rect::new(100.5, 0.5, 130.75, 90.0));
    desk.drag_on((0.0, 50.0), (-19.0, 50.5));
    desk.press(Key::Enter);
    assert_eq!(
        Vec::from_iter(extents(&desk).iter().map(|it| (it.x0, it.y0))),
        [(0.5, 0.5), (30.75, 0.5), (61.0, 0.5)]
    );
    assert_eq!(desk.pane().steps().0, ["Repeat"]);
    assert_eq!(desk.pane().described_selection().len(), 3);
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.shapes().len(), 1);
}

#[test]
fn a_grid_copies_a_group_whole_and_refuses_too_many() {
    let mut desk = desk_of([block(0.0, 0.0, 10.0, 10.0), disc(20.0, 5.0, 5.0)]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('g'));
    desk.menu(&["Object", "Repeat", "Repeat in a Grid…"]);
    for (field, value) in
        [("Step X", "40"), ("Step Y", "-20"), ("Columns", "20000"), ("Rows", "20000")]
    {
        desk.fill(Role::SpinButton, field, value);
    }
    assert!(desk.text().contains("That would make 799999998 shapes, and the most is 20000."));
    assert_eq!(desk.shapes().len(), 2);
    desk.fill(Role::SpinButton, "Rows", "2");
    desk.fill(Role::SpinButton, "Columns", "3");
    desk.key('v');
    assert_eq!((desk.shapes().len(), desk.extent(10)), (12, Rect::new(80.0, -20.0, 90.0, -10.0)));
    let shapes = desk.shapes();
    let parts = Vec::from_iter(shapes.chunk_by(|a, b| a.part == b.part).map(<[_]>::len));
    assert_eq!((parts, desk.prop().info.parts.iter().count()), (vec![2; 6], 6));
    assert_eq!(desk.pane().steps().0, ["Group", "Repeat"]);
}

#[test]
fn a_ring_turns_its_copies_or_keeps_them_upright() {
    let mut desk = repeating([block(-5.0, -80.0, 5.0, -40.0)], "Repeat in a Ring…");
    for (field, value) in [("Count", "4"), ("Centre X", "0"), ("Centre Y", "0")] {
        desk.fill(Role::SpinButton, field, value);
    }
    assert_eq!(desk.extent(1), Rect::new(40.0, -5.0, 80.0, 5.0));
    desk.click(Role::Switch, "Turn the copies");
    desk.fill(Role::SpinButton, "Angle", "-270");
    assert_eq!(desk.extent(1), Rect::new(-65.0, -20.0, -55.0, 20.0));
    desk.drag_on((0.0, 0.0), (0.0, 32.0));
    assert_eq!(desk.extent(2).center(), Point::new(0.0, 124.0));
    desk.escape();
    assert!(desk.shapes().len() == 1 && desk.pane().steps().0.is_empty());
}

#[test]
fn copies_follow_a_path_at_even_distances() {
    let bend = Path::through([(0.0, 0.0), (100.0, 0.0), (100.0, 80.0)].map(Point::from), false);
    let bend = Shape { geometry: Geometry::Path(bend), ..polygon(&[]) };
    let mut desk = repeating([bend, block(-60.0, -52.0, -40.0, -48.0)], "Repeat Along a Path…");
    desk.fill(Role::SpinButton, "Count", "4");
    desk.click(Role::Button, "Done");
    let (flat, upright) = ((20.0, 4.0), (4.0, 20.0));
    let wanted = [
        ((0.0, 0.0), flat),
        ((60.0, 0.0), flat),
        ((100.0, 20.0), upright),
        ((100.0, 80.0), upright),
    ];
    assert_eq!(desk.shapes().len(), 6);
    for (found, (center, size)) in extents(&desk)[2..].iter().zip(wanted) {
        assert_near(*found, Rect::from_center_size(center, size));
    }
}

#[test]
fn a_row_of_planks_starts_as_a_stack() {
    let desk = repeating([block(0.0, 0.0, 200.0, 10.0)], "Repeat in a Row…");
    assert!(extents(&desk).windows(2).all(|it| it[0].x0 == it[1].x0 && it[0].y1 < it[1].y0));
}
