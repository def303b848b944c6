//! The keys, the pointer and the camera in Play.

use backlot::internals::ui::{Button, Role as Widget};
use kurbo::Vec2;

use super::*;

fn playing(set: Set) -> Game {
    let mut game = Game::of(set);
    game.press(PLAY);
    come_to_rest(&mut game);
    game
}

#[test]
fn arrows_and_letters_walk_and_the_later_key_counts() {
    let (set, him, _) = yard();
    let mut game = playing(set);
    for (key, way) in
        [(Key::Right, 1.0), (Key::Left, -1.0), (Key::Char('d'), 1.0), (Key::Char('a'), -1.0)]
    {
        let from = game.x_of(him);
        game.walk(key, 0.5);
        come_to_rest(&mut game);
        assert!((game.x_of(him) - from - way * 750.0).abs() < 30.0, "{key:?}");
    }
    game.hold(Key::Left);
    game.walk(Key::Right, 1.0);
    let turned_at = game.x_of(him);
    run(&mut game, 1.0);
    assert!(turned_at > 1000.0 && game.x_of(him) < turned_at - 1000.0);
}

#[test]
fn space_jumps_higher_the_longer_it_is_held_and_does_not_pan() {
    let (set, him, _) = yard();
    let mut game = playing(set);
    let ground = game.shown(him).y1;
    let heights = [0.05, 0.4].map(|held| {
        game.walk(Key::Char(' '), held);
        run(&mut game, 0.45 - held);
        let height = ground - game.shown(him).y1;
        come_to_rest(&mut game);
        height
    });
    assert!(heights[0] < 400.0 && heights[1] > 780.0, "{heights:?}");

    game.point_at((-1500.0, -100.0));
    game.hold(Key::Char(' '));
    game.send(Input::Pressed(Button::Left));
    assert!(game.pane().has_gesture());
}

#[test]
fn no_key_sticks_when_the_window_or_the_tab_is_left() {
    let leavings: [fn(&mut Game); 3] = [
        |game| game.send(Input::Focused(false)),
        |game| {
            game.press(Shortcut::ctrl_shift('n'));
            game.send(Input::KeyUp(Key::Right));
            game.press(Shortcut::ctrl('w'));
        },
        |game| {
            game.press(Key::Function(1));
            game.send(Input::KeyUp(Key::Right));
            game.press(Key::Escape);
        },
    ];
    for leave in leavings {
        let (set, him, _) = yard();
        let mut game = playing(set);
        game.hold(Key::Right);
        run(&mut game, 0.5);
        leave(&mut game);
        come_to_rest(&mut game);
        assert!((600.0..900.0).contains(&game.x_of(him)), "{}", game.x_of(him));
    }
}

#[test]
fn a_key_still_held_after_play_edits_nothing() {
    let mut game = Game::of(yard().0);
    game.click_on((0.0, -400.0));
    game.press(PLAY);
    game.hold(Key::Right);
    game.set_mode("Edit");
    game.send(Input::KeyDown { key: Key::Right, text: None, repeat: true });
    assert_eq!(game.steps().1, 0);
    game.send(Input::KeyUp(Key::Right));
    game.press(Key::Right);
    assert_eq!(game.steps().0, ["Nudge"]);
}

#[test]
fn the_keys_walk_after_play_was_chosen_by_keyboard() {
    let (set, him, _) = yard();
    let mut game = Game::of(set);
    game.act(Widget::RadioButton, "Direct", accesskit::Action::Focus, None);
    game.press(Key::Right);
    game.walk(Key::Right, 0.5);
    assert!(game.mode() == Action::Play && game.x_of(him) > 500.0);
}

#[test]
fn the_camera_follows_by_whole_pixels_until_the_user_looks_elsewhere() {
    let (set, him, _) = yard();
    let mut game = playing(set);
    assert_eq!(game.camera().framing(), SHOT);
    game.resize(1750, 1000, 1.25);
    game.hold(Key::Right);
    run(&mut game, 3.0);
    let view = game.camera().view();
    game.draw();
    game.skip(FRAME);
    assert!(game.camera().view().scroll_since(&view).is_some_and(|shift| shift.x < -5.0));
    assert!((game.draw().world_pixels() as f64) < view.viewport.area() / 10.0);
    game.send(Input::KeyUp(Key::Right));
    come_to_rest(&mut game);
    assert!((game.camera().framing().center.x - game.x_of(him)).abs() < 500.0);

    game.drag_on((3000.0, -2000.0), (5000.0, -2000.0));
    let panned = game.camera().framing();
    run(&mut game, 1.0);
    assert!(game.camera().framing() == panned && panned.center.x < 3000.0);

    game.click(Widget::Switch, "Camera follows him");
    game.walk(Key::Right, 0.5);
    assert_eq!(game.camera().framing(), panned);
}

#[test]
fn the_view_comes_back_with_a_stickman_who_fell_off() {
    let (set, him, _) = yard();
    let mut game = playing(set);
    game.hold(Key::Right);
    let mut falls = (0..300).map(|_| {
        run(&mut game, 0.1);
        game.shown(him).y1 > 100.0
    });
    assert!(falls.any(|is_falling| is_falling));
    game.send(Input::KeyUp(Key::Right));
    come_to_rest(&mut game);
    assert_eq!(game.camera().framing().center.y, SHOT.center.y);
}

#[test]
fn a_prop_is_grabbed_carried_and_thrown() {
    let (set, _, wooden_box) = yard();
    let mut game = playing(set);
    let hand = game.screen((-1500.0, -1800.0));
    let grip = game.screen((-1500.0, -100.0));
    game.begin_drag(grip, hand);
    run(&mut game, 1.0);
    assert!(game.shown(wooden_box).center().distance((-1500.0, -1800.0).into()) < 30.0);

    for step in 1..=5 {
        game.send(Input::PointerMoved(hand + Vec2::new(20.0, 0.0) * f64::from(step)));
        game.skip(FRAME);
    }
    game.send(Input::Released(Button::Left));
    let let_go = game.x_of(wooden_box);
    come_to_rest(&mut game);
    assert!(game.x_of(wooden_box) > let_go + 1500.0);
    assert_eq!((game.steps().1, game.camera().framing()), (0, SHOT));
}

#[test]
fn a_held_prop_is_dropped_on_escape_and_on_lost_focus() {
    for input in
        [Input::KeyDown { key: Key::Escape, text: None, repeat: false }, Input::Focused(false)]
    {
        let (set, _, wooden_box) = yard();
        let mut game = playing(set);
        let [grip, hand] = [-100.0, -1800.0].map(|y| game.screen((-1500.0, y)));
        game.begin_drag(grip, hand);
        run(&mut game, 1.0);
        game.send(input);
        come_to_rest(&mut game);
        assert!(game.mode() == Action::Play && game.shown(wooden_box).y1 > -20.0);
    }
}

#[test]
fn a_switch_shows_colliders_and_contacts() {
    let mut game = playing(yard().0);
    let plain = canvas_pixels(&mut game);
    game.click(Widget::Switch, "Show colliders");
    let marked = canvas_pixels(&mut game);
    let contact = [0xFF, 0x54, 0x70, 0xFF];
    assert!(marked.contains(&contact) && !plain.contains(&contact));
    assert!(unlike(&marked, &plain) > 1000);
    game.click(Widget::Switch, "Show colliders");
    assert_eq!(unlike(&canvas_pixels(&mut game), &plain), 0);
}

#[test]
fn a_click_gives_the_player_another_stickman() {
    let (mut set, first, _) = yard();
    let second = set.stickman((1500.0, 0.0), &[]);
    let mut game = playing(set);
    let stood = game.x_of(first);
    game.click_on((1500.0, -400.0));
    game.walk(Key::Right, 0.5);
    assert!(game.x_of(second) > 2000.0 && game.x_of(first) == stood);
    game.press(Key::Char('n'));
    game.walk(Key::Left, 0.5);
    assert!(game.x_of(first) < -500.0);
}

#[test]
fn what_takes_no_part_is_named() {
    let (mut set, ..) = yard();
    let string = crate::physics::drawn("string", Material::Wood, "M0 0L300 100");
    set.prop(&string, Role::Loose, (900.0, -900.0));
    let mut game = playing(set);
    assert!(game.text().contains("\"string Wood\""), "{}", game.text());
}
