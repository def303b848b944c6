//! Where terrain may go. A ramp or a step occupies its whole block.

use kurbo::{Point, Rect, Vec2};

use super::Terrain;
use crate::motifs::TERRAIN_SIZE;

/// Edges that are worked out from a centre and a size count as one within this distance.
pub(super) fn slack(rect: Rect) -> f64 {
    1e-9 + 1e-14 * (rect.x0.abs().max(rect.x1.abs()) + rect.y0.abs().max(rect.y1.abs()))
}

impl Terrain {
    /// The room that a block of the usual size takes.
    pub fn block_at(center: Point) -> Rect {
        Rect::from_center_size(center, TERRAIN_SIZE)
    }

    pub fn bounds(&self) -> Rect {
        self.placement.transform().transform_rect_bbox(Self::block_at(Point::ZERO))
    }

    /// Sharing an edge does not count.
    pub fn occupies(&self, area: Rect) -> bool {
        self.bounds().intersect(area).size().min_side() > slack(area)
    }

    /// The centre of the block that holds `point`, in the rows and columns of the one at `first`.
    pub fn cell(first: Point, point: Point) -> Point {
        let (columns, rows) = steps(first, point);
        first + Vec2::new(columns * TERRAIN_SIZE.width, rows * TERRAIN_SIZE.height)
    }

    /// The centres of the blocks from the one at `first` to the one that holds `to`, row by row.
    pub fn run(first: Point, to: Point) -> impl Iterator<Item = Point> {
        let along = |steps: f64, pitch: f64| {
            (0..=steps.abs() as u64).map(move |step| step as f64 * pitch.copysign(steps))
        };
        let (columns, rows) = steps(first, to);
        along(rows, TERRAIN_SIZE.height).flat_map(move |y| {
            along(columns, TERRAIN_SIZE.width).map(move |x| first + Vec2::new(x, y))
        })
    }
}

fn steps(from: Point, to: Point) -> (f64, f64) {
    let way = to - from;
    ((way.x / TERRAIN_SIZE.width).round(), (way.y / TERRAIN_SIZE.height).round())
}
