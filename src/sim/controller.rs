//! How a stickman moves. His body hovers clear of the ground, held up by feet that only look at
//! it, so he takes steps in his stride and has nothing to catch on a joint with.

use kurbo::{Point, Rect, Vec2};
use rapier2d::prelude::{CoefficientCombineRule, ColliderBuilder, RigidBodyHandle};

use super::controls::Controls;
use super::floor::{Floor, STEEPEST_SLOPE, highest_floor};
use super::one_way::LEEWAY;
use super::physics::Physics;
use super::prop_shape::convex;
use super::solidity::Solidity;
use super::units::{DT, GRAVITY, in_metres};
use crate::motifs::{Pose, STICKMAN_HEIGHT, STICKMAN_STRIDE};

/// Units a second.
pub const WALK_SPEED: f64 = 1500.0;
/// The height of a jump with the key held. It takes him onto a mantelpiece, and from two crates onto an awning.
pub const JUMP_HEIGHT: f64 = 840.0;
/// The highest step that he takes: more than a stair of a step block, and less than a whole block.
pub(super) const STEP_HEIGHT: f64 = 96.0;
pub(super) const FOOT_REACH: f64 = 66.0;
const HALF_WIDTH: f64 = 80.0;
/// Slides him off a fixed edge that his feet do not reach. Against a loose prop with a low base
/// it would act as a wedge, and jam the prop on the ground.
const BEVEL: f64 = 22.0;
/// He walks over loose props that are lower than this.
const ANKLE_HEIGHT: f64 = 16.0;
/// Kilograms. Enough to push a stack of crates, and too little to crush a cardboard box.
const MASS: f32 = 12.0;

const GROUND_ACCELERATION: f64 = 14_000.0;
pub(super) const AIR_ACCELERATION: f64 = 8000.0;
const CLIMB_SPEED: f64 = WALK_SPEED * STEEPEST_SLOPE;
/// Gravity pulls him more than a prop, or his jump would feel like one on the moon.
const GRAVITY_SCALE: f64 = 1.6;
/// The gravity scale while he rises after the jump key was let go.
const HOP_GRAVITY_SCALE: f64 = 4.5;

/// Seconds after he leaves an edge in which he can still jump.
const COYOTE_TIME: f64 = 0.1;

/// About his feet: what enters, leaves and touches things.
pub(super) fn body_box() -> Rect {
    Rect::new(-HALF_WIDTH, -STICKMAN_HEIGHT, HALF_WIDTH, 0.0)
}

/// How far he gets in a running jump that lands `rise` higher up.
pub(super) fn jump_length(rise: f64) -> f64 {
    let time_to_fall = |height: f64| (2.0 * height.max(0.0) / (GRAVITY_SCALE * GRAVITY)).sqrt();
    WALK_SPEED * (time_to_fall(JUMP_HEIGHT) + time_to_fall(JUMP_HEIGHT - rise))
}

pub(super) struct Controller {
    body: RigidBodyHandle,
    controls: Controls,
    floor: Option<Floor>,
    /// The speed of the block or support that he last stood on. He keeps it through a jump.
    carried: Vec2,
    faces_left: bool,
    pose: Pose,
    /// Seconds left in which he can jump.
    coyote_time: f64,
    /// Seconds for which he has neither had a floor nor moved up or down.
    wedged: f64,
    /// Cycles of his walk so far.
    phase: f64,
    /// He rises from a push, so the jump key has no say in how high.
    is_thrown: bool,
}

impl Controller {
    pub fn new(physics: &mut Physics, feet: Point) -> Self {
        let body = physics.add_body(physics.body_at(feet).lock_rotations());
        let hulls = [
            (hull(STEP_HEIGHT, BEVEL), Solidity::Fixed),
            (hull(ANKLE_HEIGHT, 1.0), Solidity::Loose),
        ];
        for (outline, meets) in hulls {
            if let Some(shape) = convex(&outline) {
                let hull = ColliderBuilder::new(shape)
                    .mass(MASS / 2.0)
                    .friction(0.0)
                    .friction_combine_rule(CoefficientCombineRule::Min)
                    .collision_groups(Solidity::Stickman.meeting(&[meets]));
                physics.attach(hull, body);
            }
        }
        let (controls, pose) = (Controls::default(), Pose::Idle);
        Self {
            body,
            controls,
            floor: None,
            carried: Vec2::ZERO,
            faces_left: false,
            pose,
            coyote_time: 0.0,
            wedged: 0.0,
            phase: 0.0,
            is_thrown: false,
        }
    }

    pub fn body(&self) -> RigidBodyHandle {
        self.body
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub fn controls_mut(&mut self) -> &mut Controls {
        &mut self.controls
    }

    pub fn floor(&self) -> Option<Floor> {
        self.floor
    }

    pub fn faces_left(&self) -> bool {
        self.faces_left
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Whether he is on a floor, or held up between two steep sides.
    pub fn is_standing(&self) -> bool {
        self.floor.is_some() || self.wedged > 2.5 * DT
    }

    /// The caller gives his body the speed.
    pub fn be_pushed(&mut self, velocity: Vec2) {
        if velocity.y < -1.0 {
            (self.floor, self.coyote_time, self.wedged, self.is_thrown) = (None, 0.0, 0.0, true);
        }
    }

    /// Has him seem to walk the `way` that something else moves him in this step.
    pub fn be_led(&mut self, way: Vec2) {
        if way.x.abs() > 0.1 {
            self.faces_left = way.x < 0.0;
        }
        self.phase += way.hypot() / STICKMAN_STRIDE;
        self.pose = Pose::Walking { phase: self.phase };
    }

    /// Sets his speed for the coming step.
    pub fn steer(&mut self, physics: &mut Physics) {
        let (feet, before) = (physics.position(self.body), physics.velocity(self.body));
        let mut velocity = Vec2::new(self.next_speed(before.x), before.y);
        let carried_before = self.carried;
        self.wedged =
            if self.floor.is_none() && before.y.abs() < 1.0 { self.wedged + DT } else { 0.0 };
        self.coyote_time = if self.is_standing() { COYOTE_TIME } else { self.coyote_time - DT };

        if self.coyote_time > 0.0 && self.controls.take_jump() {
            (self.floor, self.coyote_time, self.wedged) = (None, 0.0, 0.0);
            velocity.y =
                self.carried.y.min(0.0) - (2.0 * GRAVITY_SCALE * GRAVITY * JUMP_HEIGHT).sqrt();
        } else {
            let was_on_floor = self.floor.is_some();
            self.floor = self.find_floor(physics, feet, velocity);
            if let Some(floor) = self.floor {
                self.carried = carrying_speed(floor);
                // He does not slide when a platform starts, stops or turns back.
                velocity.x += if was_on_floor { self.carried.x - carried_before.x } else { 0.0 };
            }
            velocity.y = match self.floor {
                Some(floor) => speed_to_reach(floor, feet.y, velocity.y),
                // The speed of a climb must not launch him from its top.
                None if was_on_floor => velocity.y.max(0.0),
                None => velocity.y,
            };
        }
        self.is_thrown &= velocity.y < 0.0 && self.floor.is_none();
        self.controls.tick();
        self.apply(physics, velocity);
        self.update_pose(before.x + self.carried.x - carried_before.x);
    }

    fn floor_speed(&self) -> f64 {
        self.floor.map_or(self.carried.x, |floor| floor.velocity.x)
    }

    fn next_speed(&self, speed: f64) -> f64 {
        let most = DT * if self.floor.is_some() { GROUND_ACCELERATION } else { AIR_ACCELERATION };
        (self.floor_speed() + self.controls.direction() * WALK_SPEED)
            .clamp(speed - most, speed + most)
    }

    /// The floor under where his feet will be after this step.
    fn find_floor(&self, physics: &Physics, feet: Point, velocity: Vec2) -> Option<Floor> {
        let is_rising = self.floor.is_none() && velocity.y < -1.0;
        let depth = match self.floor {
            Some(_) => STEP_HEIGHT,
            None if is_rising => 0.0,
            None => (velocity.y + GRAVITY_SCALE * GRAVITY * DT) * DT,
        };
        let find = |kinds: &[Solidity], height: f64| {
            let levels = feet.y - height..=feet.y + depth;
            highest_floor(physics, kinds, feet.x + velocity.x * DT, FOOT_REACH, levels)
        };
        let from_above: &[Solidity] = if self.controls.is_dropping() {
            &[Solidity::Loose]
        } else {
            &[Solidity::Loose, Solidity::Support]
        };
        let floors = [find(&[Solidity::Fixed], STEP_HEIGHT + 2.0), find(from_above, LEEWAY)];
        // Only a lift that is faster still can catch him on the way up.
        let holds = |floor: &Floor| !is_rising || carrying_speed(*floor).y <= velocity.y;
        floors.into_iter().flatten().filter(holds).min_by(|a, b| a.level.total_cmp(&b.level))
    }

    fn apply(&self, physics: &mut Physics, velocity: Vec2) {
        let gravity_scale = match self.floor {
            Some(_) => 0.0,
            None if velocity.y < 0.0 && !self.controls.keeps_rising() && !self.is_thrown => {
                HOP_GRAVITY_SCALE
            }
            None => GRAVITY_SCALE,
        };
        let body = physics.body_mut(self.body);
        // Left alone, he falls asleep like any other body.
        let is_active = self.controls.any()
            || velocity.hypot() > 30.0
            || !self.is_standing()
            || self.carried != Vec2::ZERO;
        if is_active || !body.is_sleeping() {
            body.set_gravity_scale(gravity_scale as f32, false);
            body.set_linvel(in_metres(velocity), false);
        }
        if is_active {
            physics.wake_up(self.body);
        }
    }

    fn update_pose(&mut self, speed: f64) {
        if self.controls.direction() != 0.0 {
            self.faces_left = self.controls.direction() < 0.0;
        }
        let speed = (speed - self.floor_speed()).abs();
        self.pose = if !self.is_standing() {
            Pose::Jumping
        } else if speed > 60.0 {
            self.phase += speed * DT / STICKMAN_STRIDE;
            Pose::Walking { phase: self.phase }
        } else {
            self.phase = 0.0;
            Pose::Idle
        };
    }
}

/// What is loose only drags his feet along.
fn carrying_speed(floor: Floor) -> Vec2 {
    if floor.solidity == Solidity::Loose { Vec2::ZERO } else { floor.velocity }
}

fn speed_to_reach(floor: Floor, level: f64, speed: f64) -> f64 {
    let gap = floor.level - level;
    // A gap that rounding could make must not keep him awake.
    let closing = if gap.abs() < 0.25 { 0.0 } else { gap / DT };
    floor.velocity.y + closing.clamp(-CLIMB_SPEED, speed.max(CLIMB_SPEED))
}

/// The outline of his body, about his feet.
fn hull(clearance: f64, bevel: f64) -> Vec<Point> {
    let (top, bottom) = (-STICKMAN_HEIGHT, -clearance);
    let (side, inner) = (HALF_WIDTH, HALF_WIDTH - bevel);
    let right = [(inner, top), (side, top + bevel), (side, bottom - bevel), (inner, bottom)];
    let left = right.into_iter().rev().map(|(x, y)| (-x, y));
    right.into_iter().chain(left).map(Point::from).collect()
}
