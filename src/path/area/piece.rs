//! A stretch of a curve that bends so little that it never turns back along its chord.

use kurbo::{CubicBez, ParamCurve, PathSeg, Point, Rect, Vec2};

use crate::geometry::{control_box, controls_of, touches, unit};

#[derive(Clone, Copy)]
pub struct Piece {
    /// The number of the whole curve, and the parameters on it. `from` may be the greater.
    pub curve: usize,
    pub from: f64,
    pub to: f64,
    pub segment: PathSeg,
    /// The welded points that stand for the ends of `segment`.
    pub start: Point,
    pub end: Point,
}

/// A place on a piece: a parameter of the whole curve, and a welded point.
#[derive(Clone, Copy)]
pub struct Cut {
    pub t: f64,
    pub point: Point,
}

impl Piece {
    pub fn reversed(self) -> Self {
        let Self { curve, from, to, segment, start, end } = self;
        Self { curve, from: to, to: from, segment: segment.reverse(), start: end, end: start }
    }

    pub fn is_line(&self) -> bool {
        matches!(self.segment, PathSeg::Line(_))
    }

    pub fn bounds(&self) -> Rect {
        control_box(self.segment)
    }

    /// The cut that is `share` of the way through the piece's parameters.
    pub fn cut(&self, share: f64, point: Point) -> Cut {
        Cut { t: self.from + (self.to - self.from) * share, point }
    }

    pub fn ends(&self) -> [Cut; 2] {
        [Cut { t: self.from, point: self.start }, Cut { t: self.to, point: self.end }]
    }

    fn chord(&self) -> Vec2 {
        self.segment.end() - self.segment.start()
    }

    /// The sides of the control polygon. Every tangent lies between them.
    fn legs(&self) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let [a, b, c, d] = controls_of(self.segment);
        [b - a, c - b, d - c].into_iter().filter(|leg| *leg != Vec2::ZERO)
    }

    /// Whether no tangent is more than 45° off the chord.
    pub fn is_gentle(&self) -> bool {
        let chord = self.chord();
        chord != Vec2::ZERO && self.legs().all(|leg| leg.dot(chord) >= leg.cross(chord).abs())
    }

    /// A box around `points`, in a frame whose x axis is the chord.
    fn frame_around(&self, points: [Point; 4]) -> Rect {
        let (origin, along) = (self.segment.start(), unit(self.chord()));
        let [a, b, c, d] =
            points.map(|it| Point::new(along.dot(it - origin), along.cross(it - origin)));
        Rect::from_points(a, b).union(Rect::from_points(c, d))
    }

    /// The furthest that it may stray from its chord.
    pub fn sag(&self) -> f64 {
        let frame = self.frame_around(controls_of(self.segment));
        frame.y1.max(-frame.y0)
    }

    /// Whether the hull of `points` is surely more than `gap` away.
    pub fn is_clear_of(&self, points: [Point; 4], gap: f64) -> bool {
        let own = self.frame_around(controls_of(self.segment)).inflate(gap, gap);
        !touches(own, self.frame_around(points))
    }

    /// Whether no tangent of one is parallel to any of the other, so that they meet at most once.
    pub fn is_transverse_to(&self, other: &Self) -> bool {
        let mut turns = self.legs().flat_map(|a| other.legs().map(move |b| a.cross(b)));
        let Some(first) = turns.next() else { return true };
        first != 0.0 && turns.all(|turn| turn * first > 0.0)
    }

    /// Whether they share an end, and lie on opposite sides of a line through it.
    pub fn only_joins(&self, other: &Self) -> bool {
        let outwards = |piece: &Self, joint: Point| {
            let mut controls = controls_of(piece.segment);
            if piece.start != joint {
                controls.reverse();
            }
            controls.map(|it| it - controls[0])
        };
        let shared = [self.start, self.end].into_iter();
        shared.filter(|it| *it == other.start || *it == other.end).any(|joint| {
            let (own, others) = (outwards(self, joint), outwards(other, joint));
            let apart = unit(own[3]) - unit(others[3]);
            apart.hypot2() > 1e-6
                && own.iter().all(|it| it.dot(apart) >= 0.0)
                && others.iter().all(|it| it.dot(apart) <= 0.0)
        })
    }

    /// How far through its parameters the piece is level with `point`, looking across the chord.
    pub fn share_beside(&self, point: Point) -> f64 {
        let (origin, chord) = (self.segment.start(), self.chord());
        let along = |it: Point| (it - origin).dot(chord) / chord.hypot2();
        let wanted = along(point);
        if !(wanted > 0.0 && wanted < 1.0) {
            return if wanted >= 1.0 { 1.0 } else { 0.0 };
        } else if self.is_line() {
            return wanted;
        }
        let CubicBez { p1, p2, .. } = self.segment.to_cubic();
        let (a, b) = (along(p1), along(p2));
        // Newton's method, held between bounds, as a handle that rests on its node has no slope.
        let (mut low, mut high, mut t) = (0.0, 1.0, wanted);
        for _ in 0..60 {
            let s = 1.0 - t;
            let error = 3.0 * s * t * (s * a + t * b) + t * t * t - wanted;
            if error.abs() < 1e-15 {
                break;
            }
            (low, high) = if error < 0.0 { (t, high) } else { (low, t) };
            let next = t - error / (3.0 * (s * s * a + 2.0 * s * t * (b - a) + t * t * (1.0 - b)));
            t = if next > low && next < high { next } else { f64::midpoint(low, high) };
        }
        t
    }

    /// How far through its parameters the piece passes within `gap` of `point`, if it does.
    pub fn share_at(&self, point: Point, gap: f64) -> Option<f64> {
        if point == self.start || point == self.end {
            return Some(if point == self.start { 0.0 } else { 1.0 });
        }
        let share = (!self.is_clear_of([point; 4], gap)).then(|| self.share_beside(point))?;
        (self.segment.eval(share).distance(point) <= gap).then_some(share)
    }
}
