//! The damage that a change to a graph leaves.

use kurbo::{Rect, Vec2};

use super::LayerLook;

/// A part of the document whose picture is out of date.
#[derive(Clone, Copy, Debug)]
pub struct Dirty {
    pub bounds: Rect,
    /// The parallax of the layer that the bounds are on.
    pub parallax: Vec2,
    /// Logical pixels to add on every side.
    pub screen_margin: f64,
    pub glows: bool,
    /// The old picture still looks right, so there is no hurry.
    pub is_slight: bool,
}

impl Dirty {
    /// Whatever can be in view.
    pub(super) const ALL: Self = Self {
        bounds: Rect::new(-1e15, -1e15, 1e15, 1e15),
        parallax: LayerLook::PLAIN.parallax,
        screen_margin: 0.0,
        glows: false,
        is_slight: false,
    };

    /// Whether a layer of this parallax may have changed.
    pub fn is_on(&self, parallax: Vec2) -> bool {
        self.parallax == parallax || self.bounds == Self::ALL.bounds
    }

    pub(super) fn union(self, other: Self) -> Self {
        if self.parallax != other.parallax {
            return Self { is_slight: self.is_slight && other.is_slight, ..Self::ALL };
        }
        Self {
            bounds: self.bounds.union(other.bounds),
            parallax: self.parallax,
            screen_margin: self.screen_margin.max(other.screen_margin),
            glows: self.glows || other.glows,
            is_slight: self.is_slight && other.is_slight,
        }
    }
}
