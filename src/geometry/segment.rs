//! The control points and directions of a segment, and circular arcs as segments.

use kurbo::{CubicBez, PathSeg, Point, Rect, Vec2};

use super::bounds::with_point;
use super::{angle_between, unit};

/// The control polygon, with points repeated where the segment has fewer than four.
#[inline]
pub fn controls_of(segment: PathSeg) -> [Point; 4] {
    match segment {
        PathSeg::Line(it) => [it.p0, it.p0, it.p1, it.p1],
        PathSeg::Quad(it) => [it.p0, it.p1, it.p1, it.p2],
        PathSeg::Cubic(it) => [it.p0, it.p1, it.p2, it.p3],
    }
}

#[inline]
pub fn control_box(segment: PathSeg) -> Rect {
    let [a, b, c, d] = controls_of(segment);
    with_point(with_point(with_point(Rect::new(a.x, a.y, a.x, a.y), b), c), d)
}

/// The unit directions of travel at the start and the end; zero if the segment is a point.
pub fn end_directions(segment: PathSeg) -> [Vec2; 2] {
    let [a, b, c, d] = controls_of(segment);
    // A handle that all but rests on its node has only rounding errors for a direction.
    let least = 1e-18 * ((b - a).hypot2() + (c - b).hypot2() + (d - c).hypot2());
    [[b - a, c - a, d - a], [d - c, d - b, d - a]]
        .map(|ways| ways.into_iter().find(|it| it.hypot2() > least).map_or(Vec2::ZERO, unit))
}

/// One cubic for the circular arc that leaves `from` and arrives at `to` in these unit directions.
pub fn arc_between(from: Point, [leaving, arriving]: [Vec2; 2], to: Point) -> CubicBez {
    let turn = angle_between(leaving, arriving);
    let reach = from.distance(to) / (3.0 * (turn / 4.0).cos().powi(2));
    CubicBez::new(from, from + leaving * reach, to - arriving * reach, to)
}
