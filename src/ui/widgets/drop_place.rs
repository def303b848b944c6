//! Where a row that is dragged in a tree would land.

use kurbo::Rect;

use crate::paint::{Color, Painter};

/// A place beside a row, or in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Before,
    /// Into the row, as its first child.
    Inside,
    After,
}

impl Place {
    /// `share` is how far down the row the pointer is. `expanded` is `None` for a row that holds
    /// no others.
    pub(super) fn at(share: f64, expanded: Option<bool>) -> Self {
        match expanded {
            None if share < 0.5 => Self::Before,
            Some(_) if share < 0.25 => Self::Before,
            // What follows an open row is its first child.
            Some(is_open) if is_open || share < 0.75 => Self::Inside,
            _ => Self::After,
        }
    }

    /// `indent` is that of the row, and shows at which depth the other would land.
    pub(super) fn paint(self, painter: &mut Painter, row: Rect, indent: f64, color: Color) {
        let line = Rect { x0: row.x0 + indent, ..row };
        match self {
            Self::Before => painter.rect(Rect { y1: row.y0 + 2.0, ..line }, color),
            Self::Inside => painter.stroke_shape(&row.inset(-1.5).to_rounded_rect(6.0), 2.0, color),
            Self::After => painter.rect(Rect { y0: row.y1 - 2.0, ..line }, color),
        }
    }
}
