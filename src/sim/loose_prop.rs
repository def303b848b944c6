//! A prop in play that falls and can be pushed about.

use std::sync::Arc;

use rapier2d::prelude::RigidBodyHandle;

use super::changes::Change;
use super::physics::Physics;
use super::prop_shape::PropShape;
use super::rolling::RollingResistance;
use super::solidity::Solidity;
use super::sounds::{Blows, Sounds};
use crate::document::Id;
use crate::graph::{Asset, Visual, visual_of};
use crate::stage::{PlacedAnimation, Placement};

/// How far below everything its fall ends. That is 128 m, or five seconds of falling.
const KILL_DEPTH: f64 = 65_536.0;

pub(super) struct LooseProp {
    id: Id,
    body: RigidBodyHandle,
    asset: Arc<Asset>,
    visual: Arc<dyn Visual>,
    start: Placement,
    resistance: RollingResistance,
    blows: Option<Box<Blows>>,
}

impl LooseProp {
    pub fn new(
        id: Id,
        body: RigidBodyHandle,
        asset: Arc<Asset>,
        start: Placement,
        shape: &PropShape,
    ) -> Self {
        let (visual, resistance) = (asset.visual.clone(), RollingResistance::new(shape));
        let blows = Blows::of(&asset.prop).map(Box::new);
        Self { id, body, asset, visual, start, resistance, blows }
    }

    pub fn play(&mut self, animation: Option<&Arc<PlacedAnimation>>) {
        self.visual = visual_of(&self.asset, animation);
    }

    pub fn visual(&self) -> &Arc<dyn Visual> {
        &self.visual
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn body(&self) -> RigidBodyHandle {
        self.body
    }

    pub fn asset(&self) -> &Asset {
        &self.asset
    }

    pub fn placement(&self, physics: &Physics) -> Placement {
        let rotation = physics.body(self.body).rotation().angle().into();
        Placement { position: physics.position(self.body), rotation, ..self.start }
    }

    pub fn is_gone(&self, physics: &Physics) -> bool {
        physics.is_gone(self.body)
    }

    pub fn is_at_rest(&self, physics: &Physics) -> bool {
        physics.body(self.body).is_sleeping() || self.is_gone(physics)
    }

    /// One that is gone counts, as it may have gone in the last step.
    pub fn may_have_moved(&self, physics: &Physics) -> bool {
        !physics.body(self.body).is_sleeping() || self.is_gone(physics)
    }

    /// The colliders of one that is jointed are not its own to flip.
    pub fn change(&mut self, physics: &mut Physics, change: Change, is_jointed: bool) {
        if let Change::Glide(to) | Change::Restart(to) = change
            && std::mem::replace(&mut self.start.flip_x, to.flip_x) != to.flip_x
            && !is_jointed
            && let Ok(shape) = PropShape::new(&self.asset.prop, to.signed_scale(), false)
        {
            let collider = shape.collider().collision_groups(Solidity::Loose.meeting_all());
            physics.set_colliders(self.body, vec![collider]);
        }
        change.apply_to_free(physics, self.body);
    }

    pub fn before_step(&mut self, physics: &mut Physics) {
        let body = physics.body(self.body);
        let damping = self.resistance.update(body);
        if damping != body.angular_damping() {
            physics.body_mut(self.body).set_angular_damping(damping);
        }
    }

    pub fn make_sounds(&mut self, physics: &Physics, is_held: bool, sounds: &mut Sounds) {
        if let Some(blows) = &mut self.blows {
            blows.follow(physics.position(self.body), physics.velocity(self.body), is_held, sounds);
        }
    }

    /// Takes it out of play if it has fallen far below `bottom`.
    pub fn end_fall(&self, physics: &mut Physics, bottom: f64) {
        if physics.position(self.body).y > bottom + KILL_DEPTH && !self.is_gone(physics) {
            physics.body_mut(self.body).set_enabled(false);
        }
    }
}
