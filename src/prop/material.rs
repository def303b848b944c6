//! What a prop is made of, which decides its physics and its first colours.

use crate::document::named;
use crate::paint::{Color, Style};

named! {
    Material {
        None = "none" "None",
        Wood = "wood" "Wood",
        Rubber = "rubber" "Rubber",
        Cardboard = "cardboard" "Cardboard",
        Metal = "metal" "Metal",
    }
}

impl Material {
    /// The least that a loose prop has, whatever it is made of.
    pub fn angular_damping(is_round: bool) -> f64 {
        if is_round { 1.5 } else { 0.2 }
    }

    /// Kilograms.
    pub fn mass(self) -> f64 {
        self.physics()[0]
    }

    pub fn friction(self) -> f64 {
        self.physics()[1]
    }

    pub fn bounce(self) -> f64 {
        self.physics()[2]
    }

    fn physics(self) -> [f64; 3] {
        match self {
            Self::None => [1.0, 0.5, 0.0],
            Self::Wood => [3.0, 0.6, 0.1],
            Self::Rubber => [0.8, 0.9, 0.8],
            Self::Cardboard => [0.4, 0.5, 0.05],
            Self::Metal => [8.0, 0.3, 0.05],
        }
    }

    /// The style of a shape that names no colours.
    pub fn style(self) -> Style {
        let (fill, outline) = match self {
            Self::None => (0x8C6133, 0x26201E),
            Self::Wood => (0x8C6133, 0x40290F),
            Self::Rubber => (0xE63333, 0x590D0D),
            Self::Cardboard => (0xD9B873, 0x66521D),
            Self::Metal => (0x808C99, 0x262E38),
        };
        Style::flat(Color::rgb(fill), Color::rgb(outline), 2.0)
    }
}
