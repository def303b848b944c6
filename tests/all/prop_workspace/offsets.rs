//! Offset and Outline to Shape.

use std::f64::consts::PI;

use backlot::internals::geometry::Pen;
use backlot::internals::paint::{Color, FillRule, Style};
use backlot::internals::path::{Segment, Subpath};
use kurbo::{Cap, Join, Shape as _};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn offsetting(shapes: impl IntoIterator<Item = Shape>, command: &str) -> Desk {
    let mut desk = desk_of(shapes);
    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Object", "Path", command]);
    desk
}

#[test]
fn an_offset_shows_as_it_is_typed_and_is_one_step() {
    let mut desk = offsetting([block(-50.0, -50.0, 50.0, 50.0)], "Offset Out…");
    assert_eq!(desk.extent(0), Rect::new(-60.0, -60.0, 60.0, 60.0));
    desk.fill(Role::SpinButton, "Distance", "20");
    assert!((desk.area(0) - (1e4 + 8000.0 + PI * 400.0)).abs() < 0.02, "{}", desk.area(0));
    desk.click(Role::RadioButton, "Bevel");
    assert_eq!(desk.area(0), 1e4 + 8000.0 + 800.0);
    desk.click(Role::RadioButton, "Mitre");
    desk.click(Role::Button, "Done");
    assert_eq!((desk.extent(0), desk.nodes(0).len()), (Rect::new(-70.0, -70.0, 70.0, 70.0), 4));
    assert_eq!(desk.pane().steps().0, ["Offset"]);
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.shapes(), [block(-50.0, -50.0, 50.0, 50.0)]);
}

#[test]
fn a_drag_sets_the_distance_and_a_circle_stays_one() {
    let mut desk = offsetting([disc(0.0, 0.0, 64.0)], "Offset In…");
    desk.click(Role::Switch, "Keep the original");
    desk.drag_on((100.0, 0.0), (32.0, 0.0));
    assert_eq!(desk.shapes(), [disc(0.0, 0.0, 64.0), disc(0.0, 0.0, 32.0)]);
    desk.begin_drag_on((100.0, 0.0), (96.0, 0.0));
    assert_eq!(desk.shapes(), [disc(0.0, 0.0, 96.0), disc(0.0, 0.0, 64.0)]);
    desk.escape();
    desk.send(Input::Released(Button::Left));
    desk.press(Key::Enter);
    assert_eq!(desk.shapes(), [disc(0.0, 0.0, 64.0), disc(0.0, 0.0, 32.0)]);
    assert_eq!(desk.pane().steps().0, ["Offset"]);
}

#[test]
fn an_offset_that_leaves_nothing_is_refused_and_escape_or_undo_drops_one() {
    let original = [block(-50.0, -50.0, 50.0, 50.0)];
    let mut desk = offsetting(original.clone(), "Offset In…");
    assert_eq!(desk.extent(0), Rect::new(-40.0, -40.0, 40.0, 40.0));
    desk.fill(Role::SpinButton, "Distance", "-70");
    assert!(desk.text().contains("That would leave nothing."));
    assert!(!desk.get(Role::Button, "Done").is_enabled());
    desk.escape();
    desk.press(Shortcut::shift('o'));
    assert_ne!(desk.shapes(), original);
    desk.undo_step();
    assert_eq!(desk.shapes(), original);
    assert!(!desk.pane().is_pending() && desk.pane().steps().0.is_empty());
}

#[test]
fn an_inset_past_the_radius_of_a_curve_leaves_no_loop() {
    let round =
        Geometry::Path(Path { subpaths: vec![Subpath::ellipse(Rect::new(0.0, 0.0, 20.0, 20.0))] });
    assert_eq!(round.offset(FillRule::NonZero, -15.0, Join::Round), None);
    let mut pill = block(0.0, 0.0, 100.0, 60.0).geometry;
    pill.make_path().subpaths[0].round_corners(10.0, |_| true);
    let inset = pill.offset(FillRule::NonZero, -20.0, Join::Round).unwrap();
    assert_near(inset.bounds().unwrap(), Rect::new(20.0, 20.0, 80.0, 40.0));
    assert_eq!(inset.as_path().node_count(), 4);
}

fn curved_path() -> impl Strategy<Value = Path> {
    let point =
        || (0..6, 0..6).prop_map(|(x, y)| Point::new(f64::from(x) * 20.1, f64::from(y) * 20.1));
    let segment = prop_oneof![
        Just(Segment::Line),
        (point(), point()).prop_map(|(a, b)| Segment::Cubic(a, b))
    ];
    let node = (point(), segment).prop_map(|(at, segment)| Node { segment, ..Node::at(at) });
    prop::collection::vec(node, 2..5)
        .prop_map(|nodes| Path { subpaths: vec![Subpath { nodes, closed: true }] })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_point_of_a_round_outline_is_half_its_width_away(path in curved_path(), half in 1.0..30.0_f64) {
        let outline = path.outline(&Pen::round(2.0 * half)).unwrap();
        prop_assert!(!outline.subpaths.is_empty());
        for point in samples(&outline) {
            let distance = distance_to(&path, point);
            prop_assert!((distance - half).abs() < 0.01, "{point:?} is {distance} away");
        }
    }
}

#[test]
fn an_outline_becomes_a_filled_shape_in_front_of_its_fill() {
    let (red, blue) = (Color::rgb(0xFF0000), Color::rgb(0x0000FF));
    let mut style = Style::flat(red, blue, 10.0);
    style.pen.join = Join::Miter;
    let frame = Shape { style: style.clone(), ..block(-50.0, -50.0, 50.0, 50.0) };
    (style.pen.cap, style.pen.dashes) = (Cap::Butt, vec![30.0, 10.0]);
    let line = Geometry::Path(Path::through([(-55.0, 80.0), (55.0, 80.0)].map(Point::from), false));
    let dashed = Shape { geometry: line, style, ..polygon(&[]) };
    let mut desk = offsetting([frame.clone(), dashed], "Outline to Shape");

    let [fill, outline, dashes] = &desk.shapes()[..] else { panic!() };
    assert_eq!((&fill.geometry, &fill.style.fill), (&frame.geometry, &red.into()));
    assert!([fill, outline, dashes].iter().all(|it| !it.style.has_outline()));
    assert_eq!([&outline.style.fill, &dashes.style.fill], [&blue.into(); 2]);
    assert_eq!((desk.area(1), desk.nodes(1).len()), (110.0 * 110.0 - 90.0 * 90.0, 8));
    assert!((desk.area(2) - 900.0).abs() < 1e-6);
    assert_eq!(desk.path(2).subpaths.len(), 3);
    assert_eq!(desk.pane().steps().0, ["Outline to Shape"]);
    desk.assert_reopens();
}

#[test]
fn caps_and_dots_have_their_area_and_countless_dashes_are_refused() {
    let line = Path::through([(0.0, 0.0), (100.0, 0.0)].map(Point::from), false);
    let area = |pen: Pen| line.outline(&pen).map(|it| it.to_bez_path().area());
    assert_eq!(area(Pen { cap: Cap::Square, ..Pen::round(10.0) }), Some(1100.0));
    assert!((area(Pen::round(10.0)).unwrap() - 1000.0 - 25.0 * PI).abs() < 0.01);
    let dots =
        area(Pen { dashes: vec![0.0, 30.0], dash_offset: 15.0, ..Pen::round(10.0) }).unwrap();
    assert!((dots / (25.0 * PI) - 3.0).abs() < 0.01, "{dots}");
    assert_eq!(area(Pen { dashes: vec![1e-6, 1e-6], ..Pen::round(10.0) }), None);
}
