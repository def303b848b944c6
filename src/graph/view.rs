//! How a document maps to the pixels of a canvas.

use kurbo::{Affine, Rect, Vec2};

use crate::document::Framing;
use crate::stage::parallax_shift;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub framing: Framing,
    /// The canvas, in whole device pixels.
    pub viewport: Rect,
    /// Device pixels per logical pixel.
    pub pixel_ratio: f64,
}

impl View {
    /// Device pixels per unit.
    pub fn scale(&self) -> f64 {
        self.framing.zoom * self.pixel_ratio
    }

    /// Where the document's origin lands. Rounded to 1/256 px, so that a pan by whole pixels
    /// changes it by exactly those, whatever the rounding in the camera's centre.
    pub fn offset(&self) -> Vec2 {
        let exact = self.viewport.center().to_vec2() - self.framing.center.to_vec2() * self.scale();
        (exact * 256.0).round() / 256.0
    }

    /// From the document to device pixels.
    pub fn transform(&self) -> Affine {
        Affine::scale(self.scale()).with_translation(self.offset())
    }

    /// How far from its place a layer of this parallax is drawn. That is a whole number of pixels, so
    /// that a pan leaves each layer's own picture as it is.
    pub fn parallax_shift(&self, parallax: Vec2) -> Vec2 {
        (parallax_shift(parallax, self.framing.center) * self.scale()).round() / self.scale()
    }

    /// The view of a layer of this parallax.
    pub fn with_parallax(self, parallax: Vec2) -> Self {
        let center = self.framing.center - self.parallax_shift(parallax);
        Self { framing: Framing { center, ..self.framing }, ..self }
    }

    /// How far the picture has moved since `earlier`, if by whole pixels and in no other way.
    pub fn scroll_since(&self, earlier: &Self) -> Option<Vec2> {
        let shift = self.offset() - earlier.offset();
        let same_lens = (self.viewport, self.pixel_ratio, self.framing.zoom)
            == (earlier.viewport, earlier.pixel_ratio, earlier.framing.zoom);
        (same_lens && shift == shift.round()).then_some(shift)
    }
}
