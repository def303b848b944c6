//! How a character gets about.

use std::ops::RangeInclusive;

use crate::document::named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gait {
    /// Units a second.
    pub speed: f64,
    /// The height of a jump with the key held.
    pub jump: f64,
    /// How many times harder than a prop it is pulled down.
    pub gravity_scale: f64,
}

impl Gait {
    /// His jump takes him onto a mantelpiece, and from two crates onto an awning. With a prop's
    /// gravity it would feel like one on the moon.
    pub const STICKMAN: Self = Self { speed: 1500.0, jump: 840.0, gravity_scale: 1.6 };

    pub const SPEEDS: RangeInclusive<f64> = 50.0..=20_000.0;
    pub const JUMPS: RangeInclusive<f64> = 0.0..=20_000.0;
    pub const GRAVITY_SCALES: RangeInclusive<f64> = 0.05..=20.0;
}

impl Default for Gait {
    fn default() -> Self {
        Self::STICKMAN
    }
}

named! {
    /// What a character is doing. Its id is the name of the animation that suits it.
    Move {
        Idle = "idle" "Idle",
        Walk = "walk" "Walk",
        Jump = "jump" "Jump",
        Fall = "fall" "Fall",
    }
}
