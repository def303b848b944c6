//! Premultiplied pixels in memory, red in the lowest byte, and the arithmetic on them.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use kurbo::Vec2;

use crate::paint::{Color, Image};
use crate::render::PixelRect;

#[derive(Default)]
pub(super) struct Pixels {
    pub width: usize,
    pub data: Vec<u32>,
}

impl Pixels {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width: width as usize, data: vec![0; width as usize * height as usize] }
    }

    pub fn bounds(&self) -> PixelRect {
        PixelRect::of_size(self.width as u32, (self.data.len() / self.width.max(1)) as u32)
    }

    pub fn row(&self, y: i32) -> &[u32] {
        &self.data[y as usize * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [u32] {
        &mut self.data[y as usize * self.width..][..self.width]
    }

    pub fn to_image(&self) -> Image {
        let rgba = bytemuck::cast_slice(&self.data).to_vec();
        Image::new(self.bounds().width(), self.bounds().height(), rgba)
    }

    /// Becomes transparent, and the size of `rect`.
    pub fn clear_to(&mut self, rect: PixelRect) {
        self.width = rect.width() as usize;
        self.data.clear();
        self.data.resize(rect.area() as usize, 0);
    }

    /// Fills `rects` from `source`, scaled and shifted, by the nearest pixel.
    pub fn stretch(&mut self, source: &Self, rects: &[PixelRect], factor: f64, shift: Vec2) {
        let before = |at: i32, shift: f64| ((f64::from(at) + 0.5 - shift) / factor) as usize;
        let from: Vec<usize> = (0..self.width as i32).map(|x| before(x, shift.x)).collect();
        in_bands(&mut self.data, self.width, rects, |mut band| {
            let rect = band.rect;
            for y in rect.y0..rect.y1 {
                let old = source.data.chunks(source.width).nth(before(y, shift.y));
                let old = old.unwrap_or_default();
                for (pixel, x) in band.row(y)[columns(rect)].iter_mut().zip(&from[columns(rect)]) {
                    *pixel = old.get(*x).copied().unwrap_or(0);
                }
            }
        });
    }

    pub fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32) {
        for step in 0..from.height() as i32 {
            let y = if dy > 0 { from.y1 - 1 - step } else { from.y0 + step };
            let start = y as usize * self.width + from.x0 as usize;
            let to = (y + dy) as usize * self.width + (from.x0 + dx) as usize;
            self.data.copy_within(start..start + from.width() as usize, to);
        }
    }
}

/// The whole rows that a rectangle spans.
pub(super) struct Band<'a> {
    pub rect: PixelRect,
    pub width: usize,
    pub data: &'a mut [u32],
}

impl Band<'_> {
    /// All pixels from one on. Drawing nothing past the end of a row is quicker than stopping there.
    pub fn onwards(&mut self, x: i32, y: i32) -> &mut [u32] {
        &mut self.data[(y - self.rect.y0) as usize * self.width + x as usize..]
    }

    pub fn row(&mut self, y: i32) -> &mut [u32] {
        &mut self.data[(y - self.rect.y0) as usize * self.width..][..self.width]
    }
}

pub(super) fn columns(rect: PixelRect) -> Range<usize> {
    rect.x0 as usize..rect.x1 as usize
}

/// Waking another thread costs about as much as filling this many pixels.
const PIXELS_PER_THREAD: u64 = 25_000;
const LEAST_BAND_ROWS: u32 = 32;

/// Runs `work` on each of `rects` in an image, shared out among the cores if they are large.
pub(super) fn in_bands(
    data: &mut [u32],
    width: usize,
    rects: &[PixelRect],
    work: impl Fn(Band) + Sync,
) {
    let Some(all) = rects.iter().copied().reduce(PixelRect::union).filter(|all| !all.is_empty())
    else {
        return;
    };
    let data = &mut data[all.y0 as usize * width..all.y1 as usize * width];
    let in_rows = |y0: i32, data: &mut [u32]| {
        let rows = PixelRect { y0, y1: y0 + (data.len() / width) as i32, ..all };
        for rect in rects.iter().map(|rect| rect.intersect(rows)).filter(|rect| !rect.is_empty()) {
            work(Band {
                rect,
                width,
                data: &mut data[(rect.y0 - y0) as usize * width..(rect.y1 - y0) as usize * width],
            });
        }
    };
    let area: u64 = rects.iter().map(|rect| rect.area()).sum();
    let bands = (area / PIXELS_PER_THREAD).min(3 * rayon::current_num_threads() as u64);
    if bands < 2 {
        return in_rows(all.y0, data);
    }
    let rows = all.height().div_ceil(bands as u32).max(LEAST_BAND_ROWS) as usize;
    let waiting = Mutex::new((all.y0..).step_by(rows).zip(data.chunks_mut(rows * width)));
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    on_threads(bands as usize, || {
        while let Some((y0, data)) = next() {
            in_rows(y0, data);
        }
    });
}

/// Runs `work` on at most `most` threads. This one is among them, and so does not wait for the
/// others to wake.
pub(super) fn on_threads(most: usize, work: impl Fn() + Sync) {
    rayon::in_place_scope(|scope| {
        for _ in 1..most.min(rayon::current_num_threads()) {
            scope.spawn(|_| work());
        }
        work();
    });
}

pub(super) fn premultiplied(Color { r, g, b, a }: Color) -> u32 {
    scaled(u32::from_le_bytes([r, g, b, 255]), a.into())
}

/// Every channel times `factor` / 255, rounded, two channels at a time.
#[inline]
pub(super) fn scaled(pixel: u32, factor: u32) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let pair = |channels: u32| {
        let product = (channels & PAIR).wrapping_mul(factor).wrapping_add(0x0080_0080);
        product.wrapping_add(product >> 8 & PAIR) >> 8 & PAIR
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

/// The sum of two pixels. It saturates, since glow makes colours brighter than their alpha.
#[inline]
pub(super) fn added(a: u32, b: u32) -> u32 {
    const HIGH: u32 = 0x8080_8080;
    let low_sum = (a & !HIGH).wrapping_add(b & !HIGH);
    let overflowed = (a & b | (a | b) & low_sum) & HIGH;
    (low_sum ^ (a ^ b) & HIGH) | overflowed | overflowed.wrapping_sub(overflowed >> 7)
}

#[inline]
pub(super) fn over(top: u32, bottom: u32) -> u32 {
    added(top, scaled(bottom, !top >> 24))
}

/// Like [`over`], for colours that are no brighter than their alpha.
#[inline(always)]
pub(super) fn blended(top: u32, bottom: u32) -> u32 {
    top.wrapping_add(scaled(bottom, !top >> 24))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_arithmetic_equals_each_channel_on_its_own() {
        for (a, b) in (0..=255_u8).flat_map(|a| (0..=255_u8).map(move |b| (a, b))) {
            let (left, right) = ([a, b, !a, a], [b, b, a, !b]);
            let sum = added(u32::from_le_bytes(left), u32::from_le_bytes(right));
            assert_eq!(
                sum.to_le_bytes(),
                std::array::from_fn(|i| left[i].saturating_add(right[i]))
            );
            let product =
                left.map(|channel| (f64::from(channel) * f64::from(b) / 255.0).round() as u8);
            assert_eq!(scaled(u32::from_le_bytes(left), b.into()).to_le_bytes(), product);
        }
    }
}
