//! The part of a surface that is being drawn, and the world lattices that its motif stands on.
//!
//! A motif depends on world position and zoom alone. The patch only culls, so a partial repaint
//! matches a full one, and neighbouring panels join without a seam.

use std::ops::RangeInclusive;

use kurbo::{BezPath, Point, Rect, Size};

use crate::paint::{Canvas, Color};

/// Pixels drawn beyond the area, so that none of our own antialiased edges falls inside it.
const OVERSHOOT: f64 = 2.0;

/// Every motif repeats after this, so that an export can tile it. All lattices divide it.
pub const PERIOD: Size = Size::new(3072.0, 1536.0);

pub struct Patch<'a> {
    canvas: &'a mut dyn Canvas,
    pub area: Rect,
    /// Nothing may be drawn above this y.
    top: Option<f64>,
    pub zoom: f64,
}

impl<'a> Patch<'a> {
    /// `None` if nothing of `area` lies below `top`.
    pub fn new(
        canvas: &'a mut dyn Canvas,
        area: Rect,
        top: Option<f64>,
        zoom: f64,
    ) -> Option<Self> {
        let mut area = area.inflate(OVERSHOOT / zoom, OVERSHOOT / zoom);
        area.y0 = top.map_or(area.y0, |top| area.y0.max(top));
        let drawable = zoom > 0.0 && area.is_finite() && area.x0 < area.x1 && area.y0 < area.y1;
        drawable.then_some(Self { canvas, area, top, zoom })
    }

    /// Rises from 0 to 1 as `length` grows from `from` to `to` pixels on screen.
    pub fn fade(&self, length: f64, from: f64, to: f64) -> f64 {
        ((length * self.zoom - from) / (to - from)).clamp(0.0, 1.0)
    }

    pub fn cover(&mut self, color: Color) {
        self.rect(self.area, color);
    }

    /// A stripe across the whole patch.
    pub fn band(&mut self, top: f64, bottom: f64, color: Color) {
        self.rect(Rect::new(self.area.x0, top, self.area.x1, bottom), color);
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        let rect = rect.intersect(self.area);
        if color.is_visible() && !rect.is_zero_area() {
            self.canvas.rect(rect, color);
        }
    }

    /// `tile` and its copies at every multiple of `pitch` to the left and right.
    pub fn repeat(&mut self, tile: Rect, pitch: f64, color: Color) {
        let first = ((self.area.x0 - tile.x1) / pitch).ceil();
        let count = ((self.area.x1 - tile.x0) / pitch).floor() - first + 1.0;
        let (top, bottom) = (tile.y0.max(self.area.y0), tile.y1.min(self.area.y1));
        if color.is_visible() && count > 0.0 && top < bottom {
            let left = first * pitch;
            let tile = Rect::new(left + tile.x0, top, left + tile.x1, bottom);
            self.canvas.rects(tile, pitch, count as u32, color);
        }
    }

    /// Leaves out a mark that would stick out of the top of the ground.
    pub fn mark(&mut self, path: &BezPath, color: Color) {
        if color.is_visible() && self.top.is_none_or(|top| path.control_box().y0 >= top) {
            self.canvas.fill(path, &color.into());
        }
    }

    pub fn rows(&self, pitch: f64) -> RangeInclusive<i64> {
        (self.area.y0 / pitch).floor() as i64..=(self.area.y1 / pitch).floor() as i64
    }

    /// The columns that the patch touches, in a lattice with a cell that starts at x = `offset`.
    pub fn columns(&self, pitch: f64, offset: f64) -> RangeInclusive<i64> {
        let column = |x: f64| ((x - offset) / pitch).floor() as i64;
        column(self.area.x0)..=column(self.area.x1)
    }

    /// Each cell of a running bond that touches the patch, row by row. What is drawn for a cell
    /// must stay inside it.
    pub fn each_cell(&mut self, size: Size, mut draw: impl FnMut(&mut Self, Rect, Dice)) {
        for row in self.rows(size.height) {
            let offset = stagger(row, size.width);
            for column in self.columns(size.width, offset) {
                let x = column as f64 * size.width + offset;
                let cell = Rect::from_origin_size((x, row as f64 * size.height), size);
                draw(self, cell, Dice::of_cell(column, row, size));
            }
        }
    }
}

/// How far a row of a running bond is shifted.
pub fn stagger(row: i64, width: f64) -> f64 {
    (row & 1) as f64 * width / 2.0
}

/// Random-looking numbers that depend only on a cell's place. The generator is SplitMix64.
pub struct Dice(u64);

impl Dice {
    pub fn new(column: i64, row: i64) -> Self {
        let column = (column as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        Self(column ^ (row as u64).wrapping_mul(0xA076_1D64_78BD_642F))
    }

    /// The numbers for a cell of a lattice, which are the same again one [`PERIOD`] on.
    pub fn of_cell(column: i64, row: i64, cell: Size) -> Self {
        let (columns, rows) = (PERIOD.width / cell.width, PERIOD.height / cell.height);
        Self::new(column.rem_euclid(columns as i64), row.rem_euclid(rows as i64))
    }

    /// A number of at least `low` and below `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        low + (high - low) * ((bits >> 40) as f64 / f64::from(1 << 24))
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// One of `all`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.between(0.0, all.len() as f64) as usize]
    }

    /// A point at least `margin` inside `cell`.
    pub fn point_in(&mut self, cell: Rect, margin: Size) -> Point {
        let x = self.between(cell.x0 + margin.width, cell.x1 - margin.width);
        Point::new(x, self.between(cell.y0 + margin.height, cell.y1 - margin.height))
    }
}
