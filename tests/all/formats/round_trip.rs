//! Whatever is saved reads back equal, every float bit for bit.

use std::sync::Arc;

use backlot::internals::document::*;
use backlot::internals::geometry::Pen;
use backlot::internals::motifs::Finish;
use backlot::internals::paint::*;
use backlot::internals::path::*;
use backlot::internals::prop::{Layer, LayerId, *};
use backlot::internals::stage::*;
use kurbo::{Affine, Cap, Circle, Join, Point, Rect, Size};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, Strategy, any};
use proptest::sample::select;
use proptest::{prop_assert_eq, prop_compose, prop_oneof, proptest};

use super::{prop, saved_prop, saved_stage, seeded, stage};

fn positive() -> impl Strategy<Value = f64> {
    prop_oneof![
        (1..=1e9f64.to_bits()).prop_map(f64::from_bits),
        0.001..1e3,
        (1..99).prop_map(f64::from)
    ]
}

fn number() -> impl Strategy<Value = f64> {
    prop_oneof![positive(), positive().prop_map(|it| -it), Just(0.0)]
}

fn point() -> impl Strategy<Value = Point> {
    (number(), number()).prop_map(Point::from)
}

fn size() -> impl Strategy<Value = Size> {
    (positive(), positive()).prop_map(Size::from)
}

fn text() -> impl Strategy<Value = String> {
    let words = select(&["a", "a_2", "nature", "Walls", "weapon", "thruster"][..]);
    prop_oneof![words.prop_map(String::from), vec(any::<char>(), 1..6).prop_map(String::from_iter)]
}

fn named<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

fn finish<B: Named + std::fmt::Debug>() -> impl Strategy<Value = Finish<B>> {
    let custom =
        text().prop_map(|name| Finish::Custom(format!("{}.prop", name.replace('\\', "/")).into()));
    prop_oneof![3 => named().prop_map(Finish::Builtin), 1 => custom]
}

fn color() -> impl Strategy<Value = Color> {
    prop_oneof![any::<u32>().prop_map(Color::rgba), (0..1u32 << 24).prop_map(Color::rgb)]
}

fn paint() -> impl Strategy<Value = Paint> {
    let gradient = (named(), [(); 6].map(|()| number()), vec((0.0..=1.0, color()), 0..3));
    let gradient = gradient.prop_map(|(shape, transform, stops)| {
        let mut stops: Vec<_> =
            stops.into_iter().map(|(offset, color)| Stop::new(offset, color)).collect();
        stops.sort_by(|a, b| a.offset.total_cmp(&b.offset));
        Paint::Gradient(Arc::new(Gradient { shape, transform: Affine::new(transform), stops }))
    });
    prop_oneof![3 => color().prop_map(Paint::from), 1 => gradient]
}

prop_compose! {
    fn style()(
        fill in paint(), outline in paint(), fill_rule in named(), width in positive(),
        cap in select(&[Cap::Round, Cap::Butt, Cap::Square][..]),
        join in select(&[Join::Round, Join::Miter, Join::Bevel][..]),
        miter_limit in positive(), dashes in vec(positive(), 0..3), dash_offset in number(),
    ) -> Style {
        Style { fill, fill_rule, outline, pen: Pen { width, cap, join, miter_limit, dashes, dash_offset } }
    }
}

fn geometry() -> impl Strategy<Value = Geometry> {
    let segment = prop_oneof![
        4 => Just(Segment::Line),
        1 => point().prop_map(Segment::Quad),
        1 => (point(), point()).prop_map(|(a, b)| Segment::Cubic(a, b)),
    ];
    let node = (point(), segment, named(), any::<bool>())
        .prop_map(|(point, segment, kind, user_made)| Node { point, segment, kind, user_made });
    let subpath =
        (vec(node, 0..5), any::<bool>()).prop_map(|(nodes, closed)| Subpath { nodes, closed });
    prop_oneof![
        1 => (point(), positive()).prop_map(|(center, radius)| Geometry::Circle(Circle { center, radius })),
        3 => vec(subpath, 0..3).prop_map(|subpaths| Geometry::Path(Path { subpaths })),
    ]
}

fn collider() -> impl Strategy<Value = Collider> {
    prop_oneof![
        (point(), positive())
            .prop_map(|(center, radius)| Collider::Circle(Circle { center, radius })),
        (point(), point()).prop_map(|(a, b)| Collider::Rect(a, b)),
        [point(), point(), point()].prop_map(Collider::Triangle),
        vec(point(), 0..6).prop_map(Collider::Polygon),
    ]
}

prop_compose! {
    fn anchor()(name in text(), role in text(), position in point(), angle in number()) -> Anchor {
        Anchor { name, role, position, angle, ..Anchor::default() }
    }
}

prop_compose! {
    fn sound()(
        event in text(), base in text(), seed in any::<i64>(), volume in 0.0..=1.0,
        [continuous, muted] in any::<[bool; 2]>(),
    ) -> Sound {
        Sound { event, base, seed, volume, continuous, muted }
    }
}

prop_compose! {
    fn layer()(name in text(), style in style(), glow in number(), flags in any::<[bool; 2]>()) -> Layer {
        Layer { glow, hidden: flags[0], locked: flags[1], ..Layer::new(LayerId(0), &name, style) }
    }
}

prop_compose! {
    fn any_prop()(
        (name, kind, tags) in (text(), text(), vec(text(), 0..4)),
        material in named(), size in option::of(size()), origin in point(),
        mut layers in vec(layer(), 1..4), shapes in vec((geometry(), style(), 0..9usize), 0..4),
        anchors in vec(anchor(), 0..4), colliders in vec(collider(), 0..3),
        sounds in vec(sound(), 0..2), [snap, grid, snap_to_grid] in any::<[bool; 3]>(),
        (snap_radius, grid_size) in (positive(), positive()),
    ) -> Prop {
        for (layer, id) in layers.iter_mut().rev().zip(5..) {
            layer.id = LayerId(id);
        }
        let shapes = (shapes.into_iter())
            .map(|(geometry, style, layer)| Shape::new(geometry, style, layers[layer % layers.len()].id))
            .collect();
        let editor = EditorSettings { snap, snap_radius, grid, grid_size, snap_to_grid };
        let (aids, extra) = (Default::default(), Extra::default());
        let info = PropInfo {
            name, kind, material, tags, size, origin, layers, anchors, sounds, editor, aids, extra,
            colliders: colliders.into_iter().map(Into::into).collect(),
            ..PropInfo::default()
        };
        Prop { info, shapes }
    }
}

prop_compose! {
    fn placement()(position in point(), rotation in number(), scale in size(), flip_x in any::<bool>()) -> Placement {
        Placement { position, rotation, scale: scale.to_vec2(), flip_x }
    }
}

fn piece() -> impl Strategy<Value = Piece> {
    let asset = || text().prop_map(|path| Arc::<str>::from(path.replace('\\', "/")));
    // The file holds a corner and a size, whose sum is exact only for numbers like these.
    let bounds = [-999..999, -999..999, 0..999, 0..999].prop_map(|numbers| {
        let [x, y, width, height] = numbers.map(|it| f64::from(it) / 8.0);
        Rect::from_origin_size((x, y), (width, height))
    });
    prop_oneof![
        (point(), size(), finish(), color(), point()).prop_map(
            |(position, size, finish, color, offset)| {
                let (tint, motif_origin_offset) = (color.into(), offset.to_vec2());
                Piece::Wall(Wall { position, size, finish, tint, motif_origin_offset })
            }
        ),
        (point(), size(), finish()).prop_map(|(position, size, finish)| {
            Piece::BackgroundGround(BackgroundGround { position, size, finish })
        }),
        (named(), placement(), finish()).prop_map(|(kind, placement, finish)| Piece::Terrain(
            Terrain { kind, placement, finish }
        )),
        (asset(), asset(), named(), placement(), option::of(bounds)).prop_map(|parts| {
            let (asset, display_name, depth, placement, last_known_bounds) = parts;
            Piece::Artwork(Box::new(Artwork {
                recolor: None,
                animation: None,
                asset,
                display_name,
                depth,
                placement,
                last_known_bounds,
            }))
        }),
        (asset(), placement(), named(), -1..=1i8).prop_map(
            |(asset, placement, role, draw_order)| {
                Piece::Prop(Box::new(PlacedProp {
                    recolor: None,
                    animation: None,
                    asset,
                    placement,
                    role,
                    draw_order,
                }))
            }
        ),
        (point(), vec(point(), 0..3))
            .prop_map(|(position, route)| Piece::Stickman(Stickman { position, route })),
    ]
}

prop_compose! {
    fn any_stage()(
        name in text(), sky in named(), center in point(), zoom in limits::ZOOM, pieces in vec(piece(), 0..8),
    ) -> Stage {
        let objects = pieces.into_iter().zip(0..).map(|(piece, number)| {
            Object::new(format!("{name}{number}"), piece)
        });
        let objects = objects.collect();
        Stage { info: StageInfo { name, sky, ..StageInfo::default() }, objects, camera: Framing { center, zoom } }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_prop_reads_back_equal(original in any_prop()) {
        let read = prop(&saved_prop(&original, "a.prop").0, "a.prop");
        prop_assert_eq!(Some(read), original.in_paint_order());
    }

    #[test]
    fn any_stage_reads_back_equal(original in any_stage()) {
        prop_assert_eq!(stage(&saved_stage(&original)), original);
    }

    #[test]
    fn once_a_prop_is_an_lfa_file_nothing_more_is_lost(original in any_prop()) {
        let bounds = original.shapes.iter().filter_map(|(_, shape)| shape.geometry.bounds());
        proptest::prop_assume!(bounds.into_iter().all(limits::holds_rect));
        let first = prop(&saved_prop(&original, "a.lfa").0, "a.lfa");
        let by_way_of_prop = prop(&saved_prop(&first, "a.prop").0, "a.prop");
        prop_assert_eq!(prop(&saved_prop(&by_way_of_prop, "a.lfa").0, "a.lfa"), first);
    }
}

#[test]
fn negative_zero_keeps_its_sign() {
    let mut original = Stage::default();
    original.camera.center.x = -0.0;
    assert!(stage(&saved_stage(&original)).camera.center.x.is_sign_negative());
}
