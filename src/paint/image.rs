//! Pixels in memory.

use std::sync::Arc;

/// Premultiplied RGBA, row by row. Clones share their pixels.
#[derive(Clone, Debug)]
pub struct Image {
    width: u32,
    height: u32,
    rgba: Arc<Vec<u8>>,
}

impl Image {
    /// `rgba` is cut or padded to the size.
    pub fn new(width: u32, height: u32, mut rgba: Vec<u8>) -> Self {
        rgba.resize(width as usize * height as usize * 4, 0);
        Self { width, height, rgba: Arc::new(rgba) }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.rgba.as_chunks().0[y as usize * self.width as usize + x as usize]
    }

    /// Whether a clone of this image exists, which tells a cache when to let go.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.rgba) > 1
    }
}

/// Only clones are equal, so that comparing display lists never compares pixels.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rgba, &other.rgba)
    }
}
