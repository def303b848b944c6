//! Playing a world: starting its game in the background, and giving the map back afterwards.

use std::time::Duration;

use super::canvas::WorldCanvas;
use crate::document::{Framing, Id};
use crate::editor::{Action, Editing, Job, Jobs};
use crate::graph::{Camera, Node};
use crate::inventory::{Contents, OpenDocument};
use crate::paint::Painter;
use crate::player::{Destination, Game, GameFiles, GameScreen, Scene};
use crate::project::Project;
use crate::render::GraphView;
use crate::ui::{Align, Icon, Input, Tone, Ui};
use crate::workspaces::playing::Playback;
use crate::workspaces::words::sentence;

const MOST_WARNINGS: usize = 5;

/// Nothing that play does is in the world, its history or its scenes.
pub struct WorldPlayer {
    jobs: Jobs,
    pub playback: Playback,
    pub screen: GameScreen,
    /// The game that is being loaded, with the name of its first stage.
    starting: Option<(String, Job<Result<Game, String>>)>,
    /// How the map was framed, while the game has the camera.
    map: Option<Framing>,
}

impl WorldPlayer {
    pub fn new(jobs: Jobs) -> Self {
        let (playback, screen) = Default::default();
        Self { jobs, playback, screen, starting: None, map: None }
    }

    /// Starts at the selected stage or endpoint, or else at the world's start.
    pub fn start(&mut self, canvas: &mut WorldCanvas) {
        canvas.sync();
        let scene = |open: &OpenDocument| {
            let Contents::Stage(stage) = &open.contents else { return None };
            Some((open.home.clone(), Scene { stage: stage.clone(), origin: open.origin.clone() }))
        };
        let unsaved = canvas.doors().open_documents().iter().filter_map(scene).collect();
        let world = canvas.analysis().index().clone();
        let start = canvas.only_selected().and_then(|id| Destination::of(id, &world));
        let files = GameFiles { unsaved, ..GameFiles::new(world, canvas.origin()) };
        let first = start.map(|it| it.stage).or(canvas.analysis().start());
        let (name, jobs) = (first.map_or("", |it| files.name_of(it)).to_owned(), self.jobs.clone());
        let job = self.jobs.spawn(move |_| Game::of_world(files, start, Some(jobs)));
        let outcome = job.wait_a_moment();
        self.starting = Some((name, job));
        self.take_in(canvas, outcome);
    }

    /// Begins to play, if the first stage has been loaded.
    pub fn poll(&mut self, canvas: &mut WorldCanvas) {
        let outcome = self.starting.as_ref().and_then(|(_, job)| job.poll());
        self.take_in(canvas, outcome);
    }

    fn take_in(
        &mut self,
        canvas: &mut WorldCanvas,
        outcome: Option<Result<Result<Game, String>, String>>,
    ) {
        let Some(outcome) = outcome else { return };
        self.starting = None;
        match outcome.flatten() {
            Ok(mut game) => {
                self.map.get_or_insert(canvas.editor().camera.framing());
                self.screen.begin(&mut game);
                self.playback.begin(game);
            }
            Err(cause) => canvas.editor_mut().tell(Tone::Error, sentence(&cause)),
        }
    }

    /// False if no game was being loaded.
    pub fn cancel_start(&mut self) -> bool {
        self.starting.take().is_some()
    }

    pub fn stop(&mut self, canvas: &mut WorldCanvas) {
        self.cancel_start();
        self.playback.end();
        self.screen.keys.release_pad();
        if let Some(map) = self.map.take() {
            canvas.editor_mut().show_document();
            canvas.editor_mut().camera.set_framing(map);
        }
    }

    pub fn show(&mut self, moved: Vec<(Id, Option<Node>)>) {
        if let Some(game) = self.playback.game_mut() {
            GameScreen::show(game, moved);
        }
    }

    /// True while the picture may still change.
    pub fn follow(&mut self, canvas: &mut WorldCanvas, time: Duration) -> bool {
        self.poll(canvas);
        // The stage must not slide away from under a prop that is held.
        let game = self.playback.game().filter(|_| !self.playback.is_holding());
        game.is_some_and(|game| self.screen.follow(game, &mut canvas.editor_mut().camera, time))
    }

    pub fn steer(&mut self, input: &Input) -> bool {
        self.playback.game_mut().is_some_and(|game| self.screen.steer(input, game))
    }

    pub fn paint_sky(&self, camera: &Camera, painter: &mut Painter) {
        if let Some(game) = self.playback.game() {
            self.screen.paint_sky(game, camera, painter);
        }
    }

    pub fn graph_view(&mut self, camera: &Camera) -> Option<GraphView<'_>> {
        GameScreen::graph_view(self.playback.game_mut()?, camera)
    }

    /// The world's section of the inspector during play.
    pub fn settings(&self, ui: &mut Ui, canvas: &mut WorldCanvas) {
        let Some(travel) = self.playback.game().and_then(Game::travel) else { return };
        ui.section("World", |ui| {
            ui.property("Stage", |ui| ui.label(travel.stage_name()));
            if ui.toggle("Camera follows the player", self.screen.follower.is_on()).is_some() {
                canvas.editor_mut().run(Action::FollowStickman);
            }
            for warning in travel.warnings().iter().rev().take(MOST_WARNINGS) {
                let root = format!("{}/", Project::by_name(canvas.origin()).root().display());
                ui.banner(Tone::Warning, warning.strip_prefix(&root).unwrap_or(warning));
            }
        });
    }

    /// Shows the bars over the canvas, whether that has the map or the game.
    pub fn bars(&self, ui: &mut Ui, canvas: &mut WorldCanvas) {
        if let Some(game) = self.playback.game() {
            GameScreen::door_notice(game, &canvas.editor().camera, ui);
        } else if let Some((name, _)) = &self.starting {
            GameScreen::loading_notice(name, ui);
        } else if canvas.analysis().stage_count() > 0 {
            play_button(ui, canvas);
        }
    }
}

fn play_button(ui: &mut Ui, canvas: &mut WorldCanvas) {
    let is_chosen =
        canvas.only_selected().is_some_and(|id| Destination::of(id, canvas.index()).is_some());
    let has_room = canvas.editor().camera.viewport().width() >= 320.0;
    ui.overlay("Playing", Align::Start, Align::Start, |ui| {
        let button = ui
            .button(if is_chosen && has_room { "Play from here" } else { "Play" })
            .icon(Icon::Play);
        if button.tooltip("F5 plays from the selected stage, or else from the start").clicked() {
            canvas.editor_mut().run(Action::Play);
        }
    });
}
