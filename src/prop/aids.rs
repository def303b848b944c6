//! Drawing aids: saved with a prop, but no part of its art.

use kurbo::{Affine, Line, Point, Rect};

use crate::document::named;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aids {
    pub guides: Vec<Guide>,
    /// What is drawn on one side of this line is also drawn on the other.
    pub symmetry: Option<Guide>,
    pub reference: Option<Reference>,
    /// The ids of the kinds of snap target that are switched off.
    pub snaps_off: Vec<String>,
}

impl Aids {
    /// The guides, then the axis of symmetry.
    pub fn lines(&self) -> impl Iterator<Item = Guide> {
        self.guides.iter().chain(&self.symmetry).copied()
    }
}

named! {
    Orientation {
        Vertical = "vertical" "Vertical",
        Horizontal = "horizontal" "Horizontal",
    }
}

/// An endless line along an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guide {
    pub orientation: Orientation,
    /// The x of a vertical line, or the y of a horizontal one.
    pub at: f64,
}

impl Guide {
    pub fn through(point: Point, orientation: Orientation) -> Self {
        match orientation {
            Orientation::Vertical => Self { orientation, at: point.x },
            Orientation::Horizontal => Self { orientation, at: point.y },
        }
    }

    pub fn nearest(self, point: Point) -> Point {
        match self.orientation {
            Orientation::Vertical => Point::new(self.at, point.y),
            Orientation::Horizontal => Point::new(point.x, self.at),
        }
    }

    /// The part of it that runs across `area`.
    pub fn line_within(self, area: Rect) -> Line {
        Line::new(self.nearest(area.origin()), self.nearest(Point::new(area.x1, area.y1)))
    }

    pub fn reflection(self) -> Affine {
        match self.orientation {
            Orientation::Vertical => Affine::new([-1.0, 0.0, 0.0, 1.0, 2.0 * self.at, 0.0]),
            Orientation::Horizontal => Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, 2.0 * self.at]),
        }
    }
}

/// A picture to trace over.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    /// A reference to a PNG or JPEG file.
    pub file: String,
    pub place: Rect,
    pub opacity: f64,
}
