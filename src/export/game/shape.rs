//! Shapes as triangles and straight lines.

use kurbo::{PathEl, Point};

use super::{Fill, Gradient, Line, Outline, Shape};
use crate::geometry::Region;
use crate::paint::{Color, FillRule, GradientShape, Paint};
use crate::prop as authored;
use crate::prop::json::{cap_id, join_id};

pub fn shape(shape: &authored::Shape, layer: &str, glow: f64) -> Shape {
    Shape {
        layer: layer.to_owned(),
        glow: glow.max(0.0),
        fill: fill(shape),
        outline: outline(shape),
    }
}

/// How far straight edges may stray from the shape's curves: a thousandth of its size, and no more
/// than a quarter of a unit unless it is huge.
pub fn tolerance(shape: &authored::Shape) -> f64 {
    let side = shape.visible_bounds().map_or(0.0, |bounds| bounds.size().max_side());
    (side / 1e3).min(0.25).max(side / 1e5).max(1e-9)
}

/// Drops digits far below the tolerance, which would triple the size of a file.
fn tidy(point: Point, tolerance: f64) -> [f64; 2] {
    let scale = 10f64.powi(2 - tolerance.log10().floor() as i32);
    [point.x, point.y].map(|at| (at * scale).round() / scale + 0.0)
}

pub fn rgba(Color { r, g, b, a }: Color) -> [u8; 4] {
    [r, g, b, a]
}

fn gradient(paint: &Paint) -> Option<Gradient> {
    let Paint::Gradient(gradient) = paint else { return None };
    Some(Gradient {
        radial: gradient.shape == GradientShape::Radial,
        transform: gradient.transform.as_coeffs(),
        stops: gradient.stops.iter().map(|stop| (stop.offset, rgba(stop.color))).collect(),
    })
}

pub fn fill(shape: &authored::Shape) -> Option<Fill> {
    let (style, tolerance) = (&shape.style, tolerance(shape));
    let path = shape.has_fill().then(|| shape.geometry.to_bez_path(tolerance / 4.0))?;
    let region = Region::filled(&path, style.fill_rule == FillRule::EvenOdd, tolerance);
    mesh(&region, &style.fill, tolerance)
}

/// `None` for an empty region.
pub fn mesh(region: &Region, paint: &Paint, tolerance: f64) -> Option<Fill> {
    let (corners, triangles) = region.triangles();
    (!triangles.is_empty()).then(|| Fill {
        color: rgba(paint.flat_color()),
        gradient: gradient(paint),
        vertices: corners.into_iter().map(|corner| tidy(corner, tolerance)).collect(),
        triangles,
    })
}

fn outline(shape: &authored::Shape) -> Option<Outline> {
    let crate::paint::Style { outline, pen, .. } = &shape.style;
    shape.style.has_outline().then(|| Outline {
        color: rgba(outline.flat_color()),
        gradient: gradient(outline),
        width: pen.width,
        cap: cap_id(pen.cap).to_owned(),
        join: join_id(pen.join).to_owned(),
        miter_limit: pen.miter_limit,
        dashes: pen.dashes.clone(),
        dash_offset: pen.dash_offset,
        lines: lines(shape),
    })
}

/// No point repeats the one before it, so a dot is a line of one point.
pub fn lines(shape: &authored::Shape) -> Vec<Line> {
    let tolerance = tolerance(shape);
    let mut lines: Vec<Line> = Vec::new();
    kurbo::flatten(shape.geometry.to_bez_path(tolerance / 4.0), tolerance, |element| {
        match (element, lines.last_mut()) {
            (PathEl::MoveTo(to), _) => {
                lines.push(Line { points: vec![tidy(to, tolerance)], closed: false });
            }
            (PathEl::LineTo(to), Some(line)) => line.points.push(tidy(to, tolerance)),
            (_, Some(line)) => line.closed = true,
            (_, None) => {}
        }
    });
    lines.retain(|line| line.closed || line.points.len() > 1);
    for Line { points, closed } in &mut lines {
        points.dedup();
        if *closed && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
    }
    lines
}
