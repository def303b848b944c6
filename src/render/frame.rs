//! What a frame is to show, and the work that it took.

use kurbo::Point;

use super::PixelRect;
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
    pub world: Option<GraphView<'a>>,
    pub overlay: DisplayList,
    /// The point that the user is looking at, from which a slow repaint spreads.
    pub focus: Option<Point>,
    /// A picture for a file has no cached art in it, and no margin around it.
    pub is_for_export: bool,
}

/// A graph, and how the frame looks at it.
pub struct GraphView<'a> {
    pub graph: &'a Graph,
    pub view: View,
    /// What has changed since this graph was last in a frame.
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
    /// Adds the work of a later frame.
    pub fn add(&mut self, later: Self) {
        self.sky.extend(later.sky);
        self.world.extend(later.world);
        self.overlay.extend(later.overlay);
        self.gpu.draws += later.gpu.draws;
        self.gpu.bytes_sent += later.gpu.bytes_sent;
        self.gpu.bytes_read_back += later.gpu.bytes_read_back;
        self.presented |= later.presented;
    }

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
    /// The bytes of geometry, at 8 a point and 16 a fill, and of new images. vello uploads about
    /// this much; vello_gpu uploads the coverage that it makes of it.
    pub bytes_sent: u64,
    pub bytes_read_back: u64,
}
