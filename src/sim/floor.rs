//! Finding what a stickman can stand on.

use std::iter::successors;
use std::ops::RangeInclusive;

use kurbo::{Line, Point, Rect, Vec2};
use rapier2d::prelude::Collider;

use super::physics::Physics;
use super::solidity::Solidity;
use super::units::in_units;

/// The steepest slope that he can stand on, as rise over run: 50 degrees.
pub(super) const STEEPEST_SLOPE: f64 = 1.2;
/// Edges that turn by less than this, as a tangent, are of one curve: 14 degrees.
const SMOOTH: f64 = 0.25;
/// The floors that nothing can push.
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
    let mut edges = Vec::new();
    for collider in colliders {
        edges.extend(physics.edges(collider, area).into_iter().map(|edge| (edge, collider)));
    }
    let is_fixture = |it: &&(Line, &Collider)| FIXTURES.contains(&Solidity::of(it.1));
    let passed_over =
        rest_of_curves(&Vec::from_iter(edges.iter().filter(is_fixture).map(|it| it.0)), x);
    let floors =
        edges.iter().filter(|it| !passed_over.contains(&it.0)).filter_map(|(edge, collider)| {
            let level = level_on(*edge, x, reach, Solidity::of(collider))?;
            levels.contains(&level).then_some((level, *collider))
        });
    let (level, collider) = floors.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let velocity = collider.parent().map_or(Vec2::ZERO, |body| {
        let body = physics.body(body);
        in_units(body.velocity_at_point(physics.local(Point::new(x, level))))
    });
    Some(Floor { level, solidity: Solidity::of(collider), velocity })
}

/// The edges that carry on smoothly from one that is under `x`. They are no steps to stand on, and
/// would hold him above the crest of a hill.
fn rest_of_curves(edges: &[Line], x: f64) -> Vec<Line> {
    let leads_to = |a: &Line, b: &Line| {
        let (from, to) = (a.p1 - a.p0, b.p1 - b.p0);
        a.p1 == b.p0
            && is_gentle(*a)
            && is_gentle(*b)
            && from.cross(to).abs() < SMOOTH * from.dot(to)
    };
    let mut rest = Vec::new();
    for under in edges.iter().filter(|edge| (edge.p0.x..edge.p1.x).contains(&x)) {
        let after = |a: &&Line| edges.iter().find(|b| leads_to(a, b));
        let before = |b: &&Line| edges.iter().find(|a| leads_to(a, b));
        rest.extend(successors(after(&under), after).chain(successors(before(&under), before)));
    }
    rest
}

/// Whether it faces up, and is not too steep to stand on.
fn is_gentle(Line { p0, p1 }: Line) -> bool {
    (p1.y - p0.y).abs() < STEEPEST_SLOPE * (p1.x - p0.x)
}

fn level_on(edge @ Line { p0, p1 }: Line, x: f64, reach: f64, solidity: Solidity) -> Option<f64> {
    let (left, right, along) = (p0.x.max(x - reach), p1.x.min(x + reach), p1 - p0);
    if left > right || !is_gentle(edge) {
        return None;
    }
    let at = |x: f64| p0.y + (x - p0.x) * along.y / along.x;
    let highest = at(left).min(at(right));
    // On a slope he stands at the level of his middle; but his legs collide with what is loose.
    Some(if solidity == Solidity::Loose { highest } else { highest.max(at(x)) })
}
