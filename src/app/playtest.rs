//! A world's game alone in the window, as playtesters get it. It writes no file.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use accesskit::TreeUpdate;
use kurbo::{Affine, Rect, Size};

use super::state::{Devices, Front, Outbox};
use super::{Effect, Event, Update, Windowed};
use crate::document::Framing;
use crate::file::name_or_stem;
use crate::graph::Camera;
use crate::jobs::{Job, Jobs};
use crate::paint::{Color, Painter};
use crate::player::{Game, GameFiles, GameScreen, Run, show_hud};
use crate::render::{Frame, FrameStats, RenderError, Renderer};
use crate::sim::TIME_STEP;
use crate::text::Fonts;
use crate::ui::{
    Align, Cursor, Input, Key, Layout, PadButton, PadInput, Requests, Toast, Tone, Ui,
};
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

pub struct PlayableWorld {
    pub index: Arc<WorldIndex>,
    pub file: PathBuf,
}

pub struct Playtest {
    ui: Ui,
    /// The window's size in device pixels.
    size: (u32, u32),
    session: Session,
}

struct Session {
    worlds: Vec<PlayableWorld>,
    chosen: usize,
    title: String,
    jobs: Jobs,
    state: State,
    screen: GameScreen,
    camera: Camera,
    /// The controls show until the player has tried one.
    has_steered: bool,
    wants_focus: bool,
    outbox: Outbox,
    devices: Devices,
    is_muted: bool,
}

enum State {
    Choosing,
    Loading(Job<Result<Game, String>>),
    Playing(Box<Run>),
    Failed(String),
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Play(usize),
    Worlds,
    Quit,
}

impl PlayableWorld {
    fn title(&self) -> String {
        name_or_stem(&self.index.world().info.name, &self.file)
    }
}

impl Playtest {
    /// A session in which the player chooses the world, if there are several.
    pub fn new(worlds: Vec<PlayableWorld>, fonts: Fonts, jobs: Jobs) -> Self {
        let mut session = Session {
            worlds,
            chosen: 0,
            title: String::new(),
            jobs,
            state: State::Choosing,
            screen: GameScreen::default(),
            camera: Camera::new(Framing::default()),
            has_steered: false,
            wants_focus: true,
            outbox: Outbox::default(),
            devices: Devices::default(),
            is_muted: false,
        };
        session.follow(if session.worlds.len() == 1 { Choice::Play(0) } else { Choice::Worlds });
        Self { ui: Ui::new(fonts), size: (0, 0), session }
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
        for effect in self.devices.follow(front) {
            self.outbox.send(effect);
        }
    }

    fn view(&mut self, ui: &mut Ui) {
        let canvas = ui.canvas(&self.title, Cursor::Default, |ui| match &self.state {
            State::Loading(_) => GameScreen::loading_notice(&self.title, ui),
            State::Playing(run) => {
                show_hud(ui, run.simulation(), &self.camera);
                GameScreen::door_notice(run.game(), &self.camera, ui);
                if !self.has_steered && !run.is_paused() {
                    ui.overlay("Controls", Align::End, Align::End, controls);
                }
            }
            State::Choosing | State::Failed(_) => {}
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
        let leave = match self.worlds.len() {
            1 => ("Quit", Choice::Quit),
            _ => ("Other Worlds", Choice::Worlds),
        };
        match &self.state {
            State::Choosing => {
                let mut chosen = None;
                let dialog = ui.dialog(&self.title, Choice::Resume).button("Quit", Choice::Quit);
                let titles = Vec::from_iter(self.worlds.iter().map(|world| world.title()));
                let answer = dialog.show(|ui| chosen = ui.answers(&titles).map(Choice::Play));
                chosen.or(answer)
            }
            State::Playing(run) if run.is_paused() => (ui.dialog("Paused", Choice::Resume))
                .button(leave.0, leave.1)
                .button("Start Again", Choice::Play(self.chosen))
                .primary("Resume", Choice::Resume)
                .show(controls),
            State::Failed(cause) => (ui.dialog("The game cannot start", leave.1))
                .primary(leave.0, leave.1)
                .show(|ui| ui.paragraph(cause)),
            _ => None,
        }
    }

    fn follow(&mut self, choice: Choice) {
        self.wants_focus = true;
        match choice {
            Choice::Resume => self.toggle_pause(),
            Choice::Play(at) => {
                let (world, jobs) = (&self.worlds[at], self.jobs.clone());
                let files = GameFiles::new(world.index.clone(), &world.file);
                let job = self.jobs.spawn(move |_| Game::of_world(files, None, Some(jobs)));
                (self.chosen, self.title, self.state) = (at, world.title(), State::Loading(job));
            }
            Choice::Worlds => (self.title, self.state) = ("Choose a world".into(), State::Choosing),
            Choice::Quit => self.outbox.send(Effect::Quit(None)),
        }
        self.outbox.set_title(self.title.clone());
    }

    fn toggle_pause(&mut self) {
        if let State::Playing(run) = &mut self.state {
            run.toggle_pause();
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
            Event::Notice(text) => self.ui.toast(Toast::new(Tone::Warning, text)),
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
        session.outbox.apply_ui_changes(&mut self.ui);
        let Requests { cursor, ime, wake, .. } = self.ui.run(now, |ui| session.view(ui));
        // The input may have set something moving.
        let next_step = session.tick(now).then_some(now + TIME_STEP);
        session.drive_devices();
        let wake = wake.into_iter().chain(next_step).min();
        Update { effects: session.outbox.take_effects(), cursor, ime, wake }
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
