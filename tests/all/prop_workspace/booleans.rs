//! Booleans: how exact they are, and what happens while a long one runs.

use backlot::internals::app::Event;
use backlot::internals::document::Named;
use backlot::internals::path::{NodeKind, Segment};
use backlot::internals::prop::Boolean;
use kurbo::{Affine, Shape as _, Vec2};

use super::*;

fn with_path(path: Path) -> Shape {
    Shape { geometry: Geometry::Path(path), ..polygon(&[]) }
}

fn blob(x: f64, y: f64) -> Shape {
    let corners = [(40.0, 3.0), (11.0, 37.0), (-35.0, 22.0), (-30.0, -25.0), (14.0, -41.0)];
    let mut shape = polygon(&corners.map(|it| (x + it.0, y + it.1)));
    for index in 0..5 {
        shape.geometry.make_path().subpaths[0].set_kind(index, NodeKind::Smooth);
    }
    shape
}

#[test]
fn two_circles_are_cut_where_they_truly_cross_and_keep_their_radius() {
    let mut desk = desk_of([disc(-60.0, 0.0, 100.0), disc(60.0, 0.0, 100.0)]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::shift('u'));
    let path = desk.path(0);
    for point in samples(&path) {
        let radius = point.distance(Point::new(60_f64.copysign(point.x), 0.0));
        assert!((radius - 100.0).abs() < 1e-5, "{radius}");
    }
    let corners =
        Vec::from_iter(desk.nodes(0).into_iter().filter(|it| it.kind == NodeKind::Corner));
    assert_eq!(corners.len(), 2);
    assert!(corners.iter().all(|it| it.point.x.hypot(it.point.y.abs() - 80.0) < 2e-5));
    desk.assert_reopens();
}

#[test]
fn curves_come_back_as_themselves_near_and_far_from_the_origin() {
    for (at, gap) in [(0.0, 1e-9), (9e8, 1e-5)] {
        let (a, b) = (blob(at, at), blob(at + 33.0, at + 17.0));
        let sources = [&a, &b].map(|it| it.geometry.as_path().into_owned());
        for boolean in Boolean::ALL {
            let result = boolean.of(&[&a, &b]);
            assert!((4..=14).contains(&result.node_count()), "{boolean:?}: {result:?}");
            for point in samples(&result) {
                let distance = distance_to(&sources[0], point).min(distance_to(&sources[1], point));
                assert!(distance < gap, "{boolean:?} strays by {distance}");
            }
        }
        let union = Boolean::Union.of(&[&a, &b]);
        let is_untouched = |node: &Node| union.nodes().any(|(_, it)| it == node);
        assert!(sources[0].nodes().any(|(_, node)| is_untouched(node)));
    }
}

#[test]
fn an_overlap_far_thinner_than_a_pixel_is_found() {
    let way = Vec2::from_angle(0.6) * 199.999;
    let lens = Boolean::Intersect.of(&[&disc(0.0, 0.0, 100.0), &disc(way.x, way.y, 100.0)]);
    let [a, b] = lens.subpaths[0].nodes[..] else { panic!("{lens:?}") };
    assert!((a.point.distance(b.point) - 0.4_f64.sqrt()).abs() < 0.01);
    let way = Vec2::from_angle(0.6) * 200.001;
    let apart = Boolean::Union.of(&[&disc(0.0, 0.0, 100.0), &disc(way.x, way.y, 100.0)]);
    assert_eq!((apart.subpaths.len(), apart.node_count()), (2, 32));
}

#[test]
fn shapes_that_share_curves_or_only_touch_leave_no_slivers() {
    for turn in [0.0, 0.3, 1.1] {
        let turned = |mut shape: Shape| {
            shape.transform(Affine::rotate(turn));
            shape
        };
        let (whole, bite) = (turned(blob(0.0, 0.0)), turned(disc(30.0, 20.0, 25.0)));
        let [inside, outside] =
            [Boolean::Intersect, Boolean::Subtract].map(|it| with_path(it.of(&[&whole, &bite])));
        let again = Boolean::Union.of(&[&inside, &outside]);
        assert_eq!(again.subpaths.len(), 1);
        assert!(again.node_count() <= 7, "{again:?}");
        let wanted = whole.geometry.to_bez_path(0.0).area();
        assert!((again.to_bez_path().area() - wanted).abs() < 1e-6);
        assert_eq!(Boolean::Subtract.of(&[&inside, &whole]), Path::default());
        assert_eq!(Boolean::Exclude.of(&[&whole, &whole]), Path::default());

        let (square, within) = (turned(block(-50.0, -50.0, 50.0, 50.0)), disc(0.0, 0.0, 50.0));
        let union = Boolean::Union.of(&[&within, &square]);
        assert!(union.nodes().all(|(_, node)| node.segment == Segment::Line), "{union:?}");
        assert_eq!(union.node_count(), 4);
        let nested = Boolean::Union.of(&[&turned(disc(20.0, 0.0, 30.0)), &within]);
        assert!(nested.node_count() <= 17, "{nested:?}");
        for (_, segment) in nested.subpaths[0].segments() {
            assert!((segment.eval(0.5).to_vec2().hypot() - 50.0).abs() < 1e-4);
        }
    }
}

/// A block, and in front of it a chain of discs whose union takes many frames. The union has begun,
/// and `keys` follow within the same frame.
fn uniting(keys: &[Shortcut]) -> Desk {
    let discs = (0..1000).map(|it| disc(f64::from(it % 40) * 3.0, f64::from(it / 40) * 3.0, 2.0));
    let mut desk = desk_of([block(-100.0, -100.0, -50.0, -50.0)].into_iter().chain(discs));
    desk.press(Shortcut::ctrl('a'));
    desk.holding(Modifiers::SHIFT, |desk| desk.click_on((-75.0, -75.0)));
    for input in [Shortcut::shift('u')].iter().chain(keys).flat_map(|it| it.keystrokes()) {
        desk.queue(Event::Input(input));
    }
    desk.update();
    desk
}

#[test]
fn a_long_union_shows_progress_and_can_be_cancelled() {
    let mut desk = uniting(&[]);
    assert!(desk.has(Role::ProgressIndicator, "Union of 1000 shapes"));
    let cancel = desk.get(Role::Button, "Cancel").rect().center();
    for input in
        [Input::PointerMoved(cancel), Input::Pressed(Button::Left), Input::Released(Button::Left)]
    {
        desk.queue(Event::Input(input));
    }
    desk.update();
    desk.settle();
    assert_eq!((desk.shapes().len(), desk.pane().steps().0.len()), (1001, 0));
    assert!(desk.names(Role::ProgressIndicator).is_empty());
}

#[test]
fn a_long_union_waits_for_a_drag_of_another_shape_and_is_one_step() {
    let mut desk = uniting(&[]);
    let (from, to) = (desk.screen((-65.0, -75.0)), desk.screen((-65.0, -125.0)));
    desk.queue(Event::Input(Input::PointerMoved(from)));
    desk.queue(Event::Input(Input::Pressed(Button::Left)));
    desk.update();
    desk.send(Input::KeyDown { key: Key::Char('q'), text: None, repeat: false });
    desk.send(Input::PointerMoved(to));
    assert_eq!(desk.shapes().len(), 1001);
    desk.send(Input::Released(Button::Left));
    assert_eq!(desk.pane().steps().0, ["Move", "Union"]);
    assert_eq!((desk.shapes().len(), desk.extent(0).y0), (2, -150.0));
    assert_eq!(desk.path(1).subpaths.len(), 1 + 39 * 24);
    desk.undo_step();
    assert_eq!((desk.shapes().len(), desk.extent(0).y0), (1001, -150.0));
}

#[test]
fn a_long_union_is_dropped_if_its_shapes_change() {
    let mut desk = uniting(&[Key::Right.into()]);
    desk.settle();
    assert_eq!(desk.pane().steps().0, ["Nudge"]);
    assert_eq!(desk.shapes()[1].geometry, disc(1.0, 0.0, 2.0).geometry);
    assert!(desk.text().contains("Union was dropped, as its shapes changed meanwhile."));
}
