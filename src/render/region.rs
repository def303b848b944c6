//! A set of pixels, kept exactly.

use super::PixelRect;

/// Rectangles that do not overlap.
#[derive(Clone, Default)]
pub(super) struct Region(Vec<PixelRect>);

impl Region {
    pub fn of(rect: PixelRect) -> Self {
        let mut region = Self::default();
        region.add(rect);
        region
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rects(&self) -> &[PixelRect] {
        &self.0
    }

    pub fn add(&mut self, rect: PixelRect) {
        if !rect.is_empty() && !self.0.iter().any(|held| held.intersect(rect) == rect) {
            self.remove(rect);
            self.0.push(rect);
        }
    }

    pub fn remove(&mut self, hole: PixelRect) {
        let cut: Vec<PixelRect> =
            self.0.extract_if(.., |rect| !rect.intersect(hole).is_empty()).collect();
        let left = cut.into_iter().flat_map(|rect| rect.without(rect.intersect(hole)));
        self.0.extend(left.filter(|rect| !rect.is_empty()));
    }

    pub fn within(&self, limit: PixelRect) -> Self {
        let cut = self.0.iter().map(|rect| rect.intersect(limit));
        Self(cut.filter(|rect| !rect.is_empty()).collect())
    }

    pub fn shifted(&self, dx: i32, dy: i32) -> Self {
        Self(self.0.iter().map(|rect| rect.shifted(dx, dy)).collect())
    }
}
