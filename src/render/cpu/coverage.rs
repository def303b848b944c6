//! Fills a small polygon by adding up signed areas in a dense grid.
//!
//! The coverage is the same as vello_cpu's. That sorts a shape's edges into sparse tiles first,
//! which pays for a large shape, and takes most of the time of a small one.
//!
//! All of it is inlined into a caller that is compiled once for each level of SIMD.

use kurbo::{Point, Vec2};
use vello_common::fearless_simd::prelude::*;
use vello_common::fearless_simd::{Simd, f32x8, u32x8};

use super::lanes::{LANES, blend, counting, for_channels, scaled, to_bytes};
use super::pixels::Band;
use super::shade::Shade;
use crate::geometry::Polygons;
use crate::paint::FillRule;
use crate::render::PixelRect;

/// Buffers that one fill after another can use.
#[derive(Default)]
pub(super) struct Coverage {
    /// For each pixel, how much more of it is wound than of the one above. All zero between fills.
    steps: Vec<f32>,
    /// The points of a ring, none more than a pixel across or down from the last.
    xs: Vec<f32>,
    ys: Vec<f32>,
}

impl Coverage {
    /// Works from the polygons' own corner, so that any part of them is drawn as it is in the whole.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        band: &mut Band,
        polygons: &Polygons,
        rule: FillRule,
        shade: &Shade,
    ) {
        let whole = PixelRect::around(polygons.bounds());
        let shown = whole.intersect(band.rect);
        // An edge on the far border reaches two columns and three rows further.
        let stride = whole.width() as usize + 2 + LANES;
        let used = stride * (whole.height() as usize + 3);
        if self.steps.len() < used {
            self.steps.resize(used, 0.0);
        }
        for ring in polygons.rings() {
            let edges = self.cut_up(simd, ring, whole.corner());
            self.add_edges(simd, edges, stride);
        }
        for x in (shown.x0..shown.x1).step_by(LANES) {
            let is_wanted = counting(simd).simd_lt((shown.x1 - x) as f32);
            let mut windings = f32x8::splat(simd, 0.0);
            let rows = self.steps[(x - whole.x0) as usize..].windows(LANES).step_by(stride);
            for (y, steps) in (whole.y0..shown.y1).zip(rows) {
                windings += f32x8::from_slice(simd, steps);
                if y >= shown.y0 {
                    let covers = is_wanted.select(covers(windings, rule), u32x8::splat(simd, 0));
                    let colors = scaled(shade.lanes(simd, x, y), for_channels(covers));
                    blend(simd, band.onwards(x, y), colors);
                }
            }
        }
        self.steps[..used].fill(0.0);
    }

    /// Fills `xs` and `ys`, and returns how many edges they make.
    #[inline(always)]
    fn cut_up<S: Simd>(&mut self, simd: S, ring: &[Point], corner: Vec2) -> usize {
        let mut count = 0;
        let mut from = on_grid(ring[ring.len() - 1], corner);
        for point in ring {
            let to = on_grid(*point, corner);
            let (across, down) = (to[0] - from[0], to[1] - from[1]);
            let longer = if across.abs() > down.abs() { across.abs() } else { down.abs() };
            let pieces = longer as u32 as usize + 1;
            let share = 1.0 / pieces as f32;
            self.make_room(count + pieces);
            let mut first = 0;
            while first < pieces {
                let shares = (counting(simd) + first as f32) * share;
                (shares * across + from[0]).store_slice(&mut self.xs[count + first..][..LANES]);
                (shares * down + from[1]).store_slice(&mut self.ys[count + first..][..LANES]);
                first += LANES;
            }
            (count, from) = (count + pieces, to);
        }
        // The last point, and then edges of no length to fill the lanes.
        self.xs[count..][..LANES].fill(from[0]);
        self.ys[count..][..LANES].fill(from[1]);
        count
    }

    #[inline(always)]
    fn make_room(&mut self, points: usize) {
        if self.xs.len() < points + LANES {
            self.xs.resize(2 * (points + LANES), 0.0);
            self.ys.resize(2 * (points + LANES), 0.0);
        }
    }

    /// Winds all that lies below each edge. So short an edge changes the steps of only two columns
    /// and three rows, which are worked out without a branch.
    #[inline(always)]
    fn add_edges<S: Simd>(&mut self, simd: S, edges: usize, stride: usize) {
        for at in (0..edges).step_by(LANES) {
            let from_x = f32x8::from_slice(simd, &self.xs[at..][..LANES]);
            let from_y = f32x8::from_slice(simd, &self.ys[at..][..LANES]);
            let to_x = f32x8::from_slice(simd, &self.xs[at + 1..][..LANES]);
            let to_y = f32x8::from_slice(simd, &self.ys[at + 1..][..LANES]);
            let (column, row) = (from_x.min(to_x).floor(), from_y.min(to_y).floor());
            let (from_y, to_y, border) = (from_y - row, to_y - row, column + 1.0);
            let left_width = to_x.min(border) - from_x.min(border);
            let right_width = to_x - from_x - left_width;
            let runs_right = from_x.simd_lt(to_x);
            let (left_y, right_y) =
                (runs_right.select(from_y, to_y), runs_right.select(to_y, from_y));
            let left_share = left_width.abs() / (to_x - from_x).abs().max(1e-9);
            let border_y = left_y + (right_y - left_y) * left_share;
            let left = steps_below(left_width, left_y, border_y);
            let right = steps_below(right_width, border_y, right_y);

            let places: u32x8<S> = (row * stride as f32 + column).to_int();
            let (left, right) = (left.map(SimdBase::as_array), right.map(SimdBase::as_array));
            for (lane, place) in places.as_array().into_iter().enumerate() {
                let steps = &mut self.steps[place as usize..][..2 * stride + 2];
                for row in 0..3 {
                    steps[row * stride] += left[row][lane];
                    steps[row * stride + 1] += right[row][lane];
                }
            }
        }
    }
}

/// The steps of three rows, for a piece of edge within one column and the first two of them.
#[inline(always)]
fn steps_below<S: Simd>(width: f32x8<S>, a: f32x8<S>, b: f32x8<S>) -> [f32x8<S>; 3] {
    let (middle, top, bottom) = ((a + b) * 0.5, a.min(b), a.max(b));
    // How far the piece is into the second row, on average.
    let past = (bottom - 1.0).max(0.0);
    let of_a_crossing = past * past * 0.5 / (bottom - top).max(1e-9);
    let depth = top.simd_ge(1.0).select(middle - 1.0, of_a_crossing);
    [width * (depth - middle + 1.0), width * (middle - depth * 2.0), width * depth]
}

/// Rounds to the 1/512 of a pixel that Vello's points are on.
#[inline(always)]
fn on_grid(point: Point, corner: Vec2) -> [f32; 2] {
    const TO_GRID: Vec2 = Vec2::splat((3_u64 << 42) as f64);
    let placed = point - corner + TO_GRID - TO_GRID;
    [placed.x as f32, placed.y as f32]
}

#[inline(always)]
fn covers<S: Simd>(windings: f32x8<S>, rule: FillRule) -> u32x8<S> {
    let covers = match rule {
        FillRule::NonZero => windings.abs().min(1.0),
        FillRule::EvenOdd => (windings - (windings * 0.5).round_ties_even() * 2.0).abs(),
    };
    to_bytes(covers * 255.0)
}
