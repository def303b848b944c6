//! usvg's plain values as ours.

use kurbo::{Affine, BezPath, Cap, Circle, Join, ParamCurve, PathEl, PathSeg, Point, Rect, Shape};
use usvg::tiny_skia_path::{self, PathSegment};

use crate::geometry::Pen;
use crate::paint::{Color, FillRule};

/// The number that the file spelled: 0.1, where a cast would give 0.10000000149.
pub fn number(single: f32) -> f64 {
    if single.fract() == 0.0 {
        single.into()
    } else {
        single.to_string().parse().unwrap_or(single.into())
    }
}

pub fn point(x: f32, y: f32) -> Point {
    Point::new(number(x), number(y))
}

pub fn rect(rect: usvg::NonZeroRect) -> Rect {
    Rect::from_points(point(rect.left(), rect.top()), point(rect.right(), rect.bottom()))
}

pub fn affine(usvg::Transform { sx, ky, kx, sy, tx, ty }: usvg::Transform) -> Affine {
    Affine::new([sx, ky, kx, sy, tx, ty].map(number))
}

pub fn color(color: usvg::Color, opacity: f64) -> Color {
    Color { r: color.red, g: color.green, b: color.blue, a: 255 }.faded(opacity)
}

pub fn fill_rule(fill: &usvg::Fill) -> FillRule {
    match fill.rule() {
        usvg::FillRule::NonZero => FillRule::NonZero,
        usvg::FillRule::EvenOdd => FillRule::EvenOdd,
    }
}

pub fn path(data: &tiny_skia_path::Path) -> BezPath {
    let at = |it: tiny_skia_path::Point| point(it.x, it.y);
    let elements = data.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(at(to)),
        PathSegment::QuadTo(control, to) => PathEl::QuadTo(at(control), at(to)),
        PathSegment::CubicTo(a, b, to) => PathEl::CurveTo(at(a), at(b), at(to)),
        PathSegment::Close => PathEl::ClosePath,
    });
    elements.collect()
}

/// usvg turns a circle into four curves, which this recognises.
pub fn circle(path: &BezPath) -> Option<Circle> {
    let [PathEl::MoveTo(right), _, PathEl::CurveTo(.., left), _, _, PathEl::ClosePath] =
        *path.elements()
    else {
        return None;
    };
    let circle = Circle::new(right.midpoint(left), right.distance(left) / 2.0);
    let is_on = |point: Point| (point.distance(circle.center) / circle.radius - 1.0).abs() < 4e-4;
    let follows = |curve: PathSeg| [0.25, 0.5, 0.75, 1.0].into_iter().all(|t| is_on(curve.eval(t)));
    let goes_round = (path.area().abs() / circle.area() - 1.0).abs() < 1e-3;
    (goes_round && path.segments().all(follows)).then_some(circle)
}

pub fn pen(stroke: &usvg::Stroke) -> Pen {
    Pen {
        width: number(stroke.width().get()),
        cap: match stroke.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        },
        join: match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        },
        miter_limit: number(stroke.miterlimit().get()).min(1e6),
        dashes: stroke.dasharray().unwrap_or_default().iter().copied().map(number).collect(),
        dash_offset: number(stroke.dashoffset()),
    }
}
