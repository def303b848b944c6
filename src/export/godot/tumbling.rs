//! The settings with which a `RigidBody2D` falls, tips and comes to rest as a loose prop does in Play.

use kurbo::{Affine, Circle, Line, Point, Shape as _, Vec2};

use super::value::{Property, float, int, vector};
use crate::geometry::bounds_of;
use crate::geometry::rings::{is_round, merged, sides};
use crate::prop::{Collider, Material, rings_of, transformed_parts, without_inner_parts};

pub struct Tumbling {
    /// The properties of the body.
    pub properties: Vec<Property>,
    /// The longer side of what collides.
    pub size: f64,
}

impl Tumbling {
    /// How convex `parts` tumble under `transform`. Godot would take each one's position for its centre.
    pub fn of(parts: &[Collider], transform: Affine, material: Material) -> Self {
        let (circles, polygons) = transformed_parts(parts, transform);
        let outlines = merged(&rings_of(&circles, &polygons));
        let (circles, polygons) = without_inner_parts(&circles, polygons);
        let (centre, gyration) = centre_and_gyration(&circles, &polygons);
        let properties = vec![
            ("center_of_mass_mode", int(1)),
            ("center_of_mass", vector(centre)),
            ("inertia", float(material.mass() * gyration)),
            ("angular_damp", float(Material::angular_damping(is_round(&outlines)))),
        ];
        let size = bounds_of(outlines.into_iter().flatten()).map_or(0.0, |it| it.size().max_side());
        Self { properties, size }
    }
}

/// The centre of their area, and the mean square of the distance from it.
fn centre_and_gyration(circles: &[Circle], polygons: &[Vec<Point>]) -> (Vec2, f64) {
    // Each piece has its signed area, its centre, and its mean square distance from the origin.
    let discs = circles.iter().map(|it| {
        (it.area(), it.center.to_vec2(), it.center.to_vec2().hypot2() + it.radius * it.radius / 2.0)
    });
    let triangles = polygons.iter().flat_map(|it| sides(it)).map(|Line { p0, p1 }| {
        let (a, b) = (p0.to_vec2(), p1.to_vec2());
        (a.cross(b) / 2.0, (a + b) / 3.0, (a.hypot2() + a.dot(b) + b.hypot2()) / 6.0)
    });
    let (mut area, mut first, mut second) = (0.0, Vec2::ZERO, 0.0);
    for (share, centre, square) in discs.chain(triangles) {
        (area, first, second) = (area + share, first + centre * share, second + square * share);
    }
    let centre = first / area;
    (centre, second / area - centre.hypot2())
}
