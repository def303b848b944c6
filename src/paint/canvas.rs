//! What built-in art is drawn on.

use kurbo::{BezPath, Rect};

use super::{Color, Paint};

/// Takes shapes back to front, and clips them to whatever is being drawn.
pub trait Canvas {
    /// Fills `count` copies of `first`, each `pitch` to the right of the last. Far cheaper than a
    /// path.
    fn rects(&mut self, first: Rect, pitch: f64, count: u32, color: Color);

    /// Fills a path by the non-zero rule.
    fn fill(&mut self, path: &BezPath, paint: &Paint);

    /// Strokes a path with round caps and joins.
    fn stroke(&mut self, path: &BezPath, width: f64, color: Color);

    fn rect(&mut self, rect: Rect, color: Color) {
        self.rects(rect, 0.0, 1, color);
    }
}
