//! Small outlines that motifs and skies are made of.

use kurbo::{BezPath, Point, Size, Vec2};

/// Four cubics, which stay smooth at any zoom.
pub fn oval(center: Point, radii: Size) -> BezPath {
    const HANDLE: f64 = 0.552_284_75;
    let (right, down) = (Vec2::new(radii.width, 0.0), Vec2::new(0.0, radii.height));
    let mut path = BezPath::with_capacity(6);
    path.move_to(center + right);
    for (from, to) in [(right, down), (down, -right), (-right, -down), (-down, right)] {
        path.curve_to(center + from + to * HANDLE, center + to + from * HANDLE, center + to);
    }
    path.close_path();
    path
}

pub fn disc(center: Point, radius: f64) -> BezPath {
    oval(center, Size::new(radius, radius))
}

/// A level sliver, pointed at both ends.
pub fn lens(center: Point, radii: Size) -> BezPath {
    let (right, bulge) = (Vec2::new(radii.width, 0.0), Vec2::new(0.0, radii.height * 2.0));
    let mut path = BezPath::with_capacity(4);
    path.move_to(center - right);
    path.quad_to(center - bulge, center + right);
    path.quad_to(center + bulge, center - right);
    path.close_path();
    path
}

/// Three blades of grass that rise `height` from `root` and spread less than that to each side.
pub fn tuft(root: Point, height: f64) -> BezPath {
    let at = |x: f64, y: f64| root + Vec2::new(x, -y) * height;
    let mut path = BezPath::with_capacity(8);
    path.move_to(at(-0.32, 0.0));
    path.quad_to(at(-0.38, 0.4), at(-0.66, 0.68));
    path.quad_to(at(-0.3, 0.58), at(-0.14, 0.3));
    path.quad_to(at(-0.14, 0.7), at(0.06, 1.0));
    path.quad_to(at(0.17, 0.66), at(0.15, 0.28));
    path.quad_to(at(0.36, 0.54), at(0.7, 0.6));
    path.quad_to(at(0.42, 0.36), at(0.34, 0.0));
    path.close_path();
    path
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}
