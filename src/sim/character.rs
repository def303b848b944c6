//! A stickman or the user's own player in play, who follows his route until the player takes over.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};
use rapier2d::prelude::RigidBodyHandle;

use super::changes::Change;
use super::controller::Controller;
use super::controls::Controls;
use super::costume::Costume;
use super::physics::Physics;
use super::physique::Physique;
use super::route::Route;
use super::sounds::Sounds;
use crate::document::Id;
use crate::graph::Visual;
use crate::motifs::{Pose, STICKMAN_BOUNDS};
use crate::stage::{Move, Placement};

/// How far below everything his fall ends. It is less than for a prop, as the player is waiting.
const KILL_DEPTH: f64 = 6000.0;
const MOST_EARLIER_STARTS: usize = 8;

pub(super) struct Character {
    id: Id,
    controller: Controller,
    /// `None` for a stickman.
    costume: Option<Box<Costume>>,
    route: Route,
    /// Whether the player has taken over from his route.
    is_played: bool,
    start: Point,
    /// Whether he has stood since he was last at the start. If not, he would fall from it for ever.
    has_stood: bool,
    /// Where he started before, latest last, for when the start has no floor.
    earlier_starts: Vec<Point>,
    times_put: u64,
}

impl Character {
    pub fn new(
        id: Id,
        physics: &mut Physics,
        start: Point,
        route: &[Point],
        costume: Option<Box<Costume>>,
    ) -> Self {
        let physique = costume.as_ref().map_or(Physique::STICKMAN, |it| it.physique());
        let (controller, route) = (Controller::new(physics, start, physique), Route::new(route));
        Self {
            id,
            controller,
            costume,
            route,
            is_played: false,
            start,
            has_stood: false,
            earlier_starts: Vec::new(),
            times_put: 0,
        }
    }

    pub fn costume(&self) -> Option<&Costume> {
        self.costume.as_deref()
    }

    pub fn costume_mut(&mut self) -> Option<&mut Costume> {
        self.costume.as_deref_mut()
    }

    /// His picture, and its bounds, before [`Self::transform`].
    pub fn visual(&self) -> (Arc<dyn Visual>, Rect) {
        match &self.costume {
            Some(costume) => (costume.visual().clone(), costume.asset().ink_bounds),
            None => (Arc::new(self.pose()), STICKMAN_BOUNDS),
        }
    }

    pub fn bounds(&self, physics: &Physics) -> Rect {
        match &self.costume {
            Some(costume) => costume.physique().body_at(self.feet(physics)),
            None => STICKMAN_BOUNDS + self.feet(physics).to_vec2(),
        }
    }

    /// Has his costume keep up with the step that ended at `seconds`.
    pub fn act(&mut self, physics: &Physics, seconds: f64, sounds: &mut Sounds) {
        let (feet, is_gone) = (self.feet(physics), self.is_gone(physics));
        if let Some(costume) = &mut self.costume {
            let doing = if is_gone { Move::Idle } else { self.controller.doing(physics) };
            costume.follow(doing, feet, seconds, sounds);
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn is_played(&self) -> bool {
        self.is_played
    }

    pub fn is_on_floor(&self) -> bool {
        self.controller.floor().is_some()
    }

    pub fn pose(&self) -> Pose {
        self.controller.pose()
    }

    pub fn feet(&self, physics: &Physics) -> Point {
        physics.position(self.controller.body())
    }

    pub fn body(&self) -> RigidBodyHandle {
        self.controller.body()
    }

    pub fn placement(&self, physics: &Physics) -> Placement {
        let (feet, flip_x) = (self.feet(physics), self.controller.faces_left());
        match &self.costume {
            Some(costume) => costume.placement(feet, flip_x),
            None => Placement { flip_x, ..Placement::at(feet) },
        }
    }

    /// From his drawing to the stage.
    pub fn transform(&self, physics: &Physics) -> Affine {
        self.placement(physics).transform()
    }

    pub fn is_gone(&self, physics: &Physics) -> bool {
        physics.is_gone(self.controller.body())
    }

    pub fn is_at_rest(&self, physics: &Physics) -> bool {
        let has_nothing_to_do = !self.controller.controls().any()
            && self.route.is_finished()
            && !self.costume().is_some_and(Costume::waits_for_an_end);
        (has_nothing_to_do && physics.body(self.controller.body()).is_sleeping())
            || self.is_gone(physics)
    }

    /// Ends his route, and leaves his controls to the player.
    pub fn take_over(&mut self) -> &mut Controls {
        if !self.is_played {
            (self.is_played, self.route) = (true, Route::new(&[]));
            *self.controller.controls_mut() = Controls::default();
        }
        self.controller.controls_mut()
    }

    pub fn before_step(&mut self, physics: &mut Physics) {
        if !self.is_gone(physics) && !physics.body(self.body()).is_kinematic() {
            self.route.follow(&mut self.controller, physics);
            self.controller.steer(physics);
            self.has_stood |= self.is_on_floor();
        }
    }

    /// Stands him at `feet`, even if he was gone. A fall brings him back there.
    pub fn put(&mut self, physics: &mut Physics, feet: Point) {
        self.set_start(feet);
        self.has_stood = false;
        self.times_put += 1;
        physics.body_mut(self.controller.body()).set_enabled(true);
        physics.teleport(self.controller.body(), feet);
    }

    /// Where a fall or a rule brings him back to.
    pub fn set_start(&mut self, feet: Point) {
        let before = std::mem::replace(&mut self.start, feet);
        if before != feet {
            self.earlier_starts.retain(|it| *it != before);
            if self.earlier_starts.len() == MOST_EARLIER_STARTS {
                // The first is where the stage has him, and so the likeliest to have a floor.
                self.earlier_starts.remove(1);
            }
            self.earlier_starts.push(before);
        }
    }

    pub fn change(&mut self, physics: &mut Physics, change: Change) {
        match change {
            Change::Restart(_) => return self.put(physics, self.start),
            Change::Glide(to) => {
                // Rules place a prop by its origin, and his body's is at his feet.
                let way = to.position - self.placement(physics).position;
                self.controller.be_led(way);
                let to = Placement::at(self.feet(physics) + way);
                return Change::Glide(to).apply_to_free(physics, self.body());
            }
            Change::Push(velocity) => self.controller.be_pushed(velocity),
            Change::Enable(..) | Change::LetGo => {}
        }
        change.apply_to_free(physics, self.body());
    }

    pub fn times_put(&self) -> u64 {
        self.times_put
    }

    pub fn leave(&self, physics: &mut Physics) {
        physics.body_mut(self.controller.body()).set_enabled(false);
    }

    /// Gives him a body in other physics than those that he has left.
    pub fn enter(&mut self, physics: &mut Physics) {
        let controls = *self.controller.controls();
        self.controller = Controller::new(physics, self.start, self.controller.physique());
        *self.controller.controls_mut() = controls;
    }

    /// Ends a fall far below `bottom`. The player's stickman starts again, and any other is gone.
    pub fn end_fall(&mut self, physics: &mut Physics, bottom: f64) {
        let body = self.controller.body();
        if physics.position(body).y > bottom + KILL_DEPTH {
            if self.is_played && self.has_stood {
                self.put(physics, self.start);
            } else if self.is_played
                && let Some(earlier) = self.earlier_starts.pop()
            {
                self.start = earlier;
                self.put(physics, earlier);
            } else {
                physics.body_mut(body).set_enabled(false);
            }
        }
    }
}
