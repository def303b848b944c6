//! The curves of one operation, and the points that they share.

use std::collections::HashMap;

use kurbo::{Line, ParamCurve, PathSeg, Point, Rect, Vec2};

use super::piece::{Cut, Piece};
use crate::geometry::union_of;
use crate::path::Subpath;

/// Points this close are one, as a share of the smallest operand's longer side.
const CLOSENESS: f64 = 3e-8;
/// Halving ends here even where numbers are too coarse for a piece ever to become gentle.
pub const MOST_HALVINGS: u32 = 48;

pub struct Plane {
    curves: Vec<PathSeg>,
    origin: Point,
    tolerance: f64,
    /// The welded points, by squares whose side is four tolerances.
    points: HashMap<[i64; 2], Vec<Point>>,
}

impl Plane {
    /// `None` if operands with these bounds have no extent, or are out of all range.
    pub fn around(operands: &[Rect]) -> Option<Self> {
        let all = union_of(operands.iter().copied())?;
        let side = all.size().max_side();
        let sides = operands.iter().map(|it| it.size().max_side());
        let smallest = sides.filter(|side| *side > 0.0).fold(side, f64::min);
        let magnitude = all.center().to_vec2().hypot() + side;
        let tolerance = (smallest * CLOSENESS).max(side * 1e-11).max(magnitude * 4e-15);
        (side > 1e-30 && magnitude < 1e30).then(|| Self {
            curves: Vec::new(),
            origin: all.center(),
            tolerance,
            points: HashMap::new(),
        })
    }

    pub(super) fn tolerance(&self) -> f64 {
        self.tolerance
    }

    pub(super) fn curve(&self, piece: &Piece) -> PathSeg {
        self.curves[piece.curve]
    }

    /// The point that stands for all within the tolerance of it: the first that was asked for.
    pub(super) fn weld(&mut self, point: Point) -> Point {
        let place = (point - self.origin) / (4.0 * self.tolerance);
        let squares = |at: f64| (at - 0.25).floor() as i64..=(at + 0.25).floor() as i64;
        for key in squares(place.x).flat_map(|x| squares(place.y).map(move |y| [x, y])) {
            let mut known = self.points.get(&key).into_iter().flatten();
            if let Some(known) = known.find(|it| it.distance(point) <= self.tolerance) {
                return *known;
            }
        }
        let key = [place.x, place.y].map(|it| it.floor() as i64);
        self.points.entry(key).or_default().push(point);
        point
    }

    /// Whole coordinates for i_overlay, far finer than the tolerance.
    pub(super) fn cell(&self, point: Point) -> [i64; 2] {
        let Vec2 { x, y } = ((point - self.origin) / (self.tolerance / 256.0)).round();
        [x as i64, y as i64]
    }

    pub(super) fn point(&self, [x, y]: [i64; 2]) -> Point {
        self.origin + Vec2::new(x as f64, y as f64) * (self.tolerance / 256.0)
    }

    /// The piece of the same curve between two cuts.
    pub(super) fn between(&self, piece: &Piece, from: Cut, to: Cut) -> Piece {
        let whole = self.curve(piece);
        let segment = match (from.t, to.t) {
            (0.0, 1.0) => whole,
            (1.0, 0.0) => whole.reverse(),
            (from, to) => whole.subsegment(from..to),
        };
        let curve = piece.curve;
        Piece { curve, from: from.t, to: to.t, segment, start: from.point, end: to.point }
    }

    pub(super) fn halves(&mut self, piece: &Piece) -> [Piece; 2] {
        let middle = piece.cut(0.5, self.weld(piece.segment.eval(0.5)));
        let [start, end] = piece.ends();
        [self.between(piece, start, middle), self.between(piece, middle, end)]
    }

    /// Gentle pieces along a subpath. If it `closes`, an open one gets a line back to its start.
    pub(super) fn pieces(&mut self, subpath: &Subpath, closes: bool) -> Vec<Piece> {
        let ends = subpath.nodes.last().zip(subpath.nodes.first());
        let gap = ends.filter(|_| closes && !subpath.closed);
        let gap = gap.map(|(last, first)| PathSeg::Line(Line::new(last.point, first.point)));
        let mut pieces = Vec::new();
        for segment in subpath.segments().map(|it| it.1).chain(gap) {
            let (start, end) = (self.weld(segment.start()), self.weld(segment.end()));
            let whole = Piece { curve: self.curves.len(), from: 0.0, to: 1.0, segment, start, end };
            self.curves.push(segment);
            self.add_gentle(whole, MOST_HALVINGS, &mut pieces);
        }
        pieces
    }

    fn add_gentle(&mut self, piece: Piece, halvings: u32, pieces: &mut Vec<Piece>) {
        let is_speck = piece.bounds().size().max_side() <= self.tolerance;
        if piece.is_line() || piece.is_gentle() || is_speck || halvings == 0 {
            pieces.extend((piece.start != piece.end).then_some(piece));
        } else {
            for half in self.halves(&piece) {
                self.add_gentle(half, halvings - 1, pieces);
            }
        }
    }
}
