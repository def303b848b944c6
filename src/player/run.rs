//! A game that keeps up with a clock, and can be paused and stepped.

use std::time::Duration;

use kurbo::Rect;

use super::game::Game;
use super::soundtrack::Soundtrack;
use crate::sim::{Simulation, TIME_STEP};
use crate::sound::Cue;

pub struct Run {
    game: Game,
    soundtrack: Soundtrack,
    is_paused: bool,
    /// `None` while the clock is stopped, so that the game does not catch up on the wait.
    last_tick: Option<Duration>,
}

impl Run {
    pub fn new(mut game: Game, is_paused: bool) -> Self {
        game.simulation_mut().start();
        Self { game, soundtrack: Soundtrack::default(), is_paused, last_tick: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn simulation(&self) -> &Simulation {
        self.game.simulation()
    }

    pub fn simulation_mut(&mut self) -> &mut Simulation {
        self.game.simulation_mut()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused ^= true;
    }

    /// Pauses, and takes one step. Returns the time that was simulated.
    pub fn step(&mut self) -> Duration {
        self.is_paused = true;
        if self.game.step() { TIME_STEP } else { Duration::ZERO }
    }

    /// Catches up with the clock. Returns the time that was simulated.
    pub fn tick(&mut self, now: Duration) -> Duration {
        let since = self.last_tick.replace(now).unwrap_or(now);
        let elapsed = if self.is_paused { Duration::ZERO } else { now.saturating_sub(since) };
        self.game.advance(elapsed)
    }

    /// What has been heard from `view` since the last call. Nothing loops during a pause.
    pub fn cues(&mut self, view: Rect) -> Vec<Cue> {
        let mut cues = self.soundtrack.cues(self.game.simulation_mut(), view);
        cues.retain(|cue| !(self.is_paused && matches!(cue, Cue::Loops(_))));
        cues
    }

    /// The time from now until the next tick will not be simulated.
    pub fn stop_clock(&mut self) {
        self.last_tick = None;
    }
}
