//! Open documents, menus and autosave: plain events in, plain effects out.

mod artwork;
mod chooser;
mod clipboard;
mod commands;
mod dialogs;
mod events;
mod exporting;
mod harness;
mod importing;
mod menus;
mod opening;
mod performance;
mod preferences;
pub mod project;
mod recovery;
mod saving;
mod shell;
mod starters;
mod tab;
mod tasks;
mod watching;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use accesskit::TreeUpdate;
use kurbo::{Affine, Rect, Size};

pub use self::events::{Effect, Event, FileAnswer, PasteTarget, Update};
pub use self::harness::Harness;
pub use self::preferences::Folders;
use self::shell::Shell;
use crate::editor::{Action, Jobs};
use crate::paint::Painter;
use crate::render::{Frame, FrameStats, RenderError, Renderer, RendererChoice};
use crate::text::Fonts;
use crate::ui::{Input, Requests, Ui};

pub struct App {
    ui: Ui,
    shell: Shell,
    events: Vec<Event>,
    /// Device pixels.
    size: (u32, u32),
}

impl App {
    pub fn new(folders: Folders, fonts: Fonts, jobs: Jobs) -> Self {
        Self {
            ui: Ui::new(fonts),
            shell: Shell::new(folders, jobs),
            events: Vec::new(),
            size: (0, 0),
        }
    }

    /// Opens a file or a project, or else the default project. If that fails, the app quits and
    /// says why.
    pub fn start(&mut self, path: Option<PathBuf>) {
        self.shell.start(path, None);
    }

    /// Likewise for a stage, which starts in Play.
    pub fn play(&mut self, file: PathBuf) {
        self.shell.start(Some(file), Some(Action::Play));
    }

    /// Finishes what is being written, and keeps unsaved work for recovery. Dropping it does too.
    pub fn shut_down(&mut self) {
        self.shell.shut_down();
    }

    pub fn preferred_renderer(&self) -> RendererChoice {
        self.shell.preferences.renderer
    }

    /// Queues an event for the next update. Of pointer moves in a row, only the last is kept.
    pub fn push(&mut self, event: Event) {
        let is_move = |event: &Event| matches!(event, Event::Input(Input::PointerMoved(_)));
        if is_move(&event) && self.events.last().is_some_and(is_move) {
            self.events.pop();
        }
        self.events.push(event);
    }

    /// Handles the queued events and finished jobs. `now` is the only clock that the app has.
    pub fn update(&mut self, now: Duration) -> Update {
        self.shell.begin_update(now);
        let mut input_waits = false;
        for event in std::mem::take(&mut self.events) {
            match event {
                Event::Input(input) => {
                    self.shell.notice(&input);
                    self.ui.input(input);
                }
                Event::Clipboard(PasteTarget::Text, text) => {
                    self.ui.input(Input::Commit(text.unwrap_or_default()))
                }
                Event::Action(request) => self.ui.action(request),
                Event::Resized { width, height, scale } => {
                    self.size = (width, height);
                    self.ui.resize(Size::new(width.into(), height.into()) / scale, scale);
                }
                event => {
                    if matches!(event, Event::CloseRequested) {
                        self.ui.finish_typing();
                        input_waits = true;
                    }
                    if std::mem::take(&mut input_waits) {
                        self.run_interface(now);
                    }
                    self.shell.handle(event);
                    continue;
                }
            }
            input_waits = true;
        }
        let Requests { cursor, ime, wake, .. } = self.run_interface(now);
        let wake = wake.into_iter().chain(self.shell.end_update()).min();
        Update { effects: std::mem::take(&mut self.shell.effects), cursor, ime, wake }
    }

    fn run_interface(&mut self, now: Duration) -> Requests {
        let mut requests = self.ui.run(now, |ui| self.shell.view(ui));
        if let Some(text) = requests.copy.take() {
            self.shell.copy_text(text);
        }
        if requests.paste {
            self.shell.effects.push(Effect::ReadClipboard(PasteTarget::Text));
        }
        requests
    }

    /// Shows the outcome of the last update.
    pub fn draw(&mut self, renderer: &mut Renderer) -> Result<FrameStats, RenderError> {
        renderer.draw(&self.frame())
    }

    /// Says how long the last update and its drawing took. True if that calls for another.
    pub fn note_frame(&mut self, renderer: &Renderer, stats: &FrameStats, time: Duration) -> bool {
        self.shell.performance.note(renderer, stats, time)
    }

    fn frame(&mut self) -> Frame<'_> {
        let mut frame = Frame { width: self.size.0, height: self.size.1, ..Frame::default() };
        let mut pane = self.shell.tabs.get_mut(self.shell.active).map(|tab| &mut tab.pane);
        match &mut pane {
            Some(pane) => pane.paint(&mut frame, &mut self.ui),
            None => {
                let window = Rect::new(0.0, 0.0, frame.width.into(), frame.height.into());
                Painter::new(&mut frame.sky, Affine::IDENTITY, window)
                    .rect(window, self.ui.theme().canvas);
            }
        }
        self.shell.performance.paint(&mut frame);
        self.ui.paint(&mut frame.overlay);
        Frame { world: pane.map(|pane| pane.world()), ..frame }
    }

    pub fn accessibility(&self) -> TreeUpdate {
        self.ui.accessibility()
    }
}
