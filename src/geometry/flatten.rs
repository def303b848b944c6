//! Curves as straight edges, finely only where they can be seen.
//!
//! Where a curve is cut depends on the curve and the tolerance, never on the window. A repaint of
//! a small region therefore gets the very edges that a repaint of everything gets.

use kurbo::{CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect};

use super::{Clipper, touches};

/// How exact a drawing must be, and where, in the units of the drawing.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    pub window: Rect,
    pub tolerance: f64,
}

/// Past this many edges a curve is halved, so that a half outside the window costs one.
const EDGES_PER_PIECE: f64 = 16.0;
const SMALLEST_PIECE: f64 = 1e-12;

/// Gives the parameter and point at the end of each edge. Costs what is in the window, plus the
/// logarithm of the curve's size.
pub(super) fn flatten_curve(curve: CubicBez, detail: Detail, edge_to: &mut impl FnMut(f64, Point)) {
    flatten_piece(curve, 0.0, 1.0, detail, edge_to);
}

fn flatten_piece(
    piece: CubicBez,
    start: f64,
    span: f64,
    detail: Detail,
    edge_to: &mut impl FnMut(f64, Point),
) {
    let CubicBez { p0, p1, p2, p3 } = piece;
    if touches(Rect::from_points(p0, p3).union(Rect::from_points(p1, p2)), detail.window) {
        // Wang's bound on the edges that keep within a tolerance.
        let bend = ((p0 - p1) + (p2 - p1)).hypot2().max(((p1 - p2) + (p3 - p2)).hypot2()).sqrt();
        let edges = (0.75 * bend / detail.tolerance).sqrt();
        if edges > EDGES_PER_PIECE && span > SMALLEST_PIECE {
            let (first, second) = piece.subdivide();
            flatten_piece(first, start, span / 2.0, detail, edge_to);
            return flatten_piece(second, start + span / 2.0, span / 2.0, detail, edge_to);
        }
        // A cast and a test, since `ceil` is a call on a plain x86-64.
        let edges = edges.min(EDGES_PER_PIECE);
        let edges = edges as u32 + u32::from(f64::from(edges as u32) < edges);
        let (a, b, c) = (p1 - p0, p2 - p1, p3 - p2);
        let (linear, square, cube) = (3.0 * a, 3.0 * (b - a), (c - b) - (b - a));
        let step = f64::from(edges).recip();
        for edge in 1..edges {
            let t = f64::from(edge) * step;
            edge_to(start + span * t, p0 + t * (linear + t * (square + t * cube)));
        }
    }
    edge_to(start + span, p3);
}

/// The cubic that an element draws from `pen`, if it is a curve.
pub(super) fn curve_of(pen: Point, element: PathEl) -> Option<CubicBez> {
    match element {
        PathEl::QuadTo(control, end) => Some(QuadBez::new(pen, control, end).raise()),
        PathEl::CurveTo(a, b, end) => Some(CubicBez::new(pen, a, b, end)),
        _ => None,
    }
}

/// Adds the area of a path to `rings`, with every subpath closed.
pub fn flatten_fill(path: impl IntoIterator<Item = PathEl>, detail: Detail, rings: &mut Clipper) {
    let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
    for element in path {
        if let PathEl::MoveTo(point) = element {
            rings.close();
            start = point;
        }
        let end = element.end_point().unwrap_or(start);
        match curve_of(pen, element) {
            Some(curve) => flatten_curve(curve, detail, &mut |_, point| rings.point(point)),
            None => rings.point(end),
        }
        pen = end;
    }
    rings.close();
}
