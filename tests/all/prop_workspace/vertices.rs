//! Vertices, curves and snapping.

use backlot::internals::path::{NodeKind, Segment};
use kurbo::{ParamCurve, ParamCurveNearest};

use super::*;

/// The shapes, with the vertex tool on the one at `inside`.
fn editing(shapes: impl IntoIterator<Item = Shape>, inside: (f64, f64)) -> Desk {
    let mut desk = desk_of(shapes);
    desk.key('a');
    desk.click_on(inside);
    desk
}

fn square() -> Desk {
    editing([block(-60.0, -60.0, 60.0, 60.0)], (20.0, 20.0))
}

#[test]
fn a_vertex_follows_the_pointer_and_commits_on_release() {
    let mut desk = square();
    let (from, to) = (desk.screen((60.0, 60.0)), desk.screen((100.0, 85.0)));
    desk.begin_drag(from, to);
    assert_eq!((desk.corners(0)[2], desk.pane().steps().1), ((100.0, 85.0), 0));
    desk.send(Input::Released(Button::Left));
    assert_eq!(desk.pane().steps(), (vec!["Move Vertex"], 1));
}

#[test]
fn vertices_are_picked_by_box_shift_and_key_and_take_typed_coordinates() {
    let mut desk = square();
    desk.drag_on((-100.0, -100.0), (100.0, -30.0));
    desk.holding(Modifiers::SHIFT, |desk| desk.click_on((60.0, 60.0)));
    desk.drag_on((60.0, -60.0), (80.0, -90.0));
    assert_eq!(desk.corners(0), [(-40.0, -90.0), (80.0, -90.0), (80.0, 30.0), (-60.0, 60.0)]);
    desk.key(']');
    desk.fill(Role::SpinButton, "Vertex X", "-0.1234567");
    assert_eq!(desk.corners(0)[3], (-0.1234567, 60.0));
}

#[test]
fn create_point_takes_the_midpoint_and_remove_point_ends_by_removing_the_shape() {
    let mut desk = square();
    desk.choose_on((30.0, -60.0), "Create Point");
    assert_eq!(desk.nodes(0)[1], Node { user_made: true, ..Node::at((0.0, -60.0).into()) });
    desk.assert_reopens();
    for corner in [(0.0, -60.0), (60.0, 60.0), (-60.0, 60.0)] {
        desk.choose_on(corner, "Remove Point");
    }
    assert_eq!(desk.corners(0), [(-60.0, -60.0), (60.0, -60.0)]);
    desk.choose_on((60.0, -60.0), "Remove Point");
    assert!(desk.shapes().is_empty());
}

#[test]
fn the_context_menu_differs_with_what_is_under_the_pointer() {
    let mut desk = desk_of([block(-60.0, -60.0, 60.0, 60.0)]);
    let firsts = ["Remove Point", "Create Point", "Mirror X", "Add Box"];
    for (at, first) in
        [(60.0, 60.0), (60.0, 20.0), (10.0, 5.0), (120.0, -120.0)].into_iter().zip(firsts)
    {
        desk.open_menu_on(at);
        assert_eq!(
            firsts.map(|item| desk.has(Role::MenuItem, item)),
            firsts.map(|item| item == first)
        );
        desk.escape();
    }
}

#[test]
fn a_bent_segment_passes_through_the_pointer_and_splits_without_changing() {
    let mut desk = square();
    desk.drag_on((0.0, -60.0), (10.0, -100.0));
    let curve = |desk: &Desk, index| {
        desk.shapes()[0].geometry.as_path().subpaths[0].segment(index).unwrap()
    };
    let whole = curve(&desk, 1);
    assert!(whole.eval(0.5).distance((10.0, -100.0).into()) < 1e-9);
    desk.choose_on(whole.eval(0.3), "Create Point Here");
    for part in [curve(&desk, 1), curve(&desk, 2)] {
        assert!(whole.nearest(part.eval(0.4), 1e-9).distance_sq < 1e-12);
    }
    desk.press(Key::Delete);
    assert!(whole.nearest(curve(&desk, 1).eval(0.4), 1e-9).distance_sq < 0.1);
}

#[test]
fn a_circle_becomes_a_path_when_reshaped_and_alt_breaks_its_handles() {
    let mut desk = editing([disc(0.0, 0.0, 80.0)], (20.0, 20.0));
    desk.drag_on((80.0, 0.0), (120.0, 0.0));
    assert_eq!(desk.corners(0), [(120.0, 0.0), (0.0, 80.0), (-80.0, 0.0), (0.0, -80.0)]);
    let arriving = |desk: &Desk| desk.nodes(0)[0].segment.controls().last().unwrap();
    let leaving = |desk: &Desk| desk.nodes(0)[1].segment.controls().next().unwrap();
    let from = leaving(&desk);
    desk.drag_on(from, (140.0, 60.0));
    assert!(arriving(&desk).distance((100.0, -60.0).into()) < 1e-9);
    desk.holding(Modifiers::ALT, |desk| desk.drag_on((140.0, 60.0), (160.0, 30.0)));
    assert!(arriving(&desk).distance((100.0, -60.0).into()) < 1e-9);
    assert_eq!(desk.nodes(0)[0].kind, NodeKind::Corner);
}

#[test]
fn a_path_breaks_at_a_vertex_and_joins_again() {
    let mut desk = square();
    desk.choose_on((60.0, -60.0), "Break Path");
    assert_eq!((desk.nodes(0).len(), desk.shapes()[0].has_fill()), (5, false));
    desk.drag_on((100.0, -100.0), (30.0, -30.0));
    desk.press(Shortcut::ctrl('j'));
    assert_eq!((desk.nodes(0).len(), desk.shapes()[0].has_fill()), (4, true));
    desk.choose_on((20.0, 60.0), "Quadratic Segment");
    assert!(desk.nodes(0).iter().any(|node| node.segment == Segment::Quad((0.0, 60.0).into())));
}

#[test]
fn a_snapped_vertex_is_bit_identical_to_its_target_also_in_the_file() {
    let target = (100.0 + 1.0 / 3.0, 0.1 + 0.2);
    let shapes =
        [block(-60.1, -60.7, 60.3, 60.9), polygon(&[target, (150.0, -40.0), (150.0, 40.0)])];
    let mut desk = editing(shapes, (20.0, 20.0));
    desk.drag_on((60.3, 60.9), (99.0, 2.0));
    assert_eq!(desk.corners(0)[2], target);
    desk.assert_reopens();
    desk.undo_step();
    desk.key('v');
    desk.drag_on((54.0, -54.0), (93.0, 8.0));
    assert_eq!(desk.corners(0)[1], target);
}

#[test]
fn each_kind_of_target_snaps_until_it_is_switched_off() {
    let shapes = [
        polygon(&[(-150.0, 150.0), (-100.0, 150.0), (-150.0, 100.0)]),
        block(20.0, -100.0, 120.0, -20.0),
        block(100.0, -40.0, 160.0, 60.0),
    ];
    let mut desk = editing(shapes, (-140.0, 140.0));
    let kinds = [
        ("Snap to Midpoints", (71.0, -102.0), (70.0, -100.0)),
        ("Snap to Intersections", (101.0, -18.0), (100.0, -20.0)),
        ("Snap to Centres", (72.0, -61.0), (70.0, -60.0)),
        ("Snap to Anchors", (2.0, 2.0), (0.0, 0.0)),
        ("Snap to Vertices", (18.0, -102.0), (20.0, -100.0)),
        ("Snap to Edges", (18.0, -40.0), (20.0, -40.0)),
        ("Snap to Grid", (-46.0, 32.0), (-46.0, 32.0)),
    ];
    for (switch, near, before) in kinds {
        let landing = |desk: &mut Desk| {
            desk.drag_on((-100.0, 150.0), near);
            let landed = desk.corners(0)[1];
            desk.undo_step();
            landed
        };
        assert_eq!(landing(&mut desk), before, "{switch}");
        desk.menu(&["View", "Snap To", switch]);
        if switch == "Snap to Grid" {
            assert_eq!(landing(&mut desk), (-45.0, 30.0));
        } else if switch != "Snap to Vertices" {
            assert_ne!(landing(&mut desk), before, "{switch}");
        }
    }
    desk.assert_reopens();
}

#[test]
fn two_vertices_a_ten_thousandth_apart_are_picked_separately() {
    let mut desk = editing(
        [polygon(&[(50.0, 50.0), (50.0001, 50.0), (90.0, 120.0), (0.0, 120.0)])],
        (50.0, 100.0),
    );
    desk.look_at((50.0, 50.0), 1e5);
    for x in ["50", "50.0001"] {
        desk.click_on((x.parse().unwrap(), 50.0));
        assert_eq!(desk.get(Role::SpinButton, "Vertex X").value(), x);
    }
}

#[test]
fn a_mark_shows_on_what_is_snapped_to_and_goes_with_snapping() {
    let mut desk = desk_of([block(-40.0, -40.0, 40.0, 40.0)]);
    desk.resize(800, 600, 1.0);
    desk.look_at((40.0, 40.0), 2.0);
    let corner = desk.screen((40.0, 40.0));
    let is_marked = |desk: &mut Desk| {
        let pixels = desk.shown_in(Rect::from_center_size(corner, (8.0, 8.0)));
        pixels.iter().any(|[r, g, b, _]| *r > 200 && *g < 150 && *b > 170)
    };
    desk.key('l');
    desk.send(Input::PointerMoved(corner + (5.0, 5.0)));
    assert!(is_marked(&mut desk));
    desk.key('%');
    desk.send(Input::PointerMoved(corner + (5.0, 4.0)));
    assert!(!is_marked(&mut desk));
}

#[test]
fn stepping_out_of_transform_whole_prop_reaches_no_locked_vertex() {
    let mut desk = desk_of([block(-40.0, -40.0, 40.0, 40.0)]);
    let before = desk.corners(0);
    desk.click(Role::Button, "Lock main");
    desk.menu(&["Object", "Transform Whole Prop"]);
    desk.key(']');
    desk.press(Key::Delete);
    assert_eq!(desk.corners(0), before);
}
