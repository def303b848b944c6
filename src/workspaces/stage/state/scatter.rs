//! The settings of the scatter brush.

use super::brush_size::BrushSize;

pub struct ScatterSettings {
    pub size: BrushSize,
    /// How far the brush moves between two pieces.
    pub spacing: f64,
    /// The least and the most, in per cent.
    pub scale: [f64; 2],
    /// The least and the most, in degrees.
    pub turn: [f64; 2],
    /// Whether half of the pieces are mirrored.
    pub flips: bool,
    /// Whether a piece stands on any ground that is near the brush.
    pub stands: bool,
}

impl Default for ScatterSettings {
    fn default() -> Self {
        Self {
            size: BrushSize::new(1024.0),
            spacing: 384.0,
            scale: [80.0, 120.0],
            turn: [0.0, 0.0],
            flips: true,
            stands: true,
        }
    }
}
