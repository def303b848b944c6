//! Joining pieces into the fewest stretches of the curves that they came from.

use std::collections::VecDeque;

use kurbo::{Line, ParamCurve, ParamCurveNearest};

use super::piece::{Cut, Piece};
use super::plane::Plane;
use crate::geometry::end_directions;
use crate::path::{Node, Segment, Subpath};

/// The area within the chords, which is positive for an outline.
pub fn chord_area(ring: &[Piece]) -> f64 {
    let origin = ring.first().map(|piece| piece.start).unwrap_or_default();
    ring.iter().map(|piece| (piece.start - origin).cross(piece.end - origin) / 2.0).sum()
}

/// `None` for a sliver, such as rounding leaves between edges that coincide.
pub fn closed_subpath(plane: &Plane, ring: &[Piece]) -> Option<Subpath> {
    let perimeter: f64 = ring.iter().map(|piece| piece.start.distance(piece.end)).sum();
    if chord_area(ring).abs() <= perimeter * plane.tolerance() {
        return None;
    }
    let mut runs = runs(plane, ring);
    while runs.len() > 1
        && let Some(whole) = joined(plane, &runs[runs.len() - 1], &runs[0])
    {
        runs.pop_back();
        runs[0] = whole;
    }
    // A subpath needs two nodes, even where it is one loop of one curve.
    if runs.len() == 1 {
        let (only, [start, end]) = (runs[0], runs[0].ends());
        let middle = only.cut(0.5, only.segment.eval(0.5));
        runs = [plane.between(&only, start, middle), plane.between(&only, middle, end)].into();
    }
    let mut subpath = Subpath { nodes: runs.iter().map(arrival).collect(), closed: true };
    subpath.mark_smooth_nodes();
    Some(subpath)
}

pub fn open_subpath(plane: &Plane, pieces: &[Piece]) -> Subpath {
    let start = pieces.first().map(|piece| Node::at(piece.start));
    let nodes = start.into_iter().chain(runs(plane, pieces).iter().map(arrival)).collect();
    let mut subpath = Subpath { nodes, closed: false };
    subpath.mark_smooth_nodes();
    subpath
}

fn arrival(piece: &Piece) -> Node {
    Node { segment: Segment::of(piece.segment), ..Node::at(piece.end) }
}

fn runs(plane: &Plane, pieces: &[Piece]) -> VecDeque<Piece> {
    let mut runs = VecDeque::new();
    for mut piece in pieces.iter().copied() {
        while let Some(whole) = runs.back().and_then(|last| joined(plane, last, &piece)) {
            runs.pop_back();
            piece = whole;
        }
        runs.push_back(piece);
    }
    runs
}

/// One stretch that does for `first` and then `second`, if there is one.
fn joined(plane: &Plane, first: &Piece, second: &Piece) -> Option<Piece> {
    if first.is_line() && second.is_line() {
        let (a, b) = (first.end - first.start, second.end - second.start);
        let is_straight = a.dot(b) > 0.0
            && (first.curve == second.curve || a.cross(b).abs() <= 1e-9 * a.hypot() * b.hypot());
        let segment = Line::new(first.start, second.end).into();
        return is_straight.then_some(Piece { segment, end: second.end, ..*first });
    }
    if first.curve == second.curve {
        // A curve that loops passes one point at two parameters.
        let between = plane.curve(first).eval(first.to.midpoint(second.from));
        let carries_on = (first.to > first.from) == (second.to > second.from)
            && between.distance(first.end) <= 4.0 * plane.tolerance();
        return carries_on.then(|| plane.between(first, first.ends()[0], second.ends()[1]));
    }
    extended(plane, first, second)
        .or_else(|| Some(extended(plane, &second.reversed(), &first.reversed())?.reversed()))
}

/// `piece`, carried on over `next` if its curve goes that way too. Where two curves touch, either
/// may have been taken for the short way that they share.
fn extended(plane: &Plane, piece: &Piece, next: &Piece) -> Option<Piece> {
    let limit = if piece.to > piece.from { 1.0 } else { 0.0 };
    let turn = end_directions(piece.segment)[1].dot(end_directions(next.segment)[0]);
    if piece.is_line() || piece.to == limit || turn < 0.999 {
        return None;
    }
    let (rest, gap) = (plane.curve(piece).subsegment(piece.to..limit), 4.0 * plane.tolerance());
    let share = |point| Some(rest.nearest(point, 1e-12)).filter(|it| it.distance_sq <= gap * gap);
    let end = share(next.end)?.t;
    if [0.5, 0.2, 0.8].into_iter().any(|t| share(next.segment.eval(t)).is_none_or(|it| it.t > end))
    {
        return None;
    }
    let cut = Cut { t: piece.to + (limit - piece.to) * end, point: next.end };
    Some(plane.between(piece, piece.ends()[0], cut))
}
