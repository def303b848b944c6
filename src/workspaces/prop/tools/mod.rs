//! The tools of the prop workspace.

mod eyedropper;
mod gradient;
pub mod markers;
mod select;

use super::canvas::PropCanvas;
use super::tool_kind::ToolKind;
use crate::editor::Tool;
use crate::editor::paths::{PenTool, ShapeTool, VertexTool};

pub fn of(kind: ToolKind) -> Box<dyn Tool<PropCanvas>> {
    match kind {
        ToolKind::Select => Box::new(select::SelectTool),
        ToolKind::WholeProp => Box::new(select::WholePropTool),
        ToolKind::Vertices => Box::new(VertexTool),
        ToolKind::Pen => Box::new(PenTool),
        ToolKind::Draw(primitive) => Box::new(ShapeTool(primitive)),
        ToolKind::Gradient => Box::new(gradient::GradientTool),
        ToolKind::Eyedropper => Box::new(eyedropper::Eyedropper),
        ToolKind::Markers => Box::new(markers::MarkerTool),
    }
}
