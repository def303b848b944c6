//! Animated props: their poses, and what becomes of them on a stage and in exports.

mod for_games;
#[cfg(feature = "editor")]
mod pictures;
mod poses;

use std::path::Path;

use backlot::internals::prop::{Prop, parse_prop};
use kurbo::Point;

/// An upper arm from x = 10 to 110, a forearm to 160, and a hand at 170 that hides a spark.
pub const ARM: &str = include_str!("../../files/arm-3.0.prop");

pub fn arm() -> Prop {
    parse_prop(ARM.as_bytes(), Path::new("arm.prop")).unwrap().value
}

#[track_caller]
fn assert_at(point: Point, expected: (f64, f64)) {
    assert!(point.distance(expected.into()) < 1e-6, "{point:?} is not at {expected:?}");
}
