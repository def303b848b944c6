//! The dirty-region scheduler: decides which pixels of which layer a frame must repaint.

use super::PixelRect;
use super::backend::{Backend, Layer, Result};
use super::damage::cover;
use super::world_layer::WorldLayer;
use crate::graph::{Dirty, Graph, View};
use crate::paint::DisplayList;

/// All that a window should show.
///
/// The sky and the overlay are described in full and compared with the last frame's, so nothing
/// ever has to ask for a redraw. The world is too large for that, and reports its own damage.
#[derive(Default)]
pub struct Frame<'a> {
    pub width: u32,
    pub height: u32,
    pub sky: DisplayList,
    pub world: Option<World<'a>>,
    pub overlay: DisplayList,
}

pub struct World<'a> {
    pub graph: &'a Graph,
    pub view: View,
    /// Since this graph was last in a frame.
    pub damage: Vec<Dirty>,
}

/// The work that one frame took.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameStats {
    /// What was repainted in each layer.
    pub sky: Vec<PixelRect>,
    pub world: Vec<PixelRect>,
    pub overlay: Vec<PixelRect>,
    pub gpu: GpuWork,
    pub presented: bool,
}

impl FrameStats {
    pub fn sky_pixels(&self) -> u64 {
        pixels(&self.sky)
    }

    pub fn world_pixels(&self) -> u64 {
        pixels(&self.world)
    }

    pub fn overlay_pixels(&self) -> u64 {
        pixels(&self.overlay)
    }

    pub fn repainted(&self) -> impl Iterator<Item = PixelRect> {
        self.sky.iter().chain(&self.world).chain(&self.overlay).copied()
    }
}

fn pixels(rects: &[PixelRect]) -> u64 {
    rects.iter().map(|rect| rect.area()).sum()
}

/// What was asked of a GPU. All zero on the CPU.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GpuWork {
    /// Fills handed to vello or vello_gpu.
    pub draws: u64,
    /// Of geometry, at 8 bytes a point and 16 a fill, and of new images. vello uploads about
    /// this much; vello_gpu uploads the coverage that it makes of it.
    pub bytes_sent: u64,
    pub bytes_read_back: u64,
}

#[derive(Default)]
pub(super) struct Scheduler {
    window: PixelRect,
    sky: DisplayList,
    overlay: DisplayList,
    world: WorldLayer,
    /// Changed in some layer, and not yet shown.
    unshown: Vec<PixelRect>,
    /// No retained pixel is to be trusted.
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
