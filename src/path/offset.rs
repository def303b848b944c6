//! Moving an edge sideways, and the area that a pen covers.
//!
//! Both first trace rings that wind once more around each point that the edge sweeps over. What
//! those wind around is the result, however narrow the shape or tight its curves.

use std::f64::consts::{FRAC_PI_4, PI};

use kurbo::offset::offset_cubic;
use kurbo::{BezPath, Cap, Join, Line, ParamCurve, PathEl, PathSeg, Point, Shape, Vec2};

use super::{Area, Path, Plane, Subpath, Winding};
use crate::geometry::{Pen, arc_between, control_box, end_directions};

/// How far a moved curve may stray, as a share of the result's size. It has no exact Bézier form.
const TOLERANCE: f64 = 1e-5;
const MOST_DASHES: f64 = 20_000.0;
/// A curve is looked at in steps that turn by at most about this many radians.
const STEP_TURN: f64 = 0.2;

impl Path {
    /// The area grown by `distance`, or shrunk if that is negative. The path must be as an [`Area`]
    /// gives it: uncrossed, with clockwise outlines.
    pub fn offset(&self, distance: f64, join: Join) -> Self {
        let pen = Pen { join, ..Pen::round(0.0) };
        let mut sweep = Sweep::new(self, distance, &pen);
        for subpath in &self.subpaths {
            sweep.ring(&sweep.stretches(subpath), None);
        }
        sweep.finish()
    }

    /// What `pen` covers along the path. `None` if it has too many dashes.
    pub fn outline(&self, pen: &Pen) -> Option<Self> {
        let dashed = self.dashed(pen)?;
        let mut sweep = Sweep::new(self, pen.width / 2.0, pen);
        for subpath in
            dashed.as_ref().unwrap_or(self).subpaths.iter().filter(|it| it.nodes.len() > 1)
        {
            let mut back = subpath.clone();
            back.reverse();
            let [mut there, back] = [subpath, &back].map(|it| sweep.stretches(it));
            if there.is_empty() {
                sweep.dot(subpath.nodes[0].point);
            } else if subpath.closed {
                sweep.ring(&there, None);
                sweep.ring(&back, None);
            } else {
                let turning = there.len();
                there.extend(back);
                sweep.ring(&there, Some(turning));
            }
        }
        Some(sweep.finish())
    }

    /// `Some(None)` for a solid pen.
    fn dashed(&self, pen: &Pen) -> Option<Option<Self>> {
        let period: f64 = pen.dashes.iter().sum();
        if period <= 0.0 {
            return Some(None);
        }
        let whole = self.to_bez_path();
        let count = whole.perimeter(period * 1e-3) / period * pen.dashes.len() as f64;
        let dashes =
            || kurbo::dash(whole.iter(), pen.dash_offset.rem_euclid(2.0 * period), &pen.dashes);
        (count <= 2.0 * MOST_DASHES).then(|| Some(Self::from_elements(dashes())))
    }
}

#[derive(Clone, Copy)]
struct Stretch {
    segment: PathSeg,
    directions: [Vec2; 2],
    /// It curves about a point nearer than the distance, so its moved edge would run backwards.
    is_tight: bool,
}

impl Stretch {
    /// Whether the two can be moved as one curve.
    fn runs_into(&self, next: &Self) -> bool {
        !self.is_tight && !next.is_tight && self.directions[1].dot(next.directions[0]) > 0.99
    }
}

struct Sweep<'a> {
    distance: f64,
    tolerance: f64,
    pen: &'a Pen,
    rings: BezPath,
}

impl<'a> Sweep<'a> {
    fn new(path: &Path, distance: f64, pen: &'a Pen) -> Self {
        let side = path.bounds().unwrap_or_default().size().max_side();
        let tolerance =
            (TOLERANCE * (side + distance.abs())).min(distance.abs() * 1e-2).max(side * 1e-10);
        Self { distance, tolerance, pen, rings: BezPath::new() }
    }

    /// The move of a point at which the edge runs in `direction`.
    fn shift(&self, direction: Vec2) -> Vec2 {
        -direction.turn_90() * self.distance
    }

    fn stretches(&self, subpath: &Subpath) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        for (_, segment) in subpath.segments() {
            let mut steps = Vec::new();
            self.add_steps(segment, (0.0, 1.0), &mut steps);
            for run in steps.chunk_by(|a, b| a.1 == b.0 && a.2.runs_into(&b.2)) {
                let ((from, _, first), (_, to, last)) = (run[0], run[run.len() - 1]);
                let segment = if to - from < 1.0 { segment.subsegment(from..to) } else { segment };
                let directions = [first.directions[0], last.directions[1]];
                stretches.push(Stretch { segment, directions, ..first });
            }
        }
        stretches
    }

    /// A cusp gets no step, and so is joined as a corner.
    fn add_steps(
        &self,
        whole: PathSeg,
        (from, to): (f64, f64),
        steps: &mut Vec<(f64, f64, Stretch)>,
    ) {
        let segment = if to - from < 1.0 { whole.subsegment(from..to) } else { whole };
        let (directions, chord) = (end_directions(segment), segment.end() - segment.start());
        let is_line = matches!(segment, PathSeg::Line(_));
        let is_gentle =
            directions.iter().all(|it| it.dot(chord) > (STEP_TURN / 2.0).cos() * chord.hypot());
        if is_gentle && (is_line || to - from <= 0.125) {
            let moved = chord + self.shift(directions[1]) - self.shift(directions[0]);
            steps.push((
                from,
                to,
                Stretch { segment, directions, is_tight: moved.dot(chord) <= 0.0 },
            ));
        } else if !is_line
            && control_box(segment).size().max_side() > self.tolerance * 1e-2
            && to - from > 1e-6
        {
            self.add_steps(whole, (from, from.midpoint(to)), steps);
            self.add_steps(whole, (from.midpoint(to), to), steps);
        }
    }

    /// A ring along an open path and back has caps at its start and where it is `turning`.
    fn ring(&mut self, stretches: &[Stretch], turning: Option<usize>) {
        let Some(mut before) = stretches.last() else { return };
        self.rings.move_to(before.segment.end() + self.shift(before.directions[1]));
        for (index, stretch) in stretches.iter().enumerate() {
            let (corner, directions) =
                (stretch.segment.start(), [before.directions[1], stretch.directions[0]]);
            if turning.is_some_and(|turning| index == 0 || index == turning) {
                self.cap(corner, directions[0]);
            } else if (directions[1] - directions[0]).hypot() * self.distance.abs() > self.tolerance
            {
                self.join(corner, directions);
            } else if index > 0 && before.is_tight && stretch.is_tight {
                // The way out to the moved edge and back encloses nothing.
                self.rings.pop();
            }
            self.side(stretch);
            before = stretch;
        }
        self.rings.close_path();
    }

    fn side(&mut self, &Stretch { segment, directions, is_tight }: &Stretch) {
        let [start, end] = [(segment.start(), directions[0]), (segment.end(), directions[1])]
            .map(|(point, direction)| Line::new(point, point + self.shift(direction)));
        if is_tight {
            // Whatever lies past the centre of the curve is nearer to some other stretch.
            self.rings.extend(start.crossing_point(end).map(PathEl::LineTo));
        } else if !matches!(segment, PathSeg::Line(_)) {
            let mut moved = BezPath::new();
            offset_cubic(segment.to_cubic(), -self.distance, self.tolerance, &mut moved);
            if moved.is_finite()
                && let Some(PathEl::CurveTo(a, b, _)) = moved.pop()
            {
                self.rings.extend(moved.iter().skip(1));
                return self.rings.curve_to(a, b, end.p1);
            }
        }
        self.rings.line_to(end.p1);
    }

    fn join(&mut self, corner: Point, [arriving, leaving]: [Vec2; 2]) {
        let (sine, cosine) = (arriving.cross(leaving), arriving.dot(leaving));
        let is_reversal = cosine < 0.0 && sine.abs() < 1e-9;
        if sine * self.distance < 0.0 && !is_reversal {
            self.rings.line_to(corner);
        } else if self.pen.join == Join::Round {
            let turn = sine.atan2(cosine).abs().copysign(self.distance);
            return self.arc(corner, [arriving, leaving], turn);
        } else if self.pen.join == Join::Miter
            && (1.0 + cosine) * self.pen.miter_limit.powi(2) >= 2.0
        {
            self.rings.line_to(corner + self.shift(arriving + leaving) / (1.0 + cosine));
        }
        self.rings.line_to(corner + self.shift(leaving));
    }

    fn cap(&mut self, end: Point, direction: Vec2) {
        let (aside, ahead) = (self.shift(direction), direction * self.distance);
        match self.pen.cap {
            Cap::Round => return self.arc(end, [direction, -direction], PI),
            Cap::Square => {
                self.rings.extend([aside, -aside].map(|it| PathEl::LineTo(end + ahead + it)))
            }
            Cap::Butt => {}
        }
        self.rings.line_to(end - aside);
    }

    fn dot(&mut self, at: Point) {
        let across = Vec2::new(1.0, 0.0);
        self.rings.move_to(at + self.shift(across));
        self.cap(at, across);
        self.cap(at, -across);
        self.rings.close_path();
    }

    fn arc(&mut self, center: Point, [first, last]: [Vec2; 2], turn: f64) {
        let count = (turn.abs() / FRAC_PI_4 - 1e-9).ceil().max(1.0);
        let mut from = first;
        for step in 1..=count as u32 {
            let by = Vec2::from_angle(turn * f64::from(step) / count);
            let to =
                if f64::from(step) == count { last } else { first * by.x + first.turn_90() * by.y };
            let arc = arc_between(center + self.shift(from), [from, to], center + self.shift(to));
            self.rings.curve_to(arc.p1, arc.p2, arc.p3);
            from = to;
        }
    }

    fn finish(self) -> Path {
        let rings = Path::from_elements(self.rings);
        let Some(mut plane) = Plane::around(rings.bounds().as_slice()) else {
            return Path::default();
        };
        Area::inside(&mut plane, &rings, Winding::Positive).to_path(&plane)
    }
}
