//! The outlines of colliders, to be drawn over a stage in play.

use kurbo::{BezPath, Rect};

use super::physics::Physics;
use super::solidity::Solidity;
use crate::geometry::touches;

/// The sides of one collider, in stage units, to be stroked.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub path: BezPath,
    pub solidity: Solidity,
    /// False for what is asleep or fixed.
    pub is_awake: bool,
}

pub(super) fn outlines(physics: &Physics, area: Rect) -> impl Iterator<Item = Outline> {
    physics.near(area).filter_map(move |collider| {
        let mut path = BezPath::new();
        for edge in physics.edges(collider, area) {
            if touches(area, Rect::from_points(edge.p0, edge.p1)) {
                if path.current_position() != Some(edge.p0) {
                    path.move_to(edge.p0);
                }
                path.line_to(edge.p1);
            }
        }
        let is_awake = collider.parent().is_some_and(|it| !physics.body(it).is_sleeping());
        (!path.is_empty()).then(|| Outline { path, solidity: Solidity::of(collider), is_awake })
    })
}
