//! What the canvas and the panels do during play.

use std::time::Duration;

use super::playback::Playing;
use super::plays::{Plays, show_moved};
use super::{colliders, panels, pointer};
use crate::editor::{Action, BoxedGesture, Overlay, Pointer, Takeover};
use crate::paint::Painter;
use crate::player::show_hud;
use crate::render::GraphView;
use crate::sim::TIME_STEP;
use crate::ui::{Cursor, Input, PadButton, PadInput, Ui};

impl<W: Plays> Takeover<W> for Playing {
    fn intercept(&self, workspace: &mut W, input: &Input) -> bool {
        if *input == Input::Pad(PadInput::Button(PadButton::Start, true)) {
            workspace.editor_mut().run(Action::Pause);
        }
        workspace.steer(input)
    }

    fn press(&self, workspace: &mut W, pointer: &Pointer) -> Option<BoxedGesture<W>> {
        Some(pointer::press(workspace, pointer))
    }

    fn hover(&self, workspace: &mut W, pointer: Option<&Pointer>) {
        workspace.playback_mut().hover(pointer);
    }

    fn escape(&self, workspace: &mut W) {
        workspace.stop();
    }

    fn backdrop(&self, workspace: &W, painter: &mut Painter) {
        workspace.paint_behind(painter);
    }

    fn graph_view<'a>(&self, workspace: &'a mut W) -> GraphView<'a> {
        workspace.graph_view()
    }

    fn overlay(&self, workspace: &W, overlay: &mut Overlay) {
        workspace.paint_over(overlay);
        let playback = workspace.playback();
        if let Some(simulation) = playback.simulation().filter(|_| playback.shows_colliders()) {
            colliders::paint(simulation, overlay);
        }
    }

    fn hint(&self, workspace: &W) -> String {
        const PAUSED: &str = "Paused. F6 goes on, Shift+F6 takes one step, and F5 stops.";
        let hint = if workspace.playback().is_paused() { PAUSED } else { W::HINT };
        hint.to_owned()
    }

    fn cursor(&self, workspace: &W) -> Cursor {
        pointer::cursor(workspace)
    }

    fn side_panel(&self, _workspace: &mut W, ui: &mut Ui) {
        panels::controls(ui, W::CONTROLS);
    }

    fn inspector(&self, workspace: &mut W, ui: &mut Ui) {
        panels::inspector(workspace, ui);
    }

    fn floating(&self, workspace: &mut W, ui: &mut Ui) {
        if workspace.playback_mut().take_focus_request() {
            ui.focus_canvas();
        }
        if let Some(simulation) = workspace.playback().simulation() {
            show_hud(ui, simulation, &workspace.editor().camera);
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
        let time = workspace.playback_mut().run_mut()?.tick(now);
        if show_moved(workspace, time) && !workspace.playback().is_paused() {
            return Some(TIME_STEP);
        }
        workspace.playback_mut().run_mut()?.stop_clock();
        None
    }

    fn leave(&self, workspace: &mut W) {
        workspace.steer(&Input::Focused(false));
        let playback = workspace.playback_mut();
        playback.hover(None);
        if let Some(run) = playback.run_mut() {
            run.stop_clock();
        }
    }
}
