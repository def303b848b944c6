//! The dirty-region scheduler: decides which pixels of which layer a frame must repaint.

use std::time::Duration;

use super::backend::{Backend, Layer, Result};
use super::damage::cover;
use super::graph_layer::{GraphLayer, Terms};
use super::{Frame, FrameStats, GraphView, PixelRect};
use crate::paint::DisplayList;

/// Device pixels that are painted beyond each side of the canvas.
const MARGIN: u32 = 256;

#[derive(Default)]
pub(super) struct Scheduler {
    window: PixelRect,
    is_for_export: bool,
    margin: u32,
    sky: DisplayList,
    overlay: DisplayList,
    world: GraphLayer,
    /// What has changed in some layer, and is not yet shown.
    unshown: Vec<PixelRect>,
    /// Whether the next frame must repaint every layer, whole.
    invalid: bool,
}

impl Scheduler {
    /// The window has lost its contents; the layers have not.
    pub fn expose(&mut self) {
        self.unshown = vec![self.window];
    }

    pub fn invalidate(&mut self) {
        self.invalid = true;
    }

    pub fn has_unshown(&self) -> bool {
        !self.unshown.is_empty()
    }

    pub fn is_refining(&self) -> bool {
        self.world.is_refining()
    }

    pub fn has_work_ahead(&self) -> bool {
        self.world.has_work_ahead()
    }

    pub fn cached_bytes(&self) -> usize {
        self.world.cached_bytes()
    }

    pub fn work_ahead(
        &mut self,
        backend: &mut dyn Backend,
        world: &GraphView,
        budget: Option<Duration>,
    ) -> Result {
        self.world.work_ahead(backend, world, budget)
    }

    pub fn draw(
        &mut self,
        backend: &mut dyn Backend,
        frame: &Frame,
        budget: Option<Duration>,
    ) -> Result<FrameStats> {
        let mut stats = FrameStats::default();
        let window = PixelRect::of_size(frame.width, frame.height);
        if (window, frame.is_for_export) != (self.window, self.is_for_export) {
            (self.window, self.is_for_export) = (window, frame.is_for_export);
            (self.sky, self.overlay, self.unshown) =
                (DisplayList::default(), DisplayList::default(), vec![window]);
            self.world.forget();
            let margin = if frame.is_for_export { 0 } else { MARGIN };
            self.margin = backend.resize(frame.width.max(1), frame.height.max(1), margin)?;
        }
        let (invalid, most) = (std::mem::take(&mut self.invalid), backend.most_repaints());
        for (layer, shown, wanted, repainted) in [
            (Layer::Sky, &mut self.sky, &frame.sky, &mut stats.sky),
            (Layer::Overlay, &mut self.overlay, &frame.overlay, &mut stats.overlay),
        ] {
            let differences = shown.differences(wanted).into_iter().map(PixelRect::around);
            *repainted = cover(differences.chain(invalid.then_some(window)), window, most);
            backend.repaint(layer, repainted, wanted)?;
            shown.clone_from(wanted);
        }
        let terms = Terms {
            window,
            margin: self.margin as i32,
            is_exact: frame.is_for_export,
            at_once: invalid,
            budget,
            focus: frame.focus,
        };
        let change = self.world.draw(backend, frame.world.as_ref(), terms)?;
        stats.world = change.repainted;

        let changed = self.unshown.iter().copied().chain(change.moved).chain(stats.repainted());
        self.unshown = cover(changed, window, most);
        if self.has_unshown() && backend.present(&self.unshown, self.world.place())? {
            self.unshown.clear();
            stats.presented = true;
        }
        Ok(FrameStats { gpu: backend.take_work(), ..stats })
    }
}
