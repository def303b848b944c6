//! What is in view, and moving the view to a record or a problem.

use kurbo::Rect;

use super::canvas::WorldCanvas;
use super::looks::is_detailed;
use super::tiles::{TILE, rect_of};
use crate::document::{Framing, Id};
use crate::editor::{Arrange, Editing};
use crate::world::{Problem, Subject, Tile};

/// The records in view, in an order that does not change from frame to frame. There are none while
/// the view is too far out to show detail.
pub fn in_view(canvas: &WorldCanvas) -> Vec<Id> {
    if !is_detailed(canvas.editor().camera.pixel()) {
        return Vec::new();
    }
    let found = canvas.editor().graph().touching(canvas.editor().camera.visible());
    let mut ids: Vec<Id> = found.map(|(id, _)| id).collect();
    ids.sort_unstable();
    ids
}

/// Shows a record's layer, unless it can be picked from this one, and pans to it if need be.
pub fn reveal(canvas: &mut WorldCanvas, id: Id) {
    let (layer, tile) = canvas.index().place_of(id);
    if let Some(layer) = layer.filter(|_| !canvas.can_pick(id)).cloned() {
        canvas.show_layer(layer);
    }
    if let Some(bounds) = canvas.bounds_of(id).or(tile.map(rect_of)) {
        bring_into_view(canvas, bounds);
    }
}

pub fn bring_into_view(canvas: &mut WorldCanvas, bounds: Rect) {
    let camera = &mut canvas.editor_mut().camera;
    if !camera.visible().contains(bounds.center()) {
        camera.set_framing(Framing { center: bounds.center(), ..camera.framing() });
    }
}

/// Selects and shows the record that has this id in the file.
pub fn go_to_record(canvas: &mut WorldCanvas, file_id: &str) {
    let found =
        canvas.editor().document().records.iter().find(|(_, it)| **it.file_id() == *file_id);
    if let Some((id, _)) = found {
        reveal(canvas, id);
        canvas.editor_mut().selection = [id].into();
    }
}

pub fn go_to_problem(canvas: &mut WorldCanvas, problem: &Problem) {
    canvas.editor_mut().selection.clear();
    if let Some(layer) = &problem.layer {
        canvas.show_layer(layer.clone());
    }
    if let Subject::Record(id) = problem.subject {
        canvas.editor_mut().selection.insert(id);
    }
    if let Some(tile) = problem.tile {
        look_at(canvas, tile);
    }
}

/// Centres the view on a tile, near enough to see its endpoints.
fn look_at(canvas: &mut WorldCanvas, tile: Tile) {
    let camera = &mut canvas.editor_mut().camera;
    let zoom = if is_detailed(2.0 * camera.pixel()) { camera.framing().zoom } else { 96.0 / TILE };
    camera.set_framing(Framing { center: rect_of(tile).center(), zoom });
}
