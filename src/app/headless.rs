//! The real app without a window, on a fake clock and with the bundled font. `backlot bench` and
//! the tests run on it.

use std::path::Path;
use std::time::Duration;

use accesskit::TreeUpdate;
use kurbo::Point;

use super::{App, Event, Folders, Update, Windowed};
use crate::document::Framing;
use crate::editor::{Camera, CommandInfo, Jobs, Pane};
use crate::paint::Image;
use crate::render::{FrameStats, RenderError, Renderer, RendererChoice};
use crate::text::Fonts;
use crate::ui::{Input, Shortcut};

/// Stands in for the platform.
pub trait Desktop {
    /// Acts on an update, and returns the events that answer its effects.
    fn follow(&mut self, update: Update) -> Vec<Event>;
}

pub struct Headless<D> {
    app: App,
    pub renderer: Renderer,
    pub desktop: D,
    jobs: Jobs,
    now: Duration,
    wake: Option<Duration>,
}

impl<D: Desktop> Headless<D> {
    /// A window of 1400 × 900 with nothing open. `user` stands for the user's own folders.
    pub fn new(user: &Path, renderer: Renderer, desktop: D) -> Self {
        let jobs = Jobs::new(|| {});
        let app = App::new(Folders::under(user), Fonts::bundled(), jobs.clone());
        let mut headless = Self { app, renderer, desktop, jobs, now: Duration::ZERO, wake: None };
        headless.resize(1400, 900, 1.0);
        headless
    }

    #[cfg(feature = "internals")]
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// Starts as if `backlot` had been run with `path`.
    pub fn start(&mut self, path: Option<&Path>) {
        self.app.start(path.map(Path::to_owned));
        self.settle();
    }

    pub fn event(&mut self, event: Event) {
        self.queue(event);
        self.settle();
    }

    pub fn send(&mut self, input: Input) {
        self.event(Event::Input(input));
    }

    pub fn press(&mut self, shortcut: impl Into<Shortcut>) {
        for input in shortcut.into().keystrokes() {
            self.send(input);
        }
    }

    /// Leaves the event for the next update, as when several come within one frame.
    pub fn queue(&mut self, event: Event) {
        self.app.push(event);
    }

    /// The size is in device pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale: f64) {
        self.event(Event::Resized { width, height, scale });
    }

    /// Lets time pass, updating whenever the app asked to be woken.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(wake) = self.wake.filter(|wake| *wake <= end) {
            self.skip(wake.saturating_sub(self.now).max(Duration::from_millis(1)));
        }
        self.now = self.now.max(end);
    }

    /// Lets time pass with a single update at its end, as between two frames of a screen.
    pub fn skip(&mut self, time: Duration) {
        self.now += time;
        self.settle();
    }

    /// Like [`Self::skip`], but jobs go on meanwhile, as they do behind a real window.
    #[cfg(feature = "internals")]
    pub fn frame(&mut self, time: Duration) {
        self.now += time;
        self.update();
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
        for event in self.desktop.follow(update) {
            self.queue(event);
        }
    }

    /// Draws a frame as the window would, repainting only what changed since the last.
    pub fn draw(&mut self) -> FrameStats {
        let stats =
            self.app.draw(&mut self.renderer).expect("the CPU cannot fail without a window");
        self.app.note_frame(&self.renderer, &stats, Duration::ZERO);
        stats
    }

    /// Draws until the picture is settled, and then does all that an idle window does.
    pub fn rest(&mut self) {
        self.draw();
        while self.renderer.is_refining() {
            self.draw();
        }
        while self.renderer.has_work_ahead() {
            self.app.work_ahead(&mut self.renderer).expect("the CPU cannot fail without a window");
        }
    }

    /// The window with every shape drawn by vello_cpu, to hold the settled picture against.
    pub fn exact_picture(&mut self) -> Result<Image, RenderError> {
        // The damage is the window's renderer's to see.
        self.draw();
        let mut renderer = Renderer::new(RendererChoice::VelloCpu, None)?;
        self.app.draw_exactly(&mut renderer)?;
        renderer.read()
    }

    /// The tab in front. Panics if there is none.
    #[track_caller]
    pub fn pane(&self) -> &dyn Pane {
        self.app.pane().expect("a document is open")
    }

    /// Every command of the app and of the tab in front.
    pub fn commands(&self) -> Vec<CommandInfo> {
        self.app.commands().cloned().collect()
    }

    pub fn accessibility(&self) -> TreeUpdate {
        self.app.accessibility()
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
}
