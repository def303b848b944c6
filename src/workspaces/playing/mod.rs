//! Running a simulation in a workspace: its clock, its commands, grabbing, and the colliders.

mod colliders;
mod commands;
mod hands;
mod panels;

use std::time::Duration;

use kurbo::Point;

pub use self::commands::{SETTINGS, commands, start_command};
use crate::editor::{Action, Gesture, Overlay, Pointer, Takeover, Workspace};
use crate::paint::Painter;
use crate::sim::{Simulation, TIME_STEP};
use crate::ui::{Cursor, Input, Ui};

/// What a workspace that plays adds to what all of them share.
pub trait Plays: Workspace {
    /// Of the inspector.
    const TITLE: &'static str;
    const HINT: &'static str;
    /// Each is what happens, and the input for it.
    const CONTROLS: &'static [(&'static str, &'static str)];

    fn playback(&self) -> &Playback;

    fn playback_mut(&mut self) -> &mut Playback;

    /// From the beginning, whether or not it is playing.
    fn start(&mut self);

    fn stop(&mut self);

    /// After `time` was simulated. True if the picture would go on changing with all at rest.
    fn played(&mut self, _time: Duration) -> bool {
        false
    }

    /// Sees all input first, as [`Workspace::intercept`] does outside play.
    fn steer(&mut self, input: &Input) -> bool;

    /// On anything but a loose prop.
    fn click(&mut self, _pointer: &Pointer) {}

    fn paint_behind(&self, painter: &mut Painter);

    fn paint_over(&self, _overlay: &mut Overlay) {}

    /// In the inspector, below the shared controls.
    fn settings(&mut self, ui: &mut Ui);

    /// Over the canvas.
    fn bar(&mut self, ui: &mut Ui);
}

#[derive(Default)]
pub struct Playback {
    run: Option<Run>,
    shows_colliders: bool,
}

struct Run {
    simulation: Simulation,
    is_paused: bool,
    is_holding: bool,
    /// When it last moved on; `None` while it stands still, so that the wait is not caught up on.
    clock: Option<Duration>,
    pointer: Option<Point>,
    /// The keys are for playing, not for the widget that started it.
    wants_focus: bool,
}

impl Playback {
    pub fn showing_colliders() -> Self {
        Self { run: None, shows_colliders: true }
    }

    /// A restart while paused stays paused, so that the first steps can be watched.
    pub fn begin(&mut self, simulation: Simulation) {
        self.run = Some(Run {
            simulation,
            is_paused: self.is_paused(),
            is_holding: false,
            clock: None,
            pointer: None,
            wants_focus: true,
        });
    }

    pub fn end(&mut self) {
        self.run = None;
    }

    pub fn simulation(&self) -> Option<&Simulation> {
        self.run.as_ref().map(|run| &run.simulation)
    }

    pub fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        self.run.as_mut().map(|run| &mut run.simulation)
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.is_paused)
    }

    /// Whether the pointer has hold of a prop.
    pub fn is_holding(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.is_holding)
    }

    /// For [`Workspace::takeover`].
    pub fn takeover<W: Plays>(&self) -> Option<&'static dyn Takeover<W>> {
        self.is_playing().then_some(&Playing)
    }
}

fn run_of(workspace: &mut impl Plays) -> Option<&mut Run> {
    workspace.playback_mut().run.as_mut()
}

/// Shows what `time` did. True while more frames are needed.
fn show(workspace: &mut impl Plays, time: Duration) -> bool {
    let Some(Run { simulation, .. }) = run_of(workspace) else { return false };
    let moved = simulation.take_moved();
    workspace.editor_mut().show(moved);
    workspace.played(time) || workspace.playback().simulation().is_some_and(|it| !it.is_at_rest())
}

struct Playing;

impl<W: Plays> Takeover<W> for Playing {
    fn intercept(&self, workspace: &mut W, input: &Input) -> bool {
        workspace.steer(input)
    }

    fn press(&self, workspace: &mut W, pointer: &Pointer) -> Option<Box<dyn Gesture<W>>> {
        hands::press(workspace, pointer)
    }

    fn hover(&self, workspace: &mut W, pointer: Option<&Pointer>) {
        run_of(workspace).into_iter().for_each(|run| run.pointer = pointer.map(|it| it.screen));
    }

    fn escape(&self, workspace: &mut W) {
        workspace.stop();
    }

    fn backdrop(&self, workspace: &W, painter: &mut Painter) {
        workspace.paint_behind(painter);
    }

    fn overlay(&self, workspace: &W, overlay: &mut Overlay) {
        workspace.paint_over(overlay);
        let playback = workspace.playback();
        if let Some(simulation) = playback.simulation().filter(|_| playback.shows_colliders) {
            colliders::paint(simulation, overlay);
        }
    }

    fn hint(&self, workspace: &W) -> String {
        match workspace.playback().is_paused() {
            true => "Paused. F6 goes on, Shift+F6 takes one step, and F5 stops.",
            false => W::HINT,
        }
        .to_owned()
    }

    fn cursor(&self, workspace: &W) -> Cursor {
        hands::cursor(workspace)
    }

    fn side_panel(&self, _workspace: &mut W, ui: &mut Ui) {
        panels::controls(ui, W::CONTROLS);
    }

    fn inspector(&self, workspace: &mut W, ui: &mut Ui) {
        panels::inspector(workspace, ui);
    }

    fn floating(&self, workspace: &mut W, ui: &mut Ui) {
        if run_of(workspace).is_some_and(|run| std::mem::take(&mut run.wants_focus)) {
            ui.focus_canvas();
        }
        workspace.bar(ui);
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        vec![
            vec![Action::Pause, Action::Step, Action::Restart],
            vec![Action::ShowColliders],
            vec![Action::Stop],
        ]
    }

    fn tick(&self, workspace: &mut W, now: Duration) -> Option<Duration> {
        let run = run_of(workspace)?;
        let (since, is_paused) = (run.clock.take().unwrap_or(now), run.is_paused);
        let elapsed = if is_paused { Duration::ZERO } else { now.saturating_sub(since) };
        let time = run.simulation.advance(elapsed);
        let goes_on = show(workspace, time) && !is_paused;
        run_of(workspace)?.clock = goes_on.then_some(now);
        goes_on.then_some(TIME_STEP)
    }

    fn leave(&self, workspace: &mut W) {
        workspace.steer(&Input::Focused(false));
        run_of(workspace).into_iter().for_each(|run| (run.clock, run.pointer) = (None, None));
    }
}
