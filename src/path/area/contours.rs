//! The edge of what closed subpaths enclose by the even-odd rule, with the inside always on one hand.

use std::cell::OnceCell;
use std::ops::Range;

use kurbo::{Line, ParamCurve, ParamCurveExtrema, PathSeg, Point, Rect, Shape as _};

use super::pairs::{Boxed, pairs_within};
use super::{Area, Plane, Winding};
use crate::geometry::{Runs, control_box, controls_of, touches, union_of, winding};
use crate::path::{Path, Subpath};

/// Neighbouring segments share a box in the search for crossings.
const RUN: usize = 16;
/// The chords that stand for a curve in that search.
const CHORDS: usize = 8;

impl Path {
    /// Rings that cross nothing and repeat no point: outlines clockwise, and holes the other way.
    /// Open subpaths are left out. Where nothing crosses, the segments are the path's own, and the
    /// cost is little more than a copy.
    pub fn contours(&self) -> Vec<Subpath> {
        let closed = self.subpaths.iter().filter(|it| it.closed).map(Subpath::without_repeats);
        let rings = Self { subpaths: closed.filter(|it| !it.nodes.is_empty()).collect() };
        if !has_contacts(&rings.subpaths) {
            return oriented(rings.subpaths);
        }
        let plane = rings.bounds().and_then(|bounds| Plane::around(&[bounds]));
        plane.map_or_else(Vec::new, |mut plane| {
            Area::inside(&mut plane, &rings, Winding::EvenOdd).to_path(&plane).subpaths
        })
    }
}

impl Path {
    /// Whether the closed subpaths enclose `point`, by the even-odd rule.
    pub fn encloses(&self, point: Point) -> bool {
        self.levels_at(point.x, true).filter(|level| *level < point.y).count() % 2 == 1
    }

    /// Where the closed subpaths, or else the open ones, cross the upright line through `x`, in no
    /// order. A node on that line counts as right of it, so each ring crosses an even number of times.
    pub fn levels_at(&self, x: f64, closed: bool) -> impl Iterator<Item = f64> {
        let subpaths = self.subpaths.iter().filter(move |it| it.closed == closed);
        let segments = subpaths.flat_map(Subpath::segments).map(|(_, segment)| segment);
        segments
            .filter(move |it| (control_box(*it).x0..=control_box(*it).x1).contains(&x))
            .flat_map(move |segment| {
                let stretches = segment.extrema_ranges().into_iter();
                stretches.filter_map(move |stretch| level_within(segment, stretch, x))
            })
    }
}

/// Bisects a stretch of a segment that runs only one way across.
fn level_within(segment: PathSeg, Range { mut start, mut end }: Range<f64>, x: f64) -> Option<f64> {
    let is_left = |t: f64| if t == 1.0 { segment.end().x } else { segment.eval(t).x } < x;
    let starts_left = is_left(start);
    if starts_left == is_left(end) {
        return None;
    }
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = start.midpoint(end);
        *(if is_left(middle) == starts_left { &mut start } else { &mut end }) = middle;
    }
    Some(segment.eval(start).y)
}

impl Subpath {
    /// The same line, without the segments that have no length.
    pub fn without_repeats(&self) -> Self {
        let has_length = |index: &usize| {
            self.segment(*index).map(controls_of).is_none_or(|[a, rest @ ..]| rest != [a; 3])
        };
        let mut nodes = Vec::with_capacity(self.nodes.len());
        nodes.extend((0..self.nodes.len()).filter(has_length).map(|index| self.nodes[index]));
        Self { nodes, closed: self.closed }
    }
}

/// Turns rings that do not touch by how deep each lies in the others.
fn oriented(mut rings: Vec<Subpath>) -> Vec<Subpath> {
    let paths = Vec::from_iter(rings.iter().map(Subpath::to_bez_path));
    let areas = Vec::from_iter(paths.iter().map(|path| path.area()));
    let boxes = Vec::from_iter(paths.iter().map(|path| path.control_box()));
    let runs = Vec::from_iter(rings.iter().map(|_| OnceCell::new()));
    let mut is_hole = vec![false; rings.len()];
    pairs_within(&mut Vec::from_iter(boxes.iter().copied().zip(0..)), &mut |a, b| {
        let (inner, outer) = if areas[a].abs() < areas[b].abs() { (a, b) } else { (b, a) };
        let point = rings[inner].nodes[0].point;
        let around: &Runs = runs[outer].get_or_init(|| Runs::new(paths[outer].clone()));
        let near = around.near(Rect::from_points(point, point));
        is_hole[inner] ^= winding(&near, point, 1e-9 * boxes[outer].size().max_side()) != 0;
    });
    for ((ring, area), is_hole) in rings.iter_mut().zip(&areas).zip(is_hole) {
        if (*area < 0.0) != is_hole {
            ring.reverse();
        }
    }
    rings.into_iter().zip(areas).filter(|(_, area)| *area != 0.0).map(|(ring, _)| ring).collect()
}

struct Side {
    segment: PathSeg,
    bounds: Rect,
    /// The index of the side that follows it round its ring.
    next: usize,
}

/// Whether any two segments meet, other than neighbours at the node that they share.
fn has_contacts(rings: &[Subpath]) -> bool {
    let mut sides = Vec::with_capacity(rings.iter().map(|it| it.nodes.len()).sum());
    for ring in rings {
        let first = sides.len();
        // The closing segment comes last, and arrives at node 0.
        sides.extend(ring.segments().map(|(end, segment)| Side {
            segment,
            bounds: control_box(segment),
            next: first + end,
        }));
    }
    let run_box = |run: &[Side]| union_of(run.iter().map(|it| it.bounds)).unwrap_or_default();
    let boxes = Vec::from_iter(sides.chunks(RUN).map(run_box));
    let near = |run: usize, other: usize| {
        let (sides, area) = (&sides, boxes[other]);
        (run * RUN..sides.len().min((run + 1) * RUN))
            .filter(move |it| touches(sides[*it].bounds, area))
    };
    let runs_meet = |first: usize, second: usize| {
        near(first, second)
            .any(|a| near(second, first).any(|b| (first != second || a < b) && meet(&sides, a, b)))
    };
    let mut found = (0..boxes.len()).any(|run| runs_meet(run, run));
    let mut boxed: Vec<Boxed> = boxes.iter().copied().zip(0..).collect();
    pairs_within(&mut boxed, &mut |first, second| found = found || runs_meet(first, second));
    found
}

fn meet(sides: &[Side], a: usize, b: usize) -> bool {
    let (first, second) = (&sides[a], &sides[b]);
    let (leads, follows) = (first.next == b, second.next == a);
    let shared = first.bounds.intersect(second.bounds);
    if !touches(first.bounds, second.bounds) || ((leads || follows) && shared.area() == 0.0) {
        return false;
    }
    let (ours, theirs) = (chords(first.segment), chords(second.segment));
    let is_joint =
        |i, j| (leads && (i, j) == (CHORDS - 1, 0)) || (follows && (i, j) == (0, CHORDS - 1));
    (0..CHORDS).any(|i| (0..CHORDS).any(|j| !is_joint(i, j) && lines_meet(ours[i], theirs[j])))
}

fn chords(segment: PathSeg) -> [Line; CHORDS] {
    let at = |step: usize| segment.eval(step as f64 / CHORDS as f64);
    std::array::from_fn(|step| Line::new(at(step), at(step + 1)))
}

fn lines_meet(a: Line, b: Line) -> bool {
    let side = |line: Line, point: Point| (line.p1 - line.p0).cross(point - line.p0);
    let straddles = |line, other: Line| side(line, other.p0) * side(line, other.p1) <= 0.0;
    touches(Rect::from_points(a.p0, a.p1), Rect::from_points(b.p0, b.p1))
        && straddles(a, b)
        && straddles(b, a)
}
