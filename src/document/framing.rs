//! What a camera looks at, whatever the size of its window.

use kurbo::{Point, Rect, Size};

use super::limits::{COORDINATE, ZOOM};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub center: Point,
    /// Pixels per unit.
    pub zoom: f64,
}

impl Default for Framing {
    fn default() -> Self {
        Self { center: Point::new(0.0, -400.0), zoom: 0.5 }
    }
}

impl Framing {
    /// The closest view of all of `bounds` within `pixels`.
    pub fn fitting(bounds: Rect, pixels: Size) -> Self {
        let zoom = (pixels.width / bounds.width()).min(pixels.height / bounds.height());
        Self { center: bounds.center(), zoom: if zoom.is_finite() { zoom } else { 1.0 } }
            .within_limits()
    }

    pub fn within_limits(self) -> Self {
        let [x, y] = [self.center.x, self.center.y]
            .map(|at| at.max(*COORDINATE.start()).min(*COORDINATE.end()));
        Self { center: Point::new(x, y), zoom: self.zoom.max(*ZOOM.start()).min(*ZOOM.end()) }
    }
}
