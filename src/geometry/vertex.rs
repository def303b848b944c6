//! The points of a flattened centre line, which dashing cuts and stroking outlines.

use kurbo::Point;

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub point: Point,
    /// Inside a curve, where the pen's join does not apply.
    pub smooth: bool,
    /// Along the true path; measured for dashes only.
    pub distance: f64,
}
