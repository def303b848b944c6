//! Erase Ground, which removes blocks and cuts a rectangle out of land.

use std::borrow::Cow;

use kurbo::{Point, Rect, Shape as _};

use super::rectangle::{RectangleTool, paint_erased};
use super::stage_tool::StageTool;
use crate::document::Id;
use crate::editor::{Action, Editing, Overlay};
use crate::path::Path;
use crate::stage::Piece;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::land::carving;

#[derive(Clone, Copy)]
pub struct EraseGroundTool;

impl StageTool for EraseGroundTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Click or drag to erase ground".into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Blocks, ramps and steps go whole. Land loses just the rectangle."
    }
}

/// The active layer's pieces near `area` that are neither hidden nor locked, and that `is_hit` accepts.
fn blocks(canvas: &StageCanvas, area: Rect, is_hit: impl Fn(&Piece) -> bool) -> Vec<Id> {
    let goes =
        |id: &Id| canvas.is_free_on_active_layer(*id) && canvas.piece(*id).is_some_and(&is_hit);
    canvas.editor().graph().touching(area).map(|(id, _)| id).filter(goes).collect()
}

impl RectangleTool for EraseGroundTool {
    const ACTION: Action = Action::EraseGround;
    const ADVICE: &str = "Click a block, or drag across blocks or land.";

    fn release(&self, canvas: &mut StageCanvas, area: Rect) {
        let blocks = blocks(canvas, area, |piece| piece.occupies(area));
        let carve = carving(canvas, Path::from_elements(area.path_elements(0.0)), 0.0);
        canvas.editor_mut().preview(|edit| {
            edit.remove_all(blocks);
            carve(edit);
        });
    }

    fn click(&self, canvas: &mut StageCanvas, at: Point) {
        let holds = |piece: &Piece| piece.room().is_some_and(|room| room.contains(at));
        let blocks = blocks(canvas, Rect::from_points(at, at), holds);
        canvas.editor_mut().preview(|edit| edit.remove_all(blocks));
    }

    fn paint_area(&self, area: Rect, overlay: &mut Overlay) {
        paint_erased(area, overlay);
    }
}
