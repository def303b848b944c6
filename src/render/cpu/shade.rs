//! The colours of a paint, for a few pixels at a time.

use kurbo::{Affine, Point};
use vello_common::fearless_simd::prelude::*;
use vello_common::fearless_simd::{Simd, f32x8, u32x8};

use super::lanes::{Channels, counting, to_bytes, unpacked};
use super::pixels::premultiplied;
use crate::paint::{Color, Gradient, GradientShape, Paint};
use crate::render::PixelRect;

/// Each stop costs every pixel time, where a table costs each shape time.
const MOST_STOPS: usize = 6;
/// Stops that are closer than this are one hard stop.
const LEAST_GAP: f64 = 1.0 / 65536.0;

pub(super) enum Shade {
    Solid(u32),
    Gradient(Ramps),
}

pub(super) struct Ramps {
    shape: GradientShape,
    /// The pixel that `to_unit` counts from.
    corner: (i32, i32),
    to_unit: [f32; 6],
    first: [f32; 4],
    ramps: [Ramp; MOST_STOPS - 1],
    count: usize,
}

/// The change of colour from one stop to the next.
#[derive(Clone, Copy, Default)]
struct Ramp {
    start: f32,
    steepness: f32,
    change: [f32; 4],
}

impl Shade {
    /// The shading of a shape within `bounds`. `None` for a gradient that is better left to vello_cpu.
    pub fn new(paint: &Paint, bounds: PixelRect) -> Option<Self> {
        match paint {
            Paint::Solid(tint) => Some(Self::Solid(premultiplied(tint.color()))),
            Paint::Gradient(gradient) => Ramps::new(gradient, bounds).map(Self::Gradient),
        }
    }

    /// The premultiplied colours of the pixels from `x` on.
    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, x: i32, y: i32) -> Channels<S> {
        unpacked(match self {
            Self::Solid(color) => u32x8::splat(simd, *color),
            Self::Gradient(ramps) => ramps.lanes(simd, x, y),
        })
    }
}

impl Ramps {
    fn new(gradient: &Gradient, bounds: PixelRect) -> Option<Self> {
        let Gradient { shape, transform, stops } = gradient;
        if !(2..=MOST_STOPS).contains(&stops.len()) || !transform.determinant().is_normal() {
            return None;
        }
        let channels = |Color { r, g, b, a }: Color| [r, g, b, a].map(f32::from);
        let mut ramps = [Ramp::default(); MOST_STOPS - 1];
        for (ramp, pair) in ramps.iter_mut().zip(stops.windows(2)) {
            let (from, to) = (channels(pair[0].color), channels(pair[1].color));
            let gap = (pair[1].offset - pair[0].offset).max(LEAST_GAP);
            *ramp = Ramp {
                start: (pair[1].offset - gap) as f32,
                steepness: gap.recip() as f32,
                change: std::array::from_fn(|channel| to[channel] - from[channel]),
            };
        }
        let middle = Point::new(0.5, 0.5) + bounds.corner();
        let to_unit = transform.inverse() * Affine::translate(middle.to_vec2());
        Some(Self {
            shape: *shape,
            corner: (bounds.x0, bounds.y0),
            to_unit: to_unit.as_coeffs().map(|it| it as f32),
            first: channels(stops[0].color),
            ramps,
            count: stops.len() - 1,
        })
    }

    #[inline(always)]
    fn lanes<S: Simd>(&self, simd: S, x: i32, y: i32) -> u32x8<S> {
        let [a, b, c, d, e, f] = self.to_unit;
        let (x, y) = (counting(simd) + (x - self.corner.0) as f32, (y - self.corner.1) as f32);
        let mut offsets = x * a + (c * y + e);
        if self.shape == GradientShape::Radial {
            let across = x * b + (d * y + f);
            offsets = (offsets * offsets + across * across).sqrt();
        }
        let mut channels = [f32x8::splat(simd, 0.0); 4];
        for (channel, first) in channels.iter_mut().zip(self.first) {
            *channel += first;
        }
        for Ramp { start, steepness, change } in &self.ramps[..self.count] {
            let shares = ((offsets - *start) * *steepness).max(0.0).min(1.0);
            for (channel, change) in channels.iter_mut().zip(change) {
                *channel += shares * *change;
            }
        }
        // Documents mix colours with straight alpha.
        let [red, green, blue, alpha] = channels;
        let share = alpha * (1.0 / 255.0);
        let colors = to_bytes(red * share) | to_bytes(green * share) << 8;
        colors | to_bytes(blue * share) << 16 | to_bytes(alpha) << 24
    }
}
