//! Posing parts on the canvas.

use std::time::Duration;

use backlot::internals::prop::{Channel, Prop};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use kurbo::{Point, Rect, Vec2};

use super::{animating, arm, arm_with};
use crate::desk::Desk;
use crate::driver::Driver;
use crate::prop_workspace::{block, desk_of, disc};

fn without_animations(prop: &Prop) -> Prop {
    let mut prop = prop.in_paint_order().unwrap();
    prop.info.animations.clear();
    prop
}

#[test]
fn a_drag_sets_a_key_at_the_playhead_and_leaves_the_rest_pose() {
    let mut desk = animating(&arm());
    let before = without_animations(desk.prop());
    desk.scrub_to(12.0);
    assert!(desk.prop().info.animations.is_empty());
    desk.drag_on((90.0, 0.0), (90.0, 25.0));
    assert_eq!(desk.keys("fore", Channel::Y), [(0.0, 0.0), (12.0, 25.0)]);
    assert_eq!(desk.animation().tracks.len(), 1);
    assert_eq!(without_animations(desk.prop()), before);
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.prop().in_paint_order().unwrap(), before);
}

#[test]
fn no_key_of_the_keyboard_changes_the_drawing() {
    let mut desk = animating(&arm());
    let before = without_animations(desk.prop());
    desk.click_on((90.0, 0.0));
    let letters = "abcdefghijklmnopqrstuvwxyz.".chars().map(Shortcut::plain);
    let others = [Key::Delete, Key::Home, Key::Left].map(Shortcut::key);
    for key in letters.chain(others).chain(['d', 'g', 'x', 't', 'm'].map(Shortcut::ctrl)) {
        desk.press(key);
        assert_eq!(without_animations(desk.prop()), before, "{key}");
    }
}

#[test]
fn the_canvas_shows_the_pose_and_drawing_shows_the_rest_pose_again() {
    let mut desk = animating(&arm_with(&[("upper", Channel::Y, &[(0.0, 0.0), (30.0, 60.0)])]));
    let color = |desk: &mut Desk, y: f64| {
        let at = desk.screen((33.0, y));
        desk.shown_in(Rect::from_origin_size(at, (1.0, 1.0)))
    };
    let ink = color(&mut desk, 3.0);
    desk.scrub_to(15.0);
    assert!(color(&mut desk, 33.0) == ink && color(&mut desk, 3.0) != ink);
    let bare = color(&mut desk, 17.0);
    desk.key('o');
    assert_ne!(color(&mut desk, 17.0), bare, "an onion skin shows");
    desk.click_on((33.0, 33.0));
    assert!(desk.get(Role::TreeItem, "upper").is_on());
    desk.click(Role::RadioButton, "Draw");
    assert!(color(&mut desk, 3.0) == ink && color(&mut desk, 33.0) != ink);
    assert_eq!(desk.pane().described_selection().len(), 3);
}

#[test]
fn a_part_follows_the_pointer_whatever_its_parent_does() {
    let quarter = 90_f64.to_radians();
    let mut desk = animating(&arm_with(&[
        ("upper", Channel::Rotation, &[(0.0, quarter)]),
        ("upper", Channel::ScaleX, &[(0.0, -0.5)]),
    ]));
    desk.drag_on((0.0, -45.0), (20.0, -55.0));
    assert_eq!(desk.posed("fore", (90.0, 0.0), 0.0), (20.0, -55.0));
    desk.undo_step();
    desk.key('r');
    desk.drag_on((0.0, -45.0), (15.0, -30.0));
    assert_eq!(desk.keys("fore", Channel::Rotation), [(0.0, -90.0)]);
}

#[test]
fn the_ring_counts_whole_turns_and_a_handle_scales_about_the_pivot() {
    let mut desk = animating(&arm());
    desk.select_part("face");
    desk.scrub_to(30.0);
    let pivot = desk.screen((-60.0, 0.0));
    let on_ring = |degrees: f64| pivot + Vec2::from_angle(degrees.to_radians()) * 40.0;
    desk.begin_drag(on_ring(25.0), on_ring(85.0));
    for step in 2..=7 {
        desk.send(Input::PointerMoved(on_ring(25.0 + 60.0 * f64::from(step))));
    }
    desk.send(Input::Released(Button::Left));
    assert_eq!(desk.keys("face", Channel::Rotation), [(0.0, 0.0), (30.0, 420.0)]);

    desk.select_part("upper");
    let right = desk.get(Role::GraphicsObject, "upper").rect().x1;
    let (from, pivot) = (Point::new(right, desk.screen((0.0, 0.0)).y), desk.screen((0.0, 0.0)));
    desk.drag(from, from.midpoint(pivot));
    assert_eq!(desk.keys("upper", Channel::ScaleX), [(0.0, 1.0), (30.0, 0.5)]);
    assert_eq!(desk.keys("upper", Channel::ScaleY), []);
}

#[test]
fn escape_takes_a_drag_back() {
    let mut desk = animating(&arm());
    let (from, to) = (desk.screen((90.0, 0.0)), desk.screen((90.0, 40.0)));
    desk.begin_drag(from, to);
    assert_eq!(desk.keys("fore", Channel::Y), [(0.0, 40.0)]);
    desk.escape();
    assert!(desk.prop().info.animations.is_empty() && desk.pane().steps().0.is_empty());
}

#[test]
fn bending_takes_the_end_to_the_pointer_by_rotations_alone() {
    let mut desk = animating(&arm());
    desk.key('b');
    desk.drag_on((130.0, 0.0), (70.0, 50.0));
    assert_eq!(desk.posed("hand", (130.0, 0.0), 0.0), (70.0, 50.0));
    let tracks = &desk.animation().tracks;
    assert!(tracks.len() == 3 && tracks.iter().all(|it| it.channel == Channel::Rotation));
    desk.undo_step();
    desk.drag_on((130.0, 0.0), (-156.0, 65.0));
    assert_eq!(desk.posed("hand", (130.0, 0.0), 0.0), (-120.0, 50.0), "as far as it reaches");
}

#[test]
fn a_foot_can_keep_its_angle_and_a_joint_can_fold_either_way() {
    // Two bones of 60 that reach 60 make an equilateral triangle.
    for (modifiers, way) in
        [(Modifiers::SHIFT, 1.0), (Modifiers { alt: true, ..Modifiers::SHIFT }, -1.0)]
    {
        let mut desk = animating(&arm());
        desk.key('b');
        desk.holding(modifiers, |desk| desk.drag_on((130.0, 0.0), (70.0, 0.0)));
        let turns = ["upper", "fore", "hand"].map(|it| desk.keys(it, Channel::Rotation)[0].1);
        assert_eq!(turns, [-60.0, 120.0, -60.0].map(|it| it * way));
    }
}

#[test]
fn bending_stops_at_the_number_of_joints_and_where_limbs_branch() {
    let mut prop = arm();
    prop.info.parts.get_mut("face").unwrap().parent = Some("upper".into());
    let mut desk = animating(&prop);
    desk.key('b');
    desk.drag_on((130.0, 0.0), (90.0, 55.0));
    assert_eq!(desk.posed("hand", (130.0, 0.0), 0.0), (90.0, 55.0));
    assert_eq!(desk.keys("upper", Channel::Rotation), []);
    desk.undo_step();
    desk.fill(Role::SpinButton, "Joints", "1");
    desk.drag_on((130.0, 0.0), (120.0, 40.0));
    assert_eq!(desk.animation().tracks.len(), 1);
    assert_eq!(desk.keys("hand", Channel::Rotation), [(0.0, 90.0)]);
}

#[test]
fn the_arrow_keys_and_the_inspector_pose_without_a_pointer() {
    let mut desk = animating(&arm());
    desk.click_on((130.0, 0.0));
    desk.press(Shortcut::new(Key::Down, Modifiers::SHIFT));
    desk.key('p');
    desk.key('r');
    desk.press(Key::Right);
    desk.fill(Role::SpinButton, "Opacity", "25");
    assert_eq!(desk.keys("hand", Channel::Y), [(0.0, 10.0)]);
    assert_eq!(desk.keys("fore", Channel::Rotation), [(0.0, 1.0)]);
    assert_eq!(desk.keys("fore", Channel::Opacity), [(0.0, 0.25)]);
}

#[test]
fn swapping_shows_one_drawing_and_hides_the_other() {
    let mut desk = animating(&arm());
    desk.click_on((-60.0, 0.0));
    desk.scrub_to(10.0);
    desk.key('s');
    desk.scrub_to(20.0);
    desk.choose("Swap to", "smile");
    assert_eq!(desk.keys("smile", Channel::Visible), [(0.0, 1.0), (10.0, 0.0), (20.0, 1.0)]);
    assert_eq!(desk.keys("frown", Channel::Visible), [(0.0, 0.0), (10.0, 1.0), (20.0, 0.0)]);
    desk.scrub_to(15.0);
    desk.escape();
    desk.click_on((-85.0, -25.0));
    assert!(desk.get(Role::TreeItem, "frown").is_on());
    desk.assert_reopens();
}

#[test]
fn a_closed_loop_stays_closed_when_its_first_pose_changes() {
    let mut desk = animating(&arm_with(&[("fore", Channel::Y, &[(0.0, 0.0), (15.0, 9.0)])]));
    desk.key('l');
    desk.drag_on((90.0, 0.0), (90.0, 20.0));
    assert_eq!(desk.keys("fore", Channel::Y), [(0.0, 20.0), (15.0, 9.0), (30.0, 20.0)]);
}

#[test]
fn a_plain_group_becomes_a_part_and_a_loose_shape_can_be_made_one() {
    let mut desk = desk_of([block(0.0, 0.0, 40.0, 40.0), disc(-60.0, 0.0, 20.0)]);
    desk.click_on((20.0, 20.0));
    desk.press(Shortcut::ctrl('g'));
    desk.press(Shortcut::shift('a'));
    desk.key('k');
    assert_eq!(desk.prop().info.parts[0].pivot, Some(Point::new(20.0, 20.0)));
    desk.click_on((-60.0, 0.0));
    desk.click(Role::Button, "Make it a part");
    desk.drag_on((-60.0, 0.0), (-50.0, 0.0));
    let part = desk.prop().info.parts[1].clone();
    assert_eq!((&*part.name, desk.keys(&part.id, Channel::X)), ("Circle", vec![(0.0, 10.0)]));
    desk.assert_reopens();
}

#[test]
fn space_plays_and_a_pause_lands_on_a_frame() {
    let mut desk = animating(&arm_with(&[("upper", Channel::Y, &[(0.0, 0.0), (30.0, 60.0)])]));
    desk.key(' ');
    desk.wait(Duration::from_millis(1410));
    assert!(!desk.is_idle());
    desk.key(' ');
    desk.wait(Duration::from_secs(5));
    assert!(desk.playhead() == 12.0 && desk.is_idle());

    desk.send(Input::KeyDown { key: Key::Char(' '), text: None, repeat: false });
    desk.drag_on((0.0, 80.0), (10.0, 80.0));
    desk.send(Input::KeyUp(Key::Char(' ')));
    assert!(desk.is_idle(), "Space only panned");

    desk.click(Role::Button, "Loop");
    desk.click(Role::Button, "Play");
    desk.wait(Duration::from_secs(3));
    assert!(desk.playhead() == 30.0 && desk.has(Role::Button, "Play"));
    assert!(desk.pane().steps().0.is_empty());
}

#[test]
fn a_joint_that_stays_straight_is_keyed_with_the_rest_of_its_limb() {
    let mut desk = animating(&arm());
    desk.key('b');
    desk.scrub_to(10.0);
    desk.drag_on((130.0, 0.0), (170.0, 0.0));
    desk.scrub_to(20.0);
    desk.drag_on((130.0, 0.0), (70.0, 40.0));
    assert_eq!(desk.posed("hand", (130.0, 0.0), 10.0), (130.0, 0.0));
    assert_eq!(desk.posed("hand", (130.0, 0.0), 20.0), (70.0, 40.0));
}
