//! Moving through an animation, and what is drawn around the pose.

use backlot::internals::prop::Channel;
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use kurbo::{Rect, Vec2};

use super::{animating, arm_with};
use crate::desk::Desk;
use crate::driver::Driver;
use crate::prop_workspace::{block, desk_of};

/// The whole arm sinks by four units a frame.
fn sinking() -> Desk {
    animating(&arm_with(&[("upper", Channel::Y, &[(0.0, -60.0), (10.0, -20.0), (30.0, 60.0)])]))
}

fn color_at(desk: &mut Desk, point: (f64, f64)) -> [u8; 4] {
    let at = desk.screen(point);
    desk.shown_in(Rect::from_origin_size(at, (1.0, 1.0)))[0]
}

#[test]
fn a_drag_on_the_ruler_scrubs_and_sets_no_key() {
    let mut desk = sinking();
    let ink = color_at(&mut desk, (33.0, -57.0));
    let (from, to) = (desk.on_ruler(2.0), desk.on_ruler(20.3));
    desk.begin_drag(from, to);
    assert_eq!((desk.playhead(), color_at(&mut desk, (33.0, 23.0))), (20.0, ink));
    desk.send(Input::PointerMoved(to + (2000.0, -300.0)));
    desk.send(Input::Released(Button::Left));
    assert_eq!(desk.playhead(), 30.0);
    assert!(desk.pane().steps().0.is_empty());
}

#[test]
fn keys_and_buttons_step_by_frames_and_from_key_to_key() {
    let mut desk = sinking();
    let plain = Shortcut::plain;
    for (key, frame) in [
        (plain(']'), 10.0),
        (plain('.'), 11.0),
        (Key::End.into(), 30.0),
        (plain(','), 29.0),
        (plain('['), 10.0),
        (Key::Home.into(), 0.0),
    ] {
        desk.press(key);
        assert_eq!(desk.playhead(), frame, "{key}");
    }
    for (button, frame) in [
        ("Previous Frame", 30.0),
        ("Previous Key", 10.0),
        ("Next Frame", 11.0),
        ("Next Key", 30.0),
        ("First Frame", 0.0),
    ] {
        desk.click(Role::Button, button);
        assert_eq!(desk.playhead(), frame, "{button}");
    }
}

#[test]
fn a_pinch_and_the_keyboard_zoom_and_shift_with_the_wheel_pans() {
    let mut desk = sinking();
    let (start, end) = (desk.on_ruler(0.0), desk.on_ruler(30.0));
    let last_in_view = |desk: &mut Desk| {
        desk.click_at(end, Button::Left);
        desk.playhead()
    };
    desk.send(Input::PointerMoved(start));
    desk.send(Input::Pinch(3.0));
    assert_eq!(last_in_view(&mut desk), 10.0);
    desk.holding(Modifiers::SHIFT, |desk| desk.send(Input::Wheel(Vec2::new(0.0, -100.0))));
    assert_eq!(last_in_view(&mut desk), 30.0);
    desk.press(Key::Home);
    desk.key('-');
    assert_eq!(last_in_view(&mut desk), 20.0);
    desk.press(Key::Home);
    desk.key('+');
    assert_eq!(last_in_view(&mut desk), 10.0);
}

#[test]
fn earlier_skins_are_red_and_later_ones_blue() {
    let mut desk = sinking();
    desk.scrub_to(15.0);
    let places = [(33.0, -15.0), (33.0, 15.0)];
    let bare = places.map(|at| color_at(&mut desk, at));
    desk.click(Role::Button, "Onion Skins");
    let [earlier, later] = places.map(|at| color_at(&mut desk, at));
    let warmth = |color: [u8; 4]| i32::from(color[0]) - i32::from(color[2]);
    assert!(earlier != bare[0] && later != bare[1]);
    assert!(warmth(earlier) > warmth(later), "{earlier:?}, {later:?}");
}

#[test]
fn the_path_of_a_pivot_follows_what_carries_the_part() {
    let mut desk = sinking();
    let on_path = (120.0, 40.0);
    let bare = color_at(&mut desk, on_path);
    desk.select_part("hand");
    assert_ne!(color_at(&mut desk, on_path), bare);
    desk.click(Role::Button, "Path of the Pivot");
    assert_eq!(color_at(&mut desk, on_path), bare);
}

#[test]
fn the_timeline_cuts_off_nothing_that_was_in_view_and_leaves_a_close_up_alone() {
    let art = Rect::new(0.0, 0.0, 100.0, 900.0);
    let mut desk = desk_of([block(art.x0, art.y0, art.x1, art.y1)]);
    desk.press(Shortcut::shift('f'));
    desk.press(Shortcut::shift('a'));
    assert!(desk.has(Role::Pane, "Timeline") && desk.camera().visible().contains_rect(art));
    desk.press(Shortcut::shift('a'));
    desk.look_at((50.0, 50.0), 4.0);
    desk.press(Shortcut::shift('a'));
    assert_eq!(desk.camera().framing().zoom, 4.0);
}

#[test]
fn the_floor_stays_under_the_rest_pose() {
    let mut desk = sinking();
    for frame in [0.0, 30.0] {
        desk.scrub_to(frame);
        let [above, below] = [17.0, 25.0].map(|y| color_at(&mut desk, (-21.0, y)));
        assert!(below[2] + 10 < above[2], "{above:?}, {below:?}");
    }
}
