//! Points that can be grabbed. One list of them serves both drawing and hit testing.

use kurbo::{Point, Rect};

use super::Pointer;
use crate::ui::Cursor;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HandleShape {
    Square,
    Round,
    Diamond,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle<T> {
    /// Where it is in the document.
    pub at: Point,
    pub shape: HandleShape,
    pub hollow: bool,
    pub selected: bool,
    /// What grabbing it means.
    pub role: T,
}

impl<T> Handle<T> {
    pub fn new(at: Point, shape: HandleShape, role: T) -> Self {
        Self { at, shape, hollow: false, selected: false, role }
    }

    /// The nearest handle within a square of `reach` logical pixels each way. Of two in the same
    /// place the later wins, as it is drawn on top.
    pub fn nearest(
        handles: impl IntoIterator<Item = Self>,
        pointer: &Pointer,
        reach: f64,
    ) -> Option<Self> {
        let offset = |handle: &Self| (handle.at - pointer.at) / pointer.pixel;
        (handles.into_iter())
            .filter(|handle| offset(handle).x.abs().max(offset(handle).y.abs()) <= reach)
            .max_by(|a, b| offset(b).hypot2().total_cmp(&offset(a).hypot2()))
    }
}

/// A corner of a box, or the middle of a side: -1, 0 or 1 along each axis from its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compass(pub i8, pub i8);

impl Compass {
    pub const CORNERS: [Self; 4] = [Self(-1, -1), Self(1, -1), Self(1, 1), Self(-1, 1)];
    pub const SIDES: [Self; 4] = [Self(0, -1), Self(1, 0), Self(0, 1), Self(-1, 0)];

    pub fn on(self, rect: Rect) -> Point {
        let along = |side: i8, low: f64, high: f64| {
            [low, low.midpoint(high), high][(side.signum() + 1) as usize]
        };
        Point::new(along(self.0, rect.x0, rect.x1), along(self.1, rect.y0, rect.y1))
    }

    pub fn opposite(self) -> Self {
        Self(-self.0, -self.1)
    }

    pub fn cursor(self) -> Cursor {
        match self {
            Self(_, 0) => Cursor::ResizeHorizontal,
            Self(0, _) => Cursor::ResizeVertical,
            Self(x, y) if x == y => Cursor::ResizeFalling,
            _ => Cursor::ResizeRising,
        }
    }
}
