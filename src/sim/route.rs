//! Walking a route. A place means the floor at or below it. He gives up a place that he cannot
//! get to, such as one across too wide a gap.

use std::collections::VecDeque;

use kurbo::Point;

use super::controller::Controller;
use super::floor::{FIXTURES, highest_floor};
use super::physics::Physics;
use super::physique::Physique;
use super::solidity::Solidity;
use super::units::DT;

const NEAR_ENOUGH: f64 = 8.0;
/// Seconds without getting nearer, after which he gives up a place.
const GIVE_UP_TIME: f64 = 3.0;
/// Seconds of pushing at something that does not give, before he tries to jump it.
const PUSH_TIME: f64 = 0.15;
/// He jumps for a floor overhead from this far to its side.
const RUN_UP: f64 = 400.0;
const SEARCH_DEPTH: f64 = 65_536.0;

pub(super) struct Route {
    places: VecDeque<Point>,
    leg: Option<Leg>,
}

impl Route {
    pub fn new(places: &[Point]) -> Self {
        Self { places: places.iter().copied().collect(), leg: None }
    }

    pub fn is_finished(&self) -> bool {
        self.leg.is_none() && self.places.is_empty()
    }

    /// Sets his controls for the coming step.
    pub fn follow(&mut self, controller: &mut Controller, physics: &Physics) {
        if self.leg.is_none() {
            self.leg =
                self.places.pop_front().map(|place| Leg::to(place, physics, controller.physique()));
        }
        if self.leg.take_if(|leg| !leg.follow(controller, physics)).is_some() {
            controller.controls_mut().walk(0.0);
        }
    }
}

/// The level of the floor that a place means.
pub(super) fn level_of(place: Point, physics: &Physics, physique: Physique) -> Option<f64> {
    let below = |top: f64| {
        highest_floor(
            physics,
            &FIXTURES,
            place.x,
            physique.foot_reach(),
            top..=place.y + SEARCH_DEPTH,
        )
    };
    // A place inside the ground means its surface.
    let floor =
        below(place.y - physique.step_height()).or_else(|| below(place.y - physique.size.height));
    floor.map(|floor| floor.level)
}

/// The way to one place.
struct Leg {
    x: f64,
    /// The level of the place's floor, if it has one.
    level: Option<f64>,
    /// Where the jump that he is in must end.
    landing: Option<f64>,
    nearest: f64,
    seconds_no_nearer: f64,
    seconds_blocked: f64,
}

/// How the place lies from where he is now.
#[derive(Clone, Copy)]
struct Bearing {
    feet: Point,
    /// How far it is to the side.
    distance: f64,
    /// -1 for left, and 1 for right.
    direction: f64,
    /// How far its floor is above his feet.
    rise: f64,
}

impl Leg {
    fn to(place: Point, physics: &Physics, physique: Physique) -> Self {
        Self {
            x: place.x,
            level: level_of(place, physics, physique),
            landing: None,
            nearest: f64::INFINITY,
            seconds_no_nearer: 0.0,
            seconds_blocked: 0.0,
        }
    }

    /// Returns false once he is there, or has given up.
    fn follow(&mut self, controller: &mut Controller, physics: &Physics) -> bool {
        let feet = physics.position(controller.body());
        let bearing = Bearing {
            feet,
            distance: (self.x - feet.x).abs(),
            direction: (self.x - feet.x).signum(),
            rise: self.level.map_or(0.0, |level| feet.y - level),
        };
        self.seconds_no_nearer += DT;
        if controller.is_standing() {
            let distance = bearing.distance + bearing.rise.abs() / 4.0;
            if distance < self.nearest - NEAR_ENOUGH {
                (self.nearest, self.seconds_no_nearer) = (distance, 0.0);
            }
            self.landing = None;
            if !self.choose_move(controller, physics, bearing) {
                return false;
            }
        }
        let pace = pace_to_cover(self.landing.unwrap_or(self.x) - feet.x, controller.physique());
        controller.controls_mut().walk(pace);
        self.seconds_no_nearer < GIVE_UP_TIME
    }

    fn choose_move(
        &mut self,
        controller: &mut Controller,
        physics: &Physics,
        bearing: Bearing,
    ) -> bool {
        let physique = controller.physique();
        let Bearing { feet, distance, direction, rise } = bearing;
        let is_overhead = rise > physique.step_height() + distance;
        if is_overhead && distance < RUN_UP {
            let in_reach = feet.y - physique.gait.jump..=feet.y - physique.step_height();
            if highest_floor(physics, &FIXTURES, self.x, physique.foot_reach(), in_reach).is_some()
            {
                controller.controls_mut().jump();
                return true;
            }
        }
        if distance < NEAR_ENOUGH {
            let is_on_support =
                controller.floor().is_some_and(|it| it.solidity == Solidity::Support);
            let goes_down = rise < -physique.step_height() && is_on_support;
            if goes_down {
                controller.controls_mut().drop_down();
            }
            return goes_down;
        }

        let is_blocked = physics.velocity(controller.body()).x * direction < 30.0;
        self.seconds_blocked = if is_blocked { self.seconds_blocked + DT } else { 0.0 };
        if self.seconds_blocked > PUSH_TIME {
            self.seconds_blocked = 0.0;
            controller.controls_mut().jump();
        }
        self.cross_gap(controller, physics, bearing)
    }

    /// At an edge, he steps down if that is his way, and else jumps. False if he can do neither.
    fn cross_gap(
        &mut self,
        controller: &mut Controller,
        physics: &Physics,
        bearing: Bearing,
    ) -> bool {
        let physique = controller.physique();
        let Bearing { feet, distance, direction, rise } = bearing;
        let level_at = |ahead: f64, height: f64, depth: f64| {
            let (x, levels) = (feet.x + direction * ahead, feet.y - height..=feet.y + depth);
            highest_floor(physics, &FIXTURES, x, physique.foot_reach() / 2.0, levels)
                .map(|floor| floor.level)
        };
        // He looks far enough ahead to stop.
        let ahead = distance.min(2.0 * physique.foot_reach());
        let harmless_drop = (physique.gait.jump / 2.0).max(physique.step_height() - rise);
        if level_at(ahead, physique.size.height, 2.0 * physique.step_height()).is_some() {
            return true;
        }
        let reach = distance.min(physique.jump_length(-physique.gait.jump));
        let spots = (0..).map(|n| reach - f64::from(n) * physique.foot_reach() / 2.0);
        let landing = spots.take_while(|spot| *spot > ahead).find(|&spot| {
            level_at(spot, physique.gait.jump, harmless_drop)
                .is_some_and(|level| spot < 0.9 * physique.jump_length(feet.y - level))
        });
        let is_floor_below = |ahead: f64| level_at(ahead, 0.0, harmless_drop).is_some();
        // He drifts as he falls, so the floor below must go on for some way.
        let can_step_down = (1..=8).all(|n| is_floor_below(distance.min(ahead * f64::from(n))));
        match landing {
            Some(spot) if !can_step_down => {
                self.landing = Some(feet.x + direction * spot);
                controller.controls_mut().jump();
                true
            }
            _ => {
                self.level.is_some() && level_at(ahead, 0.0, SEARCH_DEPTH).is_some()
                    || can_step_down
            }
        }
    }
}

/// The fastest walk, from -1 to 1, that still lets him stop in time.
fn pace_to_cover(distance: f64, physique: Physique) -> f64 {
    let speed =
        (physique.acceleration(false) * distance.abs()).sqrt().min(distance.abs() / (2.0 * DT));
    if distance.abs() < 1.0 {
        0.0
    } else {
        (speed / physique.gait.speed).min(1.0).copysign(distance)
    }
}
