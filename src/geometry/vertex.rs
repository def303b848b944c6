//! The points of a flattened centre line, which dashing cuts and stroking outlines.

use kurbo::Point;

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub point: Point,
    /// Whether the point is inside a curve, where the pen's join does not apply.
    pub smooth: bool,
    /// The distance along the true path. It is measured only for dashes.
    pub distance: f64,
}
