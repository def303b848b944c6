//! Path operations on shapes that cross themselves, repeat points and have no area.

use backlot::internals::document::Named;
use backlot::internals::geometry::Region;
use backlot::internals::path::{Segment, Subpath};
use backlot::internals::prop::Boolean;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn shape() -> impl Strategy<Value = Shape> {
    let point =
        || (0..6, 0..6).prop_map(|(x, y)| Point::new(f64::from(x) * 20.1, f64::from(y) * 20.1));
    let segment = prop_oneof![
        2 => Just(Segment::Line),
        1 => point().prop_map(Segment::Quad),
        1 => (point(), point()).prop_map(|(a, b)| Segment::Cubic(a, b)),
    ];
    let node = (point(), segment).prop_map(|(at, segment)| Node { segment, ..Node::at(at) });
    prop::collection::vec(node, 1..7).prop_map(|nodes| {
        let path = Path { subpaths: vec![Subpath { nodes, closed: true }] };
        Shape { geometry: Geometry::Path(path), ..polygon(&[]) }
    })
}

fn region(path: &Path) -> Region {
    Region::filled(&path.to_bez_path(), false, 1e-3)
}

/// The area that is in only one of them.
fn difference(a: &Region, b: &Region) -> f64 {
    a.without(b).area() + b.without(a).area()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })]

    #[test]
    fn booleans_cover_what_those_of_fine_polygons_do(a in shape(), b in shape()) {
        let [first, second] = [&a, &b].map(|shape| region(&shape.geometry.as_path()));
        let (both, all) = (first.intersection(&second), first.union(&second));
        let wanted = [all.clone(), first.without(&second), both.clone(), all.without(&both)];
        for (boolean, wanted) in Boolean::ALL.iter().zip(wanted) {
            let wrong = difference(&region(&boolean.of(&[&a, &b])), &wanted);
            prop_assert!(wrong < 0.5, "{boolean:?} is wrong over an area of {wrong}");
        }
    }

    #[test]
    fn tidying_keeps_the_shape_and_every_coordinate_finite(shape in shape()) {
        let path = shape.geometry.as_path().into_owned();
        let [mut clean, mut simple, mut round] = [path.clone(), path.clone(), path.clone()];
        clean.clean_up();
        simple.subpaths[0].simplify(0.1);
        round.subpaths[0].round_corners(5.0, |_| true);
        prop_assert!(round.to_bez_path().is_finite());
        prop_assert!(difference(&region(&clean), &region(&path)) < 1.0);
        prop_assert!(difference(&region(&simple), &region(&path)) < 40.0);
    }
}

#[test]
fn booleans_of_many_shapes_take_each_into_account() {
    use backlot::internals::path::Path;
    use backlot::internals::prop::{Geometry, LayerId, Material, Shape};
    use kurbo::{Rect, Shape as _};

    // Eleven boxes, 20 wide and 10 high, each 1 to the left of the one before.
    let shapes = Vec::from_iter((0..11).map(|index| {
        let rect = Rect::from_origin_size((-f64::from(index), 0.0), (20.0, 10.0));
        let geometry = Geometry::Path(Path::from_elements(rect.to_path(0.0)));
        Shape::new(geometry, Material::None.style(), LayerId(0))
    }));
    for (boolean, width) in [
        (Boolean::Union, 30.0),
        (Boolean::Subtract, 1.0),
        (Boolean::Intersect, 10.0),
        (Boolean::Exclude, 20.0),
    ] {
        let area = boolean.of(&Vec::from_iter(&shapes)).to_bez_path().area().abs();
        assert_eq!(area, width * 10.0, "{boolean:?}");
    }
}
