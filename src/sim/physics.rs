//! A rapier world, seen in stage units. Rapier works in `f32` metres, here about an origin of
//! the world's own, so that it is as exact far out on a stage as in the middle.

use std::time::Duration;

use kurbo::{Line, Point, Rect, Vec2};
use rapier2d::prelude::{
    Aabb, Collider, ColliderBuilder, Group, InteractionGroups, InteractionTestMode, PhysicsWorld,
    Pose, QueryFilter, RigidBodyBuilder, RigidBodyHandle, Shape, TypedShape, Vector,
};

use super::shapes::{ring_of, sides};
use super::supports::FromAbove;

const STEPS_PER_SECOND: u64 = 120;
pub const TIME_STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND);
/// [`TIME_STEP`] in seconds.
pub(super) const DT: f64 = 1.0 / STEPS_PER_SECOND as f64;
const METRE: f64 = 512.0;
pub(super) const GRAVITY: f64 = 9.81 * METRE;
const TOP_SPEED: f64 = 60.0 * METRE;
/// How far from exact a contact may be.
const SLOP: f64 = 0.5;

/// How a collider takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    /// Terrain, and props in the block role.
    Fixed,
    Support,
    Loose,
    Stickman,
}

impl Solidity {
    const ALL: [Self; 4] = [Self::Fixed, Self::Support, Self::Loose, Self::Stickman];

    fn group(self) -> Group {
        Group::from_bits_truncate(1 << self as u32)
    }

    pub(super) fn meeting(self, others: &[Self]) -> InteractionGroups {
        let filter = others.iter().map(|other| other.group()).collect();
        InteractionGroups::new(self.group(), filter, InteractionTestMode::And)
    }

    pub(super) fn meeting_all(self) -> InteractionGroups {
        self.meeting(&Self::ALL)
    }

    pub(super) fn of(collider: &Collider) -> Self {
        let group = collider.collision_groups().memberships;
        Self::ALL.into_iter().find(|it| it.group() == group).unwrap_or(Self::Fixed)
    }
}

pub(super) fn metres(units: f64) -> f32 {
    (units / METRE) as f32
}

pub(super) fn units(metres: f32) -> f64 {
    f64::from(metres) * METRE
}

pub(super) fn in_metres(vector: Vec2) -> Vector {
    Vector::new(metres(vector.x), metres(vector.y))
}

pub(super) fn in_units(vector: Vector) -> Vec2 {
    Vec2::new(units(vector.x), units(vector.y))
}

pub(super) struct Physics {
    pub world: PhysicsWorld,
    origin: Point,
}

impl Physics {
    pub fn around(origin: Point) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::Y * metres(GRAVITY);
        let parameters = &mut world.integration_parameters;
        parameters.normalized_allowed_linear_error = metres(SLOP);
        parameters.normalized_contact_recycle_distance = metres(10.0 * SLOP);
        parameters.normalized_max_linear_velocity = metres(TOP_SPEED);
        Self { world, origin: origin.round() }
    }

    pub fn local(&self, point: Point) -> Vector {
        in_metres(point - self.origin)
    }

    pub fn on_stage(&self, local: Vector) -> Point {
        self.origin + in_units(local)
    }

    /// A dynamic body that sees contacts a whole step ahead, and so never sinks into anything.
    pub fn body_at(&self, position: Point) -> RigidBodyBuilder {
        let lookahead = metres(TOP_SPEED * DT);
        RigidBodyBuilder::dynamic().translation(self.local(position)).soft_ccd_prediction(lookahead)
    }

    pub fn add_fixed(&mut self, collider: ColliderBuilder) {
        self.world.insert_collider(collider, None);
    }

    pub fn position(&self, body: RigidBodyHandle) -> Point {
        self.on_stage(self.world.bodies[body].translation())
    }

    pub fn velocity(&self, body: RigidBodyHandle) -> Vec2 {
        in_units(self.world.bodies[body].linvel())
    }

    pub fn teleport(&mut self, body: RigidBodyHandle, position: Point) {
        let position = self.local(position);
        let body = &mut self.world.bodies[body];
        body.set_translation(position, true);
        body.set_linvel(Vector::ZERO, true);
    }

    pub fn step(&mut self) {
        self.run_for(DT);
    }

    /// Lets queries see new colliders, while no time passes.
    pub fn refresh(&mut self) {
        self.run_for(0.0);
    }

    fn run_for(&mut self, seconds: f64) {
        self.world.integration_parameters.dt = seconds as f32;
        self.world.step_with_events(&FromAbove, &());
    }

    /// The colliders whose bounds may touch `area`.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = &Collider> {
        let found = self.world.intersect_aabb_conservative(self.aabb(area), QueryFilter::new());
        found.map(|(_, collider)| collider).filter(|collider| collider.is_enabled())
    }

    /// The sides of a collider that may touch `area`, clockwise around what is solid.
    pub fn edges(&self, collider: &Collider, area: Rect) -> Vec<Line> {
        let mut edges = Vec::new();
        self.collect_edges(collider.shape(), collider.position(), &self.aabb(area), &mut edges);
        edges
    }

    fn collect_edges(&self, shape: &dyn Shape, pose: &Pose, area: &Aabb, edges: &mut Vec<Line>) {
        let place = |point: Vector| self.on_stage(pose * point);
        let local_area = || area.transform_by(&pose.inverse());
        match shape.as_typed_shape() {
            TypedShape::Segment(side) => edges.push(Line::new(place(side.a), place(side.b))),
            TypedShape::Ball(ball) => {
                let circle = kurbo::Circle::new(place(Vector::ZERO), units(ball.radius));
                edges.extend(sides(&ring_of(circle)));
            }
            TypedShape::ConvexPolygon(polygon) => {
                edges.extend(sides(&Vec::from_iter(polygon.points().iter().copied().map(place))));
            }
            TypedShape::Polyline(polyline) => {
                for index in polyline.bvh().intersect_aabb(&local_area()) {
                    self.collect_edges(&polyline.segment(index), pose, area, edges);
                }
            }
            TypedShape::Compound(compound) => {
                for index in compound.bvh().intersect_aabb(&local_area()) {
                    let (offset, part) = &compound.shapes()[index as usize];
                    self.collect_edges(&**part, &(pose * offset), area, edges);
                }
            }
            _ => {}
        }
    }

    fn aabb(&self, area: Rect) -> Aabb {
        Aabb::new(self.local(area.origin()), self.local(Point::new(area.x1, area.y1)))
    }
}
