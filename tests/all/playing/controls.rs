//! The keys, the pointer and the camera in Play.

use backlot::ui::{Button, Role as Widget};
use kurbo::Vec2;

use super::*;

fn playing(set: Set) -> Session {
    let mut session = Session::of(set);
    session.press(PLAY);
    come_to_rest(&mut session);
    session
}

#[test]
fn arrows_and_letters_walk_and_the_later_key_counts() {
    let (set, him, _) = yard();
    let mut session = playing(set);
    for (key, way) in
        [(Key::Right, 1.0), (Key::Left, -1.0), (Key::Char('d'), 1.0), (Key::Char('a'), -1.0)]
    {
        let from = session.x_of(him);
        session.walk(key, 0.5);
        come_to_rest(&mut session);
        assert!((session.x_of(him) - from - way * 750.0).abs() < 30.0, "{key:?}");
    }
    session.hold(Key::Left);
    session.walk(Key::Right, 1.0);
    let turned_at = session.x_of(him);
    run(&mut session, 1.0);
    assert!(turned_at > 1000.0 && session.x_of(him) < turned_at - 1000.0);
}

#[test]
fn space_jumps_higher_the_longer_it_is_held_and_does_not_pan() {
    let (set, him, _) = yard();
    let mut session = playing(set);
    let ground = session.shown(him).y1;
    let heights = [0.05, 0.4].map(|held| {
        session.walk(Key::Char(' '), held);
        run(&mut session, 0.45 - held);
        let height = ground - session.shown(him).y1;
        come_to_rest(&mut session);
        height
    });
    assert!(heights[0] < 400.0 && heights[1] > 780.0, "{heights:?}");

    session.point_at((-1500.0, -100.0));
    session.hold(Key::Char(' '));
    session.send(Input::Pressed(Button::Left));
    assert!(session.pane().has_gesture());
}

#[test]
fn no_key_sticks_when_the_window_or_the_tab_is_left() {
    let leavings: [fn(&mut Session); 3] = [
        |session| session.send(Input::Focused(false)),
        |session| {
            session.press(Shortcut::ctrl_shift('n'));
            session.send(Input::KeyUp(Key::Right));
            session.press(Shortcut::ctrl('w'));
        },
        |session| {
            session.press(Key::Function(1));
            session.send(Input::KeyUp(Key::Right));
            session.press(Key::Escape);
        },
    ];
    for leave in leavings {
        let (set, him, _) = yard();
        let mut session = playing(set);
        session.hold(Key::Right);
        run(&mut session, 0.5);
        leave(&mut session);
        come_to_rest(&mut session);
        assert!((600.0..900.0).contains(&session.x_of(him)), "{}", session.x_of(him));
    }
}

#[test]
fn a_key_still_held_after_play_edits_nothing() {
    let mut session = Session::of(yard().0);
    session.click_on((0.0, -400.0));
    session.press(PLAY);
    session.hold(Key::Right);
    session.set_mode("Edit");
    session.send(Input::KeyDown { key: Key::Right, text: None, repeat: true });
    assert_eq!(session.steps().1, 0);
    session.send(Input::KeyUp(Key::Right));
    session.press(Key::Right);
    assert_eq!(session.steps().0, ["Nudge"]);
}

#[test]
fn the_keys_walk_after_play_was_chosen_by_keyboard() {
    let (set, him, _) = yard();
    let mut session = Session::of(set);
    session.act(Widget::RadioButton, "Direct", accesskit::Action::Focus, None);
    session.press(Key::Right);
    session.walk(Key::Right, 0.5);
    assert!(session.mode() == Action::Play && session.x_of(him) > 500.0);
}

#[test]
fn the_camera_follows_by_whole_pixels_until_the_user_looks_elsewhere() {
    let (set, him, _) = yard();
    let mut session = playing(set);
    assert_eq!(session.camera().framing(), SHOT);
    session.resize(1750, 1000, 1.25);
    session.hold(Key::Right);
    run(&mut session, 3.0);
    let view = session.camera().view();
    session.draw();
    session.skip(FRAME);
    assert!(session.camera().view().scroll_since(&view).is_some_and(|shift| shift.x < -5.0));
    assert!((session.draw().world_pixels() as f64) < view.viewport.area() / 10.0);
    session.send(Input::KeyUp(Key::Right));
    come_to_rest(&mut session);
    assert!((session.camera().framing().center.x - session.x_of(him)).abs() < 500.0);

    session.drag_on((3000.0, -2000.0), (5000.0, -2000.0));
    let panned = session.camera().framing();
    run(&mut session, 1.0);
    assert!(session.camera().framing() == panned && panned.center.x < 3000.0);

    session.click(Widget::Switch, "Camera follows him");
    session.walk(Key::Right, 0.5);
    assert_eq!(session.camera().framing(), panned);
}

#[test]
fn the_view_comes_back_with_a_stickman_who_fell_off() {
    let (set, him, _) = yard();
    let mut session = playing(set);
    session.hold(Key::Right);
    let mut falls = (0..300).map(|_| {
        run(&mut session, 0.1);
        session.shown(him).y1 > 100.0
    });
    assert!(falls.any(|is_falling| is_falling));
    session.send(Input::KeyUp(Key::Right));
    come_to_rest(&mut session);
    assert_eq!(session.camera().framing().center.y, SHOT.center.y);
}

#[test]
fn a_prop_is_grabbed_carried_and_thrown() {
    let (set, _, wooden_box) = yard();
    let mut session = playing(set);
    let hand = session.screen((-1500.0, -1800.0));
    let grip = session.screen((-1500.0, -100.0));
    session.begin_drag(grip, hand);
    run(&mut session, 1.0);
    assert!(session.shown(wooden_box).center().distance((-1500.0, -1800.0).into()) < 30.0);

    for step in 1..=5 {
        session.send(Input::PointerMoved(hand + Vec2::new(20.0, 0.0) * f64::from(step)));
        session.skip(FRAME);
    }
    session.send(Input::Released(Button::Left));
    let let_go = session.x_of(wooden_box);
    come_to_rest(&mut session);
    assert!(session.x_of(wooden_box) > let_go + 1500.0);
    assert_eq!((session.steps().1, session.camera().framing()), (0, SHOT));
}

#[test]
fn a_held_prop_is_dropped_on_escape_and_on_lost_focus() {
    for input in
        [Input::KeyDown { key: Key::Escape, text: None, repeat: false }, Input::Focused(false)]
    {
        let (set, _, wooden_box) = yard();
        let mut session = playing(set);
        let [grip, hand] = [-100.0, -1800.0].map(|y| session.screen((-1500.0, y)));
        session.begin_drag(grip, hand);
        run(&mut session, 1.0);
        session.send(input);
        come_to_rest(&mut session);
        assert!(session.mode() == Action::Play && session.shown(wooden_box).y1 > -20.0);
    }
}

#[test]
fn a_switch_shows_colliders_and_contacts() {
    let mut session = playing(yard().0);
    let plain = canvas_pixels(&mut session);
    session.click(Widget::Switch, "Show colliders");
    let marked = canvas_pixels(&mut session);
    let contact = [0xFF, 0x54, 0x70, 0xFF];
    assert!(marked.contains(&contact) && !plain.contains(&contact));
    assert!(unlike(&marked, &plain) > 1000);
    session.click(Widget::Switch, "Show colliders");
    assert_eq!(unlike(&canvas_pixels(&mut session), &plain), 0);
}

#[test]
fn a_click_gives_the_player_another_stickman() {
    let (mut set, first, _) = yard();
    let second = set.stickman((1500.0, 0.0), &[]);
    let mut session = playing(set);
    let stood = session.x_of(first);
    session.click_on((1500.0, -400.0));
    session.walk(Key::Right, 0.5);
    assert!(session.x_of(second) > 2000.0 && session.x_of(first) == stood);
    session.press(Key::Char('n'));
    session.walk(Key::Left, 0.5);
    assert!(session.x_of(first) < -500.0);
}

#[test]
fn what_takes_no_part_is_named() {
    let (mut set, ..) = yard();
    let string = crate::physics::drawn("string", Material::Wood, "M0 0L300 100");
    set.prop(&string, Role::Loose, (900.0, -900.0));
    let mut session = playing(set);
    assert!(session.text().contains("\"string Wood\""), "{}", session.text());
}
