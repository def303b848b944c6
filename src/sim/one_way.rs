//! Makes the ledges of supports hold what comes from above, and let all else through.

use rapier2d::prelude::{
    ColliderHandle, ColliderSet, ContactModificationContext, PairFilterContext, PhysicsHooks,
    Segment, SolverFlags, Vector,
};

use super::units::metres;
use crate::stage::LEDGE_LEEWAY;

pub(super) struct OneWay;

impl PhysicsHooks for OneWay {
    /// Also keeps the sweep of a fast body from stopping it below a ledge.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (ledge, sign) = ledge_among(pair.colliders, [pair.collider1, pair.collider2])?;
        let body =
            pair.bodies.get(if sign > 0.0 { pair.rigid_body2? } else { pair.rigid_body1? })?;
        let height = (body.center_of_mass() - ledge.a).dot(upwards(ledge));
        (height > -metres(LEDGE_LEEWAY)).then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let colliders = [pair.collider1, pair.collider2];
        let Some((ledge, sign)) = ledge_among(pair.colliders, colliders) else { return };
        let Some(contacts) = pair.rigid_mut() else { return };
        let is_on_top = (*contacts.normal * sign).dot(upwards(ledge)) > 0.5;
        if !is_on_top || contacts.solver_contacts.iter().any(|it| it.dist < -metres(LEDGE_LEEWAY)) {
            contacts.solver_contacts.clear();
        }
    }
}

/// The ledge of a pair, with the sign that makes the pair's normal point away from it.
fn ledge_among(colliders: &ColliderSet, pair: [ColliderHandle; 2]) -> Option<(Segment, f32)> {
    (pair.into_iter().zip([1.0, -1.0])).find_map(|(handle, sign)| {
        let collider = colliders.get(handle)?;
        Some((collider.shape().as_segment()?.transformed(collider.position()), sign))
    })
}

fn upwards(ledge: Segment) -> Vector {
    -(ledge.b - ledge.a).perp().normalize_or_zero()
}
