//! The collision shape of a prop, at the scale that it is placed at.

use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};
use rapier2d::prelude::{
    CoefficientCombineRule, ColliderBuilder, MassProperties, Pose, SharedShape,
};

use super::cover::{cover, with_fewer_corners};
use super::units::{in_metres, metres};
use crate::geometry::rings::{is_round, merged, sides, welded};
use crate::geometry::{bounds_of, convex_hull, signed_area, union_of};
use crate::prop::{Material, Prop, rings_of, transformed_parts, without_inner_parts};

/// Thinner parts are padded to this, as the solver cannot tell their two sides apart.
const THINNEST: f64 = 1.0;
/// Beyond this, `f32` cannot place a corner within a unit.
pub(super) const LARGEST: f64 = 1e7;
pub(super) const SMALLEST: f64 = 1e-3;
/// In a crowd, a loose drawing of more convex parts than this is simplified.
const FEW_PARTS: usize = 8;
/// How far a simplified shape may reach beyond the drawing: in units, and as a share of its size.
const MOST_ADDED: f64 = 8.0;
const MOST_SHARE_ADDED: f64 = 1.0 / 16.0;
/// How much of the drawing a simplified shape may leave out, as a share of what it may add.
const SHARE_LOST: f64 = 1.0 / 32.0;

/// A prop's collision shape about its origin, scaled and flipped but not yet turned.
pub(super) struct PropShape {
    shape: SharedShape,
    /// The mass of the exact shape, if `shape` is simplified.
    exact_mass: Option<MassProperties>,
    outlines: Vec<Vec<Point>>,
    bounds: Rect,
    material: Material,
    is_round: bool,
}

impl PropShape {
    /// The error says why the prop cannot collide.
    pub fn new(prop: &Prop, scale: Vec2, is_in_a_crowd: bool) -> Result<Self, &'static str> {
        let transform =
            Affine::scale_non_uniform(scale.x, scale.y).pre_translate(-prop.info.origin.to_vec2());
        let (circles, polygons) = transformed_parts(&prop.play_colliders(), transform);
        if circles.is_empty() && polygons.is_empty() {
            return Err(if prop.info.colliders.is_empty() {
                "it has no closed shape with an area"
            } else {
                "its collision shapes have no area"
            });
        }
        let rings = rings_of(&circles, &polygons);
        let bounds = union_of(rings.iter().filter_map(|ring| bounds_of(ring.iter().copied())))
            .filter(|bounds| bounds.union_pt(Point::ZERO).size().max_side() < LARGEST)
            .ok_or("it is too large")?;
        if bounds.size().max_side() < SMALLEST {
            return Err("it is too small");
        }

        let (circles, polygons) = without_inner_parts(&circles, polygons);
        let mut shape = solid(&circles, &polygons).ok_or("it is too small")?;
        let mut exact_mass = None;
        let may_simplify = is_in_a_crowd && prop.info.colliders.is_empty();
        if may_simplify
            && polygons.len() > FEW_PARTS
            && let Some(simple) = solid(&circles, &simplified(&polygons, bounds.size().max_side()))
        {
            let mut mass = std::mem::replace(&mut shape, simple).mass_properties(1.0);
            mass.set_mass(prop.info.material.mass() as f32, true);
            exact_mass = Some(mass);
        }
        let (outlines, material) = (merged(&rings), prop.info.material);
        let is_round = is_round(&outlines);
        Ok(Self { shape, exact_mass, outlines, bounds, material, is_round })
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn is_round(&self) -> bool {
        self.is_round
    }

    /// The sides around the whole, without the joints between its parts.
    pub fn outer_sides(&self) -> impl Iterator<Item = Line> {
        self.outlines.iter().flat_map(|ring| sides(ring))
    }

    pub fn collider(&self) -> ColliderBuilder {
        let collider = self.with_material(ColliderBuilder::new(self.shape.clone()));
        match self.exact_mass {
            Some(mass) => collider.mass_properties(mass),
            None => collider,
        }
    }

    pub fn mass_properties(&self) -> MassProperties {
        self.collider().build().mass_properties()
    }

    /// Gives another collider the prop's mass, friction and bounce.
    pub fn with_material(&self, collider: ColliderBuilder) -> ColliderBuilder {
        collider
            .mass(self.material.mass() as f32)
            .friction(self.material.friction() as f32)
            .restitution(self.material.bounce() as f32)
            .restitution_combine_rule(CoefficientCombineRule::Max)
    }
}

pub(super) fn solid(circles: &[Circle], polygons: &[Vec<Point>]) -> Option<SharedShape> {
    let balls = circles.iter().map(|circle| {
        let at = Pose::from_translation(in_metres(circle.center.to_vec2()));
        (at, SharedShape::ball(metres(circle.radius.max(THINNEST))))
    });
    let hulls = polygons.iter().filter_map(|it| Some((Pose::IDENTITY, convex(&padded(it))?)));
    let parts: Vec<_> = balls.chain(hulls).collect();
    match &parts[..] {
        [] => None,
        [(at, only)] if *at == Pose::IDENTITY => Some(only.clone()),
        _ => Some(SharedShape::compound(parts)),
    }
}

fn simplified(polygons: &[Vec<Point>], size: f64) -> Vec<Vec<Point>> {
    let tolerance = MOST_ADDED.min(MOST_SHARE_ADDED * size);
    let hulls = cover(polygons, tolerance);
    hulls.iter().map(|hull| with_fewer_corners(hull, SHARE_LOST * tolerance)).collect()
}

fn padded(polygon: &[Point]) -> Vec<Point> {
    let longest = bounds_of(polygon.iter().copied()).map_or(0.0, |it| it.size().max_side());
    if signed_area(polygon) > THINNEST * longest {
        return polygon.to_vec();
    }
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(Vec2::from);
    convex_hull(polygon.iter().flat_map(|&point| corners.map(|it| point + it * THINNEST)))
}

/// `polygon` is convex and clockwise.
pub(super) fn convex(polygon: &[Point]) -> Option<SharedShape> {
    // Corners that nearly coincide would give a side that faces anywhere.
    let corners = welded(polygon.to_vec(), THINNEST / 8.0);
    let corners = corners.iter().map(|corner| in_metres(corner.to_vec2()));
    SharedShape::convex_polyline_unmodified(corners.collect())
}
