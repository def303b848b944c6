//! What rules do to bodies.

use kurbo::{Rect, Vec2};
use rapier2d::prelude::{Pose, RigidBodyHandle, RigidBodyType, Vector};

use super::physics::Physics;
use super::units::in_metres;
use crate::stage::Placement;

#[derive(Clone, Copy)]
pub(super) enum Change {
    /// Whether it collides. What rests within the bounds must wake.
    Enable(bool, Rect),
    /// It gets there in the coming step, whatever is in its way, and carries what is on it.
    Glide(Placement),
    /// It glides no more, so a loose prop falls again.
    LetGo,
    /// Back to this start. A character knows its own, which a checkpoint may have moved.
    Restart(Placement),
    /// The body's speed in the direction of this velocity becomes this velocity.
    Push(Vec2),
}

impl Change {
    /// Changes a body that is dynamic unless it glides, and whose origin is that of its placement.
    pub fn apply_to_free(self, physics: &mut Physics, handle: RigidBodyHandle) {
        let pose = |it: Placement| {
            Pose::new(physics.local(it.position), Vec2::from_angle(it.rotation).atan2() as f32)
        };
        match self {
            Self::Enable(is_enabled, _) => {
                physics.body_mut(handle).set_enabled(is_enabled);
                physics.body_mut(handle).wake_up(true);
            }
            Self::Glide(to) => physics.glide(handle, pose(to)),
            Self::LetGo => {
                let body = physics.body_mut(handle);
                body.set_body_type(RigidBodyType::Dynamic, true);
                body.set_linvel(Vector::ZERO, true);
            }
            Self::Restart(start) => {
                let start = pose(start);
                let body = physics.body_mut(handle);
                body.set_position(start, true);
                body.set_linvel(Vector::ZERO, true);
                body.set_angvel(0.0, true);
            }
            Self::Push(push) if push != Vec2::ZERO => {
                let (before, heading) = (physics.velocity(handle), push.normalize());
                let across = before - heading * before.dot(heading);
                physics.body_mut(handle).set_linvel(in_metres(across + push), true);
            }
            Self::Push(_) => {}
        }
    }
}
