//! The list of layers, with the highest at the top.

use crate::editor::Editing;
use crate::ui::{Icon, Layout, ListEvent, Row, Ui};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::layers::{add_layer, delete_layer, go_to_layer, move_layer};

const MOST_ROWS: usize = 4;

pub fn show(ui: &mut Ui, canvas: &mut WorldCanvas) {
    if ui.panel_header("Layers", |ui| ui.icon_button(Icon::Plus, "Add Layer").clicked()) {
        add_layer(canvas);
    }
    let (stack, info) = (canvas.stack().clone(), &canvas.editor().document().info);
    let count = stack.layers().len();
    let flipped = |at: usize| count.saturating_sub(at + 1);
    let row = |at: usize| {
        let (layer, is_shown) =
            (&info.layers[stack.layers()[flipped(at)].0], flipped(at) == stack.shown());
        let stages = canvas.analysis().stages_on(&layer.id);
        let row =
            Row::new(&layer.name).icon(Icon::Layers).detail(stages.to_string()).selected(is_shown);
        if count > 1 { row.action(Icon::Trash2, "Delete") } else { row }
    };
    let height = count.min(MOST_ROWS) as f64 * ui.density().hit() + 12.0;
    let event = ui.group(Layout::column().height(height), |ui| {
        ui.list("Layers", count).current(flipped(stack.shown())).renamable().reorderable().show(row)
    });
    let layer = |at: usize| stack.layers()[flipped(at)].clone();
    match event {
        Some(ListEvent::Select(at)) => go_to_layer(canvas, layer(at).1),
        Some(ListEvent::Rename(at, name)) => {
            canvas
                .editor_mut()
                .edit("Rename Layer", |edit| edit.info().layers[layer(at).0].name = name);
        }
        Some(ListEvent::Move { from, to }) => move_layer(canvas, flipped(from), flipped(to)),
        Some(ListEvent::Action { row, .. }) => delete_layer(canvas, layer(row).0),
        _ => {}
    }
    ui.separator();
}
