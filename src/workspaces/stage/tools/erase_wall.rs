//! Erase Wall Area, which cuts walls into the fragments around a hole.

use std::borrow::Cow;

use kurbo::Rect;

use super::rectangle::{RectangleTool, paint_erased};
use super::stage_tool::StageTool;
use crate::document::{Entry, FileIds, Id};
use crate::editor::{Action, Editing, Overlay};
use crate::stage::{Object, Piece, Wall};
use crate::workspaces::stage::canvas::StageCanvas;

#[derive(Clone, Copy)]
pub struct EraseWallTool;

impl StageTool for EraseWallTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Drag to cut a hole in walls".into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "The sky shows through the hole. Only walls are cut."
    }
}

impl RectangleTool for EraseWallTool {
    const ACTION: Action = Action::EraseWallArea;
    const ADVICE: &str = "Drag across a wall to cut a piece out of it.";

    /// Fragments take their wall's place in the order, and the first takes its file id.
    fn release(&self, canvas: &mut StageCanvas, area: Rect) {
        let mut cuts: Vec<(Id, Entry<Object>, Vec<Wall>)> =
            (canvas.editor().graph().touching(area))
                .filter_map(|(id, _)| {
                    let entry = canvas.editor().document().objects.entry(id)?;
                    let Piece::Wall(wall) = &entry.value.piece else { return None };
                    let fragments =
                        wall.without(area).filter(|_| canvas.is_free_on_active_layer(id))?;
                    Some((id, entry.clone(), fragments))
                })
                .collect();
        cuts.sort_by_key(|(id, ..)| *id);
        let mut file_ids = FileIds::random();
        canvas.editor_mut().preview(|edit| {
            for (id, Entry { order, value }, fragments) in cuts {
                let mut pieces = fragments.into_iter().map(Piece::Wall);
                match (pieces.next(), edit.record(id)) {
                    (Some(first), Some(object)) => object.piece = first,
                    _ => edit.remove(id),
                }
                for piece in pieces {
                    let file_id = file_ids.fresh(piece.type_name());
                    edit.insert(Entry { order, value: Object { file_id, piece, ..value.clone() } });
                }
            }
        });
    }

    fn paint_area(&self, area: Rect, overlay: &mut Overlay) {
        paint_erased(area, overlay);
    }
}
