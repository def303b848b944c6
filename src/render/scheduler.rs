//! The dirty-region scheduler: decides which pixels of which layer a frame must repaint.

use super::backend::{Backend, Layer, Result};
use super::damage::cover;
use super::graph_layer::GraphLayer;
use super::{Frame, FrameStats, PixelRect};
use crate::paint::DisplayList;

#[derive(Default)]
pub(super) struct Scheduler {
    window: PixelRect,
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

    pub fn draw(&mut self, backend: &mut dyn Backend, frame: &Frame) -> Result<FrameStats> {
        let mut stats = FrameStats::default();
        let window = PixelRect::of_size(frame.width, frame.height);
        if window != self.window {
            *self =
                Self { window, unshown: vec![window], invalid: self.invalid, ..Self::default() };
            backend.resize(frame.width.max(1), frame.height.max(1))?;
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
        let change = self.world.draw(backend, frame.world.as_ref(), window, invalid)?;
        stats.world = change.repainted;

        let changed = self.unshown.iter().copied().chain(change.moved).chain(stats.repainted());
        self.unshown = cover(changed, window, most);
        if self.has_unshown() && backend.present(&self.unshown)? {
            self.unshown.clear();
            stats.presented = true;
        }
        Ok(FrameStats { gpu: backend.take_work(), ..stats })
    }
}
