//! Axis-aligned bounds. A rectangle without area, such as a level line's, still counts.

use kurbo::{Point, Rect};

pub fn bounds_of(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    let mut points = points.into_iter();
    let first = points.next()?;
    Some(points.fold(Rect::from_points(first, first), with_point))
}

/// Plain comparisons are several times quicker than the `min` and `max` of [`Rect::union_pt`].
#[inline]
pub(super) fn with_point(all: Rect, Point { x, y }: Point) -> Rect {
    Rect {
        x0: if x < all.x0 { x } else { all.x0 },
        y0: if y < all.y0 { y } else { all.y0 },
        x1: if x > all.x1 { x } else { all.x1 },
        y1: if y > all.y1 { y } else { all.y1 },
    }
}

pub fn union_of(rects: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    rects.into_iter().reduce(|all, rect| all.union(rect))
}

/// Whether two rectangles share a point, their edges included.
#[inline]
pub fn touches(a: Rect, b: Rect) -> bool {
    a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1
}
