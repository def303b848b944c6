//! A game: one stage in play, or a whole world of which one stage is in play at a time.

use std::time::Duration;

use super::loading::GameFiles;
use super::travel::Travel;
use super::ways::Destination;
use crate::jobs::Jobs;
use crate::sim::{Simulation, TIME_STEP};

/// A game in play. The same input at the same steps gives the same game. No step is taken while a
/// stage loads.
pub struct Game {
    /// The simulation of the stage that the player is in.
    simulation: Simulation,
    travel: Option<Box<Travel>>,
    steps: u64,
}

impl From<Simulation> for Game {
    fn from(simulation: Simulation) -> Self {
        Self { simulation, travel: None, steps: 0 }
    }
}

impl Game {
    /// Loads the first stage on this thread: that of `start`, or else the world's own start. With
    /// `jobs` the others load in the background, and without them each when it is entered.
    pub fn of_world(
        files: GameFiles,
        start: Option<Destination>,
        jobs: Option<Jobs>,
    ) -> Result<Self, String> {
        let own = files.world.start().and_then(|it| Destination::of(it, &files.world));
        let start = start.or(own).ok_or("the world has no stage to start in")?;
        let (travel, mut simulation) = Travel::begin(files, start, jobs)?;
        if Some(start) != own {
            simulation.note_other_start();
        }
        Ok(Self { simulation, travel: Some(Box::new(travel)), steps: 0 })
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn simulation_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }

    /// `None` for a stage that is played alone.
    pub fn travel(&self) -> Option<&Travel> {
        self.travel.as_deref()
    }

    pub(super) fn travel_mut(&mut self) -> Option<&mut Travel> {
        self.travel.as_deref_mut()
    }

    /// The steps taken in all stages together.
    #[cfg(feature = "internals")]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Moves on by [`TIME_STEP`]. False if it cannot, as a stage is still being loaded.
    pub fn step(&mut self) -> bool {
        // Arriving only now means that input between two steps always goes the same way.
        if self.travel.as_mut().is_some_and(|travel| !travel.arrive(&mut self.simulation)) {
            return false;
        }
        self.simulation.step();
        self.steps += 1;
        if let Some(travel) = &mut self.travel {
            travel.follow(&mut self.simulation);
        }
        true
    }

    /// Takes the steps that fit in `elapsed`, and returns the time that they cover.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        let due = self.simulation.steps_due(elapsed);
        TIME_STEP * (0..due).take_while(|_| self.step()).count() as u32
    }

    /// Plays until `last` steps have been taken, however long that takes. It is for a game without
    /// jobs, which never waits for a stage.
    pub fn run_until(&mut self, last: u64) {
        while self.steps < last && !self.is_at_rest() {
            self.step();
        }
        // Animations go on while all else is at rest.
        self.simulation.run_for(TIME_STEP.mul_f64(last.saturating_sub(self.steps) as f64));
        self.steps = self.steps.max(last);
    }

    /// Nothing will change until the next input.
    pub fn is_at_rest(&self) -> bool {
        self.simulation.is_at_rest() && !self.travel().is_some_and(Travel::is_under_way)
    }
}
