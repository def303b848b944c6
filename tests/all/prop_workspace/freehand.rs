//! The pencil.

use std::f64::consts::TAU;

use backlot::internals::app::Event;
use backlot::internals::path::NodeKind;
use backlot::internals::ui::TouchPhase;
use kurbo::{Shape as _, Vec2};

use super::*;

impl Desk {
    /// The button stays down.
    pub(super) fn begin_drag_on(&mut self, from: (f64, f64), to: (f64, f64)) {
        let (from, to) = (self.screen(from), self.screen(to));
        self.begin_drag(from, to);
    }

    /// Drags through points of the document, all within one frame.
    pub(super) fn trace(&mut self, points: impl IntoIterator<Item = Point>) {
        self.wait(Duration::from_secs(1));
        for (index, point) in points.into_iter().enumerate() {
            let moved = Input::PointerMoved(self.screen(point));
            self.queue(Event::Input(moved));
            if index == 0 {
                self.send(Input::Pressed(Button::Left));
            }
        }
        self.send(Input::Released(Button::Left));
    }
}

/// A wave, drawn by a hand that trembles by a pixel.
fn wave() -> impl Iterator<Item = Point> {
    (0..=200)
        .map(f64::from)
        .map(|x| Point::new(x - 100.0, 40.0 * (x / 30.0).sin() + 0.5 * (x * 1.3).sin()))
}

#[test]
fn the_pencil_fits_few_curves_and_smoothing_makes_them_fewer() {
    let mut desk = desk_of([]);
    desk.key('n');
    desk.trace(wave());
    assert_eq!(desk.pane().steps().0, ["Pencil"]);
    let path = desk.path(0);
    assert!((3..=8).contains(&path.node_count()) && !path.is_closed(), "{path:?}");
    assert!(wave().all(|point| distance_to(&path, point) < 1.5));
    desk.assert_reopens();
    desk.undo_step();
    desk.fill(Role::SpinButton, "Smoothing", "0");
    desk.trace(wave());
    assert!(desk.nodes(0).len() > 2 * path.node_count());
}

#[test]
fn the_line_shows_while_it_is_drawn_and_its_ends_snap_to_vertices() {
    let mut desk = desk_of([block(-100.1, -100.1, -50.3, -50.7), block(50.9, 50.1, 100.0, 100.0)]);
    desk.key('n');
    desk.begin_drag_on((-49.0, -50.0), (50.0, 49.0));
    assert_eq!(desk.shapes().len(), 3);
    desk.send(Input::Released(Button::Left));
    assert_eq!(desk.corners(2), [(-50.3, -50.7), (50.9, 50.1)]);
    desk.begin_drag_on((0.0, 80.0), (-80.0, 0.0));
    desk.escape();
    assert_eq!(desk.shapes().len(), 3);
}

#[test]
fn a_stroke_keeps_its_corners_and_closes_where_it_began() {
    let mut desk = desk_of([]);
    desk.key('n');
    let corners = [(-60.0, 50.0), (0.0, -50.0), (60.0, 50.0), (-58.0, 50.0)].map(Point::from);
    desk.trace(
        corners
            .windows(2)
            .flat_map(|it| (0..=40).map(|step| it[0].lerp(it[1], f64::from(step) / 40.0))),
    );
    assert!(desk.path(0).is_closed() && desk.nodes(0).len() == 3, "{:?}", desk.path(0));
    assert!(
        desk.nodes(0).iter().zip(corners).all(|(node, corner)| node.point.distance(corner) < 1.0)
    );
    desk.undo_step();

    desk.trace(
        (0..100).map(|it| (Vec2::from_angle(f64::from(it) * TAU / 100.0) * 50.0).to_point()),
    );
    assert!(
        desk.path(0).is_closed() && desk.nodes(0).iter().all(|it| it.kind == NodeKind::Smooth),
        "{:?}",
        desk.path(0)
    );
    assert!(samples(&desk.path(0)).iter().all(|it| (it.to_vec2().hypot() - 50.0).abs() < 1.2));
}

#[test]
fn pressure_sets_the_width() {
    let mut desk = desk_of([]);
    desk.key('n');
    desk.drag_on((-100.0, -80.0), (100.0, -80.0));
    let style = desk.shapes()[0].style.clone();
    let stroke = |desk: &mut Desk| {
        for step in 0..=20 {
            let phase = match step {
                0 => TouchPhase::Started,
                20 => TouchPhase::Ended,
                _ => TouchPhase::Moved,
            };
            let share = f64::from(step) / 20.0;
            let position = desk.screen((200.0 * share - 100.0, 0.0));
            desk.send(Input::Touch { finger: 1, phase, position, pressure: Some(share) });
        }
    };
    stroke(&mut desk);
    let ink = desk.shapes()[1].clone();
    assert!(ink.style.fill == style.outline && !ink.style.has_outline());
    let (outline, width) = (desk.path(1).to_bez_path(), style.pen.width);
    for (x, half) in [(-50.0, 0.25 * width), (50.0, 0.75 * width)] {
        assert!(
            outline.contains(Point::new(x, half - 0.3))
                && !outline.contains(Point::new(x, half + 0.3))
        );
    }
    assert!(desk.nodes(1).len() < 12, "{:?}", desk.corners(1));
    desk.assert_reopens();
    stroke(&mut desk);
    assert_eq!(desk.shapes()[2].style, ink.style);
    desk.click(Role::Switch, "Pressure sets the width");
    stroke(&mut desk);
    assert_eq!((desk.nodes(3).len(), &desk.shapes()[3].style.outline), (2, &style.outline));
}
