//! Holding a loose prop with the pointer. The prop is pulled, never placed, so it still collides,
//! and keeps its speed when it is let go.

use kurbo::Point;
use rapier2d::prelude::{RigidBodyHandle, Vector};

use super::physics::Physics;
use super::units::DT;

/// The share of the way to the pointer that the prop covers in a second, at its present speed.
const STIFFNESS: f32 = 20.0;
/// The greatest pull, in m/s². It is limited so that a prop cannot be forced through anything.
const STRENGTH: f32 = 150.0;
/// The greatest speed of a held prop, in m/s.
const FASTEST_THROW: f32 = 25.0;
/// The share of its spin that a held prop keeps each step.
const SWING: f32 = 0.96;

pub(super) struct Grab {
    body: RigidBodyHandle,
    target: Point,
    /// The point that is held, in the body's own frame.
    grip: Vector,
}

impl Grab {
    pub fn new(physics: &Physics, body: RigidBodyHandle, at: Point) -> Self {
        let grip = physics.body(body).position().inverse_transform_point(physics.local(at));
        Self { body, target: at, grip }
    }

    pub fn body(&self) -> RigidBodyHandle {
        self.body
    }

    pub fn set_target(&mut self, target: Point) {
        self.target = target;
    }

    pub fn pull(&self, physics: &mut Physics) {
        let (target, fall) = (physics.local(self.target), physics.gravity() * DT as f32);
        let body = physics.body_mut(self.body);
        body.set_angvel(body.angvel() * SWING, true);
        let grip = body.position() * self.grip;
        let way = target - grip;
        // The prop goes no faster than it can stop from.
        let fastest = (STRENGTH * way.length()).sqrt().min(FASTEST_THROW);
        let change =
            (way * STIFFNESS).clamp_length_max(fastest) - body.velocity_at_point(grip) - fall;

        // Solves for the impulse that changes the grip's speed by that much: pulled off centre,
        // the body gives more easily across the arm than along it.
        let across = (grip - body.center_of_mass()).perp();
        let turning = body.mass_properties().effective_world_inv_inertia * body.mass();
        let given =
            across * (turning * across.dot(change) / (1.0 + turning * across.length_squared()));
        let impulse = (change - given).clamp_length_max(STRENGTH * DT as f32) * body.mass();
        body.apply_impulse_at_point(impulse, grip, true);
    }
}
