//! The list of layers, with the highest at the top.

use crate::ui::{Icon, Layout, ListEvent, Row, Ui};
use crate::workspaces::world::WorldWorkspace;

const MOST_ROWS: usize = 4;

pub fn show(workspace: &mut WorldWorkspace, ui: &mut Ui) {
    if ui.panel_header("Layers", |ui| ui.icon_button(Icon::Plus, "Add Layer").clicked()) {
        workspace.add_layer();
    }
    let (stack, info) = (workspace.stack().clone(), &workspace.editor.document().info);
    let count = stack.layers.len();
    let flipped = |at: usize| count.saturating_sub(at + 1);
    let row = |at: usize| {
        let (layer, is_shown) =
            (&info.layers[stack.layers[flipped(at)].0], flipped(at) == stack.shown);
        let stages = workspace.survey.stages_on.get(&layer.id).copied().unwrap_or(0);
        let row =
            Row::new(&layer.name).icon(Icon::Layers).detail(stages.to_string()).selected(is_shown);
        if count > 1 { row.action(Icon::Trash2, "Delete") } else { row }
    };
    let height = count.min(MOST_ROWS) as f64 * ui.density().hit() + 12.0;
    let event = ui.group(Layout::column().height(height), |ui| {
        ui.list("Layers", count).current(flipped(stack.shown)).renamable().reorderable().show(row)
    });
    let layer = |at: usize| stack.layers[flipped(at)].clone();
    match event {
        Some(ListEvent::Select(at)) => workspace.go_to_layer(layer(at).1),
        Some(ListEvent::Rename(at, name)) => {
            workspace
                .editor
                .edit("Rename Layer", |edit| edit.info().layers[layer(at).0].name = name);
        }
        Some(ListEvent::Move { from, to }) => workspace.move_layer(flipped(from), flipped(to)),
        Some(ListEvent::Action { row, .. }) => workspace.delete_layer(layer(row).0),
        _ => {}
    }
    ui.separator();
}
