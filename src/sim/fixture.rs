//! Ground, a block or a support that rules can hide or move.

use std::sync::Arc;

use kurbo::{Rect, Vec2};
use rapier2d::prelude::{ColliderBuilder, Pose, RigidBodyBuilder, RigidBodyHandle};

use super::changes::Change;
use super::participants::unscaled;
use super::physics::Physics;
use super::prop_shape::PropShape;
use super::solidity::Solidity;
use super::supports::{ledge_collider, ledges};
use super::units::in_metres;
use crate::graph::Asset;
use crate::stage::{Placement, Role};

pub(super) struct Fixture {
    /// The colliders lie where the body started, so its own position is how far it has come from
    /// there. It is fixed until it first glides, and so costs a step nothing.
    body: RigidBodyHandle,
    /// Flipped as its colliders are now.
    start: Placement,
    start_bounds: Rect,
    /// A prop's asset and role, to make its colliders again when it turns round.
    prop: Option<(Arc<Asset>, Role)>,
}

impl Fixture {
    pub fn new(
        physics: &mut Physics,
        colliders: Vec<ColliderBuilder>,
        (start, start_bounds): (Placement, Rect),
        prop: Option<(Arc<Asset>, Role)>,
    ) -> Self {
        let body = physics.add_body(RigidBodyBuilder::fixed());
        physics.set_colliders(body, colliders);
        Self { body, start, start_bounds, prop }
    }

    pub fn body(&self) -> RigidBodyHandle {
        self.body
    }

    pub fn change(&mut self, physics: &mut Physics, change: Change) {
        let to = match change {
            Change::Glide(to) | Change::Restart(to) => to,
            Change::Enable(is_on, _) => return physics.body_mut(self.body).set_enabled(is_on),
            Change::LetGo | Change::Push(_) => return,
        };
        if std::mem::replace(&mut self.start.flip_x, to.flip_x) != to.flip_x
            && let Some((asset, role)) = &self.prop
            && let Ok(shape) = PropShape::new(&asset.prop, to.signed_scale(), false)
        {
            physics.set_colliders(self.body, fixed_colliders(physics, &shape, &self.start, *role));
        }
        let pose = Pose::new(in_metres(to.position - self.start.position), 0.0);
        let (is_gliding, body) = (matches!(change, Change::Glide(_)), physics.body(self.body));
        if body.is_fixed() || !is_gliding {
            let shift = physics.position(self.body) - physics.on_stage(Default::default());
            physics.wake_within(self.start_bounds + shift);
        }
        if is_gliding {
            physics.glide(self.body, pose);
        } else {
            physics.body_mut(self.body).set_position(pose, true);
        }
    }
}

/// The colliders of a block or a support that no animation moves.
pub(super) fn fixed_colliders(
    physics: &Physics,
    shape: &PropShape,
    placement: &Placement,
    role: Role,
) -> Vec<ColliderBuilder> {
    if role == Role::Support {
        let ledges = ledges(shape, unscaled(placement));
        return ledges.map(|it| shape.with_material(ledge_collider(physics, it))).collect();
    }
    let angle = Vec2::from_angle(placement.rotation).atan2() as f32;
    let block = shape.collider().collision_groups(Solidity::Fixed.meeting_all());
    vec![block.translation(physics.local(placement.position)).rotation(angle)]
}
