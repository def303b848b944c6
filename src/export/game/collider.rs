//! Colliders about an origin.

use kurbo::Point;

use super::Collider;
use crate::prop as authored;

pub(super) fn about(origin: Point, point: Point) -> [f64; 2] {
    [point.x - origin.x, point.y - origin.y]
}

pub fn colliders(convex: &[authored::Collider], origin: Point) -> Vec<Collider> {
    let moved = convex.iter().map(|collider| match collider {
        authored::Collider::Circle(circle) => {
            Collider::Circle { center: about(origin, circle.center), radius: circle.radius }
        }
        polygon => Collider::Polygon {
            points: polygon.points().into_iter().map(|point| about(origin, point)).collect(),
        },
    });
    moved.collect()
}
