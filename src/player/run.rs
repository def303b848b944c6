//! A simulation that keeps up with a clock, and can be paused and stepped.

use std::time::Duration;

use crate::sim::{Simulation, TIME_STEP};

pub struct Run {
    simulation: Simulation,
    is_paused: bool,
    /// `None` while the clock is stopped, so that the simulation does not catch up on the wait.
    last_tick: Option<Duration>,
}

impl Run {
    pub fn new(simulation: Simulation, is_paused: bool) -> Self {
        Self { simulation, is_paused, last_tick: None }
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn simulation_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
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
        self.simulation.step();
        TIME_STEP
    }

    /// Catches up with the clock. Returns the time that was simulated.
    pub fn tick(&mut self, now: Duration) -> Duration {
        let since = self.last_tick.replace(now).unwrap_or(now);
        let elapsed = if self.is_paused { Duration::ZERO } else { now.saturating_sub(since) };
        self.simulation.advance(elapsed)
    }

    /// The time from now until the next tick will not be simulated.
    pub fn stop_clock(&mut self) {
        self.last_tick = None;
    }
}
