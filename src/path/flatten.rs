//! Curves as straight segments by Linefire's rule, so that both programs get the same points.

use kurbo::{ParamCurve, PathSeg, Point};

const FLATNESS: f64 = 0.3;
const MOST_HALVINGS: u32 = 12;

/// Adds the points that follow `segment`, without its start.
pub fn flatten(segment: PathSeg, points: &mut Vec<Point>) {
    halve(segment, MOST_HALVINGS, points);
}

fn halve(segment: PathSeg, halvings: u32, points: &mut Vec<Point>) {
    let (start, end, controls) = match segment {
        PathSeg::Line(line) => return points.push(line.p1),
        PathSeg::Quad(quad) => (quad.p0, quad.p2, [quad.p1; 2]),
        PathSeg::Cubic(cubic) => (cubic.p0, cubic.p3, [cubic.p1, cubic.p2]),
    };
    let chord = end - start;
    let off_chord = |control: Point| match chord.hypot() {
        0.0 => control.distance(start),
        length => chord.cross(control - start).abs() / length,
    };
    if halvings > 0 && controls.into_iter().any(|control| off_chord(control) > FLATNESS) {
        let (first, second) = match segment {
            PathSeg::Quad(quad) => <[_; 2]>::from(quad.subdivide()).map(PathSeg::Quad),
            _ => <[_; 2]>::from(segment.to_cubic().subdivide()).map(PathSeg::Cubic),
        }
        .into();
        halve(first, halvings - 1, points);
        halve(second, halvings - 1, points);
    } else {
        points.push(end);
    }
}
