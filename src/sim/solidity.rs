//! The collision groups.

use rapier2d::prelude::{Collider, Group, InteractionGroups, InteractionTestMode};

/// How a collider takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    /// Terrain, and props in the block role.
    Fixed,
    Support,
    Loose,
    Stickman,
}

impl Solidity {
    const ALL: [Self; 4] = [Self::Fixed, Self::Support, Self::Loose, Self::Stickman];

    fn group(self) -> Group {
        Group::from_bits_truncate(1 << self as u32)
    }

    pub(super) fn meeting(self, others: &[Self]) -> InteractionGroups {
        let filter = others.iter().map(|other| other.group()).collect();
        InteractionGroups::new(self.group(), filter, InteractionTestMode::And)
    }

    pub(super) fn meeting_all(self) -> InteractionGroups {
        self.meeting(&Self::ALL)
    }

    pub(super) fn of(collider: &Collider) -> Self {
        let group = collider.collision_groups().memberships;
        Self::ALL.into_iter().find(|it| it.group() == group).unwrap_or(Self::Fixed)
    }
}
