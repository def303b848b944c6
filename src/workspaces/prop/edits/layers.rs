//! Layers, and the style that new shapes on them start with.

use crate::document::Id;
use crate::editor::paths::PathCanvas;
use crate::editor::{Arrange, Editing, Transaction};
use crate::paint::{Paint, Style};
use crate::prop::{Branches, Layer, LayerId, Material, Prop, PropTheme};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::subject::{each_shape, remove_branches};
use crate::workspaces::words::unused_name;

pub fn layer_mut<'a>(edit: &'a mut Transaction<Prop>, id: LayerId) -> Option<&'a mut Layer> {
    edit.info().layers.iter_mut().find(|layer| layer.id == id)
}

/// Colours that still are the old material's become the new one's. Custom colours stay.
pub fn set_material(edit: &mut Transaction<Prop>, theme: &PropTheme, material: Material) {
    let old = std::mem::replace(&mut edit.info().material, material);
    let (tints, new) = ([theme.style(old), old.style()], theme.style(material));
    let retint = |style: &mut Style| {
        let is = |paint: &Paint, tint: &Paint| matches!(paint, Paint::Solid(it) if it.color() == tint.flat_color());
        if tints.iter().any(|tint| is(&style.fill, &tint.fill)) {
            style.fill = new.fill.clone();
        }
        if tints.iter().any(|tint| is(&style.outline, &tint.outline)) {
            style.outline = new.outline.clone();
        }
    };
    for layer in &mut edit.info().layers {
        retint(&mut layer.style);
    }
    let ids: Vec<Id> = edit.document().shapes.iter().map(|(id, _)| id).collect();
    each_shape(edit, &ids, |shape| retint(&mut shape.style));
}

/// Changes the style of the selection; without one, the style of new shapes.
pub fn restyle(canvas: &mut PropCanvas, label: &str, change: impl Fn(&mut Style)) {
    match canvas.active_layer() {
        Some(layer) if canvas.editor().selection.is_empty() => {
            let (id, mut style) = (layer.id, canvas.last_drawn().next_style(canvas.prop(), layer));
            change(&mut style);
            canvas.forget_last_drawn();
            change_layer(canvas, label, id, |it| it.style = style);
        }
        _ => canvas.edit_selected(label, |shape| change(&mut shape.style)),
    }
}

pub fn change_layer(
    canvas: &mut PropCanvas,
    label: &str,
    id: LayerId,
    change: impl FnOnce(&mut Layer),
) {
    canvas.editor_mut().edit(label, |edit| layer_mut(edit, id).map(change));
    canvas.drop_unpickable();
}

/// Adds a layer just in front of the active one.
pub fn add_layer(canvas: &mut PropCanvas) {
    let (info, active) = (canvas.info(), canvas.active_layer());
    let style = active.map_or_else(|| canvas.theme().style(info.material), |it| it.style.clone());
    let name = unused_name("Layer", info.layers.iter().map(|it| it.name.as_str()));
    let place = info.layers.iter().position(|it| Some(it) == active).map_or(0, |place| place + 1);
    let layer = Layer::new(info.unused_layer_id(), &name, style);
    canvas.activate_layer(layer.id);
    canvas.edit_info("Add Layer", |info| info.layers.insert(place, layer));
}

/// Deletes the active layer with its shapes.
pub fn delete_layer(canvas: &mut PropCanvas) {
    let Some(layer) = canvas.active_layer().map(|layer| layer.id) else { return };
    let shapes = canvas.prop().shapes.iter().filter(|(_, shape)| shape.layer == layer);
    let mut branches = Branches::default();
    branches.shapes = shapes.clone().map(|(id, _)| id).collect();
    let parts = canvas.info().parts.with_ancestors(shapes.filter_map(|(_, it)| it.part.as_ref()));
    branches.parts = parts.into_iter().cloned().collect();
    canvas.editor_mut().edit("Delete Layer", |edit| {
        remove_branches(edit, &branches);
        edit.info().layers.retain(|it| it.id != layer);
    });
}
