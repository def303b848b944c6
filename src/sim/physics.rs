//! A rapier world, seen in stage units. Rapier works in `f32` metres, here about an origin of
//! the world's own, so that it is as exact far out on a stage as in the middle.

use kurbo::{Line, Point, Rect, Vec2};
use rapier2d::prelude::{
    Aabb, Collider, ColliderBuilder, ColliderHandle, PhysicsWorld, Pose, QueryFilter, RigidBody,
    RigidBodyBuilder, RigidBodyHandle, RigidBodyType, Shape, TypedShape, Vector,
};

use super::one_way::OneWay;
use super::units::{DT, GRAVITY, METRE, in_metres, in_units, metres, units};
use crate::geometry::rings::{ring_of, sides};

pub(super) const TOP_SPEED: f64 = 60.0 * METRE;
/// How far from exact a contact may be.
const SLOP: f64 = 0.5;
/// Contacts with a wider gap are still to come, though the solver already holds them.
const TOUCHING: f64 = 1.0;

pub(super) struct Physics {
    world: PhysicsWorld,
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
        let mut physics = Self { world, origin: origin.round() };
        // Rapier renumbers its islands in its first step that takes time, and panics there if a
        // body was disabled before it.
        physics.step();
        physics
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

    /// Adds a body with one collider.
    pub fn add_solid(
        &mut self,
        body: RigidBodyBuilder,
        collider: ColliderBuilder,
    ) -> RigidBodyHandle {
        self.world.insert(body, collider).0
    }

    /// Adds a body that has no collider yet.
    pub fn add_body(&mut self, body: RigidBodyBuilder) -> RigidBodyHandle {
        self.world.insert_body(body)
    }

    pub fn attach(&mut self, collider: ColliderBuilder, body: RigidBodyHandle) -> ColliderHandle {
        self.world.insert_collider(collider, Some(body))
    }

    /// Replaces all the colliders of `body`.
    pub fn set_colliders(&mut self, body: RigidBodyHandle, colliders: Vec<ColliderBuilder>) {
        for old in self.body(body).colliders().to_vec() {
            self.world.remove_collider(old);
        }
        for collider in colliders {
            self.attach(collider, body);
        }
    }

    pub fn remove(&mut self, body: RigidBodyHandle) {
        self.world.remove_body(body);
    }

    /// The body gets to `pose` in the coming step, and is kinematic from now on.
    pub fn glide(&mut self, body: RigidBodyHandle, pose: Pose) {
        let body = self.body_mut(body);
        body.set_body_type(RigidBodyType::KinematicPositionBased, true);
        // One that is disabled would stay behind, and fling things as it caught up.
        if body.is_enabled() {
            body.set_next_kinematic_position(pose);
        } else {
            body.set_position(pose, false);
        }
    }

    /// Wakes what may rest on something within `area`.
    pub fn wake_within(&mut self, area: Rect) {
        let area = area.inflate(8.0 * TOUCHING, 8.0 * TOUCHING);
        for body in Vec::from_iter(self.near(area).filter_map(Collider::parent)) {
            if self.body(body).is_dynamic() {
                self.wake_up(body);
            }
        }
    }

    /// Rapier counts the collider as changed, whatever is done with it.
    pub fn collider_mut(&mut self, collider: ColliderHandle) -> &mut Collider {
        &mut self.world.colliders[collider]
    }

    pub fn enable(&mut self, collider: ColliderHandle, is_enabled: bool) {
        if self.world.colliders[collider].is_enabled() != is_enabled {
            self.collider_mut(collider).set_enabled(is_enabled);
        }
    }

    pub fn body(&self, body: RigidBodyHandle) -> &RigidBody {
        &self.world.bodies[body]
    }

    /// Rapier counts the body as changed, whatever is done with it.
    pub fn body_mut(&mut self, body: RigidBodyHandle) -> &mut RigidBody {
        &mut self.world.bodies[body]
    }

    pub fn wake_up(&mut self, body: RigidBodyHandle) {
        self.world.wake_up(body, true);
    }

    /// Whether the body has fallen off the stage, and takes no more part.
    pub fn is_gone(&self, body: RigidBodyHandle) -> bool {
        !self.body(body).is_enabled()
    }

    /// In m/s².
    pub fn gravity(&self) -> Vector {
        self.world.gravity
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
        self.world.step_with_events(&OneWay, &());
    }

    /// The points at which colliders touch.
    pub fn contacts(&self) -> impl Iterator<Item = Point> {
        let manifolds = self.world.contact_pairs().flat_map(|pair| pair.solver_manifolds());
        manifolds.map(|manifold| &manifold.data).flat_map(move |data| {
            data.solver_contacts.iter().filter_map(move |contact| {
                let (a, b) = data.solver_contact_world_points(contact, &self.world.bodies);
                (units((b - a).dot(data.normal)) < TOUCHING).then(|| self.on_stage(a.midpoint(b)))
            })
        })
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
