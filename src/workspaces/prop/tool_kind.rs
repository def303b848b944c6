//! The names of the tools.

use crate::editor::paths::Primitive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolKind {
    Select,
    /// Transforms every shape, with the anchors and collision shapes.
    WholeProp,
    Vertices,
    Knife,
    Pen,
    Pencil,
    Draw(Primitive),
    Text,
    Gradient,
    Eyedropper,
    Markers,
    Measure,
}

impl ToolKind {
    pub fn has_gizmo(self) -> bool {
        matches!(self, Self::Select | Self::WholeProp)
    }

    pub fn draws(self) -> bool {
        matches!(self, Self::Pen | Self::Pencil | Self::Draw(_))
    }
}
