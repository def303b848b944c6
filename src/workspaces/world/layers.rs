//! Adding, ordering and deleting layers, and going from one to another.

use std::sync::Arc;

use super::canvas::WorldCanvas;
use crate::editor::Editing;
use crate::ui::Tone;
use crate::workspaces::words::{counted, unused_name};

/// Shows a layer and drops the selection, so that nothing out of sight is moved or deleted.
pub fn go_to_layer(canvas: &mut WorldCanvas, layer: Arc<str>) {
    if layer != canvas.layer() {
        canvas.editor_mut().selection.clear();
        canvas.show_layer(layer);
    }
}

pub fn add_layer(canvas: &mut WorldCanvas) {
    let layers = &canvas.editor().document().info.layers;
    let name = unused_name("Layer", layers.iter().map(|layer| &*layer.name));
    let layer = canvas.editor_mut().edit("Add Layer", |edit| edit.info().add_layer(&name));
    go_to_layer(canvas, layer);
}

/// `from` and `to` count up the stack. Each position keeps its level.
pub fn move_layer(canvas: &mut WorldCanvas, from: usize, to: usize) {
    canvas.editor_mut().edit("Move Layer", |edit| {
        edit.info().layers.sort_by_key(|layer| layer.level);
        edit.info().move_layer(from, to);
    });
}

/// `place` is the layer's place in the world's list.
pub fn delete_layer(canvas: &mut WorldCanvas, place: usize) {
    let layer = canvas.index().world().info.layers.get(place);
    let layer =
        layer.map(|it| (it.name.clone(), it.id.clone(), canvas.analysis().stages_on(&it.id)));
    if canvas.commit("Delete Layer", canvas.index().may_delete_layer(place))
        && let Some((name, id, stages)) = layer
        && stages > canvas.analysis().stages_on(&id)
    {
        let stages = counted(stages, "stage");
        let message = format!("Deleted {name} and its {stages}. Undo brings them back.");
        canvas.editor_mut().tell(Tone::Plain, message);
    }
}

/// Moves the selected stages to the layer at `place` in the world's list, and shows that layer.
pub fn move_to_layer(canvas: &mut WorldCanvas, place: usize) {
    let layers = &canvas.index().world().info.layers;
    let Some(layer) = layers.get(place).map(|layer| layer.id.clone()) else { return };
    let checked = canvas.index().may_change_layer(&canvas.selected_ids(), &layer);
    if canvas.commit("Move to Layer", checked) {
        canvas.show_layer(layer);
    }
}
