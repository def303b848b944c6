//! What a stickman is asked to do, by the player or by his route.

use super::units::DT;

/// Seconds before he lands in which a jump is kept for the landing.
const JUMP_BUFFER: f64 = 0.12;
/// Seconds that he takes to get clear of a support that he drops through.
const DROP_TIME: f64 = 0.12;

#[derive(Clone, Copy, Default)]
pub(super) struct Controls {
    direction: f64,
    keeps_rising: bool,
    /// Seconds for which a request to jump still counts.
    jump: f64,
    /// Seconds for which he still falls through supports.
    drop: f64,
}

impl Controls {
    /// `direction` is from -1, full speed to the left, to 1.
    pub fn walk(&mut self, direction: f64) {
        self.direction = direction;
    }

    pub fn jump(&mut self) {
        (self.jump, self.keeps_rising) = (JUMP_BUFFER, true);
    }

    /// Cuts short a jump that is still rising.
    pub fn end_jump(&mut self) {
        self.keeps_rising = false;
    }

    pub fn drop_down(&mut self) {
        self.drop = DROP_TIME;
    }

    pub fn direction(&self) -> f64 {
        self.direction
    }

    pub fn keeps_rising(&self) -> bool {
        self.keeps_rising
    }

    pub fn is_dropping(&self) -> bool {
        self.drop > 0.0
    }

    pub fn any(&self) -> bool {
        self.direction != 0.0 || self.jump > 0.0 || self.drop > 0.0
    }

    /// Uses up the request to jump, and returns whether there was one.
    pub fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.jump) > 0.0
    }

    /// Lets the requests age by one step.
    pub fn tick(&mut self) {
        self.jump -= DT;
        self.drop -= DT;
    }
}
