//! Poses, against values worked out by hand, and for curves by bisection in exact fractions.

use std::f64::consts::FRAC_1_SQRT_2;

use backlot::internals::document::Named;
use backlot::internals::prop::{Animation, Channel, Ease, PartPose, Repeat, Rig, Sweep};
use kurbo::Rect;
use proptest::{collection, prop_assert, proptest};

use super::*;
use crate::formats::seeded;

fn pose_of(prop: &Prop, part: &str, time: f64) -> PartPose {
    let animation = &prop.info.animations[0];
    Rig::of(prop).pose(animation, animation.playhead(time)).of(Some(&part.into()))
}

/// The arm, whose upper part slides from x = 0 at 1 s to x = 100 at 3 s, in 4 s.
fn sliding(ease: Ease, repeat: Repeat) -> impl Fn(f64) -> f64 {
    let mut animation = Animation { repeat, ..Animation::new("slide", 4.0) };
    let track = animation.track_mut(&"upper".into(), Channel::X);
    track.set_key(3.0, 100.0);
    track.set_key(1.0, 0.0).ease = ease;
    let mut prop = arm();
    prop.info.animations = vec![animation];
    move |time| pose_of(&prop, "hand", time).transform.translation().x
}

#[test]
fn nested_parts_turn_about_their_own_pivots() {
    let at =
        |part, time, point: (f64, f64)| pose_of(&arm(), part, time).transform * Point::from(point);
    assert_at(at("hand", 0.0, (170.0, 5.0)), (170.0, 5.0));
    // The upper arm has turned 45° down, and the forearm as far back, so it is level.
    let elbow = 100.0 * FRAC_1_SQRT_2;
    assert_at(at("upper", 1.0, (110.0, 0.0)), (10.0 + elbow, elbow));
    assert_at(at("hand", 1.0, (170.0, 5.0)), (70.0 + elbow, 5.0 + elbow));
    // The upper arm points down, so the forearm's shift along x goes down. It is twice as long, and
    // the hand, which has no pivot, is three times as tall about its centre.
    assert_at(at("fore", 2.0, (110.0, 0.0)), (10.0, 105.0));
    assert_at(at("spark", 2.0, (170.0, 5.0)), (130.0, 120.0));
}

#[test]
fn opacity_multiplies_and_a_visible_key_replaces_hidden() {
    let mut prop = arm();
    assert!((pose_of(&prop, "hand", 1.0).opacity - 0.6).abs() < 1e-12);
    assert_eq!([1.499, 1.5].map(|time| pose_of(&prop, "spark", time).visible), [false, true]);
    prop.info.animations[0].track_mut(&"upper".into(), Channel::Visible).set_key(0.0, 0.0);
    assert!(!pose_of(&prop, "spark", 2.0).visible);
}

#[test]
fn each_easing_gives_its_values() {
    for (ease, expected) in [
        (Ease::Linear, [10.0, 45.0, 80.0]),
        (Ease::Hold, [0.0, 0.0, 0.0]),
        (Ease::Curve([0.25, 0.1, 0.25, 1.0]), [9.47963057, 74.78534372, 97.56253556]),
        (Ease::Curve([0.42, 0.0, 1.0, 1.0]), [1.70266097, 26.33450754, 69.16339333]),
        (Ease::Curve([0.0, 0.0, 0.58, 1.0]), [16.05721542, 62.93239358, 93.77179999]),
        (Ease::Curve([0.42, 0.0, 0.58, 1.0]), [1.97224535, 41.4339709, 91.83401437]),
        (Ease::Curve([0.3, -0.6, 0.7, 1.6]), [-10.33905611, 38.62703307, 105.97940337]),
        (Ease::Curve([1.0, 0.0, 0.0, 1.0]), [0.3761675, 17.68808375, 98.2574499]),
    ] {
        let x = sliding(ease, Repeat::Once);
        for (time, expected) in [1.2, 1.9, 2.6].into_iter().zip(expected) {
            assert!((x(time) - expected).abs() < 1e-7, "{ease:?} at {time}: {}", x(time));
        }
        assert_eq!([0.0, 1.0, 3.0, 4.0].map(&x), [0.0, 0.0, 100.0, 100.0], "{ease:?}");
    }
}

#[test]
fn each_way_to_repeat_gives_its_values() {
    let times = [-1.5, 1.5, 4.0, 5.5, 8.0, 9.5];
    for (repeat, expected) in [
        (Repeat::Once, [0.0, 25.0, 100.0, 100.0, 100.0, 100.0]),
        (Repeat::Loop, [75.0, 25.0, 0.0, 25.0, 0.0, 25.0]),
        (Repeat::PingPong, [25.0, 25.0, 100.0, 75.0, 0.0, 25.0]),
    ] {
        assert_eq!(times.map(sliding(Ease::Linear, repeat)), expected, "{repeat:?}");
    }
}

#[test]
fn scales_that_multiply_out_of_range_hide_the_part() {
    let mut prop = arm();
    for part in ["upper", "fore"] {
        prop.info.animations[0].track_mut(&part.into(), Channel::ScaleY).set_key(0.0, 1e9);
    }
    let hand = pose_of(&prop, "hand", 0.0);
    assert!(!hand.visible && hand.transform.is_finite());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_sweep_holds_every_pose(
        keys in collection::vec((0..3usize, 0..5usize, 0.0..2.0, -4.0..4.0, -1.0..2.0), 1..12),
    ) {
        let (mut prop, mut animation) = (arm(), Animation::new("wild", 2.0));
        for (part, channel, at, value, control) in keys {
            let track = animation.track_mut(&prop.info.parts[part].id, Channel::ALL[channel]);
            track.set_key(at, value).ease = Ease::Curve([0.3, control, 0.6, 1.0 - control]);
        }
        prop.info.animations = vec![animation.clone()];
        let (rig, hand) = (Rig::of(&prop), Rect::new(156.0, -14.0, 184.0, 14.0));
        let sweep = Sweep::new(&rig, &animation).of(Some(0), hand).inflate(1e-6, 1e-6);
        for playhead in (0..=40).map(|step| f64::from(step) / 20.0) {
            let posed = rig.pose(&animation, playhead).at(Some(0)).transform;
            prop_assert!(sweep.contains_rect(posed.transform_rect_bbox(hand)));
        }
    }
}
