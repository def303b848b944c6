//! Composites the layers into a window's buffer, or into memory.

use std::num::NonZeroU32;
use std::sync::Arc;

use vello_common::fearless_simd::{Level, dispatch};

use super::layers::Layers;
use super::pixels::{Band, Pixels, columns, in_bands, over};
use crate::paint::Image;
use crate::render::backend::Result;
use crate::render::{PixelRect, RenderError, Window};

type Surface = softbuffer::Surface<Arc<dyn Window>, Arc<dyn Window>>;

/// Where frames go. Its pixels have blue in the lowest byte, as softbuffer's do.
pub(super) enum Screen {
    Memory(Pixels),
    Window { surface: Surface, earlier_damage: Vec<PixelRect> },
}

impl Default for Screen {
    fn default() -> Self {
        Self::Memory(Pixels::default())
    }
}

impl Screen {
    pub fn of(window: &Arc<dyn Window>) -> Result<Self> {
        let context = softbuffer::Context::new(window.clone()).map_err(RenderError::of)?;
        let surface = Surface::new(&context, window.clone()).map_err(RenderError::of)?;
        Ok(Self::Window { surface, earlier_damage: Vec::new() })
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result {
        match self {
            Self::Memory(pixels) => *pixels = Pixels::new(width, height),
            Self::Window { surface, earlier_damage } => {
                earlier_damage.clear();
                surface
                    .resize(at_least_one(width), at_least_one(height))
                    .map_err(RenderError::of)?;
            }
        }
        Ok(())
    }

    pub fn present(&mut self, layers: &Layers, damage: &[PixelRect]) -> Result {
        match self {
            Self::Memory(pixels) => composite(layers, damage, &mut pixels.data, !0),
            Self::Window { surface, earlier_damage } => {
                surface.window().before_present();
                let mut buffer = surface.buffer_mut().map_err(RenderError::of)?;
                // With two buffers in turn, this one also lacks the frame before.
                let stale = match buffer.age() {
                    1 => damage.to_vec(),
                    2 => [damage, earlier_damage].concat(),
                    _ => vec![layers.sky.bounds()],
                };
                composite(layers, &stale, &mut buffer, 0x00FF_FFFF);
                *earlier_damage = damage.to_vec();
                let rects = damage.iter().map(|rect| softbuffer::Rect {
                    x: rect.x0 as u32,
                    y: rect.y0 as u32,
                    width: at_least_one(rect.width()),
                    height: at_least_one(rect.height()),
                });
                buffer.present_with_damage(&rects.collect::<Vec<_>>()).map_err(RenderError::of)?;
            }
        }
        Ok(())
    }

    pub fn read(&self) -> Result<Image> {
        let Self::Memory(pixels) = self else { return Err(RenderError::unreadable_window()) };
        let rgba = pixels.data.iter().flat_map(|pixel| red_and_blue_swapped(*pixel).to_le_bytes());
        Ok(Image::new(pixels.bounds().width(), pixels.bounds().height(), rgba.collect()))
    }
}

fn at_least_one(length: u32) -> NonZeroU32 {
    NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN)
}

#[inline]
fn red_and_blue_swapped(pixel: u32) -> u32 {
    pixel & 0xFF00_FF00 | (pixel & 0x00FF_00FF).rotate_left(16)
}

fn composite(layers: &Layers, damage: &[PixelRect], screen: &mut [u32], mask: u32) {
    in_bands(screen, layers.sky.width, damage, |band| {
        dispatch!(Level::new(), _ => composite_band(layers, band, mask));
    });
}

/// Inlined into its caller, where it is compiled once for each level of SIMD.
#[inline(always)]
fn composite_band(layers: &Layers, mut band: Band, mask: u32) {
    let shown = |pixel: u32| red_and_blue_swapped(pixel) & mask;
    let (rect, (dx, dy)) = (band.rect.intersect(layers.place.canvas), layers.place.offset);
    let around = if rect.is_empty() { vec![band.rect] } else { band.rect.without(rect).into() };
    for side in around.into_iter().filter(|side| !side.is_empty()) {
        for y in side.y0..side.y1 {
            let [sky, overlay] = [&layers.sky, &layers.overlay].map(|it| &it.row(y)[columns(side)]);
            let pixels = &mut band.row(y)[columns(side)];
            for (pixel, (sky, overlay)) in pixels.iter_mut().zip(sky.iter().zip(overlay)) {
                *pixel = shown(over(*overlay, *sky));
            }
        }
    }
    for y in (rect.y0..rect.y1).filter(|_| !rect.is_empty()) {
        for (span, needs) in layers.spans(y, columns(rect)) {
            let [sky, overlay] = [&layers.sky, &layers.overlay].map(|it| &it.row(y)[span.clone()]);
            let first = (span.start as i32 + dx) as usize;
            let world = &layers.world.pixels.row(y + dy)[first..];
            let pixels = band.row(y)[span].iter_mut().zip(world);
            if needs.overlay {
                for ((pixel, world), (sky, overlay)) in pixels.zip(sky.iter().zip(overlay)) {
                    *pixel = shown(over(*overlay, over(*world, *sky)));
                }
            } else if needs.sky {
                for ((pixel, world), sky) in pixels.zip(sky) {
                    *pixel = shown(over(*world, *sky));
                }
            } else if let Some(&sky) = sky.first() {
                for (pixel, world) in pixels {
                    *pixel = shown(over(*world, sky));
                }
            }
        }
    }
}
