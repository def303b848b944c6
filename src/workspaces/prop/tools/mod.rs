//! The tools. Each module has what a press starts, and what the tool shows on the canvas.

pub mod draw;
pub mod eyedropper;
pub mod gradient;
pub mod markers;
pub mod pen;
pub mod transform;
pub mod vertices;

use super::PropWorkspace;
use super::primitive::Primitive;
use crate::editor::select;
use crate::ui::Cursor;

/// How near a handle the pointer must be, in logical pixels. Among several the nearest wins.
pub const REACH: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    /// Transforms every shape, with the anchors and collision shapes.
    WholeProp,
    Vertices,
    Pen,
    Draw(Primitive),
    Gradient,
    Eyedropper,
    Markers,
}

impl Tool {
    pub fn draws(self) -> bool {
        matches!(self, Self::Pen | Self::Draw(_))
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Select => select::HINT,
            Self::WholeProp => {
                "Drag to move all of the prop, the ring to turn it, or a corner to scale it."
            }
            Self::Vertices => {
                "Drag a vertex, a handle or a segment. Double click an edge to add a point."
            }
            Self::Pen => {
                "Click for a corner, drag for a curve. The first point closes; Enter ends."
            }
            Self::Draw(_) => {
                "Drag to draw, or click for the usual size. Right click leaves the tool."
            }
            Self::Gradient => "Drag across a shape for a gradient. Click its line to add a colour.",
            Self::Eyedropper => {
                "Click to take a colour. Shift gives it to the outline; Ctrl takes the whole style."
            }
            Self::Markers => {
                "Drag the origin, anchors, collision shapes and the size box. Right click adds more."
            }
        }
    }

    pub fn cursor(self) -> Cursor {
        match self {
            Self::Select | Self::WholeProp | Self::Vertices | Self::Markers => Cursor::Default,
            _ => Cursor::Crosshair,
        }
    }
}

impl PropWorkspace {
    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.finish_path();
        self.end_sizing(false);
        if tool.draws() || tool == Tool::Markers || self.tool == Tool::WholeProp {
            self.editor.selection.clear();
        }
        if tool == Tool::WholeProp {
            self.editor.selection = self.prop().shapes.iter().map(|(id, _)| id).collect();
        }
        self.vertices.clear();
        (self.tool, self.marker) = (tool, None);
    }
}
