//! How a stickman moves. His body hovers clear of the ground, held up by feet that only look at
//! it, so he takes steps in his stride and has nothing to catch on a joint with.

use kurbo::{Point, Vec2};
use rapier2d::prelude::{CoefficientCombineRule, ColliderBuilder, RigidBodyHandle};

use super::controls::Controls;
use super::floor::{Floor, STEEPEST_SLOPE, highest_floor};
use super::physics::Physics;
use super::physique::Physique;
use super::prop_shape::convex;
use super::solidity::Solidity;
use super::units::{DT, in_metres};
use crate::motifs::{Pose, STICKMAN_STRIDE};
use crate::stage::{LEDGE_LEEWAY, Move};

/// Kilograms. Enough to push a stack of crates, and too little to crush a cardboard box.
const MASS: f32 = 12.0;
/// Seconds after he leaves an edge in which he can still jump.
const COYOTE_TIME: f64 = 0.1;

pub(super) struct Controller {
    body: RigidBodyHandle,
    physique: Physique,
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
    pub fn new(physics: &mut Physics, feet: Point, physique: Physique) -> Self {
        let body = physics.add_body(physics.body_at(feet).lock_rotations());
        let hulls =
            [(physique.hull(), Solidity::Fixed), (physique.pushing_hull(), Solidity::Loose)];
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
            physique,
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

    pub fn physique(&self) -> Physique {
        self.physique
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

    pub fn doing(&self, physics: &Physics) -> Move {
        match self.pose {
            Pose::Idle => Move::Idle,
            Pose::Walking { .. } => Move::Walk,
            Pose::Jumping if physics.velocity(self.body).y < self.carried.y.min(0.0) => Move::Jump,
            Pose::Jumping => Move::Fall,
        }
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

        if self.coyote_time > 0.0 && self.controls.take_jump() && self.physique.gait.jump > 0.0 {
            (self.floor, self.coyote_time, self.wedged) = (None, 0.0, 0.0);
            velocity.y = self.carried.y.min(0.0) - self.physique.jump_speed();
        } else {
            let was_on_floor = self.floor.is_some();
            self.floor = self.find_floor(physics, feet, velocity);
            if let Some(floor) = self.floor {
                self.carried = carrying_speed(floor);
                // He does not slide when a platform starts, stops or turns back.
                velocity.x += if was_on_floor { self.carried.x - carried_before.x } else { 0.0 };
            }
            velocity.y = match self.floor {
                Some(floor) => speed_to_reach(floor, feet.y, velocity.y, self.physique),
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
        let most = DT * self.physique.acceleration(self.floor.is_some());
        (self.floor_speed() + self.controls.direction() * self.physique.gait.speed)
            .clamp(speed - most, speed + most)
    }

    /// The floor under where his feet will be after this step.
    fn find_floor(&self, physics: &Physics, feet: Point, velocity: Vec2) -> Option<Floor> {
        let (step, x) = (self.physique.step_height(), feet.x + velocity.x * DT);
        let is_rising = self.floor.is_none() && velocity.y < -1.0;
        let depth = match self.floor {
            Some(_) => step,
            None if is_rising => 0.0,
            None => (velocity.y + self.physique.gravity() * DT) * DT,
        };
        let find = |kinds: &[Solidity], height: f64| {
            let levels = feet.y - height..=feet.y + depth;
            highest_floor(physics, kinds, x, self.physique.foot_reach(), levels)
        };
        let from_above: &[Solidity] = if self.controls.is_dropping() {
            &[Solidity::Loose]
        } else {
            &[Solidity::Loose, Solidity::Support]
        };
        let floors = [
            find(&[Solidity::Fixed], step + 2.0),
            find(from_above, LEDGE_LEEWAY),
            self.slope_under_corner(physics, Point::new(x, feet.y), depth),
        ];
        // Only a lift that is faster still can catch him on the way up.
        let holds = |floor: &Floor| !is_rising || carrying_speed(*floor).y <= velocity.y;
        floors.into_iter().flatten().filter(holds).min_by(|a, b| a.level.total_cmp(&b.level))
    }

    /// A wide body would scrape a slope that its feet are on, so its lower corners stand on it too.
    fn slope_under_corner(&self, physics: &Physics, feet: Point, depth: f64) -> Option<Floor> {
        let (step, side) = (self.physique.step_height(), self.physique.half_width());
        let find = |x: f64, levels| highest_floor(physics, &[Solidity::Fixed], x, 1.0, levels);
        let most_lift = Some(side * STEEPEST_SLOPE - step).filter(|it| *it > 1.0)?;
        // It must not hang from a ledge by a corner.
        find(feet.x, feet.y - step..=feet.y + depth + most_lift)?;
        let (corner, clearance) = (feet.y - step, step / 8.0);
        let levels = corner - 2.0 * self.physique.climb_speed() * DT..=corner + clearance + depth;
        let under = [2.0 - side, side - 2.0].map(|offset| find(feet.x + offset, levels.clone()));
        let floor = under.into_iter().flatten().min_by(|a, b| a.level.total_cmp(&b.level))?;
        Some(Floor { level: floor.level + step - clearance, ..floor })
    }

    fn apply(&self, physics: &mut Physics, velocity: Vec2) {
        let gravity_scale = match self.floor {
            Some(_) => 0.0,
            None if velocity.y < 0.0 && !self.controls.keeps_rising() && !self.is_thrown => {
                self.physique.hop_gravity_scale()
            }
            None => self.physique.gait.gravity_scale,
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
        } else if speed > 60.0 * self.physique.pace() {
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

fn speed_to_reach(floor: Floor, level: f64, speed: f64, physique: Physique) -> f64 {
    let gap = floor.level - level;
    // A gap that rounding could make must not keep him awake.
    let closing = if gap.abs() < 0.25 { 0.0 } else { gap / DT };
    floor.velocity.y + closing.clamp(-physique.climb_speed(), speed.max(physique.climb_speed()))
}
