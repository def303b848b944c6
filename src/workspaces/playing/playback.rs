//! The state of play in a workspace.

use kurbo::Point;

use crate::editor::{Camera, Pointer, Takeover};
use crate::player::{Game, Run};
use crate::sim::Simulation;

/// How near a prop the pointer must be to grab it, in logical pixels.
const REACH: f64 = 8.0;

#[derive(Default)]
pub struct Playback {
    run: Option<Run>,
    shows_colliders: bool,
    is_holding: bool,
    /// Where the pointer is on screen.
    pointer: Option<Point>,
    /// The canvas must take the keys from the widget that started play.
    wants_focus: bool,
}

/// The [`Takeover`] of every workspace that plays.
pub struct Playing;

impl Playback {
    pub fn showing_colliders() -> Self {
        Self { shows_colliders: true, ..Self::default() }
    }

    /// A restart while paused stays paused, so that the first steps can be watched.
    pub fn begin(&mut self, game: impl Into<Game>) {
        let run = Run::new(game.into(), self.is_paused());
        self.end();
        (self.run, self.wants_focus) = (Some(run), true);
    }

    pub fn end(&mut self) {
        *self = Self { shows_colliders: self.shows_colliders, ..Self::default() };
    }

    pub fn game(&self) -> Option<&Game> {
        self.run.as_ref().map(Run::game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.run.as_mut().map(Run::game_mut)
    }

    pub fn simulation(&self) -> Option<&Simulation> {
        self.run.as_ref().map(Run::simulation)
    }

    pub fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        self.run.as_mut().map(Run::simulation_mut)
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_paused)
    }

    /// Whether the pointer has hold of a prop.
    pub fn is_holding(&self) -> bool {
        self.is_holding
    }

    /// What [`Workspace::takeover`](crate::editor::Workspace::takeover) gives while a game is playing.
    pub fn takeover<W>(&self) -> Option<&'static dyn Takeover<W>>
    where
        Playing: Takeover<W>,
    {
        self.is_playing().then_some(&Playing)
    }

    pub(super) fn run_mut(&mut self) -> Option<&mut Run> {
        self.run.as_mut()
    }

    pub(super) fn shows_colliders(&self) -> bool {
        self.shows_colliders
    }

    pub(super) fn toggle_colliders(&mut self) {
        self.shows_colliders ^= true;
    }

    /// True once after each start.
    pub(super) fn take_focus_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_focus)
    }

    pub(super) fn hover(&mut self, pointer: Option<&Pointer>) {
        self.pointer = pointer.map(|pointer| pointer.screen);
    }

    /// Whether a press would grab a prop.
    pub(super) fn is_over_prop(&self, camera: &Camera) -> bool {
        let (Some(run), Some(screen)) = (&self.run, self.pointer) else { return false };
        let (at, reach) = (camera.to_document(screen), REACH * camera.pixel());
        !run.is_paused() && run.simulation().prop_at(at, reach).is_some()
    }

    /// True if there was a loose prop to grab.
    pub(super) fn grab(&mut self, pointer: &Pointer) -> bool {
        let Some(run) = self.run.as_mut() else { return false };
        self.is_holding = !run.is_paused()
            && run.simulation_mut().grab(pointer.at, REACH * pointer.pixel).is_some();
        self.is_holding
    }

    pub(super) fn release(&mut self) {
        self.is_holding = false;
        if let Some(simulation) = self.simulation_mut() {
            simulation.release();
        }
    }
}
