//! Where a change to a graph shows, and the few rectangles that cover any amount of damage.

use super::{PixelRect, glow_reach};
use crate::graph::{Dirty, View};

const FINEST_CELL: i32 = 8;
/// More rectangles than this that fill half of their bounds are repainted as one.
const FEW: usize = 12;
const MOST_CLUSTERED: usize = 256;

pub(super) fn on_screen(dirty: &Dirty, view: &View) -> PixelRect {
    // One pixel more, for a panel's edge that is moved to a whole one, and an impostor's soft edge.
    let margin = 1.0
        + dirty.screen_margin * view.pixel_ratio
        + if dirty.glows { glow_reach(view) } else { 0.0 };
    let transform = view.with_parallax(dirty.parallax).transform();
    PixelRect::around(transform.transform_rect_bbox(dirty.bounds).inflate(margin, margin))
}

/// At most `most` rectangles that do not overlap, and that cover all of `damage` within `limit`.
///
/// Damage is marked on a grid, which is made coarser until few enough rectangles describe it.
pub(super) fn cover(
    damage: impl IntoIterator<Item = PixelRect>,
    limit: PixelRect,
    most: usize,
) -> Vec<PixelRect> {
    let damage: Vec<PixelRect> = damage
        .into_iter()
        .map(|rect| rect.intersect(limit))
        .filter(|rect| !rect.is_empty())
        .collect();
    let Some(all) = damage.iter().copied().reduce(PixelRect::union) else { return Vec::new() };
    if damage.contains(&all) {
        return vec![all];
    }
    let damage = clustered(damage);
    let overlaps = |(index, rect): (usize, &PixelRect)| {
        damage[..index].iter().any(|other| !other.intersect(*rect).is_empty())
    };
    if damage.len() <= most && !damage.iter().enumerate().any(overlaps) {
        return damage;
    }
    let mut cell = FINEST_CELL;
    loop {
        let rects = cover_on_grid(&damage, all, cell);
        if 2 * rects.iter().map(|rect| rect.area()).sum::<u64>() > all.area() && rects.len() > FEW {
            return vec![all];
        }
        if rects.len() <= most.max(1) {
            return rects;
        }
        cell *= 2;
    }
}

/// Joins rectangles that overlap, where that adds few pixels. A shape costs its whole outline in
/// each rectangle that it crosses, so one that holds it beats several that fit it closely.
fn clustered(damage: Vec<PixelRect>) -> Vec<PixelRect> {
    if damage.len() > MOST_CLUSTERED {
        return damage;
    }
    let mut clusters: Vec<PixelRect> = Vec::new();
    for mut rect in damage {
        while let Some(index) = clusters.iter().position(|other| {
            !other.intersect(rect).is_empty()
                && 2 * other.union(rect).area() <= 3 * (other.area() + rect.area())
        }) {
            rect = rect.union(clusters.swap_remove(index));
        }
        clusters.push(rect);
    }
    clusters
}

fn cover_on_grid(damage: &[PixelRect], all: PixelRect, cell: i32) -> Vec<PixelRect> {
    let cells = |from: i32, to: i32| (from / cell) as usize..((to + cell - 1) / cell) as usize;
    let (columns, rows) = (cells(0, all.x1 - all.x0).end, cells(0, all.y1 - all.y0).end);
    let mut marked = vec![false; columns * rows];
    for rect in damage.iter().map(|rect| rect.shifted(-all.x0, -all.y0)) {
        for row in cells(rect.y0, rect.y1) {
            marked[row * columns..][cells(rect.x0, rect.x1)].fill(true);
        }
    }
    let (mut done, mut growing) = (Vec::new(), Vec::<PixelRect>::new());
    for (row, y0) in marked.chunks(columns).zip((all.y0..).step_by(cell as usize)) {
        let mut above = std::mem::take(&mut growing);
        let mut x1 = all.x0;
        for run in row.chunk_by(|a, b| a == b) {
            let x0 = x1;
            x1 += run.len() as i32 * cell;
            if run[0] {
                let same_run = above.iter().position(|rect| (rect.x0, rect.x1) == (x0, x1));
                let top = same_run.map_or(y0, |index| above.swap_remove(index).y0);
                growing.push(PixelRect { x0, y0: top, x1, y1: y0 + cell });
            }
        }
        done.append(&mut above);
    }
    done.into_iter().chain(growing).map(|rect| rect.intersect(all)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cover_holds_each_damaged_pixel_once() {
        let damage: Vec<_> = (0..40)
            .map(|i| {
                PixelRect::of_size(5 + i as u32 % 7, 9).shifted(i * 37 % 190 - 4, i * 53 % 110)
            })
            .collect();
        for most in [1, 6, 100] {
            let rects = cover(damage.clone(), PixelRect::of_size(180, 100), most);
            assert!(rects.len() <= most);
            for pixel in PixelRect::of_size(200, 120).pieces(1, 1) {
                let holding = |rects: &[PixelRect]| {
                    rects.iter().filter(|r| !r.intersect(pixel).is_empty()).count()
                };
                match (pixel.x0 < 180 && pixel.y0 < 100, holding(&damage)) {
                    (false, _) => assert_eq!(holding(&rects), 0),
                    (true, 0) => assert!(holding(&rects) <= 1),
                    (true, _) => assert_eq!(holding(&rects), 1),
                }
            }
        }
    }
}
