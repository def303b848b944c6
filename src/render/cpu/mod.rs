//! The back end that every machine has: vello_cpu, shown through softbuffer.

mod blur;
mod layers;
mod pixels;
mod raster;
mod screen;

use std::sync::Arc;

use kurbo::Vec2;

use self::layers::Layers;
use self::pixels::Pixels;
use self::raster::Rasterizer;
use self::screen::Screen;
use super::backend::{Backend, Layer, Result};
use super::glow::Emission;
use super::{PixelRect, Window};
use crate::paint::{DisplayList, Image};

pub(super) struct CpuBackend {
    layers: Layers,
    /// What the world layer was, while it is stretched.
    spare: Vec<u32>,
    rasterizer: Rasterizer,
    screen: Screen,
}

impl CpuBackend {
    pub fn new(window: Option<&Arc<dyn Window>>) -> Result<Self> {
        let screen = window.map_or_else(|| Ok(Screen::default()), Screen::of)?;
        Ok(Self {
            layers: Default::default(),
            spare: Vec::new(),
            rasterizer: Rasterizer::default(),
            screen,
        })
    }
}

/// Draws one display list on transparency.
pub(super) fn rasterize(list: &DisplayList, width: u32, height: u32) -> Image {
    let mut pixels = Pixels::new(width, height);
    Rasterizer::default().repaint(&mut pixels, &[PixelRect::of_size(width, height)], list);
    Image::new(width, height, pixels.data.iter().flat_map(|pixel| pixel.to_le_bytes()).collect())
}

impl Backend for CpuBackend {
    fn adapter(&self) -> String {
        format!("CPU, {} threads", rayon::current_num_threads())
    }

    fn most_repaints(&self) -> usize {
        48
    }

    fn resize(&mut self, width: u32, height: u32) -> Result {
        self.layers = Layers::new(width, height);
        self.screen.resize(width, height)
    }

    fn repaint(&mut self, layer: Layer, rects: &[PixelRect], list: &DisplayList) -> Result {
        self.rasterizer.repaint(&mut self.layers.pixels[layer as usize], rects, list);
        if layer == Layer::Overlay && !rects.is_empty() {
            self.layers.note_overlay(list);
        }
        Ok(())
    }

    fn add_glow(&mut self, emission: &Emission) -> Result {
        let mut light = Pixels::new(emission.cells.width(), emission.cells.height());
        self.rasterizer.repaint(&mut light, &[emission.cells], &emission.light);
        blur::add_blurred(&mut self.layers.pixels[Layer::World as usize], &light, emission);
        Ok(())
    }

    fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32) {
        self.layers.pixels[Layer::World as usize].scroll(from, dx, dy);
    }

    fn stretch(&mut self, canvas: PixelRect, factor: f64, shift: Vec2) {
        self.layers.pixels[Layer::World as usize].stretch(canvas, factor, shift, &mut self.spare);
    }

    fn present(&mut self, damage: &[PixelRect]) -> Result<bool> {
        self.screen.present(&self.layers, damage).map(|()| true)
    }

    fn read(&mut self) -> Result<Image> {
        self.screen.read()
    }
}
