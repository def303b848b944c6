//! Chooses a back end, and moves on to the next when one fails.

use std::sync::Arc;
use std::time::Duration;

use super::backend::{Backend, Result};
use super::cpu::CpuBackend;
use super::gpu::{Adapter, GpuBackend};
use super::scheduler::Scheduler;
use super::{Frame, FrameStats, GraphView, RenderError, Window};
use crate::document::{Named, named};
use crate::paint::Image;

named! {
    /// Which renderer to use. Those after `Auto` are in the order of falling back.
    RendererChoice {
        Auto = "auto" "Automatic",
        Vello = "vello" "Vello (compute shaders)",
        VelloGpu = "vello-gpu" "Vello GPU (any graphics adapter)",
        VelloCpu = "vello-cpu" "Vello CPU",
    }
}

impl RendererChoice {
    fn best_for(adapter: wgpu::DeviceType) -> Self {
        match adapter {
            wgpu::DeviceType::DiscreteGpu => Self::Vello,
            wgpu::DeviceType::Cpu => Self::VelloCpu,
            _ => Self::VelloGpu,
        }
    }

    fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().skip_while(|choice| *choice != self).nth(1)
    }
}

pub struct Renderer {
    running: RendererChoice,
    /// `None` only once the last back end has failed.
    backend: Option<Box<dyn Backend>>,
    scheduler: Scheduler,
    window: Option<Arc<dyn Window>>,
    notices: Vec<String>,
    budget: Option<Duration>,
}

impl Renderer {
    /// The time that a frame may spend on the world, so that with all else it takes under 33 ms.
    pub const BUDGET: Duration = Duration::from_millis(15);

    /// Without a window, frames stay in memory for [`Self::read`]. A renderer that is asked for by
    /// name and cannot start is an error.
    pub fn new(choice: RendererChoice, window: Option<Arc<dyn Window>>) -> Result<Self> {
        let mut renderer = Self {
            running: choice,
            backend: None,
            scheduler: Scheduler::default(),
            window,
            notices: Vec::new(),
            budget: None,
        };
        if choice != RendererChoice::Auto {
            renderer
                .start(None)
                .map_err(|cause| RenderError(format!("{} cannot start: {cause}", choice.id())))?;
            return Ok(renderer);
        }
        let adapter = Adapter::may_be_hardware()
            .then(|| Adapter::find(renderer.window.as_ref()).ok())
            .flatten();
        renderer.running =
            RendererChoice::best_for(adapter.as_ref().map_or(wgpu::DeviceType::Cpu, Adapter::kind));
        if let Err(cause) = renderer.start(adapter) {
            renderer.fall_back(cause)?;
        }
        Ok(renderer)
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
            match self.scheduler.draw(backend, frame, self.budget) {
                Ok(stats) => return Ok(stats),
                Err(cause) => self.fall_back(cause)?,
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
        let outcome = self.scheduler.work_ahead(backend, world, self.budget);
        outcome.or_else(|cause| self.fall_back(cause))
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
            backend.finish();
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
        let window = self.window.as_ref();
        self.backend = Some(if self.running == RendererChoice::VelloCpu {
            drop(adapter);
            Box::new(CpuBackend::new(window)?)
        } else {
            let adapter = adapter.map_or_else(|| Adapter::find(window), Ok)?;
            Box::new(GpuBackend::new(adapter, self.running == RendererChoice::Vello, window)?)
        });
        Ok(())
    }

    fn fall_back(&mut self, cause: RenderError) -> Result {
        // A window takes one surface at a time, so the old one must go first.
        (self.backend, self.scheduler) = (None, Scheduler::default());
        self.scheduler.invalidate();
        let failure = format!("{} failed: {cause}", self.running.id());
        self.running = self.running.next().ok_or_else(|| RenderError(failure.clone()))?;
        self.notices.push(format!("{failure}. Switching to {}.", self.running.id()));
        self.start(None).or_else(|cause| self.fall_back(cause))
    }
}

fn none_left() -> RenderError {
    RenderError::of("every renderer has failed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auto_follows_the_kind_of_adapter() {
        use wgpu::DeviceType::*;
        let choices = [DiscreteGpu, IntegratedGpu, VirtualGpu, Other, Cpu]
            .map(|kind| RendererChoice::best_for(kind).id());
        assert_eq!(choices, ["vello", "vello-gpu", "vello-gpu", "vello-gpu", "vello-cpu"]);
    }
}
