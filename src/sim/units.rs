//! The length of a step, and conversions between stage units and rapier's `f32` metres.

use std::time::Duration;

use kurbo::Vec2;
use rapier2d::prelude::Vector;

const STEPS_PER_SECOND: u64 = 120;
pub const TIME_STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND);
/// [`TIME_STEP`] in seconds.
pub(super) const DT: f64 = 1.0 / STEPS_PER_SECOND as f64;
pub(super) const METRE: f64 = 512.0;
pub(super) const GRAVITY: f64 = 9.81 * METRE;

/// The whole number of steps that is nearest.
pub(super) fn steps_of(seconds: f64) -> u64 {
    (seconds / DT).round() as u64
}

pub(super) fn metres(units: f64) -> f32 {
    (units / METRE) as f32
}

pub(super) fn units(metres: f32) -> f64 {
    f64::from(metres) * METRE
}

pub(super) fn in_metres(vector: Vec2) -> Vector {
    Vector::new(metres(vector.x), metres(vector.y))
}

pub(super) fn in_units(vector: Vector) -> Vec2 {
    Vec2::new(units(vector.x), units(vector.y))
}
