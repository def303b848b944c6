//! Cuts an outline into spans, to each of which a whole number of tiles is fitted.
//!
//! A run is a stretch whose slope suits the art. It is cut at the vertices whose hash is the least
//! for some way in both directions. That depends only on what is near, so moving a vertex shifts no
//! art far away, as counting tiles from the start of a run would.

use std::ops::Range;

use kurbo::{Line, Point, Rect, Vec2};

use super::outline::{Outline, Side, Step, outwards};
use super::{Site, Slopes};
use crate::geometry::bounds_of;
use crate::motifs::Dice;

/// A mitre is at most this many times as long as the art is deep.
pub const LONGEST_MITRE: f64 = 1.6;
/// No more steps than this are looked at on either side of a chunk.
const MOST_CONTEXT: usize = 1 << 15;

/// What an edge or a scatter asks of the outline.
#[derive(Clone, Copy)]
pub struct Course {
    pub site: Site,
    pub slopes: Slopes,
    /// The length of one tile.
    pub pitch: f64,
    /// How far from a corner the art starts to turn.
    pub bend: f64,
    /// Whether the normals are plumb, and not square to the outline.
    pub is_upright: bool,
    /// A run that is shorter stays bare, and a gap of half this length is bridged.
    pub shortest: f64,
}

impl Course {
    /// No two cuts are nearer than this.
    fn least_span(&self) -> f64 {
        0.75 * self.pitch
    }

    /// How far along the outline a change can move a cut or turn a normal.
    pub fn influence(&self) -> f64 {
        self.least_span() + self.bend + 2.0 * self.shortest
    }
}

#[derive(Clone, Copy)]
pub struct Knot {
    pub point: Point,
    /// Outwards, and longer than 1 in a mitre.
    pub normal: Vec2,
    /// The distance from the start of the span.
    pub at: f64,
}

/// A span has the land on its right, and two knots or more.
pub struct Span {
    pub knots: Vec<Knot>,
    pub bounds: Rect,
    pub starts_run: bool,
    pub ends_run: bool,
}

impl Span {
    pub fn ends(&self) -> [Knot; 2] {
        [self.knots[0], self.knots[self.knots.len() - 1]]
    }

    pub fn length(&self) -> f64 {
        self.ends()[1].at
    }

    /// A key that is the same in every chunk that the span runs through.
    pub fn identity(&self) -> [u64; 6] {
        let ([first, last], second) = (self.ends().map(|it| it.point), self.knots[1].point);
        let heading = (second - first).normalize() * 1e3;
        [first.x, first.y, last.x, last.y, heading.x.round() + 0.0, heading.y.round() + 0.0]
            .map(f64::to_bits)
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        let is_near = |(a, b): (&Knot, &Knot)| {
            a.point.distance_squared(b.point) + (a.normal - b.normal).hypot2() < 1e-12
        };
        (self.starts_run, self.ends_run, self.knots.len())
            == (other.starts_run, other.ends_run, other.knots.len())
            && self.knots.iter().zip(&other.knots).all(is_near)
    }

    /// The index of the knot that starts the stretch which holds `at`.
    pub fn knot_before(&self, at: f64) -> usize {
        self.knots.partition_point(|knot| knot.at <= at).clamp(1, self.knots.len() - 1) - 1
    }

    /// The knot that would be at a distance, which lies after the knot `before` and not after the next.
    pub fn between(&self, before: usize, at: f64) -> Knot {
        let (a, b) = (self.knots[before], self.knots[before + 1]);
        let t = if b.at > a.at { ((at - a.at) / (b.at - a.at)).clamp(0.0, 1.0) } else { 0.0 };
        Knot { point: a.point.lerp(b.point, t), normal: a.normal.lerp(b.normal, t), at }
    }
}

/// The spans that run through a chunk, whole.
pub fn spans_through(outline: &Outline, chunk: usize, course: &Course) -> Vec<Span> {
    let own = &outline.chunks()[chunk];
    let is_speck = own.next == Some(chunk)
        && outline.steps(chunk).iter().map(|step| step.length).sum::<f64>() < course.shortest;
    if is_speck || course.site == if own.is_ledge { Site::Land } else { Site::Ledges } {
        return Vec::new();
    }
    let mut margin = course.influence() + 3.0 * course.least_span();
    loop {
        let context = Context::around(outline, chunk, margin);
        let cuts = context.cuts(course);
        if cuts.iter().all(|(_, span)| context.settles(span, course)) {
            return cuts.into_iter().map(|(run, span)| context.span(run, span, course)).collect();
        }
        margin *= 2.0;
    }
}

/// The steps of a chunk, with some of those before and after it.
struct Context<'a> {
    steps: Vec<&'a Step>,
    /// The distance to the start of each step, and to the end of the last.
    distances: Vec<f64>,
    own: Range<usize>,
    /// Whether a wider margin would add steps before, and after.
    has_more: [bool; 2],
}

impl<'a> Context<'a> {
    fn around(outline: &'a Outline, chunk: usize, margin: f64) -> Self {
        let chunks = outline.chunks();
        let earlier = std::iter::successors(chunks[chunk].previous, |it| chunks[*it].previous);
        let later = std::iter::successors(chunks[chunk].next, |it| chunks[*it].next);
        let (earlier, later) = (earlier.take(MOST_CONTEXT), later.take(MOST_CONTEXT));
        let (mut steps, more_before) =
            within(earlier.flat_map(|it| outline.steps(it).iter().rev()), margin);
        let (after, more_after) = within(later.flat_map(|it| outline.steps(it)), margin);
        steps.reverse();
        let own = steps.len()..steps.len() + outline.steps(chunk).len();
        steps.extend(outline.steps(chunk).iter().chain(after));
        let mut distances = vec![0.0];
        for step in &steps {
            distances.push(distances[distances.len() - 1] + step.length);
        }
        Self { steps, distances, own, has_more: [more_before, more_after] }
    }

    fn length(&self, steps: &Range<usize>) -> f64 {
        self.distances[steps.end] - self.distances[steps.start]
    }

    /// Whether nothing beyond the context could change a span.
    fn settles(&self, span: &Range<usize>, course: &Course) -> bool {
        let rooms = [0..span.start, span.end..self.steps.len()];
        (rooms.iter().zip(self.has_more))
            .all(|(room, more)| !more || self.length(room) > course.influence())
    }

    fn is_own(&self, steps: &Range<usize>) -> bool {
        steps.start < self.own.end && self.own.start < steps.end
    }

    fn runs(&self, course: &Course) -> Vec<Range<usize>> {
        let (mut runs, mut can_join) = (Vec::<Range<usize>>::new(), false);
        for (at, step) in self.steps.iter().enumerate() {
            can_join &= at > 0 && self.steps[at - 1].leads_into(step);
            if step.side == Side::Neither || !course.slopes.contains(step.slope) {
                continue;
            }
            match runs.last_mut() {
                Some(run) if can_join && self.length(&(run.end..at)) < course.shortest / 2.0 => {
                    run.end = at + 1;
                }
                _ => runs.push(at..at + 1),
            }
            can_join = true;
        }
        runs.retain(|run| self.is_own(run) && self.length(run) >= course.shortest);
        runs
    }

    /// The steps of each span that runs through the chunk, after those of its run.
    fn cuts(&self, course: &Course) -> Vec<(Range<usize>, Range<usize>)> {
        let (mut spans, reach) = (Vec::new(), course.least_span());
        for run in self.runs(course) {
            let has_room = |at: &usize| {
                self.length(&(run.start..*at)).min(self.length(&(*at..run.end))) >= reach
            };
            let vertices =
                run.clone().filter(|at| self.steps[*at].starts_at_vertex).filter(has_room);
            let vertices = Vec::from_iter(vertices.map(|at| (at, hash(self.steps[at].line.p0))));
            let is_least = |index: &usize| {
                let (own, its_hash) = vertices[*index];
                let is_near = |(at, _): &&(usize, f64)| {
                    (self.distances[*at] - self.distances[own]).abs() < reach
                };
                let before = vertices[..*index].iter().rev().take_while(is_near);
                before
                    .chain(vertices[*index..].iter().take_while(is_near))
                    .all(|it| it.1 >= its_hash)
            };
            let cuts = (0..vertices.len()).filter(is_least).map(|index| vertices[index].0);
            let mut start = run.start;
            for end in cuts.chain([run.end]) {
                if self.is_own(&(start..end)) {
                    spans.push((run.clone(), start..end));
                }
                start = end;
            }
        }
        spans
    }

    /// The point of a run at a distance, or its end.
    fn point_at(&self, run: &Range<usize>, distance: f64) -> Point {
        let at = run.start
            + self.distances[run.start + 1..run.end].partition_point(|it| *it <= distance);
        let Step { line: Line { p0, p1 }, length, .. } = self.steps[at];
        p0.lerp(*p1, ((distance - self.distances[at]) / length).clamp(0.0, 1.0))
    }

    fn span(&self, run: Range<usize>, span: Range<usize>, course: &Course) -> Span {
        // The normal of the chord across a place turns smoothly, and at a corner it is the mitre.
        let knot = |point: Point, distance: f64, sides: [usize; 2]| {
            let [from, to] =
                [-course.bend, course.bend].map(|by| self.point_at(&run, distance + by));
            let own = sides.map(|at| self.steps[at].direction());
            let (chord, own) = ((to - from).normalize(), own[0].lerp(own[1], 0.5));
            let along = if chord.dot(own) > 0.2 { chord } else { own.normalize() };
            let normal = if course.is_upright {
                outwards(Vec2::new(along.x.signum(), 0.0))
            } else {
                outwards(along) / along.dot(own).max(LONGEST_MITRE.recip())
            };
            Knot { point, normal, at: distance - self.distances[span.start] }
        };
        let mut knots = Vec::new();
        for at in span.clone() {
            let (Step { line, length, .. }, distance) = (self.steps[at], self.distances[at]);
            knots.push(knot(line.p0, distance, [at.saturating_sub(1).max(run.start), at]));
            for offset in turning_places(*length, course.bend) {
                knots.push(knot(
                    line.p0.lerp(line.p1, offset / length),
                    distance + offset,
                    [at, at],
                ));
            }
        }
        let (last, next) = (span.end - 1, span.end.min(run.end - 1));
        knots.push(knot(self.steps[last].line.p1, self.distances[span.end], [last, next]));

        let mut ends = [span.start == run.start, span.end == run.end];
        if self.steps[last].side == Side::Left {
            let length = self.length(&span);
            knots.reverse();
            ends.reverse();
            for knot in &mut knots {
                (knot.normal, knot.at) = (-knot.normal, length - knot.at);
            }
        }
        let bounds = bounds_of(knots.iter().map(|knot| knot.point)).unwrap_or_default();
        Span { knots, bounds, starts_run: ends[0], ends_run: ends[1] }
    }
}

/// The first steps that make up `margin`, and whether a wider one would have more.
fn within<'a>(steps: impl Iterator<Item = &'a Step>, margin: f64) -> (Vec<&'a Step>, bool) {
    let (mut taken, mut length) = (Vec::new(), 0.0);
    for step in steps.take(MOST_CONTEXT) {
        if length > margin {
            return (taken, true);
        }
        length += step.length;
        taken.push(step);
    }
    (taken, false)
}

/// Where within a step the normal needs a knot, as it turns towards the step's ends.
fn turning_places(length: f64, bend: f64) -> impl Iterator<Item = f64> {
    let parts = (2.0 * length / bend - 1e-6).ceil().min(5.0);
    (1..parts as u32).map(move |index| match f64::from(index) {
        index if length <= 2.5 * bend => length * index / parts,
        index @ ..2.5 => bend * index / 2.0,
        index => length - bend * (parts - index) / 2.0,
    })
}

fn hash(point: Point) -> f64 {
    Dice::new((point.x * 16.0).round() as i64, (point.y * 16.0).round() as i64).between(0.0, 1.0)
}
