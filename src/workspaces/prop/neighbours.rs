//! The copies that lie around a prop when it is a finish, to show how its sides meet.

use std::path::Path;

use super::canvas::PropCanvas;
use crate::editor::Editing;
use crate::graph::{Ink, paint_neighbours};
use crate::motifs::{FINISH_FOLDER, tile_box};
use crate::paint::Painter;

/// Whether the prop in `file` starts with its neighbours shown.
pub fn suit(file: &Path) -> bool {
    file.parent().is_some_and(|folder| folder.ends_with(FINISH_FOLDER))
}

/// Paints a tile's neighbours from the canvas's own nodes, so they follow every drag. The painter
/// is in the prop's coordinates.
pub fn paint(canvas: &PropCanvas, painter: &mut Painter) {
    let Some(tile) = tile_box(canvas.prop()) else { return };
    paint_neighbours(painter, tile, |painter| {
        for layer in canvas.editor().graph().layers() {
            if let Some(nodes) = layer.gather(painter, 1.0, |_| true) {
                nodes.paint(painter, Ink::Paint, |_, _| false);
            }
        }
    });
}
