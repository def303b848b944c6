//! The tools that make areas, markers and paths.

use std::borrow::Cow;

use super::placing::{Place, ghost_at};
use super::stage_tool::{PLACING_HINT, StageTool};
use crate::editor::{BoxedGesture, Overlay, Pointer, Tool};
use crate::stage::{Marker, Piece};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::typed::name_on_tool;
use crate::workspaces::stage::tool_kind::ToolKind;

/// A shared shape tool or pen. What it draws is the canvas's new record: an area or a path.
pub struct Annotate<T>(pub T);

impl<T: Tool<StageCanvas>> Tool<StageCanvas> for Annotate<T> {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        canvas.note_tool_used();
        self.0.press(canvas, pointer)
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        self.0.paint(canvas, overlay);
    }

    fn hint(&self, canvas: &StageCanvas) -> &'static str {
        self.0.hint(canvas)
    }
}

impl<T: Tool<StageCanvas>> StageTool for Annotate<T> {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        match canvas.tool() {
            ToolKind::PathPen => "Click along the path",
            ToolKind::AreaPen => "Click round the area",
            _ => "Drag to draw an area",
        }
        .into()
    }

    fn title(&self, canvas: &StageCanvas) -> Option<String> {
        name_on_tool(canvas).map(str::to_owned)
    }

    fn description(&self, canvas: &StageCanvas) -> &'static str {
        if canvas.tool() == ToolKind::PathPen {
            "A path is a line for things to move along. A game does not draw it."
        } else {
            "An area is a region that matters to the game, such as a trigger. It stops nothing, and a game does not draw it."
        }
    }
}

pub struct MarkerTool;

impl Tool<StageCanvas> for MarkerTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        Some(Box::new(Place::begin(canvas, Piece::Marker(Marker::default()), pointer).selecting()))
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        canvas.pointer_mut().ghost = ghost_at(canvas, &Piece::Marker(Marker::default()), pointer);
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        PLACING_HINT
    }
}

impl StageTool for MarkerTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        format!("Click to place {}", name_on_tool(canvas).unwrap_or("a marker")).into()
    }

    fn title(&self, canvas: &StageCanvas) -> Option<String> {
        name_on_tool(canvas).map(str::to_owned)
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "A marker is a place and a direction, such as where an enemy appears. A game does not draw it."
    }
}
