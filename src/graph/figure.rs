//! One shape of a prop, ready to draw and to pick.

use std::borrow::Cow;
use std::mem::discriminant;
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _};

use super::outline::{Outline, encloses};
use super::{Group, Probe, Visual};
use crate::geometry::{bounds_of, distance_within, meets_rect, points_of, touches};
use crate::paint::{Color, Paint, Painter, Style};
use crate::prop::Shape;

pub struct Figure {
    outline: Outline,
    style: Style,
    filled: bool,
    glow: f64,
    bounds: Rect,
    group: Option<Arc<Group>>,
}

impl Figure {
    /// `None` for a shape without points.
    pub fn new(shape: &Shape, glow: f64) -> Option<Self> {
        let reach = reach_of(&shape.style);
        Some(Self {
            bounds: shape.geometry.bounds()?.inflate(reach, reach),
            outline: Outline::new(&shape.geometry),
            style: shape.style.clone(),
            filled: shape.has_fill(),
            glow,
            group: None,
        })
    }

    pub fn within(self, group: Option<Arc<Group>>) -> Self {
        Self { group, ..self }
    }

    pub(super) fn group(&self) -> Option<&Group> {
        self.group.as_deref()
    }

    /// Around all its ink.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Around all its ink under `transform`, and closer than its bounds would be.
    pub(super) fn bounds_under(&self, transform: Affine) -> Rect {
        let path = self.path(self.bounds, self.bounds.size().max_side() / 1e4);
        let ([a, b, c, d, ..], reach) = (transform.as_coeffs(), reach_of(&self.style));
        (transform * &*path).bounding_box().inflate(reach * a.hypot(c), reach * b.hypot(d))
    }

    /// Where the picture differs from `earlier`, if that is only about some moved segments.
    pub(super) fn difference(&self, earlier: &Self) -> Option<Rect> {
        let (Outline::Path(new), Outline::Path(old)) = (&self.outline, &earlier.outline) else {
            return None;
        };
        let (new, old) = (new.whole().elements(), old.whole().elements());
        let alike =
            (&self.style, self.filled, self.glow) == (&earlier.style, earlier.filled, earlier.glow);
        if !alike
            || self.group != earlier.group
            || new.len() != old.len()
            || !self.style.pen.dashes.is_empty()
        {
            return None;
        }
        let changed: Vec<usize> = (0..new.len()).filter(|&at| new[at] != old[at]).collect();
        if changed.iter().any(|&at| discriminant(&new[at]) != discriminant(&old[at])) {
            return None;
        }
        // Two elements each way: a moved point also changes the joins beside it. Counting round
        // the subpath takes in the edge that closes it, drawn or not.
        let near = changed.iter().flat_map(|&at| {
            let ways = [before, after].into_iter().map(move |step| (step, step(new, at)));
            ways.flat_map(move |(step, next)| [at, next, step(new, next)])
        });
        let moved = bounds_of(near.flat_map(|at| points_of(new[at]).chain(points_of(old[at]))));
        let reach = reach_of(&self.style);
        moved.map(|moved| moved.inflate(reach, reach))
    }

    fn is_inside(&self, path: &BezPath, point: Point, tolerance: f64) -> bool {
        self.filled && encloses(path, self.style.fill_rule, point, tolerance)
    }

    pub(super) fn outline_color(&self) -> Color {
        self.style.outline.flat_color()
    }

    pub(super) fn color_at(&self, point: Point, tolerance: f64) -> Option<Color> {
        let color = self.own_color_at(point, tolerance)?;
        let Some(group) = &self.group else { return Some(color) };
        let a = (f64::from(color.a) * group.whole_opacity()).round() as u8;
        let probe = Probe::around(point, 0.0, tolerance);
        group.shows_in(Affine::IDENTITY, probe).then_some(Color { a, ..color })
    }

    fn own_color_at(&self, point: Point, tolerance: f64) -> Option<Color> {
        let path = self
            .bounds
            .contains(point)
            .then(|| self.path(Rect::from_points(point, point), tolerance))?;
        if self.style.has_outline()
            && distance_within(&path, point, self.style.pen.width / 2.0, tolerance).is_some()
        {
            return Some(self.style.outline.flat_color());
        }
        self.is_inside(&path, point, tolerance).then(|| self.style.fill.flat_color())
    }

    /// A path that gives the right ink within `window`. A circle is exact to `tolerance`.
    pub fn path(&self, window: Rect, tolerance: f64) -> Cow<'_, BezPath> {
        let reach = reach_of(&self.style);
        match &self.outline {
            // A dash is placed by the length of all that comes before it.
            Outline::Path(runs) if !self.style.pen.dashes.is_empty() => Cow::Borrowed(runs.whole()),
            outline => outline.near(window.inflate(reach, reach), tolerance),
        }
    }
}

fn starts_subpath(elements: &[PathEl], at: usize) -> bool {
    matches!(elements.get(at), None | Some(PathEl::MoveTo(_)))
}

/// The element before `at`, going round its subpath.
fn before(elements: &[PathEl], at: usize) -> usize {
    let end = || (at + 1..).find(|&next| starts_subpath(elements, next)).unwrap_or(at + 1);
    if starts_subpath(elements, at) { end() - 1 } else { at - 1 }
}

/// The element after `at`, going round its subpath.
fn after(elements: &[PathEl], at: usize) -> usize {
    let start = || (0..=at).rfind(|&earlier| starts_subpath(elements, earlier)).unwrap_or(0);
    if starts_subpath(elements, at + 1) { start() } else { at + 1 }
}

fn reach_of(style: &Style) -> f64 {
    if style.has_outline() { style.pen.reach() } else { 0.0 }
}

impl Visual for Figure {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let mut painter = painter.for_shape(self.bounds);
        let path = self.path(painter.window(), painter.tolerance());
        if self.filled {
            painter.fill_by(&*path, self.style.fill_rule, &self.style.fill);
        }
        painter.stroke_with(&*path, &self.style.pen, &self.style.outline);
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        let Probe { area, .. } = probe;
        if !touches(transform.transform_rect_bbox(self.bounds), area)
            || self.group().is_some_and(|group| !group.shows_in(transform, probe))
        {
            return false;
        }
        let (scale, tolerance) = (transform.determinant().abs().sqrt(), probe.tolerance());
        let mut path = self.path(transform.inverse().transform_rect_bbox(area), tolerance / scale);
        if transform != Affine::IDENTITY {
            path.to_mut().apply_affine(transform);
        }

        let on_outline = |point: Point| {
            distance_within(&path, point, self.style.pen.width * scale / 2.0, tolerance).is_some()
        };
        self.is_inside(&path, area.center(), tolerance)
            || meets_rect(&path, area, tolerance)
            || (self.style.has_outline()
                && area.path_elements(0.0).filter_map(|el| el.end_point()).any(on_outline))
    }

    fn cost(&self, _scale: f64) -> f64 {
        let passes = f64::from(u8::from(self.filled) + 2 * u8::from(self.style.has_outline()));
        passes * (0.5 + 0.2 * self.outline.segments() as f64)
    }

    fn glows(&self) -> bool {
        self.glow > 0.0 && self.style.has_outline()
    }

    fn paint_glow(&self, painter: &mut Painter) {
        if self.glows() {
            let mut painter = painter.for_shape(self.bounds);
            let light = Paint::from(self.style.outline.flat_color().shaded(self.glow));
            let path = self.path(painter.window(), painter.tolerance());
            painter.stroke_with(&*path, &self.style.pen, &light);
        }
    }
}
