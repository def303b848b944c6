//! Closed polygons, held as lists of their corners.

use std::f64::consts::TAU;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};

use super::signed_area;

const CIRCLE_SIDES: u32 = 48;

/// The outlines of all that clockwise `rings` cover. Those of holes run the other way.
pub fn merged(rings: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let rings: Vec<Vec<[f64; 2]>> =
        rings.iter().map(|ring| ring.iter().map(|p| [p.x, p.y]).collect()).collect();
    let outlines = rings.simplify_shape(FillRule::NonZero).into_iter().flatten();
    outlines.map(|ring| ring.iter().map(|&[x, y]| Point::new(x, y)).collect()).collect()
}

/// The ring keeps its direction, even if it is mirrored.
pub fn transformed(ring: &[Point], transform: Affine) -> Vec<Point> {
    let mut ring: Vec<Point> = ring.iter().map(|&point| transform * point).collect();
    if transform.determinant() < 0.0 {
        ring.reverse();
    }
    ring
}

pub fn ring_of(circle: Circle) -> Vec<Point> {
    let angles = (0..CIRCLE_SIDES).map(|side| TAU * f64::from(side) / f64::from(CIRCLE_SIDES));
    angles.map(|angle| circle.center + Vec2::from_angle(angle) * circle.radius).collect()
}

pub fn sides(ring: &[Point]) -> impl Iterator<Item = Line> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| Line::new(from, to))
}

/// Whether what `outlines` enclose is near enough to a disc to roll.
pub fn is_round(outlines: &[Vec<Point>]) -> bool {
    let area: f64 = outlines.iter().map(|ring| signed_area(ring)).sum();
    let perimeter: f64 = outlines.iter().flat_map(|ring| sides(ring)).map(Line::length).sum();
    // 1 for a circle, 0.95 for an octagon and 0.79 for a square.
    2.0 * TAU * area > 0.94 * perimeter * perimeter
}

/// Clockwise from the top left.
pub fn corners_of(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

/// The ring without the corners that would leave a side shorter than `least`.
pub fn welded(mut ring: Vec<Point>, least: f64) -> Vec<Point> {
    ring.dedup_by(|next, kept| next.distance(*kept) < least);
    while matches!(ring[..], [first, .., last] if first.distance(last) < least) {
        ring.pop();
    }
    ring
}
