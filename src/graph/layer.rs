//! How the nodes of one layer are shown together.

use kurbo::Vec2;

use crate::paint::Color;
use crate::stage::Layer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerLook {
    pub parallax: Vec2,
    pub opacity: f64,
    pub tint: Color,
    /// Nothing of it is drawn or found.
    pub is_hidden: bool,
}

impl LayerLook {
    pub const PLAIN: Self =
        Self { parallax: Layer::NO_PARALLAX, opacity: 1.0, tint: Color::WHITE, is_hidden: false };
}

impl From<&Layer> for LayerLook {
    fn from(&Layer { parallax, opacity, tint, .. }: &Layer) -> Self {
        Self { parallax, opacity, tint, is_hidden: false }
    }
}
