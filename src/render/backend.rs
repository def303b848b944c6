//! What the scheduler needs from a renderer.

use std::fmt::Debug;

use kurbo::Vec2;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use super::patch::Patches;
use super::{GpuWork, PixelRect};
use crate::paint::{DisplayList, Image};

/// A window of the platform, to present to.
pub trait Window: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static {
    /// A frame is about to be shown.
    fn before_present(&self);
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(pub(super) String);

impl RenderError {
    pub(super) fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    pub(super) fn unreadable_window() -> Self {
        Self::of("a window cannot be read back")
    }
}

pub(super) type Result<T = ()> = std::result::Result<T, RenderError>;

/// The retained pictures behind and before the world. Each is the size of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Sky,
    Overlay,
}

/// Where the window shows the world layer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct WorldPlace {
    pub canvas: PixelRect,
    /// Added to a pixel of the window to find it in the layer.
    pub offset: (i32, i32),
}

impl WorldPlace {
    pub fn in_layer(self) -> PixelRect {
        self.canvas.shifted(self.offset.0, self.offset.1)
    }
}

pub(super) trait Backend {
    /// The hardware, for people to read.
    fn adapter(&self) -> String;

    /// Past this many repaints of a layer in a frame, fewer and larger ones are cheaper.
    fn most_repaints(&self) -> usize;

    /// Whether pictures that are made on the CPU cost it nothing to take in.
    fn draws_on_the_cpu(&self) -> bool {
        false
    }

    /// The size of patch that it draws best.
    fn tile(&self) -> (u32, u32);

    /// Resizes the layers, and leaves each transparent. The world's reaches beyond each side of the
    /// window by as much of `margin` as it can, which is returned.
    fn resize(&mut self, width: u32, height: u32, margin: u32) -> Result<u32>;

    /// Replaces parts of a layer, which do not overlap, with what `list` draws there.
    fn repaint(&mut self, layer: Layer, rects: &[PixelRect], list: &DisplayList) -> Result;

    /// Replaces parts of the world layer, until `patches` has no more.
    fn repaint_world(&mut self, patches: &dyn Patches) -> Result;

    /// Moves pixels of the world layer. The rest of it is then undefined.
    fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32);

    /// Keeps the world layer's picture for [`Self::stretch`], and leaves the layer undefined.
    fn set_world_aside(&mut self);

    /// Fills parts of the world layer from the picture that was set aside, scaled about its corner
    /// and then shifted, roughly.
    fn stretch(&mut self, rects: &[PixelRect], factor: f64, shift: Vec2);

    /// Composites the layers and shows them; only `damage` has changed since the last frame that
    /// was shown. False if the window cannot take a frame just now.
    fn present(&mut self, damage: &[PixelRect], world: WorldPlace) -> Result<bool>;

    /// The last frame, where there is no window.
    fn read(&mut self) -> Result<Image>;

    /// The work done since the last call.
    fn take_work(&mut self) -> GpuWork {
        GpuWork::default()
    }

    /// The video memory of the layers, the scratch textures and the impostors.
    fn video_bytes(&self) -> u64 {
        0
    }

    /// Waits until all that was asked for is drawn.
    fn finish(&mut self) {}

    /// Does what a driver reset does.
    #[cfg(feature = "internals")]
    fn lose_device(&mut self) {}
}
