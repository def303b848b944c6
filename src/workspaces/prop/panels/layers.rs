//! The list of layers, front to back.

use super::buttons::command_icon;
use super::lists::LIST_ENDS;
use crate::editor::Action;
use crate::prop::Layer;
use crate::ui::{Icon, Layout, ListEvent, Row, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::layers::change_layer;

fn layer_row(layer: &Layer, is_active: bool) -> Row<'_> {
    let (eye, hide) = if layer.hidden { (Icon::EyeOff, "Show") } else { (Icon::Eye, "Hide") };
    let (padlock, lock) =
        if layer.locked { (Icon::Lock, "Unlock") } else { (Icon::LockOpen, "Lock") };
    Row::new(&layer.name)
        .icon(Icon::Layers)
        .selected(is_active)
        .dimmed(layer.hidden)
        .action(eye, hide)
        .action(padlock, lock)
}

pub fn layer_list(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.panel_header("Layers", |ui| {
        command_icon(ui, canvas, Action::AddLayer);
        command_icon(ui, canvas, Action::DeleteLayer);
    });
    let (layers, active) = (&canvas.info().layers, canvas.active_layer().map(|layer| layer.id));
    let place = |row: usize| layers.len() - 1 - row;
    let most_rows = ((ui.size().height / 200.0) as usize).max(1);
    let height = layers.len().min(most_rows) as f64 * ui.density().hit() + LIST_ENDS;
    let event = ui.group(Layout::column().height(height), |ui| {
        let current = layers.iter().rev().position(|layer| Some(layer.id) == active);
        let list = ui.list("Layers", layers.len()).current(current).renamable().reorderable();
        list.show(|row| layer_row(&layers[place(row)], Some(row) == current))
    });
    let id = |row: usize| layers[place(row)].id;
    match event {
        Some(ListEvent::Select(row)) => canvas.activate_layer(id(row)),
        Some(ListEvent::Rename(row, name)) => {
            change_layer(canvas, "Rename Layer", id(row), |it| it.name = name)
        }
        Some(ListEvent::Action { row, action: 0 }) => {
            change_layer(canvas, "Show or Hide Layer", id(row), |it| it.hidden ^= true)
        }
        Some(ListEvent::Action { row, .. }) => {
            change_layer(canvas, "Lock or Unlock Layer", id(row), |it| it.locked ^= true)
        }
        Some(ListEvent::Move { from, to }) => {
            let (from, to) = (place(from), place(to));
            canvas.edit_info("Reorder Layers", |info| {
                let layer = info.layers.remove(from);
                info.layers.insert(to, layer);
            });
        }
        _ => {}
    }
}
