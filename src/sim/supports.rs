//! The ledges of a prop that can be stood on. Each is a one-way collider.

use kurbo::{Affine, Line};
use rapier2d::prelude::{ActiveHooks, ColliderBuilder};

use super::physics::Physics;
use super::prop_shape::PropShape;
use super::solidity::Solidity;
use crate::stage::is_top;

/// The sides that face up, from left to right.
pub(super) fn ledges(shape: &PropShape, transform: Affine) -> impl Iterator<Item = Line> {
    let all = shape.outer_sides().map(move |side| transform * side);
    all.filter(|side| is_top(*side))
}

pub(super) fn ledge_collider(physics: &Physics, ledge: Line) -> ColliderBuilder {
    as_ledge(ColliderBuilder::segment(physics.local(ledge.p0), physics.local(ledge.p1)))
}

pub(super) fn as_ledge(segment: ColliderBuilder) -> ColliderBuilder {
    segment
        .collision_groups(Solidity::Support.meeting(&[Solidity::Loose]))
        .active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS | ActiveHooks::MODIFY_SOLVER_CONTACTS)
}
