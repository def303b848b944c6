//! What collides, as `CollisionPolygon2D` and `CollisionShape2D` nodes.

use std::mem::discriminant;

use kurbo::{Affine, Circle, Line, Point, Vec2};

use super::scene::{NodeId, Scene};
use super::value::{Property, float, point, points, resource, single, switch};
use crate::export::{CornerLimit, game};
use crate::geometry::rings::{merged, sides};
use crate::geometry::{bounds_of, signed_area};
use crate::prop::{self, rings_of, transformed_parts, without_inner_parts};
use crate::stage::{LEDGE_LEEWAY, is_top};

#[derive(Clone, PartialEq)]
pub enum Collider {
    Circle(Circle),
    /// A position, and convex, clockwise corners about it.
    Polygon(Point, Vec<Point>),
    /// It holds only what comes from above. With the rotation that has its node upright on the stage.
    Ledge(Line, f64),
}

impl Collider {
    /// The colliders of a prop under `transform`, without the inner ones, as in Play.
    pub fn solid(parts: &[prop::Collider], transform: Affine, corners: CornerLimit) -> Vec<Self> {
        let (circles, polygons) = transformed_parts(parts, transform);
        let (circles, polygons) = without_inner_parts(&circles, polygons);
        circles.into_iter().map(Self::Circle).chain(Self::polygons(polygons, corners)).collect()
    }

    /// The outer sides of a prop under `transform` that face up once `to_stage` has been applied too.
    pub fn ledges(parts: &[prop::Collider], transform: Affine, to_stage: Affine) -> Vec<Self> {
        let (circles, polygons) = transformed_parts(parts, transform);
        let faces_up = |side: &Line| {
            let side = to_stage * *side;
            is_top(if to_stage.determinant() < 0.0 { side.reversed() } else { side })
        };
        let outlines = merged(&rings_of(&circles, &polygons));
        let down = to_stage.inverse() * Point::new(0.0, 1.0);
        let tops = outlines.iter().flat_map(|ring| sides(ring)).filter(faces_up);
        tops.map(|side| Self::Ledge(side, (-down.x).atan2(down.y))).collect()
    }

    /// The ledges along the tops of land that is one-way.
    pub fn edges(lines: &[game::Line]) -> Vec<Self> {
        let pairs = lines.iter().flat_map(|line| line.points.array_windows());
        pairs.map(|&[[x0, y0], [x1, y1]]| Self::Ledge(Line::new((x0, y0), (x1, y1)), 0.0)).collect()
    }

    pub fn polygons(convex: Vec<Vec<Point>>, corners: CornerLimit) -> Vec<Self> {
        convex.into_iter().flat_map(|it| corners.split(it)).filter_map(Self::polygon).collect()
    }

    /// Godot tests a polygon's corners and direction in single precision. So each lies about its own
    /// middle, and has no corner so flat that rounding could dent it.
    fn polygon(corners: Vec<Point>) -> Option<Self> {
        let bounds = bounds_of(corners.iter().copied())?;
        let middle = bounds.center().round();
        let rounded = |Vec2 { x, y }| Point::new(single(x).into(), single(y).into());
        let mut corners = Vec::from_iter(corners.into_iter().map(|it| rounded(it - middle)));
        let is_flat = |corners: &[Point], at: usize| {
            let [a, b, c] = [corners.len() - 1, 0, 1].map(|it| corners[(at + it) % corners.len()]);
            (b - a).cross(c - a) <= 1e-5 * (b - a).hypot() * (c - a).hypot()
        };
        while let Some(flat) = (0..corners.len()).find(|at| is_flat(&corners, *at)) {
            corners.remove(flat);
        }
        let reach = bounds.size().max_side().max(1.0);
        (signed_area(&corners) > 1e-6 * reach * reach).then_some(Self::Polygon(middle, corners))
    }

    pub fn position(&self) -> Point {
        match self {
            Self::Circle(circle) => circle.center,
            Self::Polygon(middle, _) => *middle,
            Self::Ledge(side, _) => side.p0,
        }
    }

    pub fn add(&self, scene: &mut Scene, parent: NodeId) -> NodeId {
        let is_polygon = matches!(self, Self::Polygon(..));
        let class = if is_polygon { "CollisionPolygon2D" } else { "CollisionShape2D" };
        scene.add(parent, "Collider", class, self.properties())
    }

    fn properties(&self) -> Vec<Property> {
        let mut properties = vec![("position", point(self.position()))];
        match self {
            Self::Circle(circle) => {
                properties
                    .push(("shape", resource("CircleShape2D", [("radius", float(circle.radius))])));
            }
            Self::Polygon(_, corners) => {
                properties.push(("polygon", points(corners.iter().copied())))
            }
            // One-way collision follows the node's own y axis. If that leaned with a sloping ledge, the
            // ledge would stop what walks into its end.
            Self::Ledge(side, rotation) => properties.extend([
                ("rotation", float(*rotation)),
                (
                    "shape",
                    resource(
                        "SegmentShape2D",
                        [("b", point(Affine::rotate(-rotation) * (side.p1 - side.p0).to_point()))],
                    ),
                ),
                ("one_way_collision", switch(true)),
                ("one_way_collision_margin", float(LEDGE_LEEWAY)),
            ]),
        }
        properties
    }
}

/// The colliders of one body.
pub struct Fitted {
    pub body: NodeId,
    pub colliders: Vec<(NodeId, Collider)>,
}

impl Fitted {
    pub fn new(scene: &mut Scene, body: NodeId, colliders: Vec<Collider>) -> Self {
        Self {
            body,
            colliders: colliders.into_iter().map(|it| (it.add(scene, body), it)).collect(),
        }
    }

    /// Gives the body other colliders in an `instance` of its scene, which is `own`.
    pub fn refit(
        &self,
        own: &Scene,
        scene: &mut Scene,
        instance: NodeId,
        mut wanted: Vec<Collider>,
    ) {
        for (inner, old) in &self.colliders {
            let alike = wanted.iter().position(|it| discriminant(it) == discriminant(old));
            let changes = match alike.map(|place| wanted.remove(place)) {
                Some(new) if new == *old => continue,
                Some(new) => new.properties(),
                None => vec![("disabled", switch(true))],
            };
            let node = scene.inherited(instance, own, *inner);
            scene[node].extend(changes);
        }
        if !wanted.is_empty() {
            let body = scene.inherited(instance, own, self.body);
            scene.reserve_names(body, own, self.body);
            Self::new(scene, body, wanted);
        }
    }
}

pub fn material(friction: f64, bounce: f64) -> Property {
    let properties = [("friction", float(friction)), ("bounce", float(bounce))];
    ("physics_material_override", resource("PhysicsMaterial", properties))
}

/// Godot takes the lesser friction and adds the bounces, so this leaves both to what lands on it.
pub fn ground_material() -> Property {
    material(1.0, 0.0)
}
