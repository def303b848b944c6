//! Pixels in memory.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Weak};

use super::Color;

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

    pub fn multiplied(self, tint: Color) -> Self {
        if tint == Color::WHITE {
            return self;
        }
        let by = tint.multiplied(Color { r: tint.a, g: tint.a, b: tint.a, a: 255 });
        let rgba = self.rgba().as_chunks().0.iter().flat_map(|&[r, g, b, a]| {
            let Color { r, g, b, a } = Color { r, g, b, a }.multiplied(by);
            [r, g, b, a]
        });
        Self::new(self.width(), self.height(), rgba.collect())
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

    pub fn weak(&self) -> WeakImage {
        WeakImage(Arc::downgrade(&self.rgba))
    }
}

/// Names an image in a cache, without keeping its pixels.
pub struct WeakImage(Weak<Vec<u8>>);

impl WeakImage {
    pub fn is_gone(&self) -> bool {
        self.0.strong_count() == 0
    }
}

impl PartialEq for WeakImage {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

impl Eq for WeakImage {}

impl Hash for WeakImage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ptr().hash(state);
    }
}

/// Only clones are equal, so that comparing display lists never compares pixels.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rgba, &other.rgba)
    }
}
