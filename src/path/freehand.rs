//! Curves from the trail of a pointer.

use std::f64::consts::TAU;

use kurbo::{CubicBez, Line, ParamCurve, PathSeg, Point, Vec2};

use super::{Node, Path, Segment, Subpath};
use crate::geometry::{Region, angle_between, convex_hull, end_directions, fit_segments, unit};

/// The distance between the samples that are fitted, in pixels.
const SPACING: f64 = 1.5;
/// A longer stretch is fitted in parts, so that what was drawn long ago holds still.
const MOST_FITTED: usize = 400;
/// A trail that is longer, as after zooming in while drawing, is sampled more coarsely.
const MOST_SAMPLES: f64 = 20_000.0;
/// A sharper turn than this, in radians, is a corner.
const CORNER: f64 = 1.1;

#[derive(Clone, Copy)]
pub struct Sample {
    pub point: Point,
    /// From 0 to 1.
    pub pressure: f64,
}

/// A trail with evenly spaced samples, and the hand's trembling taken out.
pub struct Trail {
    samples: Vec<Sample>,
    /// The places of the ends and of the corners between them.
    corners: Vec<usize>,
    pixel: f64,
    smoothing: f64,
}

impl Trail {
    /// `smoothing` runs from 0 to 1. The trail is bent to start and stop on `ends`. `None` if it
    /// has no length.
    pub fn new(raw: &[Sample], ends: [Point; 2], pixel: f64, smoothing: f64) -> Option<Self> {
        let length: f64 = raw.windows(2).map(|it| it[0].point.distance(it[1].point)).sum();
        let pixel = pixel.max(length / SPACING / MOST_SAMPLES);
        let mut samples = evenly_spaced(raw, SPACING * pixel);
        let last = samples.len().checked_sub(1).filter(|last| *last > 0)?;
        let (shifts, reach) =
            ([ends[0] - samples[0].point, ends[1] - samples[last].point], last.min(24));
        for step in 0..reach {
            let share = 1.0 - step as f64 / reach as f64;
            samples[step].point += shifts[0] * share;
            samples[last - step].point += shifts[1] * share;
        }
        (samples[0].point, samples[last].point) = (ends[0], ends[1]);
        let corners = corners(&samples, 4 + (smoothing * 8.0) as usize);
        for run in corners.windows(2) {
            smooth(&mut samples[run[0]..=run[1]], (smoothing * 10.0).round() as usize);
        }
        Some(Self { samples, corners, pixel, smoothing })
    }

    /// Few curves along the trail. It is closed if it stops where it started.
    pub fn fitted(&self) -> Subpath {
        let points = Vec::from_iter(self.samples.iter().map(|it| it.point));
        let (last, tolerance) = (points.len() - 1, (0.6 + 2.4 * self.smoothing) * self.pixel);
        let way = |from: usize, to: usize| unit(points[to] - points[from]);
        let is_closed = last > 2 && points[0] == points[last];
        let seam = [way(0, last.min(4)), way(last.saturating_sub(4), last)];
        let seam = (is_closed && seam[0].dot(seam[1]) > 0.7).then(|| unit(seam[0] + seam[1]));
        let mut subpath = Subpath { nodes: vec![Node::at(points[0])], closed: false };
        for run in self.corners.windows(2) {
            let direction = |at: usize| {
                let own = way(at.saturating_sub(3).max(run[0]), (at + 3).min(run[1]));
                seam.filter(|_| at == 0 || at == last).unwrap_or(own)
            };
            let mut segments = Vec::new();
            for from in (run[0]..run[1]).step_by(MOST_FITTED) {
                let to = (from + MOST_FITTED).min(run[1]);
                segments.extend(fit_segments(
                    &points[from..=to],
                    direction(from),
                    -direction(to),
                    tolerance,
                ));
            }
            ease_lines(&mut segments, [direction(run[0]), direction(run[1])], 4.0 * tolerance);
            let nodes =
                segments.iter().map(|it| Node { segment: Segment::of(*it), ..Node::at(it.end()) });
            subpath.nodes.extend(nodes);
        }
        if is_closed {
            subpath.close();
        }
        subpath.mark_smooth_nodes();
        subpath
    }

    /// What a round nib covers, whose width at full pressure is `width`.
    pub fn inked(&self, width: f64) -> Path {
        let corners = ((width / self.pixel).sqrt() * 6.0).clamp(16.0, 64.0) as u32;
        let nib = |sample: Sample| {
            let radius = width / 2.0 * sample.pressure.max(0.02);
            (0..corners).map(move |it| {
                sample.point + Vec2::from_angle(TAU * f64::from(it) / f64::from(corners)) * radius
            })
        };
        let mut dabs = Path::default();
        for from in (0..self.samples.len() - 1).step_by(2) {
            let touches = self.samples[from..].iter().take(3).copied().flat_map(nib);
            dabs.subpaths.extend(Path::through(convex_hull(touches), true).subpaths);
        }
        let tolerance = (0.3 * self.pixel).min(width / 20.0);
        let covered = Region::filled(&dabs.to_bez_path(), false, tolerance);
        let mut subpaths = Vec::new();
        for mut ring in covered.rings() {
            // Simplifying would take every point of a fine tip for a corner.
            ring.dedup_by(|a, b| a.distance(*b) < tolerance);
            if ring.len() > 2 {
                let mut subpath =
                    Subpath { nodes: ring.into_iter().map(Node::at).collect(), closed: true };
                subpath.simplify(tolerance);
                subpaths.push(subpath);
            }
        }
        Path { subpaths }
    }
}

/// A line among other segments would leave a kink at each end, so it gets handles of at most
/// `reach`. `ends` are the directions at the start and the end of them all.
fn ease_lines(segments: &mut [PathSeg], ends: [Vec2; 2], reach: f64) {
    let joints = segments.windows(2).map(|pair| {
        let [arriving, leaving] = [end_directions(pair[0])[1], end_directions(pair[1])[0]];
        match pair {
            [PathSeg::Line(_), PathSeg::Line(_)] => unit(arriving + leaving),
            [PathSeg::Line(_), _] => leaving,
            _ => arriving,
        }
    });
    let directions = Vec::from_iter([ends[0]].into_iter().chain(joints).chain([ends[1]]));
    for (segment, ways) in segments.iter_mut().zip(directions.windows(2)) {
        if let PathSeg::Line(Line { p0, p1 }) = *segment
            && directions.len() > 2
        {
            let reach = reach.min(p0.distance(p1) / 3.0);
            *segment = CubicBez::new(p0, p0 + ways[0] * reach, p1 - ways[1] * reach, p1).into();
        }
    }
}

/// The last sample is kept, so the last gap is of another length.
fn evenly_spaced(raw: &[Sample], spacing: f64) -> Vec<Sample> {
    let (mut samples, mut next) = (Vec::from_iter(raw.first().copied()), spacing);
    for pair in raw.windows(2) {
        let (from, to, length) = (pair[0], pair[1], pair[0].point.distance(pair[1].point));
        while next <= length {
            let pressure = from.pressure + (to.pressure - from.pressure) * next / length;
            samples.push(Sample { point: from.point.lerp(to.point, next / length), pressure });
            next += spacing;
        }
        next -= length;
    }
    if let ([_, .., last], Some(end)) = (&mut samples[..], raw.last()) {
        *last = *end;
    }
    samples
}

/// `reach` is how many samples on each side tell the directions.
fn corners(samples: &[Sample], reach: usize) -> Vec<usize> {
    let turn = |at: usize, reach: usize| {
        let [a, b, c] = [at - reach, at, at + reach].map(|it| samples[it].point);
        angle_between(b - a, c - b).abs()
    };
    let inner = reach..samples.len().saturating_sub(reach);
    let sharp = Vec::from_iter(inner.filter(|at| turn(*at, reach) > CORNER));
    let mut corners = vec![0];
    for run in sharp.chunk_by(|a, b| b - a < reach) {
        let sharpest =
            run.iter().copied().max_by(|a, b| turn(*a, reach).total_cmp(&turn(*b, reach)));
        // Seen from half as far, a tight arc turns half as much, and a corner just as much.
        corners.extend(sharpest.filter(|at| turn(*at, reach / 2) > 0.7 * turn(*at, reach)));
    }
    corners.push(samples.len() - 1);
    corners
}

/// Gives each sample the weighted mean of those within `reach`. The ends stay.
fn smooth(samples: &mut [Sample], reach: usize) {
    let rough = samples.to_vec();
    for (at, sample) in samples.iter_mut().enumerate() {
        let reach = reach.min(at).min(rough.len() - 1 - at);
        let (mut shift, mut pressure) = (Vec2::ZERO, 0.0);
        for (place, other) in rough.iter().enumerate().take(at + reach + 1).skip(at - reach) {
            let weight = (reach + 1 - place.abs_diff(at)) as f64 / (reach + 1).pow(2) as f64;
            shift += (other.point - sample.point) * weight;
            pressure += other.pressure * weight;
        }
        *sample = Sample { point: sample.point + shift, pressure };
    }
}
