//! Starts a back end, and moves on to the next when one fails or panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::backend::{Backend, Result};
use super::choosing::{RendererChoice, Timings, Trials};
use super::cpu::CpuBackend;
use super::gpu::{Adapter, GpuBackend, VideoMemory};
use super::scheduler::Scheduler;
use super::{Frame, FrameStats, GraphView, RenderError, Window};
use crate::document::Named;
use crate::paint::Image;

/// A renderer that fails twice within this time is given up.
const PROBATION: Duration = Duration::from_secs(300);

pub struct Renderer {
    running: RendererChoice,
    /// `None` only once the last back end has failed.
    backend: Option<Box<dyn Backend>>,
    scheduler: Scheduler,
    window: Option<Arc<dyn Window>>,
    notices: Vec<String>,
    budget: Option<Duration>,
    untried_adapter: Option<String>,
    has_drawn: bool,
    restarted: Option<Instant>,
}

enum Failure {
    Error(RenderError),
    Panic(RenderError),
}

impl From<Failure> for RenderError {
    fn from(failure: Failure) -> Self {
        let (Failure::Error(cause) | Failure::Panic(cause)) = failure;
        cause
    }
}

/// What the work had of a back end or the scheduler must be dropped after a failure. Documents are
/// only read.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> std::result::Result<T, Failure> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(outcome) => outcome.map_err(Failure::Error),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            let line = text.lines().next().unwrap_or_default();
            Err(Failure::Panic(RenderError(format!("an internal error ({line})"))))
        }
    }
}

impl Renderer {
    /// The time that a frame may spend on the world, so that with all else it takes under 33 ms.
    pub const BUDGET: Duration = Duration::from_millis(12);

    /// Without a window, frames stay in memory for [`Self::read`]. A renderer that is asked for by
    /// name and cannot start is an error.
    pub fn new(choice: RendererChoice, window: Option<Arc<dyn Window>>) -> Result<Self> {
        Self::after_trials(&Trials::default(), choice, window)
    }

    /// `Auto` takes the renderer that proved fastest on this adapter, or vello-gpu until one has.
    pub fn after_trials(
        trials: &Trials,
        choice: RendererChoice,
        window: Option<Arc<dyn Window>>,
    ) -> Result<Self> {
        let mut renderer = Self::unstarted(choice, window);
        if choice != RendererChoice::Auto {
            renderer
                .start(None)
                .map_err(|cause| RenderError(format!("{} cannot start: {cause}", choice.id())))?;
            return Ok(renderer);
        }
        let adapter = Adapter::may_be_hardware()
            .then(|| guarded(|| Adapter::find(renderer.window.as_ref())).ok())
            .flatten();
        renderer.running = RendererChoice::VelloCpu;
        if let Some(adapter) = &adapter {
            let (identity, kind) = (adapter.identity(), adapter.kind());
            let timings = trials.on(&identity);
            renderer.running = (timings.unwrap_or(&Timings::default()))
                .choose(kind, || VideoMemory::check(&identity).is_ok());
            renderer.untried_adapter =
                (timings.is_none() && kind != wgpu::DeviceType::Cpu).then_some(identity);
        }
        if let Err(cause) = renderer.start(adapter) {
            renderer.fall_back(cause)?;
        }
        Ok(renderer)
    }

    /// Off screen, on this adapter and no other.
    pub(super) fn on(adapter: Adapter, choice: RendererChoice) -> Result<Self> {
        let mut renderer = Self::unstarted(choice, None);
        renderer.start(Some(adapter)).map(|()| renderer)
    }

    fn unstarted(running: RendererChoice, window: Option<Arc<dyn Window>>) -> Self {
        Self {
            running,
            backend: None,
            scheduler: Scheduler::default(),
            window,
            notices: Vec::new(),
            budget: None,
            untried_adapter: None,
            has_drawn: false,
            restarted: None,
        }
    }

    /// The identity of the hardware that `Auto` found, if no trial has been run on it.
    pub fn untried_adapter(&self) -> Option<&str> {
        self.untried_adapter.as_deref()
    }

    /// The renderer that is running, which is never `Auto`.
    pub fn running(&self) -> RendererChoice {
        self.running
    }

    pub fn adapter(&self) -> String {
        self.backend.as_ref().map_or_else(String::new, |backend| backend.adapter())
    }

    /// What the user should hear about: each change of renderer, and why.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Repaints what differs from the last frame, and shows it. Does nothing if nothing differs.
    pub fn draw(&mut self, frame: &Frame) -> Result<FrameStats> {
        loop {
            let backend = self.backend.as_deref_mut().ok_or_else(none_left)?;
            match guarded(|| self.scheduler.draw(backend, frame, self.budget)) {
                Ok(stats) => {
                    self.has_drawn = true;
                    return Ok(stats);
                }
                Err(failure) => self.recover(failure)?,
            }
        }
    }

    /// From now on a frame stops repainting the world after this long, and leaves the rest to
    /// later ones. Without a budget, each frame is finished.
    pub fn set_budget(&mut self, budget: Duration) {
        self.budget = Some(budget);
    }

    /// Whether [`Self::work_ahead`] has anything left to do.
    pub fn has_work_ahead(&self) -> bool {
        self.scheduler.has_work_ahead()
    }

    /// Spends a moment on what makes later frames quick. Nothing that shows changes.
    pub fn work_ahead(&mut self, world: &GraphView) -> Result {
        let backend = self.backend.as_deref_mut().ok_or_else(none_left)?;
        let outcome = guarded(|| self.scheduler.work_ahead(backend, world, self.budget));
        outcome.or_else(|failure| self.recover(failure))
    }

    /// The memory of the pictures that stand in for often placed art.
    pub fn cached_bytes(&self) -> usize {
        self.scheduler.cached_bytes()
    }

    /// The window has lost its contents, so the next frame is shown whole.
    pub fn expose(&mut self) {
        self.scheduler.expose();
    }

    /// Makes the next frame repaint every layer, whole.
    pub fn invalidate(&mut self) {
        self.scheduler.invalidate();
    }

    /// Whether the window could not take the last frame, which should then be drawn again soon.
    pub fn is_behind(&self) -> bool {
        self.scheduler.has_unshown()
    }

    /// Whether parts of the last frame only stand in, and more frames would make them exact.
    pub fn is_refining(&self) -> bool {
        self.scheduler.is_refining()
    }

    /// The video memory that Backlot itself holds: its layers, scratch textures and cached art.
    pub fn video_bytes(&self) -> u64 {
        self.backend.as_ref().map_or(0, |backend| backend.video_bytes())
    }

    pub fn read(&mut self) -> Result<Image> {
        self.backend.as_mut().ok_or_else(none_left)?.read()
    }

    /// Waits until the last frame is drawn, for timing it.
    pub fn finish(&mut self) {
        if let Some(backend) = &mut self.backend {
            // The next frame fails too, and is seen to.
            let finish = || {
                backend.finish();
                Ok(())
            };
            guarded(finish).ok();
        }
    }

    /// Does what a driver reset does, for tests of falling back.
    #[cfg(feature = "internals")]
    pub fn lose_device(&mut self) {
        if let Some(backend) = &mut self.backend {
            backend.lose_device();
        }
    }

    fn start(&mut self, adapter: Option<Adapter>) -> Result {
        let (running, window) = (self.running, self.window.as_ref());
        self.backend = Some(guarded(|| -> Result<Box<dyn Backend>> {
            if running == RendererChoice::VelloCpu {
                drop(adapter);
                return Ok(Box::new(CpuBackend::new(window)?));
            }
            let adapter = adapter.map_or_else(|| Adapter::find(window), Ok)?;
            Ok(Box::new(GpuBackend::new(adapter, running == RendererChoice::Vello, window)?))
        })?);
        Ok(())
    }

    /// A window takes one surface at a time, so the old one must go before the next starts.
    fn stop(&mut self) {
        let old = (self.backend.take(), std::mem::take(&mut self.scheduler));
        // What has panicked once may do so again as it is dropped.
        catch_unwind(AssertUnwindSafe(|| drop(old))).ok();
        self.scheduler.invalidate();
        self.has_drawn = false;
    }

    /// A driver that was reset, as by sleep or an update, works again on a new device.
    fn recover(&mut self, failure: Failure) -> Result {
        let is_trusted = self.has_drawn
            && self.running != RendererChoice::VelloCpu
            && self.restarted.is_none_or(|time| time.elapsed() > PROBATION);
        match failure {
            Failure::Error(cause) if is_trusted => {
                self.stop();
                self.restarted = Some(Instant::now());
                self.notices
                    .push(format!("{} failed: {cause}. Starting it again.", self.running.id()));
                self.start(None).or_else(|cause| self.fall_back(cause))
            }
            failure => self.fall_back(failure.into()),
        }
    }

    fn fall_back(&mut self, cause: RenderError) -> Result {
        self.stop();
        let failure = format!("{} failed: {cause}", self.running.id());
        self.running = self.running.next().ok_or_else(|| RenderError(failure.clone()))?;
        self.notices.push(format!("{failure}. Switching to {}.", self.running.id()));
        self.start(None).or_else(|cause| self.fall_back(cause))
    }
}

fn none_left() -> RenderError {
    RenderError::of("every renderer has failed")
}
