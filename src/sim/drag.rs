//! Rolling resistance, which the solver lacks. Without it a ball never stops, and a prop with a
//! curved side rocks for ever.

use rapier2d::prelude::{RigidBody, Vector};

use super::physics::{DT, metres};
use super::shapes::Form;

/// Angular damping, of which a prop gets more the longer it stirs without getting anywhere.
const ROLLING: f32 = 1.5;
const TUMBLING: f32 = 0.2;
const MORE_PER_SECOND: f32 = 4.0;
const MOST: f32 = 24.0;
/// Seconds for which it may rock freely.
const FREE_TIME: f32 = 2.0;
/// A share of its size that it must move to have got anywhere.
const ANYWHERE: f64 = 0.2;
/// Radians a second. A faster turn is no rocking.
const SPINNING: f32 = 2.0;

pub(super) struct Drag {
    least: f32,
    range: f32,
    place: Vector,
    seconds_in_place: f32,
}

impl Drag {
    pub fn new(form: &Form) -> Self {
        let least = if form.is_round { ROLLING } else { TUMBLING };
        let range = metres(ANYWHERE * form.bounds.size().max_side());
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
