//! Colliders as the shapes of a map.

use kurbo::{Affine, Point, Vec2};

use super::map::{Object, Shape};
use super::properties::Properties;
use crate::export::game::{self, Body};
use crate::export::{CornerLimit, Item};
use crate::prop::{Collider, Material};

pub fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

/// The convex parts of ground, land or an area, about its origin.
pub fn own_colliders(item: &Item) -> Vec<Collider> {
    let authored = |collider| match collider {
        game::Collider::Circle { center, radius } => {
            Collider::Circle(kurbo::Circle::new(point(center), radius))
        }
        game::Collider::Polygon { points } => {
            Collider::Polygon(points.into_iter().map(point).collect())
        }
    };
    game::own_colliders(item).into_iter().map(authored).collect()
}

/// `placing` keeps the stage's units, in which the corners are limited. `to_pixels` comes after it,
/// and only scales both ways alike and shifts.
pub fn shapes(
    convex: &[Collider],
    placing: Affine,
    corners: CornerLimit,
    to_pixels: Affine,
) -> Vec<Object> {
    // A mirror turns a polygon the other way round, and a stretch makes one of a circle.
    let placed = convex.iter().cloned().flat_map(|mut collider| {
        collider.transform(placing);
        collider.convex_parts()
    });
    let limited = corners.colliders(game::colliders(&Vec::from_iter(placed), Point::ZERO));
    let shape = |collider| match collider {
        game::Collider::Circle { center, radius } => Object::new(
            to_pixels * (point(center) - Vec2::splat(radius)),
            Shape::Circle { radius: radius * to_pixels.as_coeffs()[0] },
        ),
        game::Collider::Polygon { points } => {
            Object::line(points.into_iter().map(|it| to_pixels * point(it)), true)
        }
    };
    limited.into_iter().map(shape).collect()
}

/// The name that the JSON export gives `body`.
pub fn body_name(body: Body) -> String {
    serde_json::json!(body).as_str().unwrap_or_default().to_owned()
}

/// The properties of a collider. STI's Box2D plug-in reads those without a prefix.
pub fn properties(body: Body, material: Option<Material>) -> Properties {
    let mut properties = Properties::default();
    properties.text("backlot_body", &body_name(body));
    properties.flag("collidable");
    if body == Body::Sensor {
        properties.flag("sensor");
    }
    if let Some(material) = material {
        properties.number("friction", material.friction());
        properties.number("restitution", material.bounce());
    }
    properties
}
