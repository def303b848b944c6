//! Curves through sampled points, by least squares, and where two curves cross.

use kurbo::{CubicBez, Line, ParamCurve, ParamCurveDeriv, ParamCurveNearest, PathSeg, Point, Vec2};

/// The vector scaled to length 1, or zero if it has no length.
pub fn unit(vector: Vec2) -> Vec2 {
    if vector.hypot().is_normal() { vector.normalize() } else { Vec2::ZERO }
}

/// Segments within `tolerance` of `points`. `leaving` and `arriving` point inwards from the ends.
pub fn fit_segments(
    points: &[Point],
    leaving: Vec2,
    arriving: Vec2,
    tolerance: f64,
) -> Vec<PathSeg> {
    let mut fitted = Vec::new();
    let mut waiting = vec![(points, leaving, arriving)];
    while let Some((points, leaving, arriving)) = waiting.pop() {
        let [first, .., last] = *points else { continue };
        let chord = Line::new(first, last);
        if points.iter().all(|it| chord.nearest(*it, 0.0).distance_sq <= tolerance * tolerance) {
            fitted.push(chord.into());
            continue;
        }
        let (cubic, error, worst) = fit_cubic(points, leaving, arriving);
        if error <= tolerance || points.len() < 3 {
            fitted.push(cubic.into());
            continue;
        }
        let cut = worst.clamp(1, points.len() - 2);
        let tangent = unit(points[(cut + 2).min(points.len() - 1)] - points[cut.saturating_sub(2)]);
        waiting.push((&points[cut..], tangent, arriving));
        waiting.push((&points[..=cut], leaving, -tangent));
    }
    fitted
}

/// The cubic nearest to `points` with these directions at its ends, its greatest error, and the
/// index of the point that has that error. `points` must not be empty.
pub fn fit_cubic(points: &[Point], leaving: Vec2, arriving: Vec2) -> (CubicBez, f64, usize) {
    let mut length = 0.0;
    let lengths = points.windows(2).map(|pair| {
        length += pair[0].distance(pair[1]);
        length
    });
    let mut parameters: Vec<f64> = std::iter::once(0.0).chain(lengths).collect();
    for t in &mut parameters {
        *t /= length.max(f64::MIN_POSITIVE);
    }
    let mut cubic = least_squares(points, &parameters, [leaving, arriving], length);
    for _ in 0..12 {
        for (t, point) in parameters.iter_mut().zip(points) {
            let tangent = cubic.deriv().eval(*t).to_vec2();
            let step = (*point - cubic.eval(*t)).dot(tangent) / tangent.hypot2();
            if step.is_finite() {
                *t = (*t + step).clamp(0.0, 1.0);
            }
        }
        cubic = least_squares(points, &parameters, [leaving, arriving], length);
    }
    let errors = parameters.iter().zip(points).map(|(t, point)| cubic.eval(*t).distance(*point));
    let (worst, error) = errors.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    (cubic, error, worst)
}

fn least_squares(
    points: &[Point],
    parameters: &[f64],
    tangents: [Vec2; 2],
    length: f64,
) -> CubicBez {
    let (start, end) = (points[0], points[points.len() - 1]);
    let slack = CubicBez::new(start, start, end, end);
    let [mut aa, mut ab, mut bb, mut ar, mut br] = [0.0; 5];
    for (point, &t) in points.iter().zip(parameters) {
        let s = 1.0 - t;
        let (a, b) = (tangents[0] * (3.0 * s * s * t), tangents[1] * (3.0 * s * t * t));
        let rest = *point - slack.eval(t);
        (aa, ab, bb) = (aa + a.dot(a), ab + a.dot(b), bb + b.dot(b));
        (ar, br) = (ar + a.dot(rest), br + b.dot(rest));
    }
    let solved = [ar * bb - br * ab, br * aa - ar * ab].map(|it| it / (aa * bb - ab * ab));
    let is_usable = solved.iter().all(|reach| (0.0..2.0 * length).contains(reach));
    let [first, second] = if is_usable { solved } else { [length / 3.0; 2] };
    CubicBez::new(start, start + tangents[0] * first, end + tangents[1] * second, end)
}

/// Where two segments cross, by Newton's method from a parameter of each that is near it.
pub fn crossing((a, mut s): (PathSeg, f64), (b, mut t): (PathSeg, f64)) -> Option<Point> {
    let tangent = |segment: PathSeg, t: f64| match segment {
        PathSeg::Line(line) => line.p1 - line.p0,
        curve => curve.to_cubic().deriv().eval(t).to_vec2(),
    };
    for _ in 0..12 {
        let (along_a, along_b, gap) = (tangent(a, s), tangent(b, t), b.eval(t) - a.eval(s));
        let turn = along_a.cross(along_b);
        (s, t) = (s + gap.cross(along_b) / turn, t + gap.cross(along_a) / turn);
    }
    let (mut point, other) = (a.eval(s), b.eval(t));
    let meets = point.distance(other) <= 1e-9 * (tangent(a, s).hypot() + tangent(b, t).hypot());
    // A level or upright line gives one coordinate exactly.
    if let PathSeg::Line(Line { p0, p1 }) = b {
        point.x = if p0.x == p1.x { p0.x } else { point.x };
        point.y = if p0.y == p1.y { p0.y } else { point.y };
    }
    (meets && (0.0..=1.0).contains(&s) && (0.0..=1.0).contains(&t)).then_some(point)
}
