//! The back end that every machine has: vello_cpu, shown through softbuffer.

mod blit;
mod blur;
mod copy;
mod coverage;
mod lanes;
mod layers;
mod pixels;
mod raster;
mod screen;
mod shade;
mod surface;

use std::sync::Arc;

use kurbo::Vec2;

use self::layers::Layers;
use self::pixels::Pixels;
use self::raster::Rasterizer;
use self::screen::Screen;
pub(super) use self::surface::Surface;
use super::backend::{Backend, Layer, Result, WorldPlace};
use super::patch::Patches;
use super::{PixelRect, Window};
use crate::paint::{DisplayList, Image};

pub(super) struct CpuBackend {
    layers: Layers,
    /// What the world layer was before the view changed.
    aside: Pixels,
    rasterizer: Rasterizer,
    screen: Screen,
}

impl CpuBackend {
    pub fn new(window: Option<&Arc<dyn Window>>) -> Result<Self> {
        let screen = window.map_or_else(|| Ok(Screen::default()), Screen::of)?;
        Ok(Self {
            layers: Default::default(),
            aside: Pixels::default(),
            rasterizer: Rasterizer::default(),
            screen,
        })
    }
}

/// Draws one display list on transparency.
pub(super) fn rasterize(list: &DisplayList, width: u32, height: u32) -> Image {
    let mut pixels = Pixels::new(width, height);
    Rasterizer::default().repaint(&mut pixels, &[PixelRect::of_size(width, height)], list);
    pixels.to_image()
}

/// Like [`rasterize`], for a thread that others may be waiting for, and that so cannot wait for them.
pub(super) fn rasterize_on_this_thread(list: &DisplayList, width: u32, height: u32) -> Image {
    let mut pixels = Pixels::new(width, height);
    Rasterizer::default().draw(&mut pixels, list);
    pixels.to_image()
}

impl Backend for CpuBackend {
    fn adapter(&self) -> String {
        format!("CPU, {} threads", rayon::current_num_threads())
    }

    fn most_repaints(&self) -> usize {
        48
    }

    fn draws_on_the_cpu(&self) -> bool {
        true
    }

    fn tile(&self) -> (u32, u32) {
        Surface::TILE
    }

    fn resize(&mut self, width: u32, height: u32, margin: u32) -> Result<u32> {
        self.layers = Layers::new(width, height, margin);
        self.aside = Pixels::new(width + 2 * margin, height + 2 * margin);
        self.screen.resize(width, height).map(|()| margin)
    }

    fn repaint(&mut self, layer: Layer, rects: &[PixelRect], list: &DisplayList) -> Result {
        if !rects.is_empty() {
            self.rasterizer.repaint(self.layers.pixels_mut(layer), rects, list);
            self.layers.note(layer, list);
        }
        Ok(())
    }

    fn repaint_world(&mut self, patches: &dyn Patches) -> Result {
        self.layers.world.draw(patches);
        Ok(())
    }

    fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32) {
        self.layers.world.pixels.scroll(from, dx, dy);
    }

    fn set_world_aside(&mut self) {
        std::mem::swap(&mut self.layers.world.pixels, &mut self.aside);
    }

    fn stretch(&mut self, rects: &[PixelRect], factor: f64, shift: Vec2) {
        self.layers.world.pixels.stretch(&self.aside, rects, factor, shift);
    }

    fn present(&mut self, damage: &[PixelRect], world: WorldPlace) -> Result<bool> {
        self.layers.place = world;
        self.screen.present(&self.layers, damage).map(|()| true)
    }

    fn read(&mut self) -> Result<Image> {
        self.screen.read()
    }
}
