//! What a game measures and collides with in a prop.

use backlot::internals::geometry::{clean_polygon, convex_hull, convex_parts, signed_area};
use backlot::internals::paint::FillRule;
use backlot::internals::path::Path;
use backlot::internals::prop::{Body, Collider, Geometry, LayerId, Material, Prop, Shape};
use kurbo::{BezPath, Circle, Point, Shape as _};
use proptest::collection::vec;
use proptest::{prop_assert, prop_assert_eq, proptest};

use crate::formats::seeded;

fn points(coordinates: &[(i32, i32)]) -> Vec<Point> {
    coordinates.iter().map(|&(x, y)| Point::new(x.into(), y.into())).collect()
}

fn path(svg: &str) -> Geometry {
    Geometry::Path(Path::from_elements(BezPath::from_svg(svg).unwrap()))
}

fn prop_of<const N: usize>(shapes: [Geometry; N]) -> Prop {
    let shapes = shapes.map(|geometry| Shape::new(geometry, Material::Wood.style(), LayerId(0)));
    Prop { shapes: shapes.into_iter().collect(), ..Prop::default() }
}

fn area(prop: &Prop) -> f64 {
    prop.play_colliders().iter().map(|collider| signed_area(&collider.points())).sum()
}

fn winding(polygon: &[Point], point: Point) -> i32 {
    Path::through(polygon.iter().copied(), true).to_bez_path().winding(point)
}

#[test]
fn clean_up_strips_repeats_and_points_in_line_and_turns_clockwise() {
    let untidy = points(&[(0, 2), (0, 4), (0, 4), (4, 4), (9, 4), (4, 4), (4, 0), (0, 0), (0, 2)]);
    assert_eq!(clean_polygon(&untidy), points(&[(0, 0), (4, 0), (4, 4), (0, 4)]));
    assert_eq!(clean_polygon(&points(&[(0, 0), (1, 1), (5, 5)])), []);
}

#[test]
fn a_hull_leaves_out_what_is_inside_or_on_it() {
    let hull = convex_hull(points(&[(4, 4), (2, 0), (0, 4), (1, 1), (0, 0), (4, 0), (4, 0)]));
    assert_eq!(hull, points(&[(0, 0), (4, 0), (4, 4), (0, 4)]));
}

#[test]
fn radius_is_the_hitbox_and_draw_radius_the_reach() {
    let mut prop = prop_of([path("M1 0 Q 31 40 2 0")]);
    prop.info.origin = Point::new(1.0, 0.0);
    assert_eq!((prop.radius(), prop.draw_radius()), (6.0, 50.0));
    prop.info.colliders =
        [0.0, 9.0, 12.0].map(|r| Collider::Circle(Circle::new(Point::ZERO, r)).into()).into();
    prop.info.layers[0].hidden = true;
    assert_eq!((prop.radius(), prop.draw_radius()), (9.0, 9.0));
}

#[test]
fn the_payload_is_the_front_polygon_else_a_circle_else_the_first_shape() {
    let circle = |radius| Geometry::Circle(Circle::new(Point::ZERO, radius));
    let (back, front, line) = (path("M0 0H9V9Z"), path("M0 4H4V2V0Z"), path("M0 0H3H5"));
    let body = |prop: Prop| prop.payload().map(|payload| payload.body);
    assert_eq!(
        body(prop_of([back, front, circle(1.0), line.clone()])),
        Some(Body::Polygon(points(&[(4, 0), (4, 4), (0, 4)])))
    );
    assert_eq!(
        body(prop_of([circle(1.0), circle(2.0), line.clone()])),
        Some(Body::Circle { radius: 2.0 })
    );
    assert_eq!(
        body(prop_of([line, path("M7 7V8")])),
        Some(Body::Polygon(points(&[(0, 0), (3, 0), (5, 0)])))
    );
    assert_eq!(body(prop_of([])), None);
}

#[test]
fn curves_are_halved_until_their_controls_are_near_the_chord() {
    let flattened = |svg: &str| path(svg).make_path().subpaths[0].flatten();
    assert_eq!(flattened("M0 0 Q 50 0.3 100 0").len(), 2);
    assert_eq!(
        flattened("M0 0 Q 50 1 100 0")[1..],
        [Point::new(50.0, 0.5), Point::new(100.0, 0.0)]
    );
    assert_eq!(flattened("M0 0 Q 500 0 100 0").len(), 2, "the chord's line has no ends");
    assert_eq!(flattened("M0 0 Q 1e9 1e9 2e9 0").len(), 4097, "twelve halvings at most");
}

#[test]
fn play_uses_authored_shapes_else_every_closed_one() {
    let mut prop =
        prop_of([path("M0 0H10V10H0Z M2 2H4V4H2Z"), path("M20 0H30V30"), path("M0 0H9Z")]);
    assert_eq!(area(&prop), 100.0, "no line, no sliver, and no hole by the non-zero rule");
    let (frame, _) = prop.shapes.iter().next().unwrap();
    prop.shapes.get_mut(frame).unwrap().style.fill_rule = FillRule::EvenOdd;
    assert_eq!(area(&prop), 96.0);
    prop.info.colliders.push(Collider::Rect(Point::new(3.0, 0.0), Point::new(0.0, 2.0)).into());
    assert_eq!(
        prop.play_colliders(),
        [Collider::Polygon(points(&[(0, 0), (3, 0), (3, 2), (0, 2)]))]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    /// Points on a small grid repeat, line up and cross all the time.
    #[test]
    fn convex_parts_cover_what_is_filled_exactly_once(
        outlines in vec(vec((0..7, 0..7), 0..10), 1..3),
        even_odd: bool,
    ) {
        let outlines: Vec<_> = outlines.iter().map(|outline| points(outline)).collect();
        let parts = convex_parts(&outlines, even_odd);
        for part in &parts {
            prop_assert!(part.len() >= 3);
            prop_assert_eq!(convex_hull(part.iter().copied()).len(), part.len());
            prop_assert!(signed_area(part) > 0.0);
        }
        for step in 1..100 {
            let spread = |factor: f64| (f64::from(step) * factor).fract() * 6.0;
            let sample = Point::new(spread(0.754_877_666), spread(0.569_840_291));
            let turns: i32 = outlines.iter().map(|outline| winding(outline, sample)).sum();
            let is_filled = if even_odd { turns % 2 != 0 } else { turns != 0 };
            let covering = parts.iter().filter(|part| winding(part, sample) != 0).count();
            prop_assert_eq!(covering, usize::from(is_filled), "at {}", sample);
        }
    }
}

#[test]
fn welding_leaves_no_short_side_where_a_ring_closes() {
    let ring = [(0.0, 0.0), (10.0, 0.0), (0.0, 10.0), (-0.6, 0.6), (0.6, 0.1)].map(Point::from);
    assert_eq!(backlot::internals::geometry::rings::welded(ring.to_vec(), 1.0), ring[..3]);
}
