//! What the player of a world sees and presses, wherever the world is played.

use std::time::Duration;

use kurbo::Point;

use super::follow::FollowCamera;
use super::game::Game;
use super::hud::use_hint;
use super::keys::HeldKeys;
use super::travel::{DoorNotice, Travel};
use crate::document::{Framing, Id};
use crate::graph::{Camera, KeptSky, Node};
use crate::paint::Painter;
use crate::render::GraphView;
use crate::stage::GameView;
use crate::ui::{Align, Icon, Input, Layout, Tone, Ui};

#[derive(Default)]
pub struct GameScreen {
    pub keys: HeldKeys,
    pub follower: FollowCamera,
    sky: KeptSky,
    /// The arrival, and the respawn after it, that the camera last cut to.
    cut: Option<(u64, u64)>,
}

impl GameScreen {
    /// Keys that are down already count in the new game.
    pub fn begin(&mut self, game: &mut Game) {
        self.cut = None;
        self.keys.apply(game.simulation_mut());
    }

    /// True if the input was meant for the player alone.
    pub fn steer(&mut self, input: &Input, game: &mut Game) -> bool {
        self.keys.steer(input, game.simulation_mut())
    }

    /// Takes what [`Simulation::take_moved`](crate::sim::Simulation::take_moved) gave.
    pub fn show(game: &mut Game, moved: Vec<(Id, Option<Node>)>) {
        if let Some(travel) = game.travel_mut() {
            travel.scenery_mut().graph.update(moved);
        }
    }

    /// Moves the camera on by the `time` that was played. True while the picture may still change.
    pub fn follow(&mut self, game: &Game, camera: &mut Camera, time: Duration) -> bool {
        let Some(travel) = game.travel() else { return false };
        if camera.viewport().is_zero_area() {
            return true;
        }
        let (simulation, scenery) = (game.simulation(), travel.scenery());
        let cut = (travel.arrivals(), simulation.times_put());
        let last = self.cut.replace(cut);
        if last != Some(cut) {
            let is_respawn = last.is_some_and(|last| last.0 == cut.0);
            let mut framing = scenery.stage.game_framing();
            if is_respawn && scenery.stage.info.game_view.is_none() {
                framing.zoom = camera.framing().zoom;
            }
            framing.center.x = simulation.stickman().map_or(framing.center.x, |feet| feet.x);
            self.cut_to(framing, scenery.stage.info.game_view, camera);
            self.follower.cut_to(camera, simulation.player_bounds());
        }
        if self.keys.any() {
            self.follower.resume();
        }
        self.follower.follow(camera, simulation.player_bounds(), time)
            || scenery.sky.drifts()
            || scenery.graph.runs_after(simulation.seconds(), &camera.whole_view())
    }

    /// Has the camera find the player afresh, as it must when the screen has another size.
    pub fn reframe(&mut self) {
        self.cut = None;
    }

    fn cut_to(&mut self, framing: Framing, game_view: Option<GameView>, camera: &mut Camera) {
        camera.set_framing(framing);
        self.follower.begin(camera, game_view.map(|view| GameView { framing, ..view }), true);
    }

    /// The painter is in device pixels.
    pub fn paint_sky(&self, game: &Game, camera: &Camera, painter: &mut Painter) {
        if let Some(travel) = game.travel() {
            let sky = travel.scenery().sky.after(game.simulation().seconds());
            self.sky.paint(painter, &sky, &camera.whole_view());
        }
    }

    /// The stage for the next frame.
    pub fn graph_view<'a>(game: &'a mut Game, camera: &Camera) -> Option<GraphView<'a>> {
        let (seconds, view) = (game.simulation().seconds(), camera.whole_view());
        let graph = &mut game.travel_mut()?.scenery_mut().graph;
        graph.pose(Some(seconds), &view);
        Some(GraphView { damage: graph.take_damage(), graph, view })
    }

    /// Inside a canvas: what the player should know of the door that he is at.
    pub fn door_notice(game: &Game, camera: &Camera, ui: &mut Ui) {
        let Some(notice) = game.travel().and_then(Travel::notice) else { return };
        let (icon, tone, text) = match notice {
            DoorNotice::Open(stage, has_others) => {
                let Some(body) = game.simulation().player_bounds() else { return };
                let others = if *has_others { " (Down for another)" } else { "" };
                let head = camera.to_screen(Point::new(body.center().x, body.y0));
                return use_hint(ui, &format!("Go to {stage}{others}"), head);
            }
            DoorNotice::Locked(stage, needs) => {
                (Icon::Lock, Tone::Warning, format!("The way to {stage} opens when {needs}"))
            }
            DoorNotice::Loading(stage) => return Self::loading_notice(stage, ui),
            DoorNotice::Broken(stage, cause) => {
                (Icon::CircleX, Tone::Error, format!("{stage} cannot be entered: {cause}"))
            }
        };
        notice_bar(ui, icon, tone, &text);
    }

    pub fn loading_notice(name: &str, ui: &mut Ui) {
        notice_bar(ui, Icon::CircleDashed, Tone::Secondary, &format!("Loading {name}…"));
    }
}

fn notice_bar(ui: &mut Ui, icon: Icon, tone: Tone, text: &str) {
    ui.overlay("Door", Align::Center, Align::End, |ui| {
        ui.group(Layout::row().pad(8.0), |ui| {
            ui.icon(icon, tone);
            ui.text(text).wrap().show();
        });
    });
}
