//! Outlines as areas, exact at any width.
//!
//! kurbo's stroker makes round joins to a fixed share of the width, which is hundreds of pixels at
//! the highest zoom, and it cannot skip what is off screen.

use kurbo::{Affine, Cap, CubicBez, Join, ParamCurve, ParamCurveArclen, PathEl, Point, Rect, Vec2};

use super::clip::sides_beyond;
use super::dash::Dashes;
use super::flatten::{curve_of, flatten_curve};
use super::vertex::Vertex;
use super::{Clipper, Detail, Pen, touches};

/// The shortest edge, as a share of the tolerance. A shorter one is rounding noise, as where a
/// closed curve ends next to its start, and its direction would give a join that depends on the
/// window.
const LEAST_EDGE: f64 = 1e-5;

/// The area that `pen` covers along `path`, to be filled by the non-zero rule.
pub fn flatten_stroke(
    path: impl IntoIterator<Item = PathEl>,
    pen: &Pen,
    detail: Detail,
    rings: &mut Clipper,
) {
    // Work relative to the middle of the window: far from the origin, a short edge has too few
    // digits to give the direction of a wide cap.
    let origin = detail.window.center().to_vec2();
    let detail = Detail { window: detail.window - origin, ..detail };
    let reach = Detail { window: detail.window.inflate(pen.reach(), pen.reach()), ..detail };
    let mut line = CentreLine {
        pen,
        reach,
        dashes: Dashes::of(pen, detail.tolerance),
        vertices: Vec::with_capacity(64),
    };
    let mut outliner = Outliner { pen, detail, half: pen.width / 2.0, origin, rings };
    let (mut start, mut at) = (Point::ZERO, Point::ZERO);
    for element in path.into_iter().map(|element| Affine::translate(-origin) * element) {
        if let PathEl::MoveTo(point) = element {
            line.finish(false, &mut outliner);
            (start, at) = (point, point);
            continue;
        }
        if line.vertices.is_empty() {
            line.push(at, false, 0.0);
        }
        let end = element.end_point().unwrap_or(start);
        match curve_of(at, element) {
            Some(curve) => line.push_curve(curve),
            None => line.push(end, false, (end - at).hypot2().sqrt()),
        }
        if element == PathEl::ClosePath {
            line.finish(true, &mut outliner);
        }
        at = end;
    }
    line.finish(false, &mut outliner);
}

struct CentreLine<'a> {
    pen: &'a Pen,
    /// Where the centre line must be for its ink to be seen.
    reach: Detail,
    dashes: Option<Dashes>,
    vertices: Vec<Vertex>,
}

impl CentreLine<'_> {
    #[inline(always)]
    fn push(&mut self, point: Point, smooth: bool, length: f64) {
        let distance = self.vertices.last().map_or(0.0, |last| last.distance + length);
        let vertex = Vertex { point, smooth, distance };
        let beyond = |vertex: &Vertex| sides_beyond(self.reach.window, vertex.point);
        match &mut self.vertices[..] {
            [.., a, b] if beyond(a) & beyond(b) & beyond(&vertex) != 0 => *b = vertex,
            _ => self.vertices.push(vertex),
        }
    }

    fn push_curve(&mut self, curve: CubicBez) {
        let is_round = self.pen.cap == Cap::Round && self.pen.join == Join::Round;
        if is_round && self.dashes.is_none() {
            return flatten_curve(curve, self.reach, &mut |t, point| {
                self.push(point, t < 1.0, 0.0)
            });
        }
        let mut cuts = Vec::with_capacity(16);
        flatten_curve(curve, self.reach, &mut |t, point| cuts.push((t, point)));
        if !is_round {
            let last_but_one = cuts.iter().rev().nth(1).map_or(0.0, |cut| cut.0);
            let finer: Vec<f64> = (self.towards_end(curve, 0.0, cuts[0].0))
                .chain(self.towards_end(curve, 1.0, last_but_one))
                .collect();
            cuts.extend(finer.into_iter().map(|t| (t, curve.eval(t))));
            cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let mut before = 0.0;
        for (t, point) in cuts {
            let length = match self.dashes {
                Some(_) => curve.subsegment(before..t).arclen(self.reach.tolerance * 1e-4),
                None => 0.0,
            };
            self.push(point, t < 1.0, length);
            before = t;
        }
    }

    /// Ever finer cuts near one end of a curve, until its last edge lies along the tangent
    /// closely enough for a flat cap or a miter, whose error grows with the width.
    fn towards_end(&self, curve: CubicBez, end: f64, cut: f64) -> impl Iterator<Item = f64> {
        let (tip, reach, detail) = (curve.eval(end), self.pen.reach(), self.reach);
        let direction = move |t: f64| (curve.eval(t) - tip).normalize();
        let seen = sides_beyond(detail.window, tip) == 0;
        let halve = move |&t: &f64| {
            let nearer = end.midpoint(t);
            let error = 2.0 * reach * direction(t).cross(direction(nearer)).abs();
            (seen && error > detail.tolerance).then_some(nearer)
        };
        std::iter::successors(Some(cut), halve).skip(1).take(16)
    }

    fn finish(&mut self, closed: bool, outliner: &mut Outliner) {
        match &self.dashes {
            Some(dashes) => {
                dashes.cut(&self.vertices, self.reach.window, |dash| outliner.line(dash, false))
            }
            None => outliner.line(&self.vertices, closed),
        }
        self.vertices.clear();
    }
}

#[derive(Clone, Copy)]
struct Edge {
    from: Vertex,
    to: Vertex,
    direction: Vec2,
    length: f64,
}

impl Edge {
    fn reversed(&self) -> Self {
        Self { from: self.to, to: self.from, direction: -self.direction, length: self.length }
    }

    fn left(&self) -> Vec2 {
        Vec2::new(self.direction.y, -self.direction.x)
    }
}

struct Outliner<'a> {
    pen: &'a Pen,
    detail: Detail,
    half: f64,
    origin: Vec2,
    rings: &'a mut Clipper,
}

impl Outliner<'_> {
    /// Walks the left side of the line, and then the left side of its reverse.
    fn line(&mut self, vertices: &[Vertex], mut closed: bool) {
        let mut edges: Vec<Edge> = Vec::with_capacity(vertices.len());
        for pair in vertices.windows(2) {
            let step = pair[1].point - pair[0].point;
            let length = step.hypot2().sqrt();
            if length > self.detail.tolerance * LEAST_EDGE {
                edges.push(Edge { from: pair[0], to: pair[1], direction: step / length, length });
            }
        }
        if let ([], &[dot, _, ..]) = (&edges[..], vertices) {
            edges.push(Edge { from: dot, to: dot, direction: Vec2::new(1.0, 0.0), length: 0.0 });
            closed = false;
        }
        for _ in 0..2 {
            let (Some(&first), Some(&last)) = (edges.first(), edges.last()) else { return };
            for pair in edges.windows(2) {
                self.join(&pair[0], &pair[1]);
            }
            if closed {
                self.join(&last, &first);
                self.rings.close();
            } else {
                self.cap(&last);
            }
            edges.reverse();
            for edge in &mut edges {
                *edge = edge.reversed();
            }
        }
        self.rings.close();
    }

    fn cap(&mut self, edge: &Edge) {
        let (tip, left, ahead) = (edge.to.point, edge.left(), edge.direction);
        self.offset(tip, left);
        match self.pen.cap {
            Cap::Butt => {}
            Cap::Square => {
                for side in [left, -left] {
                    self.offset(tip, ahead + side);
                }
            }
            Cap::Round => {
                self.arc(tip, left, ahead);
                self.arc(tip, ahead, -left);
            }
        }
        self.offset(tip, -left);
    }

    #[inline(always)]
    fn join(&mut self, before: &Edge, after: &Edge) {
        let (corner, from, to) = (before.to.point, before.left(), after.left());
        let (turn, ahead) = (from.cross(to), from.dot(to));
        let miter = (from + to) / (1.0 + ahead);
        if turn < 0.0 {
            // The inside of the turn: where the sides cross, unless the edges end before that.
            if -turn * self.half <= (1.0 + ahead) * before.length.min(after.length) / 2.0 {
                return self.offset(corner, miter);
            }
            for side in [from, Vec2::ZERO, to] {
                self.offset(corner, side);
            }
            return;
        }
        let join = if before.to.smooth { Join::Round } else { self.pen.join };
        let slight = ahead > 0.0 && self.half * (to - from).hypot2() < 4.0 * self.detail.tolerance;
        if slight || (join == Join::Miter && (1.0 + ahead) * self.pen.miter_limit.powi(2) >= 2.0) {
            return self.offset(corner, miter);
        }
        self.offset(corner, from);
        if join == Join::Round && ahead < 0.0 {
            let middle = (before.direction - after.direction).normalize();
            self.arc(corner, from, middle);
            self.arc(corner, middle, to);
        } else if join == Join::Round {
            self.arc(corner, from, to);
        }
        self.offset(corner, to);
    }

    /// Adds an arc between two unit vectors that are at most a quarter turn apart.
    fn arc(&mut self, center: Point, from: Vec2, to: Vec2) {
        let cos_half_angle = (from + to).hypot2().sqrt() / 2.0;
        let bulge = self.half * (to - from).hypot2() / (4.0 * (1.0 + cos_half_angle));
        let chord = Rect::from_points(center + from * self.half, center + to * self.half);
        if bulge > self.detail.tolerance && touches(chord.inflate(bulge, bulge), self.detail.window)
        {
            let middle = (from + to) / (2.0 * cos_half_angle);
            self.arc(center, from, middle);
            self.arc(center, middle, to);
        } else {
            self.offset(center, to);
        }
    }

    #[inline(always)]
    fn offset(&mut self, point: Point, half_widths: Vec2) {
        self.rings.point(point + half_widths * self.half + self.origin);
    }
}
