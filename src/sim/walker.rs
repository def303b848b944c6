//! How a stickman moves. His body hovers clear of the ground, held up by feet that only look at
//! it, so he takes steps in his stride and has nothing to catch on a joint with.

use kurbo::{Point, Vec2};
use rapier2d::prelude::{CoefficientCombineRule, ColliderBuilder, RigidBodyHandle};

use super::footing::{Floor, STEEPEST_SLOPE};
use super::physics::{DT, GRAVITY, Physics, Solidity, in_metres};
use super::shapes::convex;
use super::supports::LEEWAY;
use crate::motifs::{Pose, STICKMAN_HEIGHT, STICKMAN_STRIDE};

/// Units a second.
pub const WALK_SPEED: f64 = 1500.0;
/// With the key held. It takes him onto a mantelpiece, and from two crates onto an awning.
pub const JUMP_HEIGHT: f64 = 840.0;
/// Above a stair of a step block, and below a whole block.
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
/// More than a prop's, or his jump would feel like one on the moon.
const WEIGHT: f64 = 1.6;
/// While he rises after the jump key was let go.
const WEIGHT_OF_A_HOP: f64 = 4.5;

/// Seconds after he leaves an edge in which he can still jump.
const GRACE: f64 = 0.1;
/// Seconds before he lands in which a jump is kept for the landing.
const JUMP_BUFFER: f64 = 0.12;
/// Seconds that he takes to get clear of a support that he drops through.
const DROP: f64 = 0.12;

/// How far he gets in a running jump that lands `rise` higher up.
pub(super) fn jump_length(rise: f64) -> f64 {
    let time_to_fall = |height: f64| (2.0 * height.max(0.0) / (WEIGHT * GRAVITY)).sqrt();
    WALK_SPEED * (time_to_fall(JUMP_HEIGHT) + time_to_fall(JUMP_HEIGHT - rise))
}

/// What he is asked to do.
#[derive(Clone, Copy, Default)]
pub(super) struct Wishes {
    /// From -1, full speed to the left, to 1.
    pub walk: f64,
    pub keeps_rising: bool,
    /// Seconds for which each still counts.
    jump: f64,
    drop: f64,
}

impl Wishes {
    pub fn jump(&mut self) {
        (self.jump, self.keeps_rising) = (JUMP_BUFFER, true);
    }

    pub fn drop_down(&mut self) {
        self.drop = DROP;
    }

    pub fn any(&self) -> bool {
        self.walk != 0.0 || self.jump > 0.0 || self.drop > 0.0
    }
}

pub(super) struct Walker {
    pub body: RigidBodyHandle,
    pub wishes: Wishes,
    pub floor: Option<Floor>,
    pub faces_left: bool,
    pub pose: Pose,
    /// Seconds left in which he can jump.
    grace: f64,
    /// Seconds for which he has neither had a floor nor moved up or down.
    wedged: f64,
    phase: f64,
}

impl Walker {
    pub fn new(physics: &mut Physics, feet: Point) -> Self {
        let body = physics.world.insert_body(physics.body_at(feet).lock_rotations());
        let hulls = [
            (hull(STEP_HEIGHT, BEVEL), Solidity::Fixed),
            (hull(ANKLE_HEIGHT, 1.0), Solidity::Loose),
        ];
        for (outline, meets) in hulls {
            let hull = convex(&outline).map(|shape| {
                ColliderBuilder::new(shape)
                    .mass(MASS / 2.0)
                    .friction(0.0)
                    .friction_combine_rule(CoefficientCombineRule::Min)
                    .collision_groups(Solidity::Stickman.meeting(&[meets]))
            });
            hull.map(|hull| physics.world.insert_collider(hull, Some(body)));
        }
        let (wishes, pose) = (Wishes::default(), Pose::Idle);
        Self {
            body,
            wishes,
            floor: None,
            faces_left: false,
            pose,
            grace: 0.0,
            wedged: 0.0,
            phase: 0.0,
        }
    }

    /// On a floor, or held up between two steep sides.
    pub fn is_standing(&self) -> bool {
        self.floor.is_some() || self.wedged > 2.5 * DT
    }

    /// Sets his speed for the coming step.
    pub fn steer(&mut self, physics: &mut Physics) {
        let (feet, before) = (physics.position(self.body), physics.velocity(self.body));
        let mut velocity = Vec2::new(self.pace(before.x), before.y);
        self.wedged =
            if self.floor.is_none() && before.y.abs() < 1.0 { self.wedged + DT } else { 0.0 };
        self.grace = if self.is_standing() { GRACE } else { self.grace - DT };

        if self.wishes.jump > 0.0 && self.grace > 0.0 {
            (self.floor, self.wishes.jump, self.grace, self.wedged) = (None, 0.0, 0.0, 0.0);
            velocity.y = -(2.0 * WEIGHT * GRAVITY * JUMP_HEIGHT).sqrt();
        } else {
            let was_on_floor = self.floor.is_some();
            self.floor = self.find_floor(physics, feet, velocity);
            velocity.y = match self.floor {
                Some(floor) => speed_to_reach(floor, feet.y, velocity.y),
                // The speed of a climb must not launch him from its top.
                None if was_on_floor => velocity.y.max(0.0),
                None => velocity.y,
            };
        }
        self.wishes.jump -= DT;
        self.wishes.drop -= DT;
        self.apply(physics, velocity);
        self.strike_pose(before.x);
    }

    fn carried(&self) -> f64 {
        self.floor.map_or(0.0, |floor| floor.velocity.x)
    }

    fn pace(&self, speed: f64) -> f64 {
        let most = DT * if self.floor.is_some() { GROUND_ACCELERATION } else { AIR_ACCELERATION };
        (self.carried() + self.wishes.walk * WALK_SPEED).clamp(speed - most, speed + most)
    }

    /// Under where his feet will be after this step.
    fn find_floor(&self, physics: &Physics, feet: Point, velocity: Vec2) -> Option<Floor> {
        let depth = match self.floor {
            Some(_) => STEP_HEIGHT,
            None if velocity.y < -1.0 => return None,
            None => (velocity.y + WEIGHT * GRAVITY * DT) * DT,
        };
        let find = |kinds: &[Solidity], height: f64| {
            let levels = feet.y - height..=feet.y + depth;
            physics.floor(kinds, feet.x + velocity.x * DT, FOOT_REACH, levels)
        };
        let from_above: &[Solidity] = match self.wishes.drop > 0.0 {
            true => &[Solidity::Loose],
            false => &[Solidity::Loose, Solidity::Support],
        };
        let floors = [find(&[Solidity::Fixed], STEP_HEIGHT + 2.0), find(from_above, LEEWAY)];
        floors.into_iter().flatten().min_by(|a, b| a.level.total_cmp(&b.level))
    }

    fn apply(&self, physics: &mut Physics, velocity: Vec2) {
        let weight = match self.floor {
            Some(_) => 0.0,
            None if velocity.y < 0.0 && !self.wishes.keeps_rising => WEIGHT_OF_A_HOP,
            None => WEIGHT,
        };
        let body = &mut physics.world.bodies[self.body];
        // Left alone, he falls asleep like any other body.
        let is_stirred = self.wishes.any() || velocity.hypot() > 30.0 || !self.is_standing();
        if is_stirred || !body.is_sleeping() {
            body.set_gravity_scale(weight as f32, false);
            body.set_linvel(in_metres(velocity), false);
        }
        if is_stirred {
            physics.world.wake_up(self.body, true);
        }
    }

    fn strike_pose(&mut self, speed: f64) {
        if self.wishes.walk != 0.0 {
            self.faces_left = self.wishes.walk < 0.0;
        }
        let speed = (speed - self.carried()).abs();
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

fn speed_to_reach(floor: Floor, level: f64, speed: f64) -> f64 {
    let gap = floor.level - level;
    // A gap that rounding could make must not keep him awake.
    let closing = if gap.abs() < 0.25 { 0.0 } else { gap / DT };
    floor.velocity.y + closing.clamp(-CLIMB_SPEED, speed.max(CLIMB_SPEED))
}

/// About his feet.
fn hull(clearance: f64, bevel: f64) -> Vec<Point> {
    let (top, bottom) = (-STICKMAN_HEIGHT, -clearance);
    let (side, inner) = (HALF_WIDTH, HALF_WIDTH - bevel);
    let right = [(inner, top), (side, top + bevel), (side, bottom - bevel), (inner, bottom)];
    let left = right.into_iter().rev().map(|(x, y)| (-x, y));
    right.into_iter().chain(left).map(Point::from).collect()
}
