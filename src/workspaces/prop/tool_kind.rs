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
    Pose,
    Turn,
    Bend,
}

impl ToolKind {
    pub fn has_gizmo(self) -> bool {
        matches!(self, Self::Select | Self::WholeProp)
    }

    /// The Animate mode lasts for as long as one of these is in use.
    pub fn animates(self) -> bool {
        matches!(self, Self::Pose | Self::Turn | Self::Bend)
    }

    pub fn draws(self) -> bool {
        matches!(self, Self::Pen | Self::Pencil | Self::Draw(_))
    }
}
