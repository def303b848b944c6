//! Polygons for collision: cleaned up, wrapped in a hull, or split into convex parts.
//! With y pointing down, clockwise is a positive area.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use i_triangle::float::triangulatable::Triangulatable;
use kurbo::{Point, Vec2};

use super::bounds_of;

/// The area of a polygon, positive if it runs clockwise.
pub fn signed_area(polygon: &[Point]) -> f64 {
    let Some(&first) = polygon.first() else { return 0.0 };
    polygon.windows(2).map(|side| (side[0] - first).cross(side[1] - first)).sum::<f64>() / 2.0
}

/// The polygon made clockwise, without repeated points or points in line with their neighbours.
/// Empty if no corner is left. Every point that stays is unchanged.
pub fn clean_polygon(polygon: &[Point]) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::with_capacity(polygon.len());
    for &point in polygon {
        while matches!(kept[..], [.., a, b] if is_straight(a, b, point)) {
            kept.pop();
        }
        if kept.last() != Some(&point) {
            kept.push(point);
        }
    }
    let mut corners = &kept[..];
    loop {
        corners = match corners {
            [] | [_] | [_, _] => return Vec::new(),
            [first, .., a, b] if is_straight(*a, *b, *first) => &corners[..corners.len() - 1],
            [a, b, .., last] if is_straight(*last, *a, *b) => &corners[1..],
            _ => break,
        };
    }
    let mut corners = corners.to_vec();
    if signed_area(&corners) < 0.0 {
        corners.reverse();
    }
    corners
}

/// Whether three points lie in a line, as they also do if the path turns straight back or two are
/// the same.
fn is_straight(a: Point, b: Point, c: Point) -> bool {
    let (arriving, leaving) = (b - a, c - b);
    arriving.cross(leaving).abs() <= 1e-9 * arriving.hypot() * leaving.hypot()
}

/// The hull runs clockwise, and is empty if the points enclose no area.
pub fn convex_hull(points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut points: Vec<Point> = points.into_iter().collect();
    // Adding zero turns -0 into 0, which `total_cmp` would otherwise tell apart.
    points.sort_by(|a, b| (a.x + 0.0).total_cmp(&(b.x + 0.0)).then(a.y.total_cmp(&b.y)));
    let mut hull = half_hull(points.iter().copied());
    hull.extend(half_hull(points.iter().rev().copied()));
    clean_polygon(&hull)
}

fn half_hull(sorted: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for point in sorted {
        while matches!(chain[..], [.., a, b] if (b - a).cross(point - b) <= 0.0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain
}

/// Convex, clockwise polygons that together cover what `outlines` fill, without overlapping.
/// The outlines may repeat points, cross themselves and each other, and enclose holes.
/// Parts thinner than a millionth of the whole are left out, since they upset physics.
pub fn convex_parts(outlines: &[Vec<Point>], even_odd: bool) -> Vec<Vec<Point>> {
    let points = || outlines.iter().flatten().copied();
    // The libraries panic on coordinates that are not finite, or so large that sums overflow.
    let is_usable = points().all(|point| point.to_vec2().hypot() < 1e30);
    let Some(bounds) = bounds_of(points()).filter(|it| is_usable && it.area() > 1e-60) else {
        return Vec::new();
    };
    let thinnest = 1e-6 * bounds.size().max_side();
    let mut parts = match outlines {
        [only] if is_convex(only) => vec![clean_polygon(only)],
        _ => split(outlines, even_odd),
    };
    parts.retain(|part| {
        let longest = bounds_of(part.iter().copied()).map_or(0.0, |it| it.size().max_side());
        signed_area(part) > thinnest * longest
    });
    parts
}

/// A convex, clockwise polygon in convex parts of at most `most` corners, and at least 3. They meet
/// in its middle, as cutting off corners would leave slivers.
pub fn wedges(convex: Vec<Point>, most: usize) -> Vec<Vec<Point>> {
    let count = convex.len();
    if count <= most.max(3) {
        return vec![convex];
    }
    let sum: Vec2 = convex.iter().map(|corner| *corner - convex[0]).sum();
    let middle = convex[0] + sum / count as f64;
    let mut parts = vec![vec![middle, convex[0], convex[1]]];
    for (from, to) in (1..count).map(|index| (convex[index], convex[(index + 1) % count])) {
        match parts.last_mut() {
            Some(open) if open.len() < most && (open[1] - middle).cross(to - middle) > 0.0 => {
                open.push(to)
            }
            _ => parts.push(vec![middle, from, to]),
        }
    }
    parts
}

/// Compares the polygon with its hull, since a star also turns the same way at every corner.
fn is_convex(polygon: &[Point]) -> bool {
    let (mut corners, hull) = (clean_polygon(polygon), convex_hull(polygon.iter().copied()));
    let start = corners.iter().position(|corner| Some(corner) == hull.first());
    corners.rotate_left(start.unwrap_or(0));
    corners == hull
}

fn split(outlines: &[Vec<Point>], even_odd: bool) -> Vec<Vec<Point>> {
    let outlines: Vec<Vec<[f64; 2]>> =
        outlines.iter().map(|outline| outline.iter().map(|p| [p.x, p.y]).collect()).collect();
    let regions =
        outlines.simplify_shape(if even_odd { FillRule::EvenOdd } else { FillRule::NonZero });
    let parts = regions.triangulate().into_delaunay().to_convex_polygons();
    parts.iter().map(|part| convex_hull(part.iter().map(|&[x, y]| Point::new(x, y)))).collect()
}
