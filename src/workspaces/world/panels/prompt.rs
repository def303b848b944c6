//! The bar that says what to do next.

use crate::editor::Editing;
use crate::ui::Ui;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::tool_kind::ToolKind;

pub fn show(ui: &mut Ui, canvas: &mut WorldCanvas) {
    if canvas.tool_state().connecting.is_some() {
        let prompt = "Click the other endpoint, on this layer or another";
        if ui.capture_bar(prompt, |ui| ui.button("Cancel").clicked()) {
            canvas.tool_state_mut().connecting = None;
        }
    } else if canvas.editor().document().records.is_empty() && canvas.tool() == ToolKind::DrawStage
    {
        ui.capture_bar("Drag over the grid to draw your first stage", |_| ());
    }
}
