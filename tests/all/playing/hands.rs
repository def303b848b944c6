//! The keys, the pointer and the camera in Play.

use backlot::ui::{Button, Role as Widget};
use kurbo::Vec2;

use super::*;

fn playing(set: Set) -> Show {
    let mut show = Show::of(set);
    show.press(PLAY);
    come_to_rest(&mut show);
    show
}

#[test]
fn arrows_and_letters_walk_and_the_later_key_counts() {
    let (set, him, _) = yard();
    let mut show = playing(set);
    for (key, way) in
        [(Key::Right, 1.0), (Key::Left, -1.0), (Key::Char('d'), 1.0), (Key::Char('a'), -1.0)]
    {
        let from = show.x_of(him);
        show.walk(key, 0.5);
        come_to_rest(&mut show);
        assert!((show.x_of(him) - from - way * 750.0).abs() < 30.0, "{key:?}");
    }
    show.hold(Key::Left);
    show.walk(Key::Right, 1.0);
    let turned_at = show.x_of(him);
    run(&mut show, 1.0);
    assert!(turned_at > 1000.0 && show.x_of(him) < turned_at - 1000.0);
}

#[test]
fn space_jumps_higher_the_longer_it_is_held_and_does_not_pan() {
    let (set, him, _) = yard();
    let mut show = playing(set);
    let ground = show.shown(him).y1;
    let heights = [0.05, 0.4].map(|held| {
        show.walk(Key::Char(' '), held);
        run(&mut show, 0.45 - held);
        let height = ground - show.shown(him).y1;
        come_to_rest(&mut show);
        height
    });
    assert!(heights[0] < 400.0 && heights[1] > 780.0, "{heights:?}");

    show.point_at((-1500.0, -100.0));
    show.hold(Key::Char(' '));
    show.send(Input::Pressed(Button::Left));
    assert!(show.pane().has_gesture());
}

#[test]
fn no_key_sticks_when_the_window_or_the_tab_is_left() {
    let leavings: [fn(&mut Show); 3] = [
        |show| show.send(Input::Focused(false)),
        |show| {
            show.press(Shortcut::ctrl_shift('n'));
            show.send(Input::KeyUp(Key::Right));
            show.press(Shortcut::ctrl('w'));
        },
        |show| {
            show.press(Key::Function(1));
            show.send(Input::KeyUp(Key::Right));
            show.press(Key::Escape);
        },
    ];
    for leave in leavings {
        let (set, him, _) = yard();
        let mut show = playing(set);
        show.hold(Key::Right);
        run(&mut show, 0.5);
        leave(&mut show);
        come_to_rest(&mut show);
        assert!((600.0..900.0).contains(&show.x_of(him)), "{}", show.x_of(him));
    }
}

#[test]
fn a_key_still_held_after_play_edits_nothing() {
    let mut show = Show::of(yard().0);
    show.click_on((0.0, -400.0));
    show.press(PLAY);
    show.hold(Key::Right);
    show.set_mode("Edit");
    show.send(Input::KeyDown { key: Key::Right, text: None, repeat: true });
    assert_eq!(show.steps().1, 0);
    show.send(Input::KeyUp(Key::Right));
    show.press(Key::Right);
    assert_eq!(show.steps().0, ["Nudge"]);
}

#[test]
fn the_keys_walk_after_play_was_chosen_by_keyboard() {
    let (set, him, _) = yard();
    let mut show = Show::of(set);
    show.act(Widget::RadioButton, "Direct", accesskit::Action::Focus, None);
    show.press(Key::Right);
    show.walk(Key::Right, 0.5);
    assert!(show.mode() == Mode::Play && show.x_of(him) > 500.0);
}

#[test]
fn the_camera_follows_by_whole_pixels_until_the_user_looks_elsewhere() {
    let (set, him, _) = yard();
    let mut show = playing(set);
    assert_eq!(show.camera().framing(), SHOT);
    show.resize(1750, 1000, 1.25);
    show.hold(Key::Right);
    run(&mut show, 3.0);
    let view = show.camera().view();
    show.draw();
    show.skip(FRAME);
    assert!(show.camera().view().scroll_since(&view).is_some_and(|shift| shift.x < -5.0));
    assert!((show.draw().world_pixels() as f64) < view.viewport.area() / 10.0);
    show.send(Input::KeyUp(Key::Right));
    come_to_rest(&mut show);
    assert!((show.camera().framing().center.x - show.x_of(him)).abs() < 500.0);

    show.drag_on((3000.0, -2000.0), (5000.0, -2000.0));
    let panned = show.camera().framing();
    run(&mut show, 1.0);
    assert!(show.camera().framing() == panned && panned.center.x < 3000.0);

    show.click(Widget::Switch, "Camera follows him");
    show.walk(Key::Right, 0.5);
    assert_eq!(show.camera().framing(), panned);
}

#[test]
fn the_view_comes_back_with_a_stickman_who_fell_off() {
    let (set, him, _) = yard();
    let mut show = playing(set);
    show.hold(Key::Right);
    let mut falls = (0..300).map(|_| {
        run(&mut show, 0.1);
        show.shown(him).y1 > 100.0
    });
    assert!(falls.any(|is_falling| is_falling));
    show.send(Input::KeyUp(Key::Right));
    come_to_rest(&mut show);
    assert_eq!(show.camera().framing().center.y, SHOT.center.y);
}

#[test]
fn a_prop_is_grabbed_carried_and_thrown() {
    let (set, _, wooden_box) = yard();
    let mut show = playing(set);
    let hand = show.screen((-1500.0, -1800.0));
    let grip = show.screen((-1500.0, -100.0));
    show.begin_drag(grip, hand);
    run(&mut show, 1.0);
    assert!(show.shown(wooden_box).center().distance((-1500.0, -1800.0).into()) < 30.0);

    for step in 1..=5 {
        show.send(Input::PointerMoved(hand + Vec2::new(20.0, 0.0) * f64::from(step)));
        show.skip(FRAME);
    }
    show.send(Input::Released(Button::Left));
    let let_go = show.x_of(wooden_box);
    come_to_rest(&mut show);
    assert!(show.x_of(wooden_box) > let_go + 1500.0);
    assert_eq!((show.steps().1, show.camera().framing()), (0, SHOT));
}

#[test]
fn a_held_prop_is_dropped_on_escape_and_on_lost_focus() {
    for input in
        [Input::KeyDown { key: Key::Escape, text: None, repeat: false }, Input::Focused(false)]
    {
        let (set, _, wooden_box) = yard();
        let mut show = playing(set);
        let [grip, hand] = [-100.0, -1800.0].map(|y| show.screen((-1500.0, y)));
        show.begin_drag(grip, hand);
        run(&mut show, 1.0);
        show.send(input);
        come_to_rest(&mut show);
        assert!(show.mode() == Mode::Play && show.shown(wooden_box).y1 > -20.0);
    }
}

#[test]
fn a_switch_shows_colliders_and_contacts() {
    let mut show = playing(yard().0);
    let plain = canvas_pixels(&mut show);
    show.click(Widget::Switch, "Show colliders");
    let marked = canvas_pixels(&mut show);
    let contact = [0xFF, 0x54, 0x70, 0xFF];
    assert!(marked.contains(&contact) && !plain.contains(&contact));
    assert!(unlike(&marked, &plain) > 1000);
    show.click(Widget::Switch, "Show colliders");
    assert_eq!(unlike(&canvas_pixels(&mut show), &plain), 0);
}

#[test]
fn a_click_gives_the_player_another_stickman() {
    let (mut set, first, _) = yard();
    let second = set.stickman((1500.0, 0.0), &[]);
    let mut show = playing(set);
    let stood = show.x_of(first);
    show.click_on((1500.0, -400.0));
    show.walk(Key::Right, 0.5);
    assert!(show.x_of(second) > 2000.0 && show.x_of(first) == stood);
    show.press(Key::Char('n'));
    show.walk(Key::Left, 0.5);
    assert!(show.x_of(first) < -500.0);
}

#[test]
fn what_takes_no_part_is_named() {
    let (mut set, ..) = yard();
    let string = crate::physics::drawn("string", Material::Wood, "M0 0L300 100");
    set.prop(&string, Role::Loose, (900.0, -900.0));
    let mut show = playing(set);
    assert!(show.text().contains("\"string Wood\""), "{}", show.text());
}
