//! A few convex parts that cover many. The solver pays for each pair of parts that touch, and a
//! curvy drawing splits into dozens.

use std::f64::consts::TAU;

use kurbo::{Line, ParamCurveNearest as _, Point, Rect, Vec2};
use rstar::primitives::Line as Segment;
use rstar::{AABB, RTree};

use crate::geometry::rings::{merged, sides};
use crate::geometry::{bounds_of, convex_hull, signed_area, touches};

/// Convex polygons that cover `parts`, and reach at most `tolerance` beyond them. They may overlap.
/// All polygons are convex and clockwise.
pub(super) fn cover(parts: &[Vec<Point>], tolerance: f64) -> Vec<Vec<Point>> {
    let fence = Fence::around(parts, tolerance);
    let mut left: Vec<_> = parts.iter().map(|part| (&part[..], bounds(part))).collect();
    left.sort_by(|a, b| signed_area(b.0).total_cmp(&signed_area(a.0)));
    let mut hulls = Vec::new();
    while !left.is_empty() {
        // The largest part takes in its neighbours, then theirs, for as long as its hull fits.
        let mut hull = left.remove(0).0.to_vec();
        let mut refused = vec![false; left.len()];
        let mut taken = refused.clone();
        loop {
            let reach = bounds(&hull).inflate(2.0 * tolerance, 2.0 * tolerance);
            let is_next = |&i: &usize| !refused[i] && !taken[i] && touches(reach, left[i].1);
            let near: Vec<usize> = (0..left.len()).filter(is_next).collect();
            if near.is_empty() {
                break;
            }
            for i in near {
                let wider = convex_hull(hull.iter().chain(left[i].0).copied());
                if fence.holds(&wider) {
                    (hull, taken[i]) = (wider, true);
                } else {
                    refused[i] = true;
                }
            }
        }
        left = left.into_iter().zip(taken).filter(|(_, taken)| !taken).map(|it| it.0).collect();
        hulls.push(hull);
    }
    hulls
}

/// The convex polygon without the corners that stand out by less than `tolerance`.
pub(super) fn with_fewer_corners(polygon: &[Point], tolerance: f64) -> Vec<Point> {
    let closed: Vec<Point> = polygon.iter().chain(polygon.first()).copied().collect();
    let (mut kept, mut from) = (Vec::new(), 0);
    while from < polygon.len() {
        let start = closed[from];
        let can_skip_to = |&to: &usize| {
            let chord = Line::new(start, closed[to]);
            let is_close = |it: &Point| chord.nearest(*it, 0.0).distance_sq < tolerance * tolerance;
            closed[from + 1..to].iter().all(is_close)
        };
        kept.push(start);
        from = (from + 2..closed.len()).take_while(can_skip_to).last().unwrap_or(from + 1);
    }
    if kept.len() < 3 { polygon.to_vec() } else { kept }
}

fn bounds(polygon: &[Point]) -> Rect {
    bounds_of(polygon.iter().copied()).unwrap_or_default()
}

/// The outline of all that lies within some distance of the parts.
struct Fence(RTree<Segment<[f64; 2]>>);

impl Fence {
    fn around(parts: &[Vec<Point>], distance: f64) -> Self {
        let offsets = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]
            .map(|eighths| Vec2::from_angle(TAU * eighths / 8.0) * distance);
        let grown =
            |part: &Vec<Point>| convex_hull(part.iter().flat_map(|&p| offsets.map(|it| p + it)));
        let rings = merged(&Vec::from_iter(parts.iter().map(grown)));
        let segments = (rings.iter().flat_map(|ring| sides(ring)))
            .map(|Line { p0, p1 }| Segment::new([p0.x, p0.y], [p1.x, p1.y]));
        Self(RTree::bulk_load(segments.collect()))
    }

    /// Some of `hull` is known to be inside, so all of it is unless the fence enters it.
    fn holds(&self, hull: &[Point]) -> bool {
        let Rect { x0, y0, x1, y1 } = bounds(hull);
        let mut near =
            self.0.locate_in_envelope_intersecting(AABB::from_corners([x0, y0], [x1, y1]));
        let point = |[x, y]: [f64; 2]| Point::new(x, y);
        !hull.is_empty() && near.all(|it| are_apart(hull, Line::new(point(it.from), point(it.to))))
    }
}

/// Whether the segment, or a side of the convex polygon, lies on a line that parts the two.
fn are_apart(polygon: &[Point], segment: Line) -> bool {
    let is_outside = |side: Line, point: Point| (side.p1 - side.p0).cross(point - side.p0) < 0.0;
    let first = is_outside(segment, polygon[0]);
    polygon.iter().all(|&corner| is_outside(segment, corner) == first)
        || sides(polygon).any(|side| is_outside(side, segment.p0) && is_outside(side, segment.p1))
}
