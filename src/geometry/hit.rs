//! Hit tests on true geometry.

use kurbo::{BezPath, ParamCurve, PathSeg, Point, Rect, Vec2};

use super::clip::span_within;
use super::flatten::flatten_curve;
use super::{Detail, touches};

/// The distance from `point` to the path, if it is at most `reach`.
pub fn distance_within(path: &BezPath, point: Point, reach: f64, tolerance: f64) -> Option<f64> {
    let window = Rect::from_center_size(point, (2.0 * reach, 2.0 * reach));
    let mut nearest = f64::INFINITY;
    edges(path.segments(), Detail { window, tolerance }, |from, to| {
        if touches(Rect::from_points(from, to), window) {
            let step: Vec2 = to - from;
            // `max` also turns the 0 / 0 of an edge without length into 0.
            let along = ((point - from).dot(step) / step.hypot2()).max(0.0);
            nearest = nearest.min(point.distance(from + step * along.min(1.0)));
        }
    });
    (nearest <= reach).then_some(nearest)
}

/// How often the path winds round `point`, with every subpath closed.
pub fn winding(path: &BezPath, point: Point, tolerance: f64) -> i32 {
    let window = Rect::from_points(point, point);
    let mut winding = 0;
    let mut cross = |from: Point, to: Point| {
        if (from.y <= point.y) != (to.y <= point.y) {
            let downwards = to.y > from.y;
            if ((to - from).cross(point - from) > 0.0) == downwards {
                winding += if downwards { 1 } else { -1 };
            }
        }
    };
    let mut ends: Option<(Point, Point)> = None;
    edges(path.segments(), Detail { window, tolerance }, |from, to| {
        let start = match ends {
            Some((start, end)) if end == from => start,
            Some((start, end)) => {
                cross(end, start);
                from
            }
            None => from,
        };
        cross(from, to);
        ends = Some((start, to));
    });
    if let Some((start, end)) = ends {
        cross(end, start);
    }
    winding
}

/// Whether any part of the path's line is inside `rect`.
pub fn meets_rect(path: &BezPath, rect: Rect, tolerance: f64) -> bool {
    let mut met = false;
    edges(path.segments(), Detail { window: rect, tolerance }, |from, to| {
        met = met || span_within(rect, from, to).is_some();
    });
    met
}

fn edges(
    segments: impl Iterator<Item = PathSeg>,
    detail: Detail,
    mut edge: impl FnMut(Point, Point),
) {
    for segment in segments {
        let mut from = segment.start();
        match segment {
            PathSeg::Line(line) => edge(line.p0, line.p1),
            curve => flatten_curve(curve.to_cubic(), detail, &mut |_, to| {
                edge(std::mem::replace(&mut from, to), to);
            }),
        }
    }
}
