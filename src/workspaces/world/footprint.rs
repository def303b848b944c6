//! The shape that a set of tiles makes.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use kurbo::{BezPath, Point, Rect, Vec2};

use super::tiles::{TILE, rect_of};
use crate::geometry::union_of;
use crate::world::Tile;

/// The gap between a stage and the edge of its tiles, so that neighbours stand apart.
pub const GAP: f64 = 3.0;
const CORNER: f64 = 10.0;

pub struct Footprint {
    /// The runs of adjacent tiles, row after row.
    pub runs: Vec<Rect>,
    tiles: Vec<Tile>,
    /// Made when first drawn, since most stages of a large world never are.
    outline: OnceLock<BezPath>,
    pub bounds: Rect,
    /// The first of the longest runs, where the name goes.
    pub widest: Rect,
}

impl Footprint {
    pub fn new(tiles: &[Tile]) -> Option<Self> {
        let mut sorted = tiles.to_vec();
        sorted.sort_unstable_by_key(|&[x, y]| (y, x));
        sorted.dedup();
        let rows = sorted.chunk_by(|a, b| a[1] == b[1] && a[0].abs_diff(b[0]) == 1);
        let runs: Vec<Rect> =
            rows.map(|run| rect_of(run[0]).union(rect_of(run[run.len() - 1]))).collect();
        Some(Self {
            bounds: union_of(runs.iter().copied())?,
            widest: *runs.iter().rev().max_by(|a, b| a.width().total_cmp(&b.width()))?,
            outline: OnceLock::new(),
            tiles: sorted,
            runs,
        })
    }

    pub fn outline(&self) -> &BezPath {
        self.outline.get_or_init(|| outline(&self.tiles))
    }

    /// Overlapping rectangles that cover all that is more than `margin` from the edge.
    pub fn inside(&self, margin: f64) -> Vec<Rect> {
        if self.runs.iter().map(Rect::area).sum::<f64>() == self.bounds.area() {
            return vec![self.bounds.inset(-margin)];
        }
        let bridges = self.runs.iter().flat_map(|run| {
            let next_row = &self.runs[self.runs.partition_point(|other| other.y0 < run.y1)..];
            let below = next_row.iter().take_while(|other| other.y0 == run.y1);
            below.map(|other| Rect {
                x0: run.x0.max(other.x0),
                x1: run.x1.min(other.x1),
                y0: run.y0,
                y1: other.y1,
            })
        });
        let parts = self.runs.iter().copied().chain(bridges.filter(|it| it.x0 < it.x1));
        parts.map(|part| part.inset(-margin)).collect()
    }
}

/// A corner of the grid, and a way to leave it.
type Edge = ([i64; 2], [i64; 2]);

/// The outline runs clockwise round the tiles, and the other way round holes.
fn outline(tiles: &[Tile]) -> BezPath {
    let own: HashSet<[i64; 2]> = tiles.iter().map(|tile| tile.map(i64::from)).collect();
    let sides = |&[x, y]: &[i64; 2]| {
        [([x, y], [1, 0]), ([x + 1, y], [0, 1]), ([x + 1, y + 1], [-1, 0]), ([x, y + 1], [0, -1])]
            .into_iter()
            .filter(|(_, [dx, dy])| !own.contains(&[x + dy, y - dx]))
            .collect::<Vec<Edge>>()
    };
    let mut walked: BTreeMap<Edge, bool> =
        own.iter().flat_map(sides).map(|it| (it, false)).collect();
    let mut path = BezPath::new();
    for mut edge in walked.keys().copied().collect::<Vec<_>>() {
        let mut started = false;
        while walked.insert(edge, true) == Some(false) {
            let ([x, y], [dx, dy]) = edge;
            // Turning right first keeps tiles that touch only at a corner apart.
            let ways = [[-dy, dx], [dx, dy], [dy, -dx]].map(|way| ([x + dx, y + dy], way));
            let Some(next) = ways.into_iter().find(|it| walked.contains_key(it)) else { break };
            if next.1 != edge.1 {
                turn(&mut path, edge.1, next, std::mem::replace(&mut started, true));
            }
            edge = next;
        }
        if started {
            path.close_path();
        }
    }
    path
}

fn turn(path: &mut BezPath, from: [i64; 2], (at, to): Edge, started: bool) {
    let [from, at, to] = [from, at, to].map(|[x, y]| Vec2::new(x as f64, y as f64));
    let corner = Point::ORIGIN + at * TILE + (from + to).turn_90() * GAP;
    if started {
        path.line_to(corner - from * CORNER);
    } else {
        path.move_to(corner - from * CORNER);
    }
    path.quad_to(corner, corner + to * CORNER);
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::super::tiles::center_of;
    use super::*;

    #[test]
    fn the_outline_holds_exactly_the_tiles() {
        for bits in 1..512 {
            let all = (0..9).map(|at| ([at % 3, at / 3], bits >> at & 1 == 1));
            let tiles: Vec<Tile> = all.clone().filter(|it| it.1).map(|it| it.0).collect();
            let shape = Footprint::new(&tiles).unwrap();
            for (tile, is_own) in all {
                assert_eq!(shape.outline().contains(center_of(tile)), is_own, "{tiles:?}");
                assert_eq!(shape.inside(8.0).iter().any(|it| it.contains(center_of(tile))), is_own);
            }
            assert_eq!(shape.outline().bounding_box(), shape.bounds.inset(-GAP));
        }
    }
}
