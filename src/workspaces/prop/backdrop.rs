//! What lies behind the prop: the canvas colour, the reference image, the grid and its neighbours.

use super::canvas::PropCanvas;
use super::neighbours;
use crate::editor::Editing;
use crate::editor::paths::PathCanvas;
use crate::paint::{Color, Painter};
use crate::workspaces::legibility::paint_edges;

const LIGHT_GRID: Color = Color::rgba(0x00000030);

pub fn paint(canvas: &PropCanvas, painter: &mut Painter) {
    let (camera, background) = (&canvas.editor().camera, canvas.background());
    if canvas.game_view().is_on() {
        return canvas.game_view().paint_sky(painter, camera);
    }
    painter.rect(painter.window(), background);
    if let Some(reference) = &canvas.info().aids.reference {
        canvas.reference().paint(
            &mut painter.transformed(camera.view().transform()),
            reference,
            background,
        );
    }
    if canvas.info().editor.grid {
        let color = if canvas.options().is_light { LIGHT_GRID } else { canvas.theme().grid_color };
        canvas.grid().paint(painter, camera, color);
    }
    if canvas.options().shows_neighbours {
        neighbours::paint(canvas, &mut painter.transformed(camera.view().transform()));
    }
    if !canvas.options().is_wireframe {
        let mut painter = painter.transformed(camera.view().transform());
        paint_edges(&mut painter, canvas.prop(), background, camera.pixel());
    }
}
