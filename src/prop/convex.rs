//! A prop's convex colliders as circles and polygons, which Play and the exporters make bodies of.

use kurbo::{Affine, Circle, Point, Shape as _};

use super::Collider;
use crate::geometry::convex_parts;
use crate::geometry::rings::{ring_of, sides, transformed};

pub fn rings_of(circles: &[Circle], polygons: &[Vec<Point>]) -> Vec<Vec<Point>> {
    circles.iter().copied().map(ring_of).chain(polygons.iter().cloned()).collect()
}

/// A circle that is squashed becomes a polygon.
pub fn transformed_parts(
    colliders: &[Collider],
    transform: Affine,
) -> (Vec<Circle>, Vec<Vec<Point>>) {
    let [a, b, c, d, ..] = transform.as_coeffs();
    let is_even = (a.abs() - d.abs()).abs() + b.abs() + c.abs() <= 1e-12 * a.abs();
    let (mut circles, mut polygons) = (Vec::new(), Vec::new());
    for collider in colliders {
        match collider {
            Collider::Circle(circle) if is_even => {
                circles.push(Circle::new(transform * circle.center, circle.radius * a.abs()));
            }
            Collider::Circle(circle) => polygons.push(transformed(&ring_of(*circle), transform)),
            polygon => polygons.push(transformed(&polygon.points(), transform)),
        }
    }
    (circles, polygons)
}

/// Most shapes of a drawing are details inside others. They would cost time and add no surface.
pub fn without_inner_parts(
    circles: &[Circle],
    mut polygons: Vec<Vec<Point>>,
) -> (Vec<Circle>, Vec<Vec<Point>>) {
    let mut by_size = circles.to_vec();
    by_size.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    let mut kept: Vec<Circle> = Vec::new();
    for circle in by_size {
        let in_circle =
            |outer: &Circle| outer.center.distance(circle.center) + circle.radius <= outer.radius;
        let in_polygon = |outer: &Vec<Point>| {
            sides(outer).all(|side| {
                (side.p1 - side.p0).cross(circle.center - side.p0) >= circle.radius * side.length()
            })
        };
        if !kept.iter().any(in_circle) && !polygons.iter().any(in_polygon) {
            kept.push(circle);
        }
    }
    polygons.retain(|polygon| !kept.iter().any(|it| polygon.iter().all(|&p| it.contains(p))));
    let joined = convex_parts(&polygons, false);
    let is_simpler = !joined.is_empty() && joined.len() <= polygons.len();
    (kept, if is_simpler { joined } else { polygons })
}
