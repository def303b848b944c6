//! Playing a stage: starting and stopping, the keys, and the camera that follows the stickman.

use std::time::Duration;

use kurbo::{BezPath, Point};

use super::canvas::StageCanvas;
use super::mode::Mode;
use super::operations::missing::paint_missing;
use super::operations::player::stand_player_at;
use super::operations::prefabs::show_unpacked;
use super::operations::routes;
use super::operations::selection::bring_into_view;
use super::panels::route::next_stickman_button;
use super::tool_kind::ToolKind;
use crate::document::{Framing, Id};
use crate::editor::{Action, Editing, Overlay, Pointer};
use crate::player::{FollowCamera, HeldKeys, Trail};
use crate::sim::Simulation;
use crate::ui::{Input, Ui};
use crate::workspaces::playing::Playback;

/// Nothing that play does is in the document or its history.
#[derive(Default)]
pub struct StagePlayer {
    playback: Playback,
    keys: HeldKeys,
    camera: FollowCamera,
    /// Where this run began, if not where the player is placed.
    start_point: Option<Point>,
    trail: Trail,
    /// The time since play began.
    played: Duration,
    /// When animations began to play outside Play, by the clock.
    preview_start: Option<Duration>,
}

/// From one frame to the next, of animations that play while editing.
const PREVIEW_FRAME: Duration = Duration::from_micros(16_667);

impl StagePlayer {
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    pub fn seconds(&self) -> f64 {
        self.played.as_secs_f64()
    }

    pub fn is_following(&self) -> bool {
        self.camera.is_on()
    }

    pub fn toggle_following(&mut self) {
        self.camera.toggle();
    }

    /// Where the camera would be if it had followed nobody.
    pub fn own_framing(&self, canvas: &StageCanvas) -> Framing {
        self.camera.home().unwrap_or(canvas.editor().camera.framing())
    }

    pub fn start_point(&self) -> Option<Point> {
        self.start_point
    }

    pub fn start(&mut self, canvas: &mut StageCanvas, feet: Option<Point>) {
        if !self.playback.is_playing() {
            routes::choose_selected_stickman(canvas);
            // Direct stays in use, for play to go back to.
            if canvas.tool() != ToolKind::Direct {
                canvas.cancel_all();
            }
        }
        self.rewind(canvas);
        self.start_point = feet;
        canvas.set_playing(true);
        let mut stage = show_unpacked(canvas);
        if let Some(feet) = feet {
            stand_player_at(&mut stage, canvas, feet);
        }
        let mut simulation = Simulation::new(&stage, canvas.library());
        if feet.is_some() {
            simulation.note_other_start();
        }
        if let Some(id) = routes::chosen_stickman(canvas) {
            simulation.choose_stickman(id);
        }
        canvas.routes_mut().stickman = simulation.player();
        self.keys.apply(&mut simulation);
        let has_route = !routes::directed_route(canvas).is_empty();
        let game_view = canvas.editor().document().info.game_view;
        // The user's own player is a game's, which has him in view from its first frame.
        let played = simulation.player().and_then(|id| stage.objects.get(id));
        let is_cut_to = feet.is_some() || played.is_some_and(|it| it.piece.player().is_some());
        let camera = &mut canvas.editor_mut().camera;
        self.camera.begin(camera, game_view, has_route);
        if is_cut_to && game_view.is_some() {
            self.camera.cut_to(camera, simulation.player_bounds());
        }
        self.playback.begin(simulation);
    }

    pub fn stop(&mut self, canvas: &mut StageCanvas) {
        if self.playback.is_playing() {
            self.playback.end();
            self.keys.release_pad();
            self.start_point = None;
            self.rewind(canvas);
            canvas.set_playing(false);
        }
    }

    /// Stops, and goes to Edit or Direct.
    pub fn leave_for(&mut self, canvas: &mut StageCanvas, mode: Mode) {
        self.stop(canvas);
        if canvas.mode() != mode {
            routes::choose_selected_stickman(canvas);
            canvas.cancel_all();
            if mode == Mode::Direct {
                routes::begin_directing(canvas);
            }
        }
    }

    /// Takes back all that playing did to the picture.
    fn rewind(&mut self, canvas: &mut StageCanvas) {
        self.played = Duration::ZERO;
        let trail = std::mem::take(&mut self.trail);
        if !trail.is_empty() {
            canvas.guides_mut().trail = trail;
        }
        canvas.editor_mut().show_document();
        self.camera.go_home(&mut canvas.editor_mut().camera);
    }

    /// Plays animations while editing, if that is asked for. Returns when the next frame is due.
    pub fn preview(&mut self, canvas: &mut StageCanvas, now: Duration) -> Option<Duration> {
        let is_wanted = canvas.options().plays_animations;
        self.preview_start = is_wanted.then(|| self.preview_start.unwrap_or(now));
        let seconds = self.preview_start.map(|start| now.saturating_sub(start).as_secs_f64());
        canvas.editor_mut().animate(seconds).then_some(PREVIEW_FRAME)
    }

    /// Moves the camera on by `time`. True until it has reached the stickman.
    pub fn follow(&mut self, canvas: &mut StageCanvas, time: Duration) -> bool {
        self.played += time;
        if self.keys.any() {
            self.camera.resume();
        }
        // The stage must not slide away from under a prop that is held.
        let simulation = self.playback.simulation().filter(|_| !self.playback.is_holding());
        let body = simulation.and_then(Simulation::player_bounds);
        self.trail.follow(self.playback.simulation().and_then(Simulation::stickman), time);
        self.camera.follow(&mut canvas.editor_mut().camera, body, time)
    }

    /// True if the input was meant for the stickman alone.
    pub fn steer(&mut self, input: &Input) -> bool {
        self.playback.simulation_mut().is_some_and(|simulation| self.keys.steer(input, simulation))
    }

    /// True for a key that is still down from play, which must not nudge or change the tool.
    pub fn repeats_held_key(&mut self, input: &Input) -> bool {
        self.keys.repeats_held_key(input)
    }

    pub fn click(&mut self, canvas: &mut StageCanvas, pointer: &Pointer) {
        if let Some(id) = routes::stickman_at(canvas, pointer) {
            self.choose_stickman(canvas, id);
        }
    }

    pub fn choose_next_stickman(&mut self, canvas: &mut StageCanvas) {
        if let Some(id) = routes::next_stickman(canvas) {
            self.choose_stickman(canvas, id);
            if canvas.mode() == Mode::Direct {
                bring_into_view(canvas, id);
            }
        }
    }

    fn choose_stickman(&mut self, canvas: &mut StageCanvas, id: Id) {
        routes::choose_stickman(canvas, id);
        if let Some(simulation) = self.playback.simulation_mut() {
            simulation.choose_stickman(id);
            self.keys.apply(simulation);
            self.camera.change_target();
            self.trail.lift();
        }
    }

    pub fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        paint_missing(canvas, overlay);
        let simulation = self.playback.simulation().filter(|_| routes::stickmen(canvas).len() > 1);
        if let Some(body) = simulation.and_then(Simulation::player_bounds) {
            point_out(Point::new(body.center().x, body.y0), overlay);
        }
    }

    /// The stage's section of the inspector during play.
    pub fn settings(&self, ui: &mut Ui, canvas: &mut StageCanvas) {
        let played = self.playback.simulation().and_then(Simulation::player);
        let is_own = played.and_then(|id| canvas.piece(id)?.player()).is_some();
        ui.section(if is_own { "Player" } else { "Stickman" }, |ui| {
            if routes::stickmen(canvas).is_empty() {
                return ui.paragraph("There is nobody to walk about. Place a stickman in Edit.");
            }
            if ui.toggle("Camera follows him", self.is_following()).is_some() {
                canvas.editor_mut().run(Action::FollowStickman);
            }
            next_stickman_button(ui, canvas);
        });
    }
}

/// A small arrow over the head of the player's stickman.
fn point_out(head: Point, overlay: &mut Overlay) {
    let tip = overlay.camera.to_screen(head) - (0.0, 10.0);
    let mut arrow = BezPath::new();
    arrow.move_to(tip);
    arrow.line_to(tip + (-7.0, -10.0));
    arrow.line_to(tip + (7.0, -10.0));
    arrow.close_path();
    overlay.screen().stroke_shape(&arrow, 2.5, Overlay::HALO);
    overlay.screen().fill_shape(&arrow, Overlay::SELECTED);
}
