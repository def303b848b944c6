//! Draws an impostor: a picture under any transform, sampled between its four nearest texels.

use kurbo::{Affine, Point, Vec2};
use vello_common::fearless_simd::prelude::*;
use vello_common::fearless_simd::{Simd, i32x8, u16x16, u32x8};

use super::lanes::{Channels, LANES, blend, counting, for_channels, unpacked};
use super::pixels::Band;
use crate::paint::Image;
use crate::render::PixelRect;

/// Places in the picture have 16 bits of fraction.
const ONE: f64 = 65536.0;
/// Texels are fetched for this many pixels before any is mixed, so that neither waits for the other.
const RUN: usize = 16 * LANES;

/// For each pixel of a run: where it lies in the picture, and the texels above and below that place,
/// each with the one to its right.
struct Samples {
    places: [u32; RUN],
    fractions: [[u32; RUN]; 2],
    pairs: [[[u32; 2]; RUN]; 2],
}

/// Inlined into its caller, where it is compiled once for each level of SIMD.
#[inline(always)]
pub(super) fn blit<S: Simd>(
    simd: S,
    band: &mut Band,
    image: &Image,
    transform: Affine,
    shown: PixelRect,
) {
    let (rect, to_texels) = (shown.intersect(band.rect), transform.inverse());
    let (width, height) = (image.width() as i32, image.height() as i32);
    if width < 2 || height < 2 || rect.is_empty() {
        return;
    }
    // Whole steps from a pixel that moves with the picture give the same samples in any patch.
    let anchor = (transform.translation() + Vec2::splat(0.25)).floor();
    let start = to_texels * (Point::new(0.5, 0.5) + anchor) - (0.5, 0.5);
    let fixed = |value: f64| (value * ONE).round() as i64;
    let [u_across, v_across, u_down, v_down, ..] = to_texels.as_coeffs().map(fixed);
    let (start_u, start_v) = (fixed(start.x), fixed(start.y));
    let counting: i32x8<S> = counting(simd).to_int();
    let (last_u, last_v) = ((width - 2) << 16, (height - 2) << 16);
    let upper_rows = &image.rgba()[..4 * (width * (height - 1)) as usize];
    let lower_rows = &image.rgba()[4 * width as usize..][..upper_rows.len()];
    let mut samples =
        Samples { places: [0; RUN], fractions: [[0; RUN]; 2], pairs: [[[0; 2]; RUN]; 2] };

    for y in rect.y0..rect.y1 {
        for x in (rect.x0..rect.x1).step_by(RUN) {
            let (dx, dy) = (i64::from(x) - anchor.x as i64, i64::from(y) - anchor.y as i64);
            let mut u = counting * u_across as i32 + (start_u + dx * u_across + dy * u_down) as i32;
            let mut v = counting * v_across as i32 + (start_v + dx * v_across + dy * v_down) as i32;
            let length = RUN.min((rect.x1 - x) as usize);
            for at in (0..length).step_by(LANES) {
                let (inside_u, inside_v) = (u.max(0).min(last_u), v.max(0).min(last_v));
                // Lanes past the end look at the clear corner.
                let is_wanted = counting.simd_lt((length - at) as i32);
                let places = (inside_v >> 16) * width + (inside_u >> 16);
                let places = is_wanted.select(places << 2, i32x8::splat(simd, 0));
                places.bitcast::<u32x8<S>>().store_slice(&mut samples.places[at..][..LANES]);
                for (along, fractions) in
                    [inside_u, inside_v].into_iter().zip(&mut samples.fractions)
                {
                    let fraction: u32x8<S> = (along >> 8 & 255).bitcast();
                    fraction.store_slice(&mut fractions[at..][..LANES]);
                }
                u += (u_across * LANES as i64) as i32;
                v += (v_across * LANES as i64) as i32;
            }
            let [uppers, lowers] = &mut samples.pairs;
            let places = &samples.places[..length.next_multiple_of(LANES)];
            for (place, (upper, lower)) in places.iter().zip(uppers.iter_mut().zip(lowers)) {
                let pair = *place as usize..*place as usize + 8;
                *upper = bytemuck::pod_read_unaligned(&upper_rows[pair.clone()]);
                *lower = bytemuck::pod_read_unaligned(&lower_rows[pair]);
            }
            let pixels = band.onwards(x, y);
            for at in (0..length).step_by(LANES) {
                blend(simd, &mut pixels[at..], samples.colors(simd, at));
            }
        }
    }
}

impl Samples {
    #[inline(always)]
    fn colors<S: Simd>(&self, simd: S, at: usize) -> Channels<S> {
        let across = for_channels(u32x8::from_slice(simd, &self.fractions[0][at..][..LANES]));
        let down = for_channels(u32x8::from_slice(simd, &self.fractions[1][at..][..LANES]));
        let upper = mixed_pairs(simd, &self.pairs[0][at..][..LANES], across);
        mixed(upper, mixed_pairs(simd, &self.pairs[1][at..][..LANES], across), down)
    }
}

#[inline(always)]
fn mixed_pairs<S: Simd>(simd: S, pairs: &[[u32; 2]], amount: u16x16<S>) -> Channels<S> {
    let (first, second) = pairs.as_flattened().split_at(LANES);
    let (left, right) =
        u32x8::from_slice(simd, first).deinterleave(u32x8::from_slice(simd, second));
    mixed(unpacked(left), unpacked(right), amount)
}

/// From `a` to `b` by `amount` / 256.
#[inline(always)]
fn mixed<S: Simd>(a: Channels<S>, b: Channels<S>, amount: u16x16<S>) -> Channels<S> {
    let low = (a[0] << 8) + (b[0] - a[0]) * amount + 128;
    let high = (a[1] << 8) + (b[1] - a[1]) * amount + 128;
    [low >> 8, high >> 8]
}
