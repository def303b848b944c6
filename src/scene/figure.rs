//! The shapes of props, ready to draw and to pick.

use std::borrow::Cow;
use std::mem::discriminant;

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape as _};

use super::{Painter, Probe, Visual};
use crate::geometry::{bounds_of, distance_within, meets_rect, touches, union_of, winding};
use crate::model::{FillRule, Geometry, Paint, Prop, Shape, Style};

enum Outline {
    /// Stays a circle, since how many curves it takes depends on the zoom.
    Circle(Circle),
    Path(BezPath),
}

pub struct Figure {
    outline: Outline,
    style: Style,
    filled: bool,
    glow: f64,
    bounds: Rect,
}

impl Figure {
    /// `None` for a shape without points.
    pub fn new(shape: &Shape, glow: f64) -> Option<Self> {
        let outline = match &shape.geometry {
            Geometry::Circle(circle) => Outline::Circle(*circle),
            Geometry::Path(path) => Outline::Path(path.to_bez_path()),
        };
        let reach = reach_of(&shape.style);
        let bounds = shape.geometry.bounds()?.inflate(reach, reach);
        Some(Self { outline, style: shape.style.clone(), filled: shape.has_fill(), glow, bounds })
    }

    /// Around all its ink.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Where the picture differs from `earlier`, if that is only about some moved segments.
    pub(super) fn difference(&self, earlier: &Self) -> Option<Rect> {
        let (Outline::Path(new), Outline::Path(old)) = (&self.outline, &earlier.outline) else {
            return None;
        };
        let (new, old) = (new.elements(), old.elements());
        let alike =
            (&self.style, self.filled, self.glow) == (&earlier.style, earlier.filled, earlier.glow);
        if !alike || new.len() != old.len() || !self.style.pen.dashes.is_empty() {
            return None;
        }
        if new.iter().zip(old).any(|(a, b)| discriminant(a) != discriminant(b)) {
            return None;
        }
        let moved = union_of(subpaths(new).zip(subpaths(old)).flat_map(|(new, old)| {
            // Two elements each way: a moved point also changes the joins beside it. Counting round
            // the subpath takes in the edge that closes it, drawn or not.
            let changed = (0..new.len()).filter(|&index| new[index] != old[index]);
            let near = changed.flat_map(|index| {
                (0..5).map(move |step| (index + step + 2 * new.len() - 2) % new.len())
            });
            bounds_of(near.flat_map(|index| points_of(new[index]).chain(points_of(old[index]))))
        }));
        let reach = reach_of(&self.style);
        moved.map(|moved| moved.inflate(reach, reach))
    }

    fn path(&self, tolerance: f64) -> Cow<'_, BezPath> {
        match &self.outline {
            Outline::Circle(circle) => Cow::Owned(circle.to_path(tolerance / 4.0)),
            Outline::Path(path) => Cow::Borrowed(path),
        }
    }
}

fn subpaths(elements: &[PathEl]) -> impl Iterator<Item = &[PathEl]> {
    elements.chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)))
}

fn points_of(element: PathEl) -> impl Iterator<Item = Point> {
    let controls = match element {
        PathEl::QuadTo(control, _) => Some([control, control]),
        PathEl::CurveTo(a, b, _) => Some([a, b]),
        _ => None,
    };
    controls.into_iter().flatten().chain(element.end_point())
}

fn reach_of(style: &Style) -> f64 {
    if style.has_outline() { style.pen.reach() } else { 0.0 }
}

impl Visual for Figure {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let path = self.path(painter.tolerance());
        if self.filled {
            painter.fill_by(&*path, self.style.fill_rule, &self.style.fill);
        }
        painter.stroke_with(&*path, &self.style.pen, &self.style.outline);
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        let Probe { area, .. } = probe;
        if !touches(transform.transform_rect_bbox(self.bounds), area) {
            return false;
        }
        let (scale, tolerance) = (transform.determinant().abs().sqrt(), probe.tolerance());
        let mut path = self.path(tolerance / scale);
        if transform != Affine::IDENTITY {
            path.to_mut().apply_affine(transform);
        }
        let inside = || match self.style.fill_rule {
            FillRule::NonZero => winding(&path, area.center(), tolerance) != 0,
            FillRule::EvenOdd => winding(&path, area.center(), tolerance) % 2 != 0,
        };
        let on_outline = |point: Point| {
            distance_within(&path, point, self.style.pen.width * scale / 2.0, tolerance).is_some()
        };
        (self.filled && inside())
            || meets_rect(&path, area, tolerance)
            || (self.style.has_outline()
                && area.path_elements(0.0).filter_map(|el| el.end_point()).any(on_outline))
    }

    fn glows(&self) -> bool {
        self.glow > 0.0 && self.style.has_outline()
    }

    fn paint_glow(&self, painter: &mut Painter) {
        if self.glows() {
            let light = Paint::from(self.style.outline.flat_color().shaded(self.glow));
            painter.stroke_with(&*self.path(painter.tolerance()), &self.style.pen, &light);
        }
    }
}

/// A whole prop, in its own coordinates.
pub struct Drawing {
    figures: Vec<Figure>,
    glows: bool,
}

impl Drawing {
    pub fn new(prop: &Prop) -> Self {
        let shapes = prop.visible_shapes();
        let figures: Vec<Figure> =
            shapes.filter_map(|(layer, shape)| Figure::new(shape, layer.glow)).collect();
        Self { glows: figures.iter().any(Figure::glows), figures }
    }

    /// Around all its ink.
    pub fn bounds(&self) -> Option<Rect> {
        union_of(self.figures.iter().map(Figure::bounds))
    }

    fn within(&self, window: Rect) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| touches(figure.bounds, window))
    }
}

impl Visual for Drawing {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        self.within(painter.window()).for_each(|figure| figure.paint(painter, pixel_ratio));
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        self.figures.iter().any(|figure| figure.meets(transform, probe))
    }

    fn glows(&self) -> bool {
        self.glows
    }

    fn paint_glow(&self, painter: &mut Painter) {
        self.within(painter.window()).for_each(|figure| figure.paint_glow(painter));
    }
}
