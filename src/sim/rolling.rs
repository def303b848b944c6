//! Rolling resistance, which the solver lacks. Without it a ball never stops, and a prop with a
//! curved side rocks for ever.

use rapier2d::prelude::{RigidBody, Vector};

use super::prop_shape::PropShape;
use super::units::{DT, metres};
use crate::prop::Material;

/// A prop gets more angular damping the longer it rocks in one place. `assets/godot/settling.gd` does
/// the same.
const MORE_PER_SECOND: f32 = 4.0;
const MOST: f32 = 24.0;
/// Seconds for which a prop may rock freely.
const FREE_TIME: f32 = 2.0;
/// The share of its size that a prop must move to count as travelling.
const LEAST_TRAVEL: f64 = 0.2;
/// Radians a second. A faster turn is no rocking.
const SPINNING: f32 = 2.0;

pub(super) struct RollingResistance {
    least: f32,
    range: f32,
    place: Vector,
    seconds_in_place: f32,
}

impl RollingResistance {
    pub fn new(shape: &PropShape) -> Self {
        let least = Material::angular_damping(shape.is_round()) as f32;
        let range = metres(LEAST_TRAVEL * shape.bounds().size().max_side());
        Self { least, range, place: Vector::ZERO, seconds_in_place: 0.0 }
    }

    /// The damping for the coming step.
    pub fn update(&mut self, body: &RigidBody) -> f32 {
        let place = body.center_of_mass();
        let is_under_way =
            place.distance(self.place) > self.range || body.angvel().abs() > SPINNING;
        if is_under_way || body.is_sleeping() {
            (self.place, self.seconds_in_place) = (place, 0.0);
        }
        self.seconds_in_place += DT as f32;
        (self.least + MORE_PER_SECOND * (self.seconds_in_place - FREE_TIME).max(0.0)).min(MOST)
    }
}
