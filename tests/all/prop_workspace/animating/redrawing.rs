//! What editing the drawing does to its animations.

use backlot::internals::prop::{Channel, Prop, Rig};
use backlot::internals::ui::{Key, Shortcut};
use kurbo::{Affine, Point};

use super::{arm_with, rounded};
use crate::desk::Desk;
use crate::driver::Driver;

fn waving() -> Prop {
    arm_with(&[
        ("upper", Channel::Rotation, &[(0.0, 0.0), (30.0, 1.0)]),
        ("fore", Channel::X, &[(0.0, 0.0), (10.0, 8.0)]),
        ("fore", Channel::Y, &[(5.0, 0.0), (30.0, -20.0)]),
        ("face", Channel::ScaleX, &[(0.0, 1.0), (30.0, 2.0)]),
    ])
}

/// With the whole arm selected.
fn drawing() -> Desk {
    let mut desk = Desk::with_prop(&waving());
    desk.look_at((30.0, 0.0), 2.0);
    desk.click_on((30.0, 0.0));
    desk
}

fn animated(desk: &Desk) -> Vec<String> {
    let info = &desk.prop().info;
    info.animated_parts().map(|id| info.parts.get(id).unwrap().name.clone()).collect()
}

#[test]
fn tracks_are_deleted_duplicated_and_pasted_with_their_parts() {
    let mut desk = drawing();
    desk.press(Shortcut::ctrl('d'));
    assert_eq!(animated(&desk), ["upper", "fore", "fore", "face", "upper", "fore", "fore"]);
    let copy = desk.animation().tracks[4].part.clone();
    assert_ne!(&*copy, "upper");
    assert_eq!(desk.keys(&copy, Channel::Rotation), desk.keys("upper", Channel::Rotation));
    desk.press(Key::Delete);
    desk.click_on((30.0, 0.0));
    desk.press(Shortcut::ctrl('x'));
    assert_eq!(animated(&desk), ["face"]);

    desk.press(Shortcut::ctrl_shift('n'));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(animated(&desk), ["upper", "fore", "fore"]);
    assert_eq!(desk.animation().name, "wave");
}

#[test]
fn grouping_keeps_tracks_and_ungrouping_says_which_it_drops() {
    let mut desk = drawing();
    desk.press(Shortcut::ctrl('g'));
    desk.press(Shortcut::ctrl_shift('g'));
    assert_eq!(desk.prop().info.animations, waving().info.animations);
    desk.press(Shortcut::ctrl_shift('g'));
    assert_eq!(animated(&desk), ["fore", "fore", "face"]);
    assert!(desk.text().contains("keys of that part went with it"));
}

#[test]
fn a_mirrored_part_moves_as_its_mirror_image() {
    let mut desk = drawing();
    let (x, y) = desk.posed("hand", (130.0, 5.0), 20.0);
    desk.menu(&["Object", "Transform", "Mirror X"]);
    assert_eq!(desk.posed("hand", (-130.0, 5.0), 20.0), (-x, y));
    assert_eq!(desk.keys("face", Channel::ScaleX), [(0.0, 1.0), (30.0, 2.0)]);
}

#[test]
fn a_prop_that_is_scaled_or_turned_moves_as_it_did() {
    let posed = |prop: &Prop, part: &str, point: Point, time: f64| {
        Rig::of(prop).pose(&prop.info.animations[0], time).of(Some(&part.into())).transform * point
    };
    let quarter = Affine::new([0.0, 3.0, -3.0, 0.0, 7.0, 9.0]);
    let cases = [
        (Affine::scale(2.5), "face"),
        (quarter, "face"),
        (quarter, "hand"),
        (Affine::rotate(0.4), "hand"),
    ];
    for (transform, part) in cases {
        let (before, mut after, point) = (waving(), waving(), Point::new(130.0, 5.0));
        after.info.transform(transform);
        for time in [0.1, 0.25, 0.8] {
            let wanted = transform * posed(&before, part, point, time);
            assert_eq!(rounded(posed(&after, part, transform * point, time).distance(wanted)), 0.0);
        }
    }
}
