//! Where the copies of a repeat go.

use kurbo::{Affine, ParamCurve, ParamCurveArclen, PathSeg, Point, Vec2};

use crate::editor::gizmo::turn_about;
use crate::geometry::end_directions;
use crate::path::Path;

/// Every cell of a grid but the first, row by row. `down` is the step from one row to the next.
pub fn grid([columns, rows]: [u32; 2], across: Vec2, down: Vec2) -> Vec<Affine> {
    let cell = |index: u32| across * f64::from(index % columns) + down * f64::from(index / columns);
    (1..columns * rows).map(cell).map(Affine::translate).collect()
}

/// Every place but the first of `count`, over `degrees` about `center`. Copies stay `upright` about
/// that point of theirs, if there is one.
pub fn ring(count: u32, center: Point, degrees: f64, upright: Option<Point>) -> Vec<Affine> {
    // A whole turn ends where it began, and that place is taken.
    let gaps = if degrees.abs() >= 360.0 { count } else { count - 1 };
    let turns = (1..count).map(|it| turn_about(center, degrees * f64::from(it) / f64::from(gaps)));
    turns.map(|turn| upright.map_or(turn, |at| Affine::translate(turn * at - at))).collect()
}

/// Takes `middle` to `count` places at even distances along a path. Copies that `turn` have their
/// x axis along it.
pub fn along(path: &Path, count: u32, middle: Point, turn: bool) -> Vec<Affine> {
    let accuracy = 1e-12 * path.bounds().unwrap_or_default().size().max_side();
    let segments =
        path.subpaths.iter().flat_map(|it| it.segments()).map(|(_, it)| (it, it.arclen(accuracy)));
    let segments: Vec<(PathSeg, f64)> = segments.filter(|it| it.1 > 0.0).collect();
    let gaps = if path.is_closed() { count } else { (count - 1).max(1) };
    let spacing = segments.iter().map(|it| it.1).sum::<f64>() / f64::from(gaps);
    let (mut index, mut passed, mut places) = (0, 0.0, Vec::new());
    for distance in (0..count).map(|it| spacing * f64::from(it)).filter(|_| spacing > 0.0) {
        while index + 1 < segments.len() && passed + segments[index].1 <= distance + accuracy {
            (index, passed) = (index + 1, passed + segments[index].1);
        }
        let (segment, length) = segments[index];
        let t =
            segment.inv_arclen((distance - passed).clamp(0.0, length), accuracy).clamp(0.0, 1.0);
        let way = match t {
            _ if !turn => Vec2::new(1.0, 0.0),
            ..0.5 => end_directions(segment.subsegment(t..1.0))[0],
            _ => end_directions(segment.subsegment(0.0..t))[1],
        };
        let Point { x, y } = segment.eval(t);
        places.push(
            Affine::new([way.x, way.y, -way.y, way.x, x, y]) * Affine::translate(-middle.to_vec2()),
        );
    }
    places
}
