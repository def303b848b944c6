//! Pixels that are repainted in patches, on all cores.

use std::cell::RefCell;
use std::sync::{Mutex, PoisonError};

use super::blur::add_blurred;
use super::pixels::{Pixels, columns, on_threads};
use super::raster::Rasterizer;
use crate::paint::Image;
use crate::render::PixelRect;
use crate::render::patch::{Patch, Patches};

/// Rows that are locked together while a patch is copied into them.
const LOCKED_ROWS: usize = 16;

thread_local! {
    /// Where a thread draws a patch and its light. They are small enough to stay in its cache.
    static SCRATCH: RefCell<[Pixels; 2]> = RefCell::default();
}

#[derive(Default)]
pub(in crate::render) struct Surface {
    pub(super) pixels: Pixels,
}

impl Surface {
    pub const TILE: (u32, u32) = (384, 192);

    pub fn new(width: u32, height: u32) -> Self {
        Self { pixels: Pixels::new(width, height) }
    }

    pub fn to_image(&self) -> Image {
        self.pixels.to_image()
    }

    pub fn draw(&mut self, patches: &dyn Patches) {
        let width = self.pixels.width.max(1);
        let strips: Vec<Mutex<&mut [u32]>> =
            self.pixels.data.chunks_mut(LOCKED_ROWS * width).map(Mutex::new).collect();
        on_threads(patches.left(), || {
            while let Some(patch) = patches.next() {
                SCRATCH.with_borrow_mut(|[pixels, light]| {
                    draw_patch(&patch, pixels, light);
                    paste(&strips, width, pixels, patch.rect);
                });
            }
        });
    }
}

/// Copies `drawn`, which is the size of `rect`, there.
fn paste(strips: &[Mutex<&mut [u32]>], width: usize, drawn: &Pixels, rect: PixelRect) {
    let (first, end) = (rect.y0 as usize, rect.y1 as usize);
    let reached = strips.iter().enumerate().take(end.div_ceil(LOCKED_ROWS));
    for (index, strip) in reached.skip(first / LOCKED_ROWS) {
        let mut strip = strip.lock().unwrap_or_else(PoisonError::into_inner);
        for (y, row) in (index * LOCKED_ROWS..end).zip(strip.chunks_mut(width)) {
            if y >= first {
                row[columns(rect)].copy_from_slice(drawn.row((y - first) as i32));
            }
        }
    }
}

fn draw_patch(patch: &Patch, pixels: &mut Pixels, light: &mut Pixels) {
    let mut rasterizer = Rasterizer::default();
    pixels.clear_to(patch.rect);
    rasterizer.draw(pixels, &patch.list);
    if let Some(emission) = &patch.glow {
        light.clear_to(emission.cells);
        rasterizer.draw(light, &emission.light);
        add_blurred(pixels, light, emission);
    }
}
