//! The shapes of props, ready to draw and to pick.

use std::borrow::Cow;
use std::mem::discriminant;
use std::sync::OnceLock;

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape as _};

use super::{Probe, Visual};
use crate::geometry::{
    Runs, bounds_of, distance_within, meets_rect, points_of, touches, union_of, winding,
};
use crate::paint::{Color, FillRule, Paint, Painter, Style};
use crate::prop::{Geometry, Prop, Shape};

enum Outline {
    /// Stays a circle, since how many curves it takes depends on the zoom.
    Circle(Circle),
    Path(Runs),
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
            Geometry::Path(path) => Outline::Path(Runs::new(path.to_bez_path())),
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
        let (new, old) = (new.whole().elements(), old.whole().elements());
        let alike =
            (&self.style, self.filled, self.glow) == (&earlier.style, earlier.filled, earlier.glow);
        if !alike || new.len() != old.len() || !self.style.pen.dashes.is_empty() {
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
        self.filled
            && match self.style.fill_rule {
                FillRule::NonZero => winding(path, point, tolerance) != 0,
                FillRule::EvenOdd => winding(path, point, tolerance) % 2 != 0,
            }
    }

    fn color_at(&self, point: Point, tolerance: f64) -> Option<Color> {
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

    /// Good for the ink within `window`; a circle is within `tolerance`.
    pub fn path(&self, window: Rect, tolerance: f64) -> Cow<'_, BezPath> {
        let reach = reach_of(&self.style);
        match &self.outline {
            Outline::Circle(circle) => Cow::Owned(circle.to_path(tolerance / 4.0)),
            // A dash is placed by the length of all that comes before it.
            Outline::Path(runs) if !self.style.pen.dashes.is_empty() => Cow::Borrowed(runs.whole()),
            Outline::Path(runs) => runs.near(window.inflate(reach, reach)),
        }
    }
}

fn starts_subpath(elements: &[PathEl], at: usize) -> bool {
    matches!(elements.get(at), None | Some(PathEl::MoveTo(_)))
}

/// Round its subpath, as is [`after`].
fn before(elements: &[PathEl], at: usize) -> usize {
    let end = || (at + 1..).find(|&next| starts_subpath(elements, next)).unwrap_or(at + 1);
    if starts_subpath(elements, at) { end() - 1 } else { at - 1 }
}

fn after(elements: &[PathEl], at: usize) -> usize {
    let start = || (0..=at).rfind(|&earlier| starts_subpath(elements, earlier)).unwrap_or(0);
    if starts_subpath(elements, at + 1) { start() } else { at + 1 }
}

fn reach_of(style: &Style) -> f64 {
    if style.has_outline() { style.pen.reach() } else { 0.0 }
}

impl Visual for Figure {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let path = self.path(painter.window(), painter.tolerance());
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

    fn glows(&self) -> bool {
        self.glow > 0.0 && self.style.has_outline()
    }

    fn paint_glow(&self, painter: &mut Painter) {
        if self.glows() {
            let light = Paint::from(self.style.outline.flat_color().shaded(self.glow));
            let path = self.path(painter.window(), painter.tolerance());
            painter.stroke_with(&*path, &self.style.pen, &light);
        }
    }
}

/// A prop that is no larger than this on screen is drawn as one rectangle of its mean colour.
const SPECK_PIXELS: f64 = 3.0;

/// A whole prop, in its own coordinates.
pub struct Drawing {
    figures: Vec<Figure>,
    bounds: Option<Rect>,
    glows: bool,
    /// Its mean colour over its bounds, found when it is first drawn as a speck.
    speck: OnceLock<Color>,
}

impl Drawing {
    pub fn new(prop: &Prop) -> Self {
        let shapes = prop.visible_shapes();
        let figures: Vec<Figure> =
            shapes.filter_map(|(layer, shape)| Figure::new(shape, layer.glow)).collect();
        let bounds = union_of(figures.iter().map(Figure::bounds));
        Self { glows: figures.iter().any(Figure::glows), bounds, figures, speck: OnceLock::new() }
    }

    /// Around all its ink.
    pub fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    /// From the topmost figure at each of a grid of points.
    fn mean_color(&self, bounds: Rect) -> Color {
        const SIDE: u32 = 16;
        let mut sum = [0.0; 4];
        for index in 0..SIDE * SIDE {
            let [x, y] =
                [index % SIDE, index / SIDE].map(|cell| (f64::from(cell) + 0.5) / f64::from(SIDE));
            let point = bounds.origin() + (x * bounds.width(), y * bounds.height());
            let tolerance = bounds.size().max_side() / 1000.0;
            let color =
                self.figures.iter().rev().find_map(|figure| figure.color_at(point, tolerance));
            if let Some(Color { r, g, b, a }) = color {
                sum.iter_mut()
                    .zip([r, g, b, 1])
                    .for_each(|(sum, channel)| *sum += f64::from(channel) * f64::from(a));
            }
        }
        let [r, g, b] = [sum[0], sum[1], sum[2]].map(|channel| (channel / sum[3]).round() as u8);
        // Art too thin for any point to land on must still show.
        let faint =
            self.figures.last().map_or(Color::BLACK, |figure| figure.style.outline.flat_color());
        if sum[3] > 0.0 {
            Color { r, g, b, a: (sum[3] / f64::from(SIDE * SIDE)).ceil() as u8 }
        } else {
            Color { a: 8, ..faint }
        }
    }

    fn within(&self, window: Rect) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| touches(figure.bounds, window))
    }
}

impl Visual for Drawing {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        match self
            .bounds
            .filter(|bounds| bounds.size().max_side() * painter.scale() <= SPECK_PIXELS)
        {
            Some(bounds) => {
                painter.rect(bounds, *self.speck.get_or_init(|| self.mean_color(bounds)))
            }
            None => {
                self.within(painter.window()).for_each(|figure| figure.paint(painter, pixel_ratio))
            }
        }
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
