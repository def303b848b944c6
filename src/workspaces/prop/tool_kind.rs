//! The names of the tools.

use crate::editor::paths::Primitive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolKind {
    Select,
    /// Transforms every shape, with the anchors and collision shapes.
    WholeProp,
    Vertices,
    Pen,
    Draw(Primitive),
    Text,
    Gradient,
    Eyedropper,
    Markers,
}

impl ToolKind {
    pub fn draws(self) -> bool {
        matches!(self, Self::Pen | Self::Draw(_))
    }
}
