//! Select, which picks everything but scenery.

use super::stage_tool::StageTool;
use super::{handles, picking};
use crate::editor::{BoxedGesture, Editing, Overlay, Pointer, Tool, select};
use crate::ui::Cursor;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::picks::candidates;

pub struct SelectTool;

impl Tool<StageCanvas> for SelectTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        picking::press(canvas, pointer)
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        picking::hover(canvas, pointer);
        let is_on_nothing = canvas.pointer().grip.is_none()
            && canvas.editor().hover.record.or(canvas.picks().on_another_layer).is_none();
        canvas.picks_mut().is_over_scenery =
            is_on_nothing && !candidates(canvas.editor(), pointer, true).is_empty();
    }

    fn hint(&self, canvas: &StageCanvas) -> &'static str {
        if canvas.picks().is_over_scenery {
            "That is scenery: press S to edit it. Drag a box to select props and ground."
        } else {
            select::HINT
        }
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        picking::paint(canvas, overlay);
    }

    fn cursor(&self, canvas: &StageCanvas) -> Cursor {
        handles::cursor(canvas)
    }
}

impl StageTool for SelectTool {
    fn right_click(&self, canvas: &mut StageCanvas, pointer: &Pointer) -> bool {
        picking::select_for_menu(canvas, pointer);
        true
    }
}
