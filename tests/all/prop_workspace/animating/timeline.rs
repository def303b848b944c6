//! Selecting and timing keys, and the animations that hold them.

use accesskit::{Action, ActionData};
use backlot::internals::prop::{Channel, Ease, Part, Repeat};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use kurbo::Vec2;

use super::{animating, arm_with};
use crate::desk::Desk;
use crate::driver::Driver;

const KEYS: &[(f64, f64)] = &[(0.0, 1.0), (6.0, 2.0), (12.0, 3.0)];

fn keyed() -> Desk {
    animating(&arm_with(&[
        ("upper", Channel::X, KEYS),
        ("upper", Channel::Y, KEYS),
        ("fore", Channel::X, KEYS),
    ]))
}

fn frames(desk: &Desk, part: &str, channel: Channel) -> Vec<f64> {
    desk.keys(part, channel).iter().map(|key| key.0).collect()
}

fn drag_row(desk: &mut Desk, row: &str, from: f64, to: f64) {
    let (from, to) = (desk.on_row(row, from), desk.on_row(row, to));
    desk.drag(from, to);
}

#[test]
fn a_mark_moves_the_keys_of_its_row_to_a_whole_frame() {
    let mut desk = keyed();
    drag_row(&mut desk, "upper", 6.0, 20.3);
    assert_eq!(desk.keys("upper", Channel::X), [(0.0, 1.0), (12.0, 3.0), (20.0, 2.0)]);
    assert_eq!(desk.keys("upper", Channel::Y), desk.keys("upper", Channel::X));
    assert_eq!(desk.keys("fore", Channel::X), KEYS);
    assert_eq!(desk.pane().steps().0, ["Move Keys"]);

    desk.click(Role::Button, "Expand upper");
    desk.escape();
    drag_row(&mut desk, "Y", 20.0, 12.0);
    assert_eq!(desk.keys("upper", Channel::Y), [(0.0, 1.0), (12.0, 2.0)], "it replaces a key");
    assert_eq!(frames(&desk, "upper", Channel::X), [0.0, 12.0, 20.0]);
}

#[test]
fn alt_drags_a_copy_and_escape_takes_it_back() {
    let mut desk = keyed();
    desk.holding(Modifiers::ALT, |desk| drag_row(desk, "All keys", 0.0, 30.0));
    assert_eq!(desk.keys("fore", Channel::X), [KEYS, &[(30.0, 1.0)]].concat());
    let (before, from, to) =
        (desk.prop().clone(), desk.on_row("fore", 6.0), desk.on_row("fore", 12.0));
    desk.begin_drag(from, to);
    assert_ne!(*desk.prop(), before);
    desk.escape();
    desk.send(Input::Released(Button::Left));
    assert_eq!(*desk.prop(), before);
    desk.press(Key::Delete);
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 12.0, 30.0]);
}

#[test]
fn a_box_selects_and_a_handle_stretches() {
    let mut desk = keyed();
    let (from, to) = (desk.on_row("upper", 3.0), desk.on_row("fore", 15.0));
    desk.drag(from, to);
    let (handle, to) = (desk.on_row("All keys", 12.0), desk.on_row("All keys", 24.0));
    desk.drag(handle + (12.0, 0.0), to + (12.0, 0.0));
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 6.0, 24.0]);
    assert_eq!(frames(&desk, "upper", Channel::Y), [0.0, 6.0, 24.0]);
    drag_row(&mut desk, "fore", 24.0, 2.0);
    assert_eq!(desk.keys("fore", Channel::X), [(0.0, 2.0), (18.0, 3.0)], "none goes before 0");
}

#[test]
fn shift_adds_and_takes_out_and_a_track_goes_with_its_last_key() {
    let mut desk = keyed();
    desk.click_lane("fore", 0.0);
    desk.holding(Modifiers::SHIFT, |desk| {
        for (row, frame) in [("fore", 6.0), ("upper", 6.0), ("fore", 12.0), ("upper", 6.0)] {
            desk.click_lane(row, frame);
        }
    });
    desk.press(Key::Delete);
    assert_eq!(desk.animation().tracks.len(), 2);
    assert_eq!(desk.keys("upper", Channel::X), KEYS);
}

#[test]
fn a_double_click_keys_the_pose_as_it_is() {
    let mut desk = keyed();
    let at = desk.on_row("fore", 9.0);
    desk.click_at(at, Button::Left);
    assert_eq!(desk.playhead(), 9.0);
    desk.click_at(at, Button::Left);
    assert_eq!(desk.keys("fore", Channel::X), [(0.0, 1.0), (6.0, 2.0), (9.0, 2.5), (12.0, 3.0)]);
    assert_eq!(desk.keys("upper", Channel::X), KEYS);
}

#[test]
fn keys_are_pasted_at_the_playhead_on_the_selected_part_and_come_round_a_loop() {
    let cycle = [(0.0, 1.0), (10.0, 2.0), (15.0, 3.0), (30.0, 1.0)];
    let mut desk = animating(&arm_with(&[("fore", Channel::X, &cycle)]));
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('c'));
    desk.select_part("hand");
    desk.scrub_to(15.0);
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.keys("hand", Channel::X), [(0.0, 3.0), (15.0, 1.0), (25.0, 2.0), (30.0, 3.0)]);

    desk.click_lane("fore", 10.0);
    desk.press(Shortcut::ctrl('x'));
    desk.scrub_to(20.0);
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.keys("fore", Channel::X), [(0.0, 1.0), (15.0, 3.0), (20.0, 2.0), (30.0, 1.0)]);
}

#[test]
fn easing_comes_from_a_preset_or_a_dragged_curve_and_reverses_with_its_keys() {
    let mut desk = keyed();
    let at = desk.on_row("fore", 0.0);
    desk.click_at(at, Button::Right);
    desk.click(Role::MenuItem, "Hold");
    desk.click_lane("fore", 6.0);
    desk.choose("Easing", "Ease In");
    let ease_in = Ease::Curve([0.42, 0.0, 1.0, 1.0]);
    assert_eq!(desk.eases("fore", Channel::X), [Ease::Hold, ease_in, Ease::Linear]);

    let middle = desk.hover(Role::Image, "Easing curve");
    desk.drag(middle + (-20.0, 28.0), middle);
    assert_eq!(desk.eases("fore", Channel::X)[1], Ease::Curve([0.5, 0.5, 1.0, 1.0]));
    desk.fill(Role::SpinButton, "Leaving Y", "0.25");
    desk.assert_reopens();

    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Edit", "Reverse Keys"]);
    assert_eq!(desk.keys("fore", Channel::X), [(0.0, 3.0), (6.0, 2.0), (12.0, 1.0)]);
    assert_eq!(
        desk.eases("fore", Channel::X)[..2],
        [Ease::Curve([0.0, 0.0, 0.5, 0.75]), Ease::Hold]
    );
}

#[test]
fn it_works_by_keyboard_and_tells_a_screen_reader_of_its_keys() {
    let mut desk = keyed();
    desk.act(Role::TreeItem, "upper", Action::Click, None);
    desk.act(Role::Tree, "Parts", Action::Focus, None);
    desk.press(Key::Down);
    desk.press(Key::Enter);
    assert!(desk.get(Role::TreeItem, "fore").is_on() && desk.has(Role::TreeItem, "Rotation"));
    desk.press(Key::Right);
    assert_eq!(desk.playhead(), 1.0);
    desk.key(']');
    desk.key('}');
    let row = desk.get(Role::TreeItem, "fore");
    assert_eq!(row.node.description(), Some("Keys at 0, 6 selected, 12 selected"));
    desk.press(Shortcut::new(Key::Right, Modifiers::ALT));
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 7.0, 13.0]);
    desk.fill(Role::SpinButton, "Last frame", "25");
    desk.fill(Role::SpinButton, "First frame", "2");
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 2.0, 20.0]);
    desk.act(Role::Slider, "Playhead", Action::SetValue, Some(ActionData::NumericValue(99.0)));
    assert_eq!(desk.playhead(), 30.0);
    desk.key('.');
    assert_eq!(desk.playhead(), 0.0);
}

#[test]
fn ctrl_and_the_wheel_zoom_about_the_pointer() {
    let mut desk = keyed();
    let (six, twelve) = (desk.on_ruler(6.0), desk.on_ruler(12.0));
    desk.send(Input::PointerMoved(six));
    desk.holding(Modifiers::CTRL, |desk| desk.send(Input::Wheel(Vec2::new(0.0, 3.0))));
    for (at, frame) in [(six, 6.0), (twelve, 9.0)] {
        desk.click_at(at, Button::Left);
        assert_eq!(desk.playhead(), frame);
    }
    let bar = desk.get(Role::ScrollBar, "Frames in view").rect();
    desk.drag(bar.center(), (bar.x1, bar.center().y).into());
    desk.scrub_to(30.0);
    assert_eq!(desk.playhead(), 30.0);
}

#[test]
fn animations_are_added_named_timed_and_deleted() {
    let mut desk = keyed();
    desk.fill(Role::SpinButton, "Length", "60");
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 12.0, 24.0]);
    desk.click(Role::Switch, "Keys stretch with the length");
    desk.fill(Role::SpinButton, "Length", "15");
    desk.choose("Repeat", "Once");
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 12.0, 24.0]);
    assert_eq!((desk.animation().seconds, desk.animation().repeat), (0.5, Repeat::Once));

    let names =
        |desk: &Desk| Vec::from_iter(desk.prop().info.animations.iter().map(|it| it.name.clone()));
    desk.click(Role::Button, "Duplicate Animation");
    desk.click(Role::Button, "New Animation");
    desk.fill(Role::TextInput, "Animation name", "wave");
    assert_eq!(names(&desk), ["wave", "wave_2", "animation"]);
    desk.fill(Role::TextInput, "Animation name", " rest ");
    desk.choose("Animation", "wave");
    desk.click(Role::Button, "Delete Animation");
    assert_eq!(names(&desk), ["wave_2", "rest"]);
    desk.assert_reopens();
}

#[test]
fn the_keys_of_a_missing_part_are_listed_and_can_be_given_to_another() {
    let mut desk = animating(&arm_with(&[("gone", Channel::X, KEYS)]));
    while !desk.dialogs().is_empty() {
        desk.escape();
        desk.press(Shortcut::shift('a'));
    }
    desk.click(Role::Button, "Only Animated Parts");
    desk.select_part("Missing: gone");
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('x'));
    desk.click_on((130.0, 0.0));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!((desk.keys("hand", Channel::X), desk.animation().tracks.len()), (KEYS.to_vec(), 1));
    assert_eq!(desk.names(Role::TreeItem), ["hand"]);
}

#[test]
fn only_the_rows_in_view_are_made_and_all_fits_the_smallest_window() {
    let mut prop = arm_with(&[]);
    for number in 0..500 {
        prop.info
            .parts
            .push(Part { name: "Leaf".into(), ..Part::new(number.to_string().into(), None) });
    }
    let mut desk = animating(&prop);
    desk.resize(800, 600, 1.0);
    assert!((4..10).contains(&desk.all(Role::TreeItem).len()));
    let panel = desk.get(Role::Pane, "Timeline").rect();
    for name in ["New Animation", "Play", "Onion Skins"] {
        assert!(panel.contains_rect(desk.get(Role::Button, name).rect()), "{name}");
    }
    assert!(desk.camera().viewport().height() > 250.0);
}

#[test]
fn keys_snap_to_the_frame_rate_and_changing_it_moves_none() {
    let mut desk = keyed();
    desk.fill(Role::SpinButton, "Frame rate", "10");
    assert_eq!(desk.keys("fore", Channel::X), KEYS);
    drag_row(&mut desk, "fore", 12.0, 22.0);
    assert_eq!(frames(&desk, "fore", Channel::X), [0.0, 6.0, 21.0]);
}

#[test]
fn the_list_renames_and_reorders_animations() {
    let mut desk = keyed();
    desk.click(Role::Button, "New Animation");
    desk.double_click(Role::ListBoxOption, "animation");
    desk.type_text("idle");
    desk.press(Key::Enter);
    let [from, to] = ["idle", "wave"].map(|name| desk.get(Role::ListBoxOption, name).rect());
    desk.drag(from.center(), (to.center().x, to.y0 + 2.0).into());
    assert_eq!(desk.names(Role::ListBoxOption), ["idle", "wave"]);
    assert_eq!(desk.animation().name, "idle");
}

#[test]
fn each_edit_is_one_step_that_undoes_and_redoes() {
    let edits: [fn(&mut Desk); 14] = [
        |desk| drag_row(desk, "fore", 6.0, 20.0),
        |desk| desk.holding(Modifiers::ALT, |desk| drag_row(desk, "fore", 6.0, 20.0)),
        |desk| desk.fill(Role::SpinButton, "Last frame", "25"),
        |desk| desk.choose("Easing", "Hold"),
        |desk| desk.press(Shortcut::ctrl('x')),
        |desk| desk.press(Shortcut::ctrl('v')),
        |desk| desk.press(Key::Delete),
        |desk| desk.key('k'),
        |desk| desk.press(Shortcut::shift('k')),
        |desk| desk.key('l'),
        |desk| desk.fill(Role::SpinButton, "Frame rate", "12"),
        |desk| desk.choose("Repeat", "Once"),
        |desk| desk.click(Role::Button, "Duplicate Animation"),
        |desk| desk.click(Role::Button, "Delete Animation"),
    ];
    for (number, edit) in edits.into_iter().enumerate() {
        let mut desk = keyed();
        desk.scrub_to(9.0);
        desk.press(Shortcut::ctrl('a'));
        desk.press(Shortcut::ctrl('c'));
        let before = desk.prop().clone();
        edit(&mut desk);
        let after = desk.prop().clone();
        assert!(after != before && desk.pane().steps().0.len() == 1, "edit {number}");
        desk.undo_step();
        assert_eq!(*desk.prop(), before, "edit {number}");
        desk.press(Shortcut::ctrl('y'));
        assert_eq!(*desk.prop(), after, "edit {number}");
    }
}

#[test]
fn a_cycle_pasted_between_its_keys_moves_as_it_did_across_the_seam() {
    let mut desk =
        animating(&arm_with(&[("fore", Channel::X, &[(0.0, 0.0), (12.0, 50.0), (30.0, 0.0)])]));
    desk.press(Shortcut::ctrl('a'));
    desk.choose("Easing", "Ease");
    desk.press(Shortcut::ctrl('c'));
    desk.select_part("face");
    desk.scrub_to(10.0);
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(frames(&desk, "face", Channel::X), [0.0, 10.0, 22.0, 30.0]);
    for frame in (0..30).map(f64::from) {
        let [copy, original] = [("face", (frame + 10.0) % 30.0), ("fore", frame)]
            .map(|(part, frame)| desk.posed(part, (0.0, 0.0), frame).0);
        assert!((copy - original).abs() < 1e-3, "frame {frame}: {copy}, {original}");
    }
    desk.assert_reopens();
}

#[test]
fn a_limb_is_selected_by_its_end_and_pasted_on_another_by_any_part() {
    let mut prop = arm_with(&["upper", "fore", "hand"].map(|part| (part, Channel::X, KEYS)));
    for (id, parent, y) in
        [("thigh", None, 0.0), ("shin", Some("thigh"), 1.0), ("foot", Some("shin"), 2.0)]
    {
        let part = Part::new(id.into(), parent.map(Into::into));
        prop.info.parts.push(Part { name: id.into(), pivot: Some((0.0, y).into()), ..part });
    }
    prop.info.animations[0].track_mut(&"hand".into(), Channel::Y).set_key(0.0, 1.0);
    let mut desk = animating(&prop);
    desk.click_on((130.0, 0.0));
    desk.press(Shortcut::shift('p'));
    assert!(!desk.has(Role::ComboBox, "Swap to"), "parts that carry each other cannot swap");
    desk.press(Shortcut::ctrl('c'));
    desk.select_part("shin");
    desk.press(Shortcut::ctrl('v'));
    for part in ["thigh", "shin", "foot"] {
        assert_eq!(desk.keys(part, Channel::X), KEYS, "{part}");
    }
    assert_eq!(desk.keys("foot", Channel::Y), [(0.0, 1.0)]);
}

#[test]
fn a_shift_keeps_keys_that_lie_between_frames_or_make_a_jump() {
    let keys = &[(0.0, 1.0), (2.25, 2.0), (2.375, 3.0), (6.0, 4.0)];
    let mut prop = arm_with(&[("upper", Channel::X, keys)]);
    let track = &mut prop.info.animations[0].tracks[0];
    let mut jump = track.keys[3].clone();
    jump.value = 9.0;
    track.keys_mut().push(jump);
    let mut desk = animating(&prop);
    let before = desk.keys("upper", Channel::X);
    desk.click_lane("All keys", 20.0);
    desk.press(Shortcut::ctrl('a'));
    drag_row(&mut desk, "upper", 6.0, 8.0);
    let shifted = before.iter().map(|&(frame, value)| (frame + 2.0, value));
    assert_eq!((before.len(), desk.keys("upper", Channel::X)), (5, Vec::from_iter(shifted)));
}
