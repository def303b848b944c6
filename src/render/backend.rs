//! What the scheduler needs from a renderer.

use std::fmt::Debug;

use kurbo::Vec2;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use super::glow::Emission;
use super::{GpuWork, PixelRect};
use crate::paint::{DisplayList, Image};

/// A window of the platform, to present to.
pub trait Window: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static {}

impl<T: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static> Window for T {}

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

/// The retained pictures, back to front. Each is the size of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Sky,
    World,
    Overlay,
}

pub(super) trait Backend {
    /// The hardware, for people to read.
    fn adapter(&self) -> String;

    /// Past this many repaints of a layer in a frame, fewer and larger ones are cheaper.
    fn most_repaints(&self) -> usize;

    /// Resizes the layers, and leaves each transparent.
    fn resize(&mut self, width: u32, height: u32) -> Result;

    /// Replaces parts of a layer, which do not overlap, with what `list` draws there.
    fn repaint(&mut self, layer: Layer, rects: &[PixelRect], list: &DisplayList) -> Result;

    /// Blurs light and adds it to the world layer.
    fn add_glow(&mut self, emission: &Emission) -> Result;

    /// Moves pixels of the world layer. The rest of the canvas is then undefined.
    fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32);

    /// Scales the world layer about the window's corner and then shifts it, roughly.
    fn stretch(&mut self, canvas: PixelRect, factor: f64, shift: Vec2);

    /// Composites the layers and shows them; only `damage` has changed since the last frame that
    /// was shown. False if the window cannot take a frame just now.
    fn present(&mut self, damage: &[PixelRect]) -> Result<bool>;

    /// The last frame, where there is no window.
    fn read(&mut self) -> Result<Image>;

    /// The work done since the last call.
    fn take_work(&mut self) -> GpuWork {
        GpuWork::default()
    }

    /// The video memory of the layers and scratch textures.
    fn video_bytes(&self) -> u64 {
        0
    }

    /// Waits until all that was asked for is drawn.
    fn finish(&mut self) {}

    /// Does what a driver reset does.
    #[cfg(feature = "internals")]
    fn lose_device(&mut self) {}
}
