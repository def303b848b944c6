//! The real app without a window: a fake clock, the bundled font, and a picture on request. Tests
//! and `backlot bench` work it through [`Driver`].

use std::path::{Path, PathBuf};
use std::time::Duration;

use accesskit::{ActionRequest, TreeUpdate};
use kurbo::{Point, Vec2};

use super::{App, Effect, Event, FileAnswer, Folders};
use crate::document::Framing;
use crate::editor::{Camera, CommandInfo, FileQuestion, Jobs, Pane, Workspace};
use crate::paint::Image;
use crate::render::{FrameStats, Renderer, RendererChoice};
use crate::text::Fonts;
use crate::ui::{Button, Driver, Input};

pub struct Harness {
    app: App,
    pub renderer: Renderer,
    jobs: Jobs,
    now: Duration,
    wake: Option<Duration>,
    /// The system's clipboard.
    pub clipboard: Option<String>,
    /// What the desktop's file dialog is asking, while it is open.
    pub file_question: Option<FileQuestion>,
    pub title: String,
    /// Set once the app has asked to quit, with the reason if it failed.
    pub quit: Option<Option<String>>,
}

impl Harness {
    /// A window of 1400 × 900 with nothing open. `user` stands for the user's own folders.
    pub fn new(user: &Path) -> Self {
        Self::with_renderer(
            user,
            Renderer::new(RendererChoice::VelloCpu, None).expect("the CPU needs nothing to start"),
        )
    }

    pub fn with_renderer(user: &Path, renderer: Renderer) -> Self {
        let jobs = Jobs::new(|| {});
        let app = App::new(Folders::under(user), Fonts::bundled(), jobs.clone());
        let (now, title) = (Duration::ZERO, String::new());
        let mut harness = Self {
            app,
            renderer,
            jobs,
            now,
            wake: None,
            clipboard: None,
            file_question: None,
            title,
            quit: None,
        };
        harness.resize(1400, 900, 1.0);
        harness
    }

    /// As if `backlot` had been run with `path`.
    pub fn start(&mut self, path: Option<&Path>) {
        self.app.start(path.map(Path::to_owned));
        self.settle();
    }

    /// As if `backlot play` had been run with `file`.
    pub fn play(&mut self, file: &Path) {
        self.app.play(file.to_owned());
        self.settle();
    }

    /// As if `path` had been chosen in File → Open.
    pub fn open(&mut self, path: &Path) {
        self.app.open(path);
        self.settle();
    }

    pub fn event(&mut self, event: Event) {
        self.queue(event);
        self.settle();
    }

    /// Leaves the event for the next update, as when several come within one frame.
    pub fn queue(&mut self, event: Event) {
        self.app.push(event);
    }

    /// In device pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale: f64) {
        self.event(Event::Resized { width, height, scale });
    }

    /// Answers the desktop's file dialog, which must be open.
    #[track_caller]
    pub fn choose_file(&mut self, file: impl Into<PathBuf>) {
        self.answer_file(FileAnswer::Chosen(file.into()));
    }

    #[track_caller]
    pub fn answer_file(&mut self, answer: FileAnswer) {
        assert!(self.file_question.take().is_some(), "no file dialog is open");
        self.event(Event::FileAnswer(answer));
    }

    /// Lets time pass, updating whenever the app asked to be woken.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(wake) = self.wake.filter(|wake| *wake <= end) {
            self.now = wake.max(self.now + Duration::from_millis(1));
            self.settle();
        }
        self.now = self.now.max(end);
    }

    /// Lets time pass with a single update at its end, as between two frames of a screen.
    pub fn skip(&mut self, time: Duration) {
        self.now += time;
        self.settle();
    }

    /// Whether the app would sleep until the next event.
    pub fn is_idle(&self) -> bool {
        self.wake.is_none()
    }

    /// Updates until no job is running and no effect is unanswered.
    pub fn settle(&mut self) {
        loop {
            self.jobs.wait();
            let started = self.jobs.started();
            self.update();
            if !self.app.has_queued_events() && self.jobs.started() == started {
                return;
            }
        }
    }

    /// One update, which does not wait for jobs.
    pub fn update(&mut self) {
        let update = self.app.update(self.now);
        self.wake = update.wake;
        for effect in update.effects {
            match effect {
                Effect::SetTitle(title) => self.title = title,
                Effect::ChooseFile(question) => self.file_question = Some(question),
                Effect::Copy(text) => self.clipboard = Some(text),
                Effect::ReadClipboard(target) => {
                    self.queue(Event::Clipboard(target, self.clipboard.clone()))
                }
                Effect::Quit(failure) => self.quit = Some(failure),
                Effect::Watch(_) | Effect::SwitchRenderer(_) => {}
            }
        }
    }

    /// Draws a frame as the window would, repainting only what changed since the last.
    pub fn draw(&mut self) -> FrameStats {
        let stats =
            self.app.draw(&mut self.renderer).expect("the CPU cannot fail without a window");
        self.app.note_frame(&self.renderer, &stats, Duration::ZERO);
        stats
    }

    /// Once it is exact.
    pub fn picture(&mut self) -> Image {
        self.draw();
        while self.renderer.is_refining() {
            self.draw();
        }
        self.renderer.read().expect("a frame in memory can be read")
    }

    /// The tab in front. Panics if there is none.
    #[track_caller]
    pub fn pane(&self) -> &dyn Pane {
        self.app.pane().expect("a document is open")
    }

    /// The workspace in front, to look at. Panics if it is of another kind.
    #[track_caller]
    pub fn workspace<W: Workspace>(&self) -> &W {
        self.pane().workspace().downcast_ref().expect("the workspace in front is of that kind")
    }

    /// Every command of the app and of the tab in front.
    pub fn commands(&self) -> Vec<CommandInfo> {
        self.app.commands().cloned().collect()
    }

    pub fn camera(&self) -> &Camera {
        self.pane().camera()
    }

    /// Puts the camera somewhere at once, in place of a long pan and zoom.
    pub fn look_at(&mut self, center: impl Into<Point>, zoom: f64) {
        let framing = Framing { center: center.into(), zoom };
        if let Some(pane) = self.app.pane_mut() {
            pane.camera_mut().set_framing(framing);
        }
        self.settle();
    }

    /// Where a point of the document is in the window.
    pub fn screen(&self, point: impl Into<Point>) -> Point {
        self.camera().to_screen(point.into())
    }

    /// Clicks a point of the document, too long after the last click to be a double one.
    pub fn click_on(&mut self, point: impl Into<Point>) {
        self.wait(Duration::from_secs(1));
        self.click_at(self.screen(point), Button::Left);
    }

    /// Drags between two points of the document.
    pub fn drag_on(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        self.wait(Duration::from_secs(1));
        self.drag(self.screen(from), self.screen(to));
    }

    /// By the middle button, from the middle of the canvas.
    pub fn pan(&mut self, by: impl Into<Vec2>) {
        let from = self.camera().viewport().center();
        self.send(Input::PointerMoved(from));
        self.send(Input::Pressed(Button::Middle));
        self.send(Input::PointerMoved(from + by.into()));
        self.send(Input::Released(Button::Middle));
    }
}

impl Driver for Harness {
    fn send(&mut self, input: Input) {
        self.event(Event::Input(input));
    }

    fn request(&mut self, request: ActionRequest) {
        self.event(Event::Action(request));
    }

    fn tree(&mut self) -> TreeUpdate {
        self.app.accessibility()
    }
}
