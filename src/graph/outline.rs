//! The line of a shape, kept so that only the part of it near a window has to be walked.

use std::borrow::Cow;

use kurbo::{BezPath, Circle, Point, Rect, Shape as _};

use crate::geometry::{Runs, winding};
use crate::paint::FillRule;
use crate::prop::Geometry;

pub(super) enum Outline {
    /// Stays a circle, since how many curves it takes depends on the zoom.
    Circle(Circle),
    Path(Runs),
}

impl Outline {
    pub fn new(geometry: &Geometry) -> Self {
        match geometry {
            Geometry::Circle(circle) => Self::Circle(*circle),
            Geometry::Path(path) => Self::Path(Runs::new(path.to_bez_path())),
        }
    }

    pub fn segments(&self) -> usize {
        match self {
            Self::Circle(_) => 4,
            Self::Path(runs) => runs.whole().elements().len(),
        }
    }

    /// A path with the same line and winding within `window`. A circle is exact to `tolerance`.
    pub fn near(&self, window: Rect, tolerance: f64) -> Cow<'_, BezPath> {
        match self {
            Self::Circle(circle) => Cow::Owned(circle.to_path(tolerance / 4.0)),
            Self::Path(runs) => runs.near(window),
        }
    }
}

impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Circle(a), Self::Circle(b)) => a == b,
            (Self::Path(a), Self::Path(b)) => a.whole() == b.whole(),
            _ => false,
        }
    }
}

pub(super) fn encloses(path: &BezPath, rule: FillRule, point: Point, tolerance: f64) -> bool {
    match rule {
        FillRule::NonZero => winding(path, point, tolerance) != 0,
        FillRule::EvenOdd => winding(path, point, tolerance) % 2 != 0,
    }
}
