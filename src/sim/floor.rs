//! Finding what a stickman can stand on.

use std::ops::RangeInclusive;

use kurbo::{Line, Point, Rect, Vec2};

use super::physics::Physics;
use super::solidity::Solidity;
use super::units::in_units;

/// The steepest slope that he can stand on, as rise over run: 50 degrees.
pub(super) const STEEPEST_SLOPE: f64 = 1.2;
/// The floors that never move.
pub(super) const FIXTURES: [Solidity; 2] = [Solidity::Fixed, Solidity::Support];

#[derive(Clone, Copy)]
pub(super) struct Floor {
    /// The y of feet that stand on it.
    pub level: f64,
    pub solidity: Solidity,
    pub velocity: Vec2,
}

/// The highest floor of these kinds, within `reach` of `x` and between two levels.
pub(super) fn highest_floor(
    physics: &Physics,
    kinds: &[Solidity],
    x: f64,
    reach: f64,
    levels: RangeInclusive<f64>,
) -> Option<Floor> {
    let top = levels.start() - reach * STEEPEST_SLOPE;
    let area = Rect::new(x - reach, top, x + reach, *levels.end());
    let colliders = physics.near(area).filter(|it| kinds.contains(&Solidity::of(it)));
    let floors = colliders.filter_map(|collider| {
        let solidity = Solidity::of(collider);
        let level = (physics.edges(collider, area).into_iter())
            .filter_map(|edge| level_on(edge, x, reach, solidity))
            .filter(|level| levels.contains(level))
            .reduce(f64::min)?;
        let velocity = collider.parent().map_or(Vec2::ZERO, |body| {
            let body = physics.body(body);
            in_units(body.velocity_at_point(physics.local(Point::new(x, level))))
        });
        Some(Floor { level, solidity, velocity })
    });
    floors.min_by(|a, b| a.level.total_cmp(&b.level))
}

fn level_on(Line { p0, p1 }: Line, x: f64, reach: f64, solidity: Solidity) -> Option<f64> {
    let (left, right, along) = (p0.x.max(x - reach), p1.x.min(x + reach), p1 - p0);
    if left > right || along.y.abs() >= STEEPEST_SLOPE * along.x {
        return None;
    }
    let at = |x: f64| p0.y + (x - p0.x) * along.y / along.x;
    let highest = at(left).min(at(right));
    // On a slope he stands at the level of his middle; but his legs collide with what is loose.
    Some(if solidity == Solidity::Loose { highest } else { highest.max(at(x)) })
}
