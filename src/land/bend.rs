//! Lays the tiles of a strip along spans.

use std::ops::Range;

use kurbo::{Affine, BezPath, Point, Rect};

use super::outline::outwards;
use super::spans::{Knot, LONGEST_MITRE, Span};
use super::strip::{Coat, Strip};
use crate::geometry::span_within;
use crate::paint::Paint;

/// A span that would squash its one tile to less than this shows only a part of it, if it may.
const LEAST_SQUASH: f64 = 0.7;

/// One repeat of a strip on a span.
pub struct Tile<'a> {
    span: &'a Span,
    start: f64,
    stretch: f64,
}

/// The tiles of a span that may have ink in `window`. Art with caps `may_be_cut` short.
pub fn tiles<'a>(
    span: &'a Span,
    strip: &Strip,
    may_be_cut: bool,
    window: Rect,
) -> impl Iterator<Item = Tile<'a>> + use<'a> {
    let (width, reach) = (strip.bounds.width(), strip.depth() * LONGEST_MITRE);
    let count = (span.length() / width).round().max(1.0);
    let pitch = span.length() / count;
    let is_cut = may_be_cut && span.starts_run && span.ends_run && pitch < LEAST_SQUASH * width;
    let stretch = if is_cut { 1.0 } else { pitch / width };
    let mut shown: Vec<Range<u64>> = Vec::new();
    for pair in span.knots.windows(2) {
        let near = span_within(window.inflate(reach, reach), pair[0].point, pair[1].point);
        let Some((enter, leave)) = near else { continue };
        let [first, last] = [enter, leave].map(|t| {
            ((pair[0].at + t * (pair[1].at - pair[0].at)) / pitch).min(count - 1.0) as u64
        });
        match shown.last_mut().filter(|range| first <= range.end) {
            Some(range) => range.end = last + 1,
            None => shown.push(first..last + 1),
        }
    }
    shown.into_iter().flatten().map(move |index| Tile {
        span,
        start: index as f64 * pitch,
        stretch,
    })
}

/// Gives the area of each coat, bent. The tiles of a flat colour make one path, so they leave no seam.
pub fn bend(coats: &[Coat], width: f64, tiles: &[Tile], mut fill: impl FnMut(&BezPath, &Paint)) {
    let mut path = BezPath::new();
    for Coat { paint, rings } in coats {
        let together = if let Paint::Solid(_) = paint { tiles.len().max(1) } else { 1 };
        for tiles in tiles.chunks(together) {
            path.truncate(0);
            for tile in tiles {
                for ring in rings {
                    tile.trace(ring, &mut path);
                }
            }
            let mut paint = paint.clone();
            paint.transform(tiles[0].frame_at(width / 2.0));
            fill(&path, &paint);
        }
    }
}

impl Tile<'_> {
    /// From the strip to the land, as it is at `x`.
    fn frame_at(&self, x: f64) -> Affine {
        let at = (self.start + x * self.stretch).min(self.span.length());
        let knot = self.span.between(self.span.knot_before(at), at);
        frame(knot) * Affine::scale_non_uniform(self.stretch, 1.0) * Affine::translate((-x, 0.0))
    }

    /// Adds a ring, with a corner wherever it passes a knot.
    fn trace(&self, ring: &[Point], path: &mut BezPath) {
        let (span, knots) = (self.span, &self.span.knots);
        let along = |point: &Point| Point::new(self.start + point.x * self.stretch, point.y);
        let placed = |knot: Knot, depth: f64| knot.point - knot.normal * depth;
        let Some(mut from) = ring.last().map(along) else { return };
        let mut before = span.knot_before(from.x);
        path.move_to(placed(span.between(before, from.x), from.y));
        for to in ring.iter().map(along) {
            let mut pass = |knot: Knot| {
                if from.x.min(to.x) < knot.at && knot.at < from.x.max(to.x) {
                    path.line_to(placed(
                        knot,
                        from.lerp(to, (knot.at - from.x) / (to.x - from.x)).y,
                    ));
                }
            };
            // The last knot is passed too where a tile is cut short.
            if to.x < from.x {
                pass(knots[before + 1]);
            }
            while before > 0 && knots[before].at > to.x {
                pass(knots[before]);
                before -= 1;
            }
            while to.x > from.x && knots[before + 1].at < to.x {
                pass(knots[before + 1]);
                if before + 2 == knots.len() {
                    break;
                }
                before += 1;
            }
            path.line_to(placed(span.between(before, to.x), to.y));
            from = to;
        }
        path.close_path();
    }
}

/// A space with its origin at a knot, x along the outline and y into the land.
pub fn frame(knot: Knot) -> Affine {
    let up = knot.normal.normalize();
    let along = -outwards(up);
    Affine::new([along.x, along.y, -up.x, -up.y, knot.point.x, knot.point.y])
}
