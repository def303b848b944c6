//! Composites the layers into a window's buffer, or into memory.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::pixels::{Pixels, columns, in_bands, over};
use crate::render::backend::Result;
use crate::render::{PixelRect, RenderError, Window};
use crate::scene::Image;

type Surface = softbuffer::Surface<Arc<dyn Window>, Arc<dyn Window>>;

/// Its pixels have blue in the lowest byte, as softbuffer's do.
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

    pub fn present(&mut self, layers: &[Pixels; 3], damage: &[PixelRect]) -> Result {
        match self {
            Self::Memory(pixels) => composite(layers, damage, &mut pixels.data, !0),
            Self::Window { surface, earlier_damage } => {
                let mut buffer = surface.buffer_mut().map_err(RenderError::of)?;
                // With two buffers in turn, this one also lacks the frame before.
                let stale = match buffer.age() {
                    1 => damage.to_vec(),
                    2 => [damage, earlier_damage].concat(),
                    _ => vec![layers[0].bounds()],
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

/// Pixels that are tested together for being all clear or all opaque, as most are.
const RUN: usize = 16;

fn composite(
    [sky, world, overlay]: &[Pixels; 3],
    damage: &[PixelRect],
    screen: &mut [u32],
    mask: u32,
) {
    in_bands(screen, sky.width, damage, |mut band| {
        let rect = band.rect;
        for y in band.rect.y0..band.rect.y1 {
            let [sky, world, overlay] =
                [sky, world, overlay].map(|layer| layer.row(y)[columns(rect)].as_chunks::<RUN>());
            let (runs, rest) = band.row(y)[columns(rect)].as_chunks_mut::<RUN>();
            for (index, run) in runs.iter_mut().enumerate() {
                let stacked =
                    run_over(&overlay.0[index], || run_over(&world.0[index], || sky.0[index]));
                *run = stacked.map(|pixel| red_and_blue_swapped(pixel) & mask);
            }
            for (index, pixel) in rest.iter_mut().enumerate() {
                *pixel = red_and_blue_swapped(over(
                    overlay.1[index],
                    over(world.1[index], sky.1[index]),
                )) & mask;
            }
        }
    });
}

#[inline]
fn run_over(top: &[u32; RUN], bottom: impl FnOnce() -> [u32; RUN]) -> [u32; RUN] {
    let (any, all) =
        top.iter().fold((0, !0), |(any, all): (u32, u32), pixel| (any | pixel, all & pixel));
    if all >> 24 == 255 {
        return *top;
    }
    let mut run = bottom();
    if any != 0 {
        run.iter_mut().zip(top).for_each(|(pixel, top)| *pixel = over(*top, *pixel));
    }
    run
}
