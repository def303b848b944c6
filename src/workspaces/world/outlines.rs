//! Outlines around what is selected or under the pointer.

use super::canvas::WorldCanvas;
use super::marks::{paint_ring, paint_tiles};
use super::tiles::tile_at;
use crate::document::Id;
use crate::editor::{Arrange, Editing, Overlay};
use crate::geometry::touches;
use crate::paint::Color;

/// With more selected records than this, outlines would hide what they mark.
const MOST_OUTLINED: usize = 400;

pub fn paint_selection(canvas: &WorldCanvas, overlay: &mut Overlay) {
    let selection = &canvas.editor().selection;
    if selection.len() <= MOST_OUTLINED {
        for id in selection {
            paint_outline(canvas, overlay, *id, Color::WHITE);
        }
    } else if let Some(bounds) = canvas.selection_bounds() {
        overlay.area(bounds, Overlay::SELECTED);
    }
}

/// Marks the tile under the pointer.
pub fn paint_hovered_tile(canvas: &WorldCanvas, overlay: &mut Overlay) {
    if let Some(pointer) = canvas.pointer() {
        paint_tiles(overlay, &[tile_at(pointer.at)], Overlay::HOVERED);
    }
}

/// Outlines the record under the pointer, unless it is selected.
pub fn paint_hovered(canvas: &WorldCanvas, overlay: &mut Overlay, hovered: Option<Id>) {
    if let Some(id) = hovered.filter(|id| !canvas.editor().selection.contains(id)) {
        paint_outline(canvas, overlay, id, Overlay::HOVERED.faded(0.6));
    }
}

fn paint_outline(canvas: &WorldCanvas, overlay: &mut Overlay, id: Id, color: Color) {
    let (art, world) = (canvas.editor().art(), canvas.editor().document());
    let width = 2.5 * overlay.camera.pixel();
    if canvas.bounds_of(id).is_none_or(|bounds| !touches(bounds, overlay.camera.visible())) {
        return;
    }
    if let Some(footprint) = art.footprint(id) {
        overlay.document().stroke_shape(footprint.outline(), width, color);
    } else if let Some(endpoint) = art.endpoint(world, id) {
        paint_ring(overlay, &endpoint, color);
    } else if let Some(connection) = art.connection(world, id) {
        overlay.document().stroke_shape(&connection.curve, 1.4 * width, color);
        for end in canvas.index().ends_of(id).into_iter().flatten() {
            paint_endpoint(canvas, overlay, end);
        }
    }
}

/// Draws an endpoint again, on top of a line that the overlay has drawn to it.
pub fn paint_endpoint(canvas: &WorldCanvas, overlay: &mut Overlay, id: Id) {
    let ratio = overlay.stamps.scale();
    if let Some(node) = canvas.editor().graph().node(id) {
        node.paint(&mut overlay.document(), ratio);
    }
}
