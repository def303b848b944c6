//! Finds out whether a block of ground lies on a point, among very many blocks.

use std::collections::{BTreeSet, HashMap};

use kurbo::{Point, Rect};

use crate::geometry::rings::corners_of;

type Grid = HashMap<[i64; 2], Vec<Rect>>;

/// Rectangles in grids of their own size, so that each lies in four cells at most.
#[derive(Default)]
pub struct Blocks {
    /// The grids, by rank and by the powers of two that a cell is wide and high.
    grids: HashMap<(u32, [i32; 2]), Grid>,
}

impl Blocks {
    fn cell([across, down]: [i32; 2], x: f64, y: f64) -> [i64; 2] {
        [(x / 2f64.powi(across)).floor() as i64, (y / 2f64.powi(down)).floor() as i64]
    }

    pub fn add(&mut self, rank: u32, rect: Rect) {
        let level = [rect.width(), rect.height()].map(|side| side.max(1.0).log2().ceil() as i32);
        let grid = self.grids.entry((rank, level)).or_default();
        for cell in BTreeSet::from(corners_of(rect).map(|it| Self::cell(level, it.x, it.y))) {
            grid.entry(cell).or_default().push(rect);
        }
    }

    pub fn cover(&self, rank: u32, Point { x, y }: Point) -> bool {
        (self.grids.iter().filter(|((its_rank, _), _)| *its_rank == rank))
            .filter_map(|((_, level), grid)| grid.get(&Self::cell(*level, x, y)))
            .flatten()
            .any(|rect| (rect.x0..=rect.x1).contains(&x) && (rect.y0..=rect.y1).contains(&y))
    }
}
