//! Dropping the corners of a polygon that hardly change it.

use kurbo::{Line, ParamCurveNearest, Point};

/// Some of the corners, such that no other is further than `tolerance` from the polygon that they
/// make (Douglas and Peucker). A polygon that has an area keeps one.
pub fn thinned(polygon: &[Point], tolerance: f64) -> Vec<Point> {
    let count = polygon.len();
    if count <= 3 || tolerance <= 0.0 {
        return polygon.to_vec();
    }
    // Places run on past the end, so that the last stretch needs no special case.
    let corner = |at: usize| polygon[at % count];
    let furthest = |from: usize, to: usize| {
        let chord = Line::new(corner(from), corner(to));
        let offsets = (from + 1..to).map(|at| (chord.nearest(corner(at), 0.0).distance_sq, at));
        offsets.max_by(|a, b| a.0.total_cmp(&b.0))
    };
    // The furthest from any corner is a true extreme, whichever corner the list starts with.
    let first = furthest(0, count).map_or(0, |(_, at)| at);
    let second = furthest(first, first + count).map_or(first + 1, |(_, at)| at);
    let mut waiting = vec![(first, second), (second, first + count)];
    let widest = waiting
        .iter()
        .filter_map(|&(from, to)| furthest(from, to))
        .map(|it| it.0)
        .fold(0.0, f64::max);
    let limit = (tolerance * tolerance).min(widest * 0.99);
    let mut is_kept = vec![false; count];
    while let Some((from, to)) = waiting.pop() {
        is_kept[from % count] = true;
        if let Some((_, at)) = furthest(from, to).filter(|(offset, _)| *offset > limit) {
            waiting.extend([(from, at), (at, to)]);
        }
    }
    polygon.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept).map(|(point, _)| *point).collect()
}
