//! Polygons cut to a rectangle in `f64`, so that a renderer's `f32` only ever sees small numbers.

use kurbo::{Affine, Point, Rect, Vec2};

use super::bounds_of;

/// The nearest point, in pixels, on a grid of 1/512. `f32` holds those exactly, so an edge is drawn alike
/// wherever the target's corner is.
#[inline(always)]
pub fn on_pixel_grid(point: Point) -> Point {
    // The sum keeps no finer steps, and this is far faster than `round`.
    const LARGE: Vec2 = Vec2::splat((3_u64 << 42) as f64);
    point + LARGE - LARGE
}

/// Closed rings of straight edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygons {
    bounds: Rect,
    points: Vec<Point>,
    ring_ends: Vec<usize>,
    is_on_grid: bool,
}

impl Polygons {
    /// Whether its corners were put [`on_pixel_grid`] before it was cut. The cuts themselves are not on that.
    pub fn is_on_grid(&self) -> bool {
        self.is_on_grid
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn is_empty(&self) -> bool {
        self.bounds.is_zero_area()
    }

    pub fn rings(&self) -> impl Iterator<Item = &[Point]> {
        let starts = std::iter::once(&0).chain(&self.ring_ends);
        starts.zip(&self.ring_ends).map(|(&start, &end)| &self.points[start..end])
    }
}

/// Transforms rings and presses whatever lies outside a rectangle flat onto its border, which
/// keeps the winding number of every point inside.
pub struct Clipper {
    transform: Affine,
    clip: Rect,
    /// Whether the rings are expected to lie within the clip, and so need no cutting.
    is_all_inside: bool,
    polygons: Polygons,
    /// The first and latest points of the open ring, transformed but not clipped.
    ends: Option<(Point, Point)>,
}

impl Clipper {
    pub fn new(transform: Affine, clip: Rect) -> Self {
        let polygons = Polygons { points: Vec::with_capacity(32), ..Polygons::default() };
        Self { transform, clip, is_all_inside: false, polygons, ends: None }
    }

    /// Rounds each corner before it cuts. Rounding a cut would tilt its edge, and differently for each clip.
    pub fn on_grid(mut self) -> Self {
        self.polygons.is_on_grid = true;
        self
    }

    /// A clipper for rings that lie within `bounds`. A point that strays is moved onto them.
    pub fn within(transform: Affine, bounds: Rect) -> Self {
        let polygons = Polygons { points: Vec::with_capacity(64), ..Polygons::default() };
        Self { transform, clip: bounds, is_all_inside: true, polygons, ends: None }
    }

    #[inline(always)]
    pub fn point(&mut self, point: Point) {
        let point = self.transform * point;
        if self.is_all_inside && self.clip.contains(point) {
            self.polygons.points.push(point);
        } else {
            self.clipped_point(point);
        }
    }

    fn clipped_point(&mut self, point: Point) {
        if !point.is_finite() {
            return;
        }
        if self.is_all_inside {
            return self.push(point);
        }
        let point = if self.polygons.is_on_grid { on_pixel_grid(point) } else { point };
        let (first, last) = self.ends.unwrap_or((point, point));
        if sides_beyond(self.clip, last) | sides_beyond(self.clip, point) != 0 {
            self.border_crossings(last, point);
        }
        self.push(point);
        self.ends = Some((first, point));
    }

    pub fn close(&mut self) {
        if let Some((first, last)) = self.ends.take() {
            self.border_crossings(last, first);
        }
        let start = self.ring_start();
        let Polygons { points, ring_ends, .. } = &mut self.polygons;
        match points.len() - start {
            0..3 => points.truncate(start),
            _ => ring_ends.push(points.len()),
        }
    }

    pub fn add(&mut self, polygons: &Polygons) {
        for ring in polygons.rings() {
            for point in ring {
                self.point(*point);
            }
            self.close();
        }
    }

    pub fn finish(mut self) -> Polygons {
        self.close();
        self.polygons.bounds = bounds_of(self.polygons.points.iter().copied()).unwrap_or_default();
        self.polygons
    }

    fn ring_start(&self) -> usize {
        self.polygons.ring_ends.last().copied().unwrap_or(0)
    }

    fn border_crossings(&mut self, from: Point, to: Point) {
        let (a, b) = (sides_beyond(self.clip, from), sides_beyond(self.clip, to));
        if a == b || a & b != 0 {
            return;
        }
        let (clip, step) = (self.clip, to - from);
        let at_x = |x: f64| ((x - from.x) / step.x, Some(x), None);
        let at_y = |y: f64| ((y - from.y) / step.y, None, Some(y));
        let mut crossings = [at_x(clip.x0), at_x(clip.x1), at_y(clip.y0), at_y(clip.y1)];
        crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (t, x, y) in crossings.into_iter().filter(|(t, ..)| (0.0..=1.0).contains(t)) {
            let near = from + step * t;
            self.push(Point::new(x.unwrap_or(near.x), y.unwrap_or(near.y)));
        }
    }

    fn push(&mut self, point: Point) {
        let (clip, start) = (self.clip, self.ring_start());
        let point =
            Point::new(point.x.max(clip.x0).min(clip.x1), point.y.max(clip.y0).min(clip.y1));
        match &mut self.polygons.points[start..] {
            [.., last] if *last == point => {}
            // A long path beyond one side would otherwise pile its points up on that side.
            [.., a, b] if (a.x == b.x && b.x == point.x) || (a.y == b.y && b.y == point.y) => {
                *b = point;
            }
            _ => self.polygons.points.push(point),
        }
    }
}

/// One bit for each side of `rect` that `point` lies beyond.
pub(super) fn sides_beyond(rect: Rect, point: Point) -> u8 {
    u8::from(point.x < rect.x0)
        | u8::from(point.x > rect.x1) << 1
        | u8::from(point.y < rect.y0) << 2
        | u8::from(point.y > rect.y1) << 3
}

/// The part of the line from `from` to `to` that is inside `rect`, as fractions of its length.
pub fn span_within(rect: Rect, from: Point, to: Point) -> Option<(f64, f64)> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for (start, end, low, high) in
        [(from.x, to.x, rect.x0, rect.x1), (from.y, to.y, rect.y0, rect.y1)]
    {
        if start != end {
            let (a, b) = ((low - start) / (end - start), (high - start) / (end - start));
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        } else if start < low || start > high {
            return None;
        }
    }
    (enter <= leave).then_some((enter, leave))
}
