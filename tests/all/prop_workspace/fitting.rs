//! Collision shapes in more or less detail.

use backlot::internals::geometry::{signed_area, thinned};
use backlot::internals::paint::{Color, Style};
use backlot::internals::prop::Part;
use kurbo::{Line, ParamCurveNearest, Vec2};
use proptest::prelude::*;

use super::*;
use crate::formats::seeded;

/// The parts, vertices and area of the collision shapes. The inspector must show the same counts.
fn totals(desk: &mut Desk) -> (usize, usize, f64) {
    let polygons = Vec::from_iter(desk.prop().info.colliders.iter().map(|it| it.points()));
    let (parts, vertices) = (polygons.len(), polygons.iter().map(Vec::len).sum::<usize>());
    let words = format!("{parts} part{}, {vertices} vertices", if parts == 1 { "" } else { "s" });
    assert!(desk.has(Role::Label, &words), "{words} is not in {}", desk.text());
    (parts, vertices, polygons.iter().map(|it| signed_area(it)).sum())
}

#[test]
fn the_slider_fits_as_it_moves_counts_what_it_makes_and_is_one_step() {
    let mut desk = desk_of([disc(-40.0, 0.0, 60.0), disc(40.0, 0.0, 60.0), disc(0.0, 90.0, 1.0)]);
    desk.click(Role::Button, "Fit convex parts");
    let full = totals(&mut desk);
    let middle = desk.hover(Role::Slider, "Detail");
    desk.begin_drag(middle + (40.0, 0.0), middle + (20.0, 0.0));
    let fine = totals(&mut desk);
    desk.send(Input::PointerMoved(middle - (10.0, 0.0)));
    let coarse = totals(&mut desk);
    assert!(
        full.1 > fine.1 && fine.1 > coarse.1 && coarse.0 < full.0,
        "{full:?} {fine:?} {coarse:?}"
    );
    assert!(coarse.2 > 0.85 * full.2, "{coarse:?} of {full:?}");
    desk.send(Input::Released(Button::Left));
    assert_eq!((totals(&mut desk), desk.pane().steps().1), (coarse, 2));
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(totals(&mut desk), full);

    desk.click(Role::Button, "Fit hull");
    let hull = totals(&mut desk);
    desk.act(Role::Slider, "Detail", accesskit::Action::Focus, None);
    desk.press(Key::Home);
    let least = totals(&mut desk);
    assert!((hull.0, least.0) == (1, 1) && (3..hull.1).contains(&least.1), "{least:?} {hull:?}");
}

#[test]
fn a_fit_leaves_out_what_a_mask_clips_away() {
    let mut prop = Prop::default();
    prop.info.parts.push(Part::new("half".into(), None));
    for (mask, shape) in
        [(false, block(0.0, 0.0, 100.0, 40.0)), (true, block(-9.0, -9.0, 50.0, 60.0))]
    {
        let style = Style::flat(Color::WHITE, Color::BLACK, 0.0);
        prop.shapes.push(Shape { part: Some("half".into()), mask, style, ..shape });
    }
    let mut desk = Desk::with_prop(&prop);
    desk.click(Role::Button, "Fit hull");
    let (parts, vertices, area) = totals(&mut desk);
    assert_eq!((parts, vertices, area.round()), (1, 4, 2000.0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_thinned_polygon_stays_within_its_tolerance_and_keeps_three_corners(
        radii in prop::collection::vec(1.0..100.0_f64, 3..60),
        tolerance in 0.0..300.0_f64,
    ) {
        let turn = std::f64::consts::TAU / radii.len() as f64;
        let corners = radii.iter().zip(0..).map(|(radius, at)| Point::ZERO + Vec2::from_angle(f64::from(at) * turn) * *radius);
        let polygon = Vec::from_iter(corners);
        let thin = thinned(&polygon, tolerance);
        prop_assert!(thin.len() >= 3);
        for point in polygon {
            let mut sides = (0..thin.len()).map(|at| Line::new(thin[at], thin[(at + 1) % thin.len()]));
            prop_assert!(sides.any(|side| side.nearest(point, 0.0).distance_sq.sqrt() <= tolerance + 1e-9));
        }
    }
}
