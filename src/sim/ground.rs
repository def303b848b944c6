//! The ground of a region, as the outline of all its blocks and land, which has no joints to catch on.

use kurbo::{Line, Point, Rect};
use rapier2d::prelude::{CoefficientCombineRule, ColliderBuilder};

use super::physics::Physics;
use super::solidity::Solidity;
use super::supports::ledge_collider;
use crate::geometry::rings::{merged, sides};
use crate::stage::is_top;

/// Contacts with longer sides of the ground would be less exact.
const LONGEST_SIDE: f64 = 4096.0;
const MOST_SEGMENTS: f64 = 4096.0;

pub(super) fn ground_colliders(physics: &Physics, blocks: &[Vec<Point>]) -> Vec<ColliderBuilder> {
    let mut colliders = Vec::new();
    for outline in merged(blocks) {
        let corners = sides(&outline).flat_map(starts_of_segments);
        let mut corners: Vec<_> = corners.map(|corner| physics.local(corner)).collect();
        corners.dedup();
        let count = corners.len() as u32;
        if count >= 3 {
            let sides = (0..count).map(|corner| [corner, (corner + 1) % count]).collect();
            let collider = as_ground(ColliderBuilder::oriented_polyline(corners, Some(sides)));
            colliders.push(collider.collision_groups(Solidity::Fixed.meeting_all()));
        }
    }
    colliders
}

pub(super) fn one_way_colliders(physics: &Physics, rings: &[Vec<Point>]) -> Vec<ColliderBuilder> {
    let mut colliders = Vec::new();
    for ring in rings {
        let corners = Vec::from_iter(sides(ring).flat_map(starts_of_segments));
        for top in sides(&corners).filter(|side| is_top(*side)) {
            if physics.local(top.p0) != physics.local(top.p1) {
                colliders.push(as_ground(ledge_collider(physics, top)));
            }
        }
    }
    colliders
}

/// Gives a collider values that leave friction and bounce to the material of the prop on it.
fn as_ground(collider: ColliderBuilder) -> ColliderBuilder {
    collider.friction(1.0).friction_combine_rule(CoefficientCombineRule::Min)
}

fn starts_of_segments(side: Line) -> impl Iterator<Item = Point> {
    let count = (side.length() / LONGEST_SIDE).ceil().min(MOST_SEGMENTS);
    (0..count as u32).map(move |segment| side.p0.lerp(side.p1, f64::from(segment) / count))
}

/// The level of the surface above `probe`, if that point is inside the ground. No ground lies above
/// `top`, and the physics must hold nothing else yet.
pub(super) fn surface_above(physics: &Physics, probe: Point, top: f64) -> Option<f64> {
    let above = Rect::new(probe.x - 1.0, top - 1.0, probe.x + 1.0, probe.y);
    let edges = physics.near(above).flat_map(|it| physics.edges(it, above));
    let crossings = edges.filter_map(|Line { p0, p1 }| {
        let level = p0.lerp(p1, (probe.x - p0.x) / (p1.x - p0.x)).y;
        let crosses = (p0.x <= probe.x) != (p1.x <= probe.x) && level < probe.y;
        crosses.then_some((level, p0.x < p1.x))
    });
    let (level, faces_up) = crossings.max_by(|a, b| a.0.total_cmp(&b.0))?;
    faces_up.then_some(level)
}
