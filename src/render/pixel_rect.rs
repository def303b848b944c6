//! Rectangles of whole pixels.

use kurbo::{Rect, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelRect {
    pub x0: i32,
    pub y0: i32,
    pub x1: i32,
    pub y1: i32,
}

impl PixelRect {
    pub fn of_size(width: u32, height: u32) -> Self {
        Self { x0: 0, y0: 0, x1: width as i32, y1: height as i32 }
    }

    /// Every pixel that `rect` touches.
    pub fn around(rect: Rect) -> Self {
        let whole = |edge: f64| edge.clamp(-1e9, 1e9) as i32;
        let (x0, y0) = (whole(rect.x0.floor()), whole(rect.y0.floor()));
        Self { x0, y0, x1: whole(rect.x1.ceil()), y1: whole(rect.y1.ceil()) }
    }

    /// The pixels that `rect` covers whole.
    pub(super) fn inside(rect: Rect) -> Self {
        Self::around(Rect::new(rect.x0.ceil(), rect.y0.ceil(), rect.x1.floor(), rect.y1.floor()))
    }

    pub fn width(self) -> u32 {
        (self.x1 - self.x0).max(0) as u32
    }

    pub fn height(self) -> u32 {
        (self.y1 - self.y0).max(0) as u32
    }

    pub fn area(self) -> u64 {
        u64::from(self.width()) * u64::from(self.height())
    }

    pub fn is_empty(self) -> bool {
        self.area() == 0
    }

    pub fn intersect(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.max(other.x0), self.y0.max(other.y0));
        Self { x0, y0, x1: self.x1.min(other.x1), y1: self.y1.min(other.y1) }
    }

    pub fn union(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.min(other.x0), self.y0.min(other.y0));
        Self { x0, y0, x1: self.x1.max(other.x1), y1: self.y1.max(other.y1) }
    }

    pub fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x0: self.x0 + dx, y0: self.y0 + dy, x1: self.x1 + dx, y1: self.y1 + dy }
    }

    pub fn to_rect(self) -> Rect {
        Rect::new(self.x0.into(), self.y0.into(), self.x1.into(), self.y1.into())
    }

    pub(super) fn corner(self) -> Vec2 {
        Vec2::new(self.x0.into(), self.y0.into())
    }

    pub(super) fn at_origin(self) -> Self {
        Self::of_size(self.width(), self.height())
    }

    pub(super) fn inflated(self, by: i32) -> Self {
        Self { x0: self.x0 - by, y0: self.y0 - by, x1: self.x1 + by, y1: self.y1 + by }
    }

    /// The rectangle cut across its longer side.
    pub(super) fn halves(self) -> [Self; 2] {
        let (x, y) = (self.x0.midpoint(self.x1), self.y0.midpoint(self.y1));
        if self.width() > self.height() {
            [Self { x1: x, ..self }, Self { x0: x, ..self }]
        } else {
            [Self { y1: y, ..self }, Self { y0: y, ..self }]
        }
    }

    /// The rectangle cut into even pieces of about the given size. A thin one has longer pieces.
    pub(super) fn tiles(self, (width, height): (u32, u32)) -> impl Iterator<Item = Self> {
        let even = |length: u32, most: u32| length.div_ceil(length.div_ceil(most).max(1)).max(1);
        let across = even(self.width(), width * (height / self.height().max(1)).clamp(1, 2));
        let down = even(self.height(), height * (width / self.width().max(1)).clamp(1, 2));
        self.pieces(across as usize, down as usize)
    }

    /// What is left around `hole`, which must lie inside.
    pub(super) fn without(self, hole: Self) -> [Self; 4] {
        [
            Self { y1: hole.y0, ..self },
            Self { y0: hole.y1, ..self },
            Self { x0: self.x0, x1: hole.x0, ..hole },
            Self { x0: hole.x1, x1: self.x1, ..hole },
        ]
    }

    /// The rectangle cut into pieces of at most the given size, row by row.
    pub(super) fn pieces(self, width: usize, height: usize) -> impl Iterator<Item = Self> {
        (self.y0..self.y1).step_by(height).flat_map(move |y0| {
            let piece =
                move |x0: i32| Self { x0, y0, x1: x0 + width as i32, y1: y0 + height as i32 };
            (self.x0..self.x1).step_by(width).map(move |x0| piece(x0).intersect(self))
        })
    }
}
