//! How a box sizes itself and places its children.

use kurbo::Insets;

/// Indices into the pairs that hold one value for each axis.
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// The axis that leads to this side.
    pub(super) fn axis(self) -> usize {
        if matches!(self, Self::Left | Self::Right) { X } else { Y }
    }

    pub(super) fn is_start(self) -> bool {
        matches!(self, Self::Left | Self::Top)
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Center,
    End,
    Stretch,
}

impl Align {
    /// How much of the spare room goes before the box.
    pub(super) fn share(self) -> f64 {
        match self {
            Self::Start | Self::Stretch => 0.0,
            Self::Center => 0.5,
            Self::End => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Row,
    Column,
    Wrap,
    Stack,
}

/// A box is as large as its content unless told otherwise. Spare room goes to the smallest of the
/// children that grow. Where room is short, those give way first, then the largest of the rest.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Layout {
    pub(super) flow: Flow,
    pub(super) gap: f64,
    /// The padding before and after the content, on each axis.
    pub(super) pad: [[f64; 2]; 2],
    pub(super) size: [Option<f64>; 2],
    pub(super) least: [Option<f64>; 2],
    pub(super) most: [f64; 2],
    pub(super) grow: [bool; 2],
    pub(super) align: Align,
    pub(super) justify: Align,
    /// Where this box goes in its parent, in place of the parent's `align`.
    pub(super) place: [Option<Align>; 2],
    pub(super) scrolls: bool,
}

impl Layout {
    const fn new(flow: Flow, gap: f64, align: Align) -> Self {
        Self {
            flow,
            gap,
            pad: [[0.0; 2]; 2],
            size: [None; 2],
            least: [None; 2],
            most: [f64::INFINITY; 2],
            grow: [false; 2],
            align,
            justify: Align::Start,
            place: [None; 2],
            scrolls: false,
        }
    }

    /// Left to right, 8 apart, centred vertically.
    pub const fn row() -> Self {
        Self::new(Flow::Row, 8.0, Align::Center)
    }

    /// Top to bottom at full width. There is no gap, as controls bring their own margin.
    pub const fn column() -> Self {
        Self::new(Flow::Column, 0.0, Align::Stretch)
    }

    /// A row that continues on the next line.
    pub const fn wrap() -> Self {
        Self::new(Flow::Wrap, 8.0, Align::Center)
    }

    /// One over the other, centred.
    pub const fn stack() -> Self {
        Self::new(Flow::Stack, 0.0, Align::Center)
    }

    pub const fn gap(self, gap: f64) -> Self {
        Self { gap, ..self }
    }

    /// One number for all sides, `(x, y)`, or `(left, top, right, bottom)`.
    pub fn pad(self, pad: impl Into<Insets>) -> Self {
        let pad = pad.into();
        Self { pad: [[pad.x0, pad.x1], [pad.y0, pad.y1]], ..self }
    }

    pub const fn width(mut self, width: f64) -> Self {
        self.size[X] = Some(width);
        self
    }

    pub const fn height(mut self, height: f64) -> Self {
        self.size[Y] = Some(height);
        self
    }

    pub const fn square(self, side: f64) -> Self {
        self.width(side).height(side)
    }

    /// The least width, to which even a box with a `width` may shrink.
    pub const fn min_width(mut self, width: f64) -> Self {
        self.least[X] = Some(width);
        self
    }

    /// The least height, to which even a box with a `height` may shrink.
    pub const fn min_height(mut self, height: f64) -> Self {
        self.least[Y] = Some(height);
        self
    }

    pub const fn max_width(mut self, width: f64) -> Self {
        self.most[X] = width;
        self
    }

    /// Takes the spare room in both directions.
    pub const fn grow(self) -> Self {
        Self { grow: [true; 2], ..self }
    }

    /// Takes the spare width.
    pub const fn wide(mut self) -> Self {
        self.grow[X] = true;
        self
    }

    /// Places the children across the flow.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Places the children along the flow.
    pub const fn justify(self, justify: Align) -> Self {
        Self { justify, ..self }
    }

    /// Places this box within a stack, or across its parent's flow.
    pub const fn place(self, x: Align, y: Align) -> Self {
        Self { place: [Some(x), Some(y)], ..self }
    }

    /// Lets the content scroll. The node needs an id, under which its offset is kept.
    pub(super) const fn scrolling(self) -> Self {
        Self { scrolls: true, ..self }
    }

    /// The axis along which the children follow each other.
    pub(super) fn main_axis(&self) -> usize {
        if self.flow == Flow::Column { Y } else { X }
    }

    pub(super) fn padding(&self, axis: usize) -> f64 {
        self.pad[axis][0] + self.pad[axis][1]
    }
}
