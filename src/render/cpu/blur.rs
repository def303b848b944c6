//! Glow on the CPU. `shaders/glow.wgsl` does the same on a GPU.

use vello_common::fearless_simd::prelude::*;
use vello_common::fearless_simd::{Level, Simd, dispatch, u16x16, u32x8};

use super::lanes::{Channels, LANES, packed, unpacked};
use super::pixels::{Pixels, added, columns};
use crate::render::glow::Emission;

pub(super) fn add_blurred(world: &mut Pixels, light: &mut Pixels, emission: &Emission) {
    dispatch!(Level::new(), simd => {
        blur(simd, light, &emission.blur.weights());
        if emission.blur.cell == 1 {
            add_cells(world, light, emission);
        } else {
            add_stretched(world, light, emission);
        }
    });
}

/// Rows run into each other, but only in the margin.
///
/// Inlined into its caller, where it is compiled once for each level of SIMD; so are those below.
#[inline(always)]
fn blur<S: Simd>(simd: S, light: &mut Pixels, weights: &[u16]) {
    let length = light.data.len();
    for stride in [light.width, 1] {
        // Each cell is worked out from those after it, and then all are moved on to the middle.
        let reach = weights.len() / 2 * stride;
        light.data.resize(length + LANES, 0);
        for at in (0..length - 2 * reach).step_by(LANES) {
            let mut sums = [u16x16::splat(simd, 128); 2];
            let taps = light.data[at..].windows(LANES).step_by(stride);
            for (cells, weight) in taps.zip(weights) {
                let [low, high]: Channels<S> = unpacked(u32x8::from_slice(simd, cells));
                sums = [sums[0] + low * *weight, sums[1] + high * *weight];
            }
            packed([sums[0] >> 8, sums[1] >> 8]).store_slice(&mut light.data[at..][..LANES]);
        }
        light.data.copy_within(..length - 2 * reach, reach);
    }
    light.data.truncate(length);
}

/// Light has no alpha: it adds to what is behind it, and hides nothing.
#[inline(always)]
fn shine(pixels: &mut [u32], light: impl Iterator<Item = u32>) {
    for (pixel, light) in pixels.iter_mut().zip(light) {
        *pixel = added(*pixel, light & 0x00FF_FFFF);
    }
}

#[inline(always)]
fn add_cells(world: &mut Pixels, light: &Pixels, &Emission { target, origin, .. }: &Emission) {
    let cells = target.shifted(-origin.0, -origin.1);
    for (y, row) in (target.y0..target.y1).zip(cells.y0..) {
        shine(
            &mut world.row_mut(y)[columns(target)],
            light.row(row)[columns(cells)].iter().copied(),
        );
    }
}

#[inline(always)]
fn add_stretched(world: &mut Pixels, light: &Pixels, emission: &Emission) {
    let Emission { target, blur, origin, .. } = emission;
    // The cell before a pixel's centre, and how far the centre is on towards the next, of 256.
    let cell_of = |pixel: i32, origin: i32| {
        let position = (256 * (pixel - origin) + 128) / blur.cell - 128;
        (position >> 8, position as u32 & 255)
    };
    let across: Vec<(i32, u32)> = (target.x0..target.x1).map(|x| cell_of(x, origin.0)).collect();
    let widened = |row: i32| -> Vec<u32> {
        let cells = light.row(row);
        let between =
            |&(at, on): &(i32, u32)| mixed(cells[at as usize], cells[at as usize + 1], on);
        across.iter().map(between).collect()
    };
    let mut row = cell_of(target.y0, origin.1).0;
    let (mut upper, mut lower) = (widened(row), widened(row + 1));
    for y in target.y0..target.y1 {
        let (wanted, down) = cell_of(y, origin.1);
        if wanted != row {
            (row, upper, lower) = (wanted, lower, widened(wanted + 1));
        }
        let between = upper.iter().zip(&lower).map(|(a, b)| mixed(*a, *b, down));
        shine(&mut world.row_mut(y)[columns(*target)], between);
    }
}

/// From `a` to `b` by `amount` / 256, two channels at a time.
#[inline(always)]
fn mixed(a: u32, b: u32, amount: u32) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let pair = |a: u32, b: u32| (a & PAIR) * (256 - amount) + (b & PAIR) * amount + 0x0080_0080;
    pair(a, b) >> 8 & PAIR | pair(a >> 8, b >> 8) & !PAIR
}
