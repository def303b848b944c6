//! Place Stickman.

use std::borrow::Cow;

use super::placing::{Place, ghost_at};
use super::stage_tool::{PLACING_HINT, StageTool};
use crate::editor::{BoxedGesture, Pointer, Tool};
use crate::stage::{Piece, Stickman};
use crate::workspaces::stage::canvas::StageCanvas;

pub struct StickmanTool;

impl Tool<StageCanvas> for StickmanTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        Some(Box::new(Place::begin(canvas, new_stickman(), pointer)))
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        canvas.pointer_mut().ghost = ghost_at(canvas, &new_stickman(), pointer);
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        PLACING_HINT
    }
}

impl StageTool for StickmanTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Click to place a stickman".into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "A stickman walks on the ground and pushes props about."
    }
}

fn new_stickman() -> Piece {
    Piece::Stickman(Stickman::default())
}
