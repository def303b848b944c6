//! The camera, gestures and history, through real input.

use std::time::Duration;

use backlot::internals::document::Framing;
use backlot::internals::editor::Editor;
use backlot::internals::graph::Library;
use backlot::internals::motifs::WallFinish;
use backlot::internals::paint::{Color, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape, load_prop};
use backlot::internals::stage::{Stage, load_stage};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut, TouchPhase};
use kurbo::{Point, Vec2};

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::town::{stage_of, wall};

const START: [Point; 3] =
    [Point::new(-320.0, -400.0), Point::new(0.0, -400.0), Point::new(480.0, -320.0)];

pub fn three_walls() -> Stage {
    stage_of(START.map(|at| wall(at, (192.0, 128.0), WallFinish::Brick, 0xB0553C)))
}

/// Drags the middle wall 160 down.
pub fn move_a_wall(desk: &mut Desk) {
    let from = positions(desk.stage())[1];
    desk.drag_on(from, from + Vec2::new(0.0, 160.0));
}

fn key_down(desk: &mut Desk, key: char) {
    desk.send(Input::KeyDown { key: Key::Char(key), text: Some(key.into()), repeat: false });
}

#[test]
fn a_drag_selects_and_moves_and_is_undone_redone_saved_and_reopened() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    let moved = [START[0], Point::new(0.0, -240.0), START[2]];
    assert_eq!((positions(desk.stage()), desk.pane().steps().1), (moved.to_vec(), 1));
    assert!(desk.desktop.title.contains('•'));
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(*desk.stage(), three_walls());
    assert!(!desk.desktop.title.contains('•'), "undo leads back to the saved state");
    desk.press(Shortcut::ctrl('y'));
    desk.pan((50.0, 0.0));
    desk.press(Shortcut::ctrl('s'));
    let saved = load_stage(&desk.file).unwrap().value;
    assert_eq!(
        (positions(&saved), saved.camera),
        (moved.to_vec(), Framing { center: Point::new(-100.0, -400.0), zoom: 0.5 })
    );
    desk.pan((50.0, 0.0));
    assert!(!desk.desktop.title.contains('•'), "the camera stands outside history");
}

#[test]
fn every_way_of_cancelling_restores_exactly_and_swallows_the_release() {
    let cancels: [fn(&mut Desk); 4] = [
        |desk| desk.press(Key::Escape),
        |desk| {
            [Input::Pressed(Button::Right), Input::Released(Button::Right)]
                .into_iter()
                .for_each(|input| desk.send(input))
        },
        |desk| desk.send(Input::Focused(false)),
        |desk| desk.press(Shortcut::plain('v')),
    ];
    for cancel in cancels {
        let mut desk = Desk::with_stage(&three_walls());
        move_a_wall(&mut desk);
        desk.press(Shortcut::ctrl('z'));
        let from = desk.screen(START[0]);
        desk.begin_drag(from, from + Vec2::new(33.3, 71.7));
        assert_ne!(*desk.stage(), three_walls());
        cancel(&mut desk);
        desk.send(Input::PointerMoved(from + Vec2::new(90.0, 90.0)));
        desk.send(Input::Released(Button::Left));
        assert_eq!(*desk.stage(), three_walls());
        assert_eq!(desk.pane().steps(), (vec!["Move"], 0), "redo is left alone");
        assert!(desk.all(Role::Menu).is_empty());
    }
}

#[test]
fn a_drag_that_comes_back_or_never_leaves_makes_no_step() {
    let mut desk = Desk::with_stage(&three_walls());
    let from = desk.screen(START[1]);
    desk.drag(from, from + Vec2::new(1.0, 1.0));
    desk.wait(Duration::from_secs(1));
    desk.begin_drag(from, from + Vec2::new(80.0, 0.0));
    desk.send(Input::PointerMoved(from));
    desk.send(Input::Released(Button::Left));
    assert_eq!((desk.pane().steps().0.len(), desk.stage()), (0, &three_walls()));
}

#[test]
fn shift_keeps_to_an_axis_and_q_suspends_snapping() {
    let mut desk = Desk::with_stage(&three_walls());
    let from = desk.screen(START[1]);
    desk.begin_drag(from, from + Vec2::new(5.0, 101.0));
    assert_eq!(positions(desk.stage())[1], Point::new(16.0, -192.0));
    key_down(&mut desk, 'q');
    assert_eq!(positions(desk.stage())[1], Point::new(10.0, -198.0));
    desk.send(Input::Modifiers(Modifiers::SHIFT));
    assert_eq!(positions(desk.stage())[1], Point::new(0.0, -198.0));
}

#[test]
fn a_drag_beyond_the_canvas_pans_it() {
    let mut desk = Desk::with_stage(&three_walls());
    let (from, edge) = (desk.screen(START[1]), desk.camera().viewport().x1);
    desk.begin_drag(from, Point::new(edge + 40.0, from.y));
    let reached = positions(desk.stage())[1].x;
    desk.wait(Duration::from_millis(500));
    assert!(
        positions(desk.stage())[1].x > reached + 300.0 && desk.camera().framing().center.x > 300.0
    );
}

#[test]
fn the_point_under_the_pointer_stays_under_it_over_the_whole_range_of_zoom() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.look_at((1e6, -1e6), 0.5);
    let pointer = desk.camera().viewport().center() + Vec2::new(213.0, -157.0);
    desk.send(Input::PointerMoved(pointer));
    let anchor = desk.camera().to_document(pointer);
    desk.send(Input::Wheel(Vec2::new(0.0, 1.0)));
    assert_eq!(desk.camera().framing().zoom, 0.55);
    for (notch, limit) in [(-1.0, 1e-4), (1.0, 1e6)] {
        let notches = (0..100).position(|_| {
            desk.send(Input::Wheel(Vec2::new(0.0, notch)));
            let drawn_at = desk.camera().view().transform() * anchor;
            assert!(
                drawn_at.distance(pointer) < 0.05,
                "{drawn_at:?} at {:?}",
                desk.camera().framing()
            );
            desk.camera().framing().zoom == limit
        });
        assert!(notches.is_some(), "a spinning wheel zooms faster");
    }
}

#[test]
fn space_and_two_fingers_pan_and_a_pinch_zooms() {
    let mut desk = Desk::with_stage(&three_walls());
    let from = desk.screen(START[1]);
    desk.click_at(from, Button::Left);
    key_down(&mut desk, ' ');
    desk.drag(from, from + Vec2::new(40.0, 0.0));
    desk.send(Input::KeyUp(Key::Char(' ')));
    assert_eq!(
        (desk.screen(START[1]) - from, positions(desk.stage())),
        (Vec2::new(40.0, 0.0), START.to_vec())
    );

    let mut touch = |finger, phase, x: f64| {
        desk.send(Input::Touch {
            finger,
            phase,
            position: from + Vec2::new(x, 200.0),
            pressure: None,
        })
    };
    touch(1, TouchPhase::Started, -50.0);
    touch(2, TouchPhase::Started, 50.0);
    touch(2, TouchPhase::Moved, 150.0);
    assert!((desk.camera().framing().zoom - 1.0).abs() < 1e-9);
}

#[test]
fn a_vertex_is_dragged_by_millionths_at_a_zoom_of_a_million() {
    let corner = Point::new(1e6, -1e6);
    let corners = [corner, corner + Vec2::new(40.0, 0.0), corner + Vec2::new(0.0, 40.0)];
    let shape = Shape::new(
        Geometry::Path(Path::through(corners, true)),
        Style::flat(Color::WHITE, Color::BLACK, 0.0),
        LayerId(0),
    );
    let mut desk =
        Desk::with_prop(&Prop { shapes: [shape].into_iter().collect(), ..Prop::default() });
    desk.click_on(corner + Vec2::new(10.0, 10.0));
    desk.press(Shortcut::plain('a'));
    desk.click_on(corner);
    desk.press(Shortcut::plain('f'));
    (0..20).for_each(|_| desk.press(Shortcut::plain('+')));
    assert_eq!(desk.camera().framing(), Framing { center: corner, zoom: 1e6 });
    key_down(&mut desk, 'q');
    desk.drag_on(corner, corner + Vec2::new(37e-6, -91e-6));
    desk.press(Shortcut::ctrl('s'));

    let saved = load_prop(&desk.file).unwrap().value;
    assert_eq!(saved.shapes, desk.prop().shapes);
    let Some(Geometry::Path(path)) = saved.shapes.iter().next().map(|(_, shape)| &shape.geometry)
    else {
        panic!()
    };
    let points: Vec<Point> = path.nodes().map(|(_, node)| node.point).collect();
    assert!(((points[0] - corner) * 1e6 - Vec2::new(37.0, -91.0)).hypot() < 0.01, "{points:?}");
    assert_eq!(points[1..], corners[1..]);
}

#[test]
fn a_box_selects_what_it_touches_and_the_selection_is_arranged() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.drag_on((-600.0, -700.0), (400.0, -380.0));
    assert_eq!(desk.all(Role::GraphicsObject).len(), 3);
    desk.menu(&["Object", "Align", "Align Bottom"]);
    desk.menu(&["Object", "Align", "Distribute Across"]);
    assert_eq!(positions(desk.stage()), [-320.0, 80.0, 480.0].map(|x| Point::new(x, -320.0)));

    desk.click_on((0.0, 300.0));
    desk.click_on((-320.0, -320.0));
    desk.press(Shortcut::new(Key::Up, Modifiers::SHIFT));
    desk.press(Shortcut::ctrl(']'));
    assert_eq!(positions(desk.stage())[1], Point::new(-320.0, -330.0));
    desk.press(Key::Home);
    desk.press(Key::Home);
    assert_eq!((positions(desk.stage())[2].x, desk.pane().steps().1), (-320.0, 5));
    desk.press(Key::Delete);
    assert_eq!((desk.stage().objects.len(), desk.all(Role::GraphicsObject).len()), (2, 0));
    (0..6).for_each(|_| desk.press(Shortcut::ctrl('z')));
    assert_eq!(*desk.stage(), three_walls());
}

#[test]
fn a_pending_edit_has_its_own_undo_and_is_kept_as_one_step_or_dropped_whole() {
    let mut editor =
        Editor::new(three_walls(), Library::new("stage.scene".as_ref()), Framing::default());
    let ids: Vec<_> = editor.document().objects.iter().map(|(id, _)| id).collect();
    editor.edit("Rename", |edit| edit.info().name = "Yard".into());
    editor.undo();
    for keep in [false, true] {
        editor.begin_pending();
        ids.iter().for_each(|id| editor.edit("Remove", |edit| edit.remove(*id)));
        editor.undo();
        editor.preview(|edit| edit.info().name = "Draft".into());
        assert_eq!((editor.document().objects.len(), editor.committed()), (1, three_walls()));
        if keep {
            editor.keep_pending("Remove Two");
        } else {
            editor.cancel_pending();
            assert_eq!((editor.document(), editor.steps()), (&three_walls(), (vec!["Rename"], 0)));
        }
    }
    assert_eq!(
        (positions(editor.document()), editor.steps()),
        (vec![START[2]], (vec!["Remove Two"], 1))
    );
    editor.undo();
    assert_eq!(*editor.document(), three_walls());
}
