//! Edit Scenery, which picks only scenery.

use std::borrow::Cow;

use super::stage_tool::StageTool;
use super::{handles, picking};
use crate::editor::{BoxedGesture, Editing, Overlay, Pointer, Tool};
use crate::ui::Cursor;
use crate::workspaces::stage::canvas::StageCanvas;

pub struct EditSceneryTool;

impl Tool<StageCanvas> for EditSceneryTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        picking::press(canvas, pointer)
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        picking::hover(canvas, pointer);
    }

    fn hint(&self, canvas: &StageCanvas) -> &'static str {
        if canvas.editor().is_pending() {
            "Drag to move, or drag a corner to resize. Enter keeps; Esc or right click cancels."
        } else {
            "Click or drag scenery. Shift adds. Double-click artwork to redraw it. Esc leaves."
        }
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        picking::paint(canvas, overlay);
    }

    fn cursor(&self, canvas: &StageCanvas) -> Cursor {
        handles::cursor(canvas)
    }
}

impl StageTool for EditSceneryTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Editing scenery".into()
    }

    fn right_click(&self, canvas: &mut StageCanvas, pointer: &Pointer) -> bool {
        picking::select_for_menu(canvas, pointer);
        true
    }
}
