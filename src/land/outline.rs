//! The outline of land as short straight steps, each of which knows on which side the land lies.
//!
//! Making one only cuts the path into chunks. A chunk is flattened, and its crossings are found, when
//! it is first asked for. The sides come from the even-odd rule at the place itself, so caves, islands
//! in caves and outlines that cross need no other care.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use kurbo::{Line, ParamCurve, PathSeg, Point, Rect, Vec2};

use crate::geometry::{control_box, touches, union_of};
use crate::path::Path;

/// A chunk ends once it has this many segments and this much length, or the most segments.
const LEAST_SEGMENTS: usize = 16;
const LEAST_LENGTH: f64 = 2048.0;
const MOST_SEGMENTS: usize = 256;
/// A longer segment is a chunk by itself. With its neighbours, the flat bottom of a long hill would
/// make one whose box holds all the rest.
const LONG_SEGMENT: f64 = 16.0 * LEAST_LENGTH;
/// How far a step may stray from its curve, unless that would take more than the most steps.
const TOLERANCE: f64 = 0.25;
const MOST_STEPS: f64 = 512.0;
/// Art cannot be mitred round a corner whose turn has a smaller cosine: one of 110°.
const SHARPEST_TURN: f64 = -0.342;
/// A chunk with more crossings is a tangle, and stays bare. So does one that would take more tests.
const MOST_CROSSINGS: usize = 256;
const MOST_TESTS: usize = 1 << 26;

/// Where the land lies for one who walks along a step, with y pointing down.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Right,
    Left,
    /// On both sides or on neither, as along a spike with no width.
    Neither,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub line: Line,
    pub length: f64,
    /// Degrees from a floor.
    pub slope: f64,
    pub side: Side,
    pub starts_at_vertex: bool,
    /// Another part of the outline crosses or touches this one where the step starts.
    starts_at_crossing: bool,
}

impl Step {
    fn new(line: Line, starts_at_vertex: bool, starts_at_crossing: bool) -> Self {
        let (length, side) = (line.length(), Side::Neither);
        Self { line, length, slope: 0.0, side, starts_at_vertex, starts_at_crossing }
    }

    pub fn direction(&self) -> Vec2 {
        (self.line.p1 - self.line.p0) / self.length
    }

    /// Whether art can carry on from this step into `next`.
    pub fn leads_into(&self, next: &Self) -> bool {
        !next.starts_at_crossing
            && self.side == next.side
            && self.direction().dot(next.direction()) >= SHARPEST_TURN
    }

    fn set_side(&mut self, side: Side) {
        let across = if side == Side::Left { -self.direction().x } else { self.direction().x };
        (self.side, self.slope) = (side, across.clamp(-1.0, 1.0).acos().to_degrees());
    }
}

/// The outward normal of a direction that has the land on its right.
pub fn outwards(direction: Vec2) -> Vec2 {
    Vec2::new(direction.y, -direction.x)
}

pub struct Chunk {
    segments: Range<usize>,
    pub bounds: Rect,
    pub is_ledge: bool,
    pub previous: Option<usize>,
    pub next: Option<usize>,
    /// Each line, and whether it starts at a vertex.
    lines: OnceLock<Arc<[(Line, bool)]>>,
    steps: OnceLock<Arc<[Step]>>,
}

pub struct Outline {
    /// None has no length. Those of a ledge run from left to right.
    segments: Vec<PathSeg>,
    /// Where the segments of each subpath end, and whether it is a ledge.
    subpaths: Vec<(usize, bool)>,
    chunks: Vec<Chunk>,
}

impl Outline {
    pub fn new(path: &Path) -> Self {
        let count = path.subpaths.iter().map(|subpath| subpath.nodes.len()).sum();
        let segments = Vec::with_capacity(count);
        let mut outline = Self { segments, subpaths: Vec::new(), chunks: Vec::new() };
        for subpath in &path.subpaths {
            let first = outline.segments.len();
            let has_length = |segment: &PathSeg| {
                segment.start() != segment.end() || control_box(*segment).size().max_side() > 0.0
            };
            outline.segments.extend(subpath.segments().map(|(_, it)| it).filter(has_length));
            let own = &mut outline.segments[first..];
            if !subpath.closed
                && let Some((start, end)) = own.first().zip(own.last())
                && end.end().x < start.start().x
            {
                own.reverse();
                for segment in own {
                    *segment = segment.reverse();
                }
            }
            outline.subpaths.push((outline.segments.len(), !subpath.closed));
            outline.add_chunks(first, !subpath.closed);
        }
        outline
    }

    /// Cuts up the segments from `first` on, which are those of one subpath.
    fn add_chunks(&mut self, first: usize, is_ledge: bool) {
        let (first_chunk, mut start, mut length) = (self.chunks.len(), first, 0.0);
        let mut so_far: Option<Rect> = None;
        for (at, segment) in self.segments.iter().enumerate().skip(first) {
            let (around, count) = (control_box(*segment), at + 1 - start);
            let bounds = *so_far.insert(so_far.map_or(around, |all| all.union(around)));
            length += around.size().max_side();
            let is_full =
                count == MOST_SEGMENTS || (count >= LEAST_SEGMENTS && length >= LEAST_LENGTH);
            let is_long = |it: &PathSeg| (it.end() - it.start()).hypot2() > LONG_SEGMENT.powi(2);
            if is_full || is_long(segment) || self.segments.get(at + 1).is_none_or(is_long) {
                let index = self.chunks.len();
                self.chunks.push(Chunk {
                    segments: start..at + 1,
                    bounds,
                    is_ledge,
                    previous: index.checked_sub(1),
                    next: Some(index + 1),
                    lines: OnceLock::new(),
                    steps: OnceLock::new(),
                });
                (start, length, so_far) = (at + 1, 0.0, None);
            }
        }
        if let Some(last) = (first_chunk..self.chunks.len()).last() {
            self.chunks[first_chunk].previous = (!is_ledge).then_some(last);
            self.chunks[last].next = (!is_ledge).then_some(first_chunk);
        }
    }

    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    pub fn chunks_touching(&self, area: Rect) -> impl Iterator<Item = usize> {
        (0..self.chunks.len()).filter(move |index| touches(self.chunks[*index].bounds, area))
    }

    pub fn bounds(&self) -> Option<Rect> {
        union_of(self.chunks.iter().map(|chunk| chunk.bounds))
    }

    pub fn rough_length(&self) -> f64 {
        self.segments.iter().map(|segment| control_box(*segment).size().to_vec2().hypot()).sum()
    }

    /// Around the segments in which the two differ. `None` if they have other subpaths, or none differ.
    pub fn difference(&self, other: &Self) -> Option<Rect> {
        let kinds = |it: &Self| Vec::from_iter(it.subpaths.iter().map(|(_, is_ledge)| *is_ledge));
        if kinds(self) != kinds(other) {
            return None;
        }
        union_of(self.each_subpath().zip(other.each_subpath()).flat_map(|(new, old)| {
            let is_same = |(a, b): &(&PathSeg, &PathSeg)| a == b;
            let changed: Vec<&PathSeg> = if new.len() == old.len() {
                new.iter().zip(old).filter(|it| !is_same(it)).flat_map(|(a, b)| [a, b]).collect()
            } else {
                let front = new.iter().zip(old).take_while(is_same).count();
                let (new, old) = (&new[front..], &old[front..]);
                let back = new.iter().rev().zip(old.iter().rev()).take_while(is_same).count();
                new[..new.len() - back].iter().chain(&old[..old.len() - back]).collect()
            };
            changed.into_iter().map(|segment| control_box(*segment))
        }))
    }

    /// Takes over what `earlier` has worked out for the chunks that are the same and lie outside
    /// `moved`, where no side can have changed. Returns those chunks.
    pub fn inherit(&self, earlier: &Self, moved: Rect) -> Vec<usize> {
        let mut kept = Vec::new();
        for (index, (own, old)) in self.chunks.iter().zip(&earlier.chunks).enumerate() {
            if let Some(lines) = old.lines.get()
                && !touches(own.bounds, moved.inflate(1.0, 1.0))
                && own.is_ledge == old.is_ledge
                && self.segments[own.segments.clone()] == earlier.segments[old.segments.clone()]
            {
                own.lines.get_or_init(|| lines.clone());
                if let Some(steps) = old.steps.get() {
                    own.steps.get_or_init(|| steps.clone());
                    kept.push(index);
                }
            }
        }
        kept
    }

    fn each_subpath(&self) -> impl Iterator<Item = &[PathSeg]> {
        let starts = [0].into_iter().chain(self.subpaths.iter().map(|(end, _)| *end));
        starts.zip(&self.subpaths).map(|(start, (end, _))| &self.segments[start..*end])
    }

    pub fn steps(&self, chunk: usize) -> &[Step] {
        self.chunks[chunk].steps.get_or_init(|| {
            let is_ledge = self.chunks[chunk].is_ledge;
            let uncut = || self.lines(chunk).iter().map(|(line, at)| Step::new(*line, *at, false));
            let cut = if is_ledge { Some(uncut().collect()) } else { self.cut_at_crossings(chunk) };
            let Some(mut steps) = cut else { return uncut().collect() };
            for stretch in steps.chunk_by_mut(Step::leads_into) {
                let side = if is_ledge { Side::Right } else { self.side_of(stretch) };
                for step in stretch {
                    step.set_side(side);
                }
            }
            steps.into()
        })
    }

    fn lines(&self, chunk: usize) -> &[(Line, bool)] {
        let Chunk { segments, lines, .. } = &self.chunks[chunk];
        lines.get_or_init(|| {
            let mut lines = Vec::new();
            for segment in &self.segments[segments.clone()] {
                let (count, mut from) = (steps_for(*segment), segment.start());
                for step in 1..=count {
                    let t = f64::from(step) / f64::from(count);
                    let to = if step == count { segment.end() } else { segment.eval(t) };
                    if from.distance_squared(to) > 1e-18 {
                        lines.push((Line::new(from, to), step == 1));
                    }
                    from = to;
                }
            }
            lines.into()
        })
    }

    /// The lines of closed subpaths that may touch `area`.
    fn lines_near(&self, area: Rect) -> impl Iterator<Item = Line> {
        let chunks = self.chunks_touching(area).filter(|index| !self.chunks[*index].is_ledge);
        let lines = chunks.flat_map(|index| self.lines(index)).map(|(line, _)| *line);
        lines.filter(move |line| touches(Rect::from_points(line.p0, line.p1), area))
    }

    /// `None` for a tangle.
    fn cut_at_crossings(&self, chunk: usize) -> Option<Vec<Step>> {
        let own = self.lines(chunk);
        let most = MOST_TESTS / own.len().max(1);
        let around = |line: Line| Rect::from_points(line.p0, line.p1);
        let near = self.lines_near(self.chunks[chunk].bounds).take(most + 1);
        let near = Vec::from_iter(near.map(|line| (around(line), line)));
        if near.len() > most {
            return None;
        }
        let (mut steps, mut cuts, mut crossings) = (Vec::with_capacity(own.len()), Vec::new(), 0);
        for group in own.chunks(LEAST_SEGMENTS) {
            let area = union_of(group.iter().map(|(line, _)| around(*line)))?;
            let near = Vec::from_iter(near.iter().filter(|(bounds, _)| touches(*bounds, area)));
            for &(line, starts_at_vertex) in group {
                cuts.clear();
                let own = around(line);
                let touching = near.iter().filter(|(bounds, _)| touches(*bounds, own));
                cuts.extend(touching.filter_map(|(_, other)| crossing(line, *other)));
                cuts.sort_by(f64::total_cmp);
                cuts.dedup_by(|a, b| *a - *b < 1e-9);
                crossings += cuts.len();
                if crossings > MOST_CROSSINGS {
                    return None;
                }
                let mut step = Step::new(line, starts_at_vertex, false);
                for cut in cuts.iter().map(|t| line.eval(*t)) {
                    if cut.distance(line.p1) > 1e-6 {
                        if cut.distance(step.line.p0) > 1e-6 {
                            let before = Line::new(step.line.p0, cut);
                            steps.push(Step { line: before, length: before.length(), ..step });
                            step = Step::new(Line::new(cut, line.p1), false, true);
                        }
                        step.starts_at_crossing = true;
                    }
                }
                steps.push(step);
            }
        }
        Some(steps)
    }

    /// The side of steps between which nothing crosses.
    fn side_of(&self, stretch: &[Step]) -> Side {
        let Some(step) = stretch.iter().max_by(|a, b| a.length.total_cmp(&b.length)) else {
            return Side::Neither;
        };
        let (middle, hair) = (step.line.midpoint(), 1e-5 * outwards(step.direction()));
        match (self.contains(middle - hair), self.contains(middle + hair)) {
            (true, false) => Side::Right,
            (false, true) => Side::Left,
            _ => Side::Neither,
        }
    }

    /// Whether `point` is inside, by the even-odd rule along a ray that goes up.
    fn contains(&self, point: Point) -> bool {
        let above = self.lines_near(Rect::new(point.x, f64::MIN, point.x, point.y));
        let crossed = above.filter(|Line { p0, p1 }| {
            (p0.x <= point.x) != (p1.x <= point.x)
                && p0.y + (point.x - p0.x) / (p1.x - p0.x) * (p1.y - p0.y) < point.y
        });
        crossed.count() % 2 == 1
    }
}

/// Wang's bound on the lines that keep within the tolerance.
fn steps_for(segment: PathSeg) -> u32 {
    if let PathSeg::Line(_) = segment {
        return 1;
    }
    let kurbo::CubicBez { p0, p1, p2, p3 } = segment.to_cubic();
    let bend = ((p0 - p1) + (p2 - p1)).hypot().max(((p1 - p2) + (p3 - p2)).hypot());
    (0.75 * bend / TOLERANCE).sqrt().ceil().clamp(1.0, MOST_STEPS) as u32
}

/// How far along `line` the other meets it, unless one merely follows the other.
fn crossing(line: Line, other: Line) -> Option<f64> {
    if line.p1 == other.p0 || line.p0 == other.p1 {
        return None;
    }
    let (along, across, gap) = (line.p1 - line.p0, other.p1 - other.p0, other.p0 - line.p0);
    let (t, u) = (gap.cross(across) / along.cross(across), gap.cross(along) / along.cross(across));
    ((0.0..=1.0).contains(&t) && (0.0..=1.0).contains(&u)).then_some(t)
}
