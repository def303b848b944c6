//! Finds arcs that are too large. usvg cuts an arc into more curves the larger it is, without a
//! bound.

use svgtypes::{Length, PathParser, PathSegment};

/// An arc this large is a few hundred curves, and a million times the coordinate limit.
const LARGEST_RADIUS: f64 = 1e15;
/// An arc with a smaller radius is drawn as a line.
const LEAST_RADIUS: f64 = 1e-5;

pub fn is_boundless(attribute: &str, value: &str) -> bool {
    match attribute {
        "r" | "rx" | "ry" => value.parse::<Length>().is_ok_and(|it| it.number > LARGEST_RADIUS),
        "d" => value.contains(['a', 'A']) && largest_radius(value) > LARGEST_RADIUS,
        _ => false,
    }
}

/// An upper bound on the radii of a path's arcs. Radii that cannot span their ends grow, in
/// proportion, until they do.
fn largest_radius(data: &str) -> f64 {
    // No point is further from the origin than this.
    let (mut reach, mut largest) = (0.0_f64, 0.0_f64);
    for segment in PathParser::from(data).map_while(Result::ok) {
        use PathSegment::*;
        let step = match segment {
            MoveTo { x, y, .. }
            | LineTo { x, y, .. }
            | CurveTo { x, y, .. }
            | SmoothCurveTo { x, y, .. }
            | Quadratic { x, y, .. }
            | SmoothQuadratic { x, y, .. }
            | EllipticalArc { x, y, .. } => x.hypot(y),
            HorizontalLineTo { x: length, .. } | VerticalLineTo { y: length, .. } => length.abs(),
            ClosePath { .. } => 0.0,
        };
        reach += step;
        if let EllipticalArc { rx, ry, abs, .. } = segment {
            let (short, long) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
            let span = if abs { reach } else { step };
            if short > LEAST_RADIUS {
                largest = largest.max(long).max(span * long / short);
            }
        }
    }
    largest
}
