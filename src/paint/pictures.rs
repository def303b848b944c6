//! How art that repeats keeps pictures of itself with the renderer.

use super::{DisplayList, Image};

/// Draws a list on transparency, at a width and a height.
pub type Rasterize = fn(&DisplayList, u32, u32) -> Image;

/// All that a picture depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PictureKey {
    /// An id that every use of the art has, and no other art.
    pub art: u64,
    /// In pixels.
    pub size: [u32; 2],
    /// Tells apart the art's pictures of one size.
    pub variant: u32,
}

pub trait Pictures {
    /// The picture for `key`. `make` is called unless it is still kept.
    fn get(&self, key: PictureKey, make: &dyn Fn(Rasterize) -> Image) -> Image;
}
