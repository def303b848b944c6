//! A world's game alone in the window, as playtesters get it. It writes no file.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use accesskit::TreeUpdate;
use kurbo::{Affine, Rect, Size};

use super::state::{Devices, Front};
use super::{Effect, Event, Update, Windowed};
use crate::document::Framing;
use crate::graph::Camera;
use crate::jobs::{Job, Jobs};
use crate::paint::{Color, Painter};
use crate::player::{Game, GameFiles, GameScreen, Run, show_hud};
use crate::render::{Frame, FrameStats, RenderError, Renderer};
use crate::sim::TIME_STEP;
use crate::text::Fonts;
use crate::ui::{Align, Cursor, Input, Key, Layout, PadButton, PadInput, Requests, Ui};
use crate::workspaces::words::sentence;
use crate::world::WorldIndex;

const CONTROLS: [(&str, &str); 6] = [
    ("Walk", "Arrows, or A and D"),
    ("Jump", "Space, Up or W"),
    ("Drop down", "Down or S"),
    ("Use", "E"),
    ("Pause", "Esc"),
    ("Mute", "F12"),
];

pub struct Playtest {
    ui: Ui,
    /// The window's size in device pixels.
    size: (u32, u32),
    session: Session,
}

struct Session {
    title: String,
    /// Begins to load a new game.
    load: Box<dyn Fn() -> Job<Result<Game, String>>>,
    state: State,
    screen: GameScreen,
    camera: Camera,
    /// The controls show until the player has tried one.
    has_steered: bool,
    wants_focus: bool,
    devices: Devices,
    is_muted: bool,
    effects: Vec<Effect>,
}

enum State {
    Loading(Job<Result<Game, String>>),
    Playing(Box<Run>),
    Failed(String),
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Quit,
}

impl Playtest {
    /// `world` was read from `file`.
    pub fn new(world: Arc<WorldIndex>, file: &Path, fonts: Fonts, jobs: Jobs) -> Self {
        let title = match world.world().info.name.trim() {
            "" => file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            name => name.to_owned(),
        };
        let file = file.to_owned();
        let load = move || {
            let (files, own_jobs) = (GameFiles::new(world.clone(), &file), jobs.clone());
            jobs.spawn(move |_| Game::of_world(files, None, Some(own_jobs)))
        };
        let mut ui = Ui::new(fonts);
        ui.set_title(&title);
        let session = Session {
            effects: vec![Effect::SetTitle(title.clone())],
            title,
            state: State::Loading(load()),
            load: Box::new(load),
            screen: GameScreen::default(),
            camera: Camera::new(Framing::default()),
            has_steered: false,
            wants_focus: true,
            devices: Devices::default(),
            is_muted: false,
        };
        Self { ui, size: (0, 0), session }
    }

    #[cfg(feature = "internals")]
    pub fn game(&self) -> Option<&Game> {
        if let State::Playing(run) = &self.session.state { Some(run.game()) } else { None }
    }
}

impl Session {
    /// Catches up with the clock. True while more frames are needed.
    fn tick(&mut self, now: Duration) -> bool {
        if let State::Loading(job) = &self.state
            && let Some(outcome) = job.poll()
        {
            self.state = match outcome.flatten() {
                Ok(mut game) => {
                    self.screen.begin(&mut game);
                    State::Playing(Box::new(Run::new(game, false)))
                }
                Err(cause) => State::Failed(sentence(&cause)),
            };
        }
        let State::Playing(run) = &mut self.state else { return false };
        let time = run.tick(now);
        let moved = run.simulation_mut().take_moved();
        GameScreen::show(run.game_mut(), moved);
        let changes = self.screen.follow(run.game(), &mut self.camera, time);
        let goes_on = (changes || !run.game().is_at_rest()) && !run.is_paused();
        if !goes_on {
            run.stop_clock();
        }
        goes_on
    }

    /// Tells the speaker and the gamepads what has changed since the last update.
    fn drive_devices(&mut self) {
        if let State::Playing(run) = &mut self.state {
            for cue in run.cues(self.camera.visible()) {
                self.devices.ask(cue);
            }
        }
        let is_playing = matches!(self.state, State::Playing(_));
        let front = Front { tab: None, is_playing, is_muted: self.is_muted };
        self.effects.extend(self.devices.follow(front));
    }

    fn view(&mut self, ui: &mut Ui) {
        let canvas = ui.canvas(&self.title, Cursor::Default, |ui| match &self.state {
            State::Loading(_) => GameScreen::loading_notice(&self.title, ui),
            State::Playing(run) => {
                show_hud(ui, run.simulation(), &self.camera);
                GameScreen::door_notice(run.game(), ui);
                if !self.has_steered && !run.is_paused() {
                    ui.overlay("Controls", Align::End, Align::End, controls);
                }
            }
            State::Failed(_) => {}
        });
        if std::mem::take(&mut self.wants_focus) {
            ui.focus_canvas();
        }
        let before = self.camera.viewport();
        self.camera.set_viewport(canvas.rect, ui.stamps().scale());
        if before != self.camera.viewport() {
            self.screen.reframe();
        }
        if let (Some(input), State::Playing(run)) = (&canvas.input, &mut self.state) {
            self.has_steered |= self.screen.steer(input, run.game_mut());
            match input {
                Input::KeyDown { key: Key::Escape, repeat: false, .. }
                | Input::Pad(PadInput::Button(PadButton::Start, true)) => run.toggle_pause(),
                Input::KeyDown { key: Key::Function(12), repeat: false, .. } => {
                    self.is_muted ^= true
                }
                _ => {}
            }
        }
        if let Some(choice) = self.menu(ui) {
            self.follow(choice);
        }
    }

    fn menu(&self, ui: &mut Ui) -> Option<Choice> {
        match &self.state {
            State::Playing(run) if run.is_paused() => (ui.dialog("Paused", Choice::Resume))
                .button("Quit", Choice::Quit)
                .button("Start Again", Choice::Restart)
                .primary("Resume", Choice::Resume)
                .show(controls),
            State::Failed(cause) => (ui.dialog("The game cannot start", Choice::Quit))
                .primary("Quit", Choice::Quit)
                .show(|ui| ui.paragraph(cause)),
            _ => None,
        }
    }

    fn follow(&mut self, choice: Choice) {
        self.wants_focus = true;
        match (choice, &mut self.state) {
            (Choice::Resume, State::Playing(run)) => run.toggle_pause(),
            (Choice::Resume, _) => {}
            (Choice::Restart, _) => self.state = State::Loading((self.load)()),
            (Choice::Quit, _) => self.effects.push(Effect::Quit(None)),
        }
    }
}

fn controls(ui: &mut Ui) {
    ui.group(Layout::column().gap(0.0).pad(8.0).min_width(240.0), |ui| {
        for (does, keys) in CONTROLS {
            ui.group(Layout::row().height(24.0), |ui| {
                ui.label(does);
                ui.spring();
                ui.caption(keys);
            });
        }
    });
}

impl Windowed for Playtest {
    fn push(&mut self, event: Event) {
        match event {
            Event::Input(input) => self.ui.input(input),
            Event::Action(request) => self.ui.action(request),
            Event::Resized { width, height, scale } => {
                self.size = (width, height);
                self.ui.resize(Size::new(width.into(), height.into()) / scale, scale);
            }
            Event::CloseRequested => self.session.follow(Choice::Quit),
            _ => {}
        }
    }

    fn update(&mut self, now: Duration) -> Update {
        let session = &mut self.session;
        session.tick(now);
        let Requests { cursor, ime, wake, .. } = self.ui.run(now, |ui| session.view(ui));
        // The input may have set something moving.
        let next_step = session.tick(now).then_some(now + TIME_STEP);
        session.drive_devices();
        let wake = wake.into_iter().chain(next_step).min();
        Update { effects: std::mem::take(&mut session.effects), cursor, ime, wake }
    }

    fn draw(&mut self, renderer: &mut Renderer) -> Result<FrameStats, RenderError> {
        let mut frame = Frame { width: self.size.0, height: self.size.1, ..Frame::default() };
        let window = Rect::new(0.0, 0.0, frame.width.into(), frame.height.into());
        let Session { state, screen, camera, .. } = &mut self.session;
        let mut sky = Painter::new(&mut frame.sky, Affine::IDENTITY, window);
        if let State::Playing(run) = state {
            screen.paint_sky(run.game(), camera, &mut sky);
            frame.world = GameScreen::graph_view(run.game_mut(), camera);
        } else {
            sky.rect(window, Color::BLACK);
        }
        self.ui.paint(&mut frame.overlay);
        renderer.draw(&frame)
    }

    fn work_ahead(&mut self, renderer: &mut Renderer) -> Result<(), RenderError> {
        let Session { state: State::Playing(run), camera, .. } = &mut self.session else {
            return Ok(());
        };
        GameScreen::graph_view(run.game_mut(), camera).map_or(Ok(()), |it| renderer.work_ahead(&it))
    }

    fn accessibility(&self) -> TreeUpdate {
        self.ui.accessibility()
    }
}
