//! Axis-aligned bounds. A rectangle without area, such as a level line's, still counts.

use kurbo::{Point, Rect};

pub fn bounds_of(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    union_of(points.into_iter().map(|p| Rect::new(p.x, p.y, p.x, p.y)))
}

pub fn union_of(rects: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    rects.into_iter().reduce(|all, rect| all.union(rect))
}

/// Whether two rectangles share a point, their edges included.
#[inline]
pub fn touches(a: Rect, b: Rect) -> bool {
    a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1
}
