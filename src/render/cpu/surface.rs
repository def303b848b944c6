//! Pixels that are repainted in patches, on all cores.

use std::cell::RefCell;
use std::sync::{Mutex, PoisonError};

use super::blur::add_blurred;
use super::pixels::Pixels;
use super::raster::Rasterizer;
use crate::paint::Image;
use crate::render::patch::{Patch, Patches};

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
        let target = Mutex::new(&mut self.pixels);
        let draw_all = |first: Option<Patch>| {
            for patch in first.into_iter().chain(std::iter::from_fn(|| patches.next())) {
                SCRATCH.with_borrow_mut(|[pixels, light]| {
                    draw_patch(&patch, pixels, light);
                    target.lock().unwrap_or_else(PoisonError::into_inner).paste(pixels, patch.rect);
                });
            }
        };
        // Waking another thread takes longer than most edits do.
        let first = if patches.left() > 1 { None } else { patches.next() };
        if patches.left() == 0 {
            return draw_all(first);
        }
        rayon::in_place_scope(|scope| {
            for _ in 1..rayon::current_num_threads() {
                scope.spawn(|_| draw_all(None));
            }
            draw_all(first);
        });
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
