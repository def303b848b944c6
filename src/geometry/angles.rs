//! Directions that are exact where a user expects them to be.

use kurbo::{Affine, Point, Vec2};

use super::unit;

/// `to`, turned about `from` to a multiple of 15°.
pub fn at_round_angle(from: Point, to: Point) -> Point {
    let angle = ((to - from).atan2().to_degrees() / 15.0).round() * 15.0;
    let way = direction(angle);
    from + way * way.dot(to - from)
}

/// `to`, moved outwards to the corner of a square that has `from` as its opposite corner.
pub fn on_diagonal(from: Point, to: Point) -> Point {
    let way = to - from;
    let side = way.x.abs().max(way.y.abs());
    from + Vec2::new(side.copysign(way.x), side.copysign(way.y))
}

/// The unit vector at an angle; exact at right angles and on the diagonals.
pub fn direction(degrees: f64) -> Vec2 {
    let way = Vec2::from_angle(degrees.to_radians());
    if degrees % 45.0 == 0.0 { unit(way.round()) + Vec2::ZERO } else { way }
}

/// Where `transform` takes a point, and a direction in radians that starts there.
pub fn carried(transform: Affine, point: Point, angle: f64) -> (Point, f64) {
    let direction = transform.with_translation(Vec2::ZERO) * Vec2::from_angle(angle).to_point();
    (transform * point, direction.to_vec2().atan2())
}

/// The shorter turn from one direction to another, in radians, clockwise.
pub fn angle_between(from: Vec2, to: Vec2) -> f64 {
    from.cross(to).atan2(from.dot(to))
}
