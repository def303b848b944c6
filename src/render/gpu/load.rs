//! Splits a frame into batches that fit.
//!
//! vello's buffers have fixed sizes. When one overflows it draws nothing and reports success, so
//! the load is counted here, always on the high side.

use kurbo::Rect;

use super::ramps;
use crate::geometry::Polygons;
use crate::paint::{Item, Paint};
use crate::render::{GpuWork, PixelRect};

/// The largest piece that is drawn at once, which bounds the space that tiles reserve.
pub(super) const PIECE: (usize, usize) = (1024, 1088);

const TILE: f64 = 16.0;
const BIN: f64 = 256.0;
const BIN_WORDS: f64 = (1 << 18) as f64;
/// Each tile of each path can take 7 of the 2²³ command words, of which a piece reserves a third.
const TILES: f64 = 700_000.0;
/// The most line segments: half of vello's 2²¹, which also keeps vello_gpu's coverage within a
/// WebGL2 texture.
const SEGMENTS: f64 = (1 << 20) as f64;
/// vello keeps this many open groups in registers, and deeper ones in a buffer that can overflow.
const MOST_NESTED: usize = 4;

/// The share of the tightest buffer that an item may take when `rect` is drawn.
pub(super) fn share(item: &Item, rect: PixelRect) -> f64 {
    let of_path = |bounds: Rect, brush_words: f64, segments: f64| {
        let shown = bounds.intersect(rect.to_rect());
        let cells = |side: f64| {
            ((shown.width() / side).floor() + 2.0) * ((shown.height() / side).floor() + 2.0)
        };
        ((brush_words + cells(BIN)) / BIN_WORDS).max(cells(TILE) / TILES).max(segments / SEGMENTS)
    };
    let segments = |across: f64, down: f64| 3.0 + (across.abs() + down.abs()) / TILE;
    let of_rect = |rect: Rect, brush_words: f64| {
        of_path(rect, brush_words, 4.0 * segments(rect.width(), rect.height()))
    };
    let of_polygons = |polygons: &Polygons| {
        let edges = polygons.rings().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        of_path(item.bounds(), 12.0, edges.map(|(a, b)| segments(b.x - a.x, b.y - a.y)).sum())
    };
    match item {
        Item::Rects { first, count, .. } => {
            // Each copy is counted as if at the corner, since any of them may be the one that
            // shows.
            let copy = first.with_origin(rect.to_rect().origin());
            of_rect(copy, 1.0) * f64::from(*count)
        }
        Item::Image { shown, .. } | Item::Impostor { shown, .. } => of_rect(*shown, 12.0),
        Item::Fill { polygons, paint: Paint::Gradient(gradient), .. } => of_polygons(polygons)
            .max(f64::from(ramps::texels(gradient)) / f64::from(ramps::SMALLEST_TABLE)),
        Item::Fill { polygons, .. } => of_polygons(polygons),
        Item::Group { .. } if nesting(item) > MOST_NESTED => f64::INFINITY,
        Item::Group { items, mask, bounds, .. } => {
            let clip = mask.as_ref().map_or(0.0, |(polygons, _)| of_polygons(polygons));
            let inside: f64 = items.iter().map(|item| share(item, rect)).sum();
            2.0 * (of_rect(*bounds, 12.0) + clip) + inside
        }
    }
}

fn nesting(item: &Item) -> usize {
    let Item::Group { items, .. } = item else { return 0 };
    1 + items.iter().map(nesting).max().unwrap_or(0)
}

pub(super) fn count(item: &Item, work: &mut GpuWork) {
    let (draws, points) = match item {
        Item::Rects { count, .. } => (u64::from(*count), 4 * u64::from(*count)),
        Item::Image { .. } | Item::Impostor { .. } => (1, 4),
        Item::Fill { polygons, .. } => (1, polygons.rings().map(|ring| ring.len() as u64).sum()),
        Item::Group { items, .. } => {
            for item in items {
                count(item, work);
            }
            (1, 4)
        }
    };
    work.draws += draws;
    work.bytes_sent += 16 * draws + 8 * points;
}

/// Runs of items, in order, each with its load. Only a run of one can have a load above 1.
pub(super) fn batches<'a>(
    items: impl Iterator<Item = &'a Item>,
    rect: PixelRect,
) -> Vec<(Vec<&'a Item>, f64)> {
    let mut batches: Vec<(Vec<&Item>, f64)> = Vec::new();
    for item in items {
        let share = share(item, rect);
        match batches.last_mut() {
            Some((batch, load)) if *load + share <= 1.0 => {
                batch.push(item);
                *load += share;
            }
            _ => batches.push((vec![item], share)),
        }
    }
    batches
}
