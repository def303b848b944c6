//! Adding, removing and changing layers, and moving pieces between them.

use kurbo::{Point, Vec2};

use crate::document::{Id, fresh_id, limits};
use crate::editor::{Arrange, Editing};
use crate::stage::{Layer, LayerId, Layers, Mark, Terrain};
use crate::ui::Tone;
use crate::workspaces::stage::art::lookup::{NO_ROOM, misplaced_terrain};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::options::Page;
use crate::workspaces::stage::widgets::pieces;
use crate::workspaces::words::unused_name;

/// Makes `layer` the one that tools work on, and whose settings the inspector shows.
pub fn choose_layer(canvas: &mut StageCanvas, layer: LayerId) {
    canvas.keep_unconfirmed();
    canvas.editor_mut().selection.clear();
    canvas.activate_layer(layer);
}

/// The new layer lies just in front of the active one.
pub fn add_layer(canvas: &mut StageCanvas) {
    let layers = canvas.layers();
    if layers.len() >= Layers::MOST {
        return canvas.refuse(format!("A stage holds at most {} layers.", Layers::MOST));
    }
    let name = unused_name("Layer", layers.iter().map(|layer| &*layer.name));
    let layer = Layer::new(LayerId::new(&fresh_id()), name);
    let (id, place) = (layer.id.clone(), layers.place_of(&canvas.active_layer().id) + 1);
    canvas.keep_unconfirmed();
    canvas.editor_mut().edit("Add Layer", |edit| edit.info().layers.insert(place, layer));
    choose_layer(canvas, id);
    canvas.options_mut().page = Page::Objects;
}

/// Deletes the active layer with all that is on it.
pub fn delete_layer(canvas: &mut StageCanvas) {
    let Layer { id, name, .. } = canvas.active_layer().clone();
    let objects = canvas.editor().document().objects.iter();
    let on_it: Vec<Id> = objects.filter(|(_, it)| it.layer == id).map(|(id, _)| id).collect();
    if !on_it.is_empty() {
        let what = format!("{name} was deleted, with {}.", pieces(on_it.len()));
        canvas.editor_mut().tell(Tone::Plain, what + " Undo brings it back.");
    }
    canvas.editor_mut().edit("Delete Layer", |edit| {
        edit.info().layers.remove(&id);
        for object in on_it {
            edit.remove(object);
        }
    });
}

pub fn change_layer(
    canvas: &mut StageCanvas,
    label: &str,
    id: &LayerId,
    change: impl FnOnce(&mut Layer),
) {
    canvas.editor_mut().edit(label, |edit| change(edit.info().layers.get_mut(id)));
}

pub fn reorder_layer(canvas: &mut StageCanvas, id: &LayerId, place: usize) {
    canvas.editor_mut().edit("Reorder Layers", |edit| edit.info().layers.move_to(id, place));
}

/// The layer that is `steps` in front of the active one.
pub fn layer_beside(canvas: &StageCanvas, steps: isize) -> Option<LayerId> {
    let place = canvas.layers().place_of(&canvas.active_layer().id).checked_add_signed(steps)?;
    Some(canvas.layers().get_at(place)?.id.clone())
}

/// Moves the selection to `layer`, and so that it stays where it is seen.
pub fn move_to_layer(canvas: &mut StageCanvas, layer: LayerId) {
    if let Some(why) = canvas.layers().get(&layer).why_out_of_reach() {
        return canvas.refuse(why);
    }
    let ids = canvas.editor().selected();
    let is_terrain = |id: &Id| canvas.piece(*id).is_some_and(|it| it.abilities().takes_room);
    let mut by = -canvas.offset_of(&layer);
    if by != Vec2::ZERO && ids.iter().any(is_terrain) {
        by = Terrain::cell(Point::ZERO, by.to_point()).to_vec2();
    }
    if canvas.selection_bounds().is_some_and(|bounds| !limits::holds_rect(bounds + by)) {
        return canvas.refuse("That would be beyond the edge of the stage.");
    }
    let before = canvas.active_layer().id.clone();
    canvas.activate_layer(layer.clone());
    canvas.editor_mut().preview(|edit| {
        for id in ids {
            let Some(object) = edit.record(id) else { continue };
            object.layer = layer.clone();
            if by != Vec2::ZERO {
                object.translate(by);
            }
        }
    });
    if misplaced_terrain(canvas.editor(), true).next().is_some() {
        canvas.refuse(NO_ROOM);
        canvas.activate_layer(before);
    }
    canvas.editor_mut().commit("Move to Layer");
}

pub fn toggle_layer_mark(canvas: &mut StageCanvas, verb: &str, id: &LayerId, mark: Mark) {
    change_layer(canvas, &format!("{verb} Layer"), id, |layer| {
        let was_on = layer.is(mark);
        mark.set(&mut layer.extra, !was_on);
    });
}
