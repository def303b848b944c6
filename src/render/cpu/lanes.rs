//! Arithmetic on eight pixels at once.
//!
//! All of it is inlined into a caller that is compiled once for each level of SIMD.

use vello_common::fearless_simd::{Bytes, Simd, SimdBase, f32x8, u16x16, u32x8};

use super::pixels::blended;

pub(super) const LANES: usize = 8;

/// Red and blue, and then green and alpha, each with room for a product.
pub(super) type Channels<S> = [u16x16<S>; 2];

/// The number of each lane.
#[inline(always)]
pub(super) fn counting<S: Simd>(simd: S) -> f32x8<S> {
    f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
}

#[inline(always)]
pub(super) fn unpacked<S: Simd>(pixels: u32x8<S>) -> Channels<S> {
    let pairs: u16x16<S> = pixels.bitcast();
    [pairs & 255, pairs >> 8]
}

#[inline(always)]
pub(super) fn packed<S: Simd>([low, high]: Channels<S>) -> u32x8<S> {
    (low | high << 8).bitcast()
}

/// A byte for each pixel, once for each of its channels.
#[inline(always)]
pub(super) fn for_channels<S: Simd>(bytes: u32x8<S>) -> u16x16<S> {
    (bytes | bytes << 16).bitcast()
}

/// Every channel times `factor` / 255, rounded.
#[inline(always)]
pub(super) fn scaled<S: Simd>([low, high]: Channels<S>, factor: u16x16<S>) -> Channels<S> {
    let (low, high) = (low * factor + 128, high * factor + 128);
    [(low + (low >> 8)) >> 8, (high + (high >> 8)) >> 8]
}

/// Rounds values from 0 to 255.
#[inline(always)]
pub(super) fn to_bytes<S: Simd>(values: f32x8<S>) -> u32x8<S> {
    (values + (3 << 22) as f32).bitcast::<u32x8<S>>() & 255
}

/// Draws `colors` over the first of `pixels`.
#[inline(always)]
pub(super) fn blend<S: Simd>(simd: S, pixels: &mut [u32], colors: Channels<S>) {
    let top = packed(colors);
    if let Some(pixels) = pixels.first_chunk_mut::<LANES>() {
        let bottom = unpacked(u32x8::load_array_ref(simd, pixels));
        *pixels = (top + packed(scaled(bottom, for_channels(!top >> 24)))).as_array();
    } else {
        for (pixel, color) in pixels.iter_mut().zip(top.as_array()) {
            *pixel = blended(color, *pixel);
        }
    }
}
