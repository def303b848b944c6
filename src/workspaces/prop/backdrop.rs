//! What lies behind the prop: the canvas colour, the reference image, the grid and its neighbours.

use super::canvas::PropCanvas;
use super::{neighbours, pose_overlay};
use crate::editor::Editing;
use crate::editor::paths::PathCanvas;
use crate::paint::{Color, Painter};
use crate::workspaces::legibility::paint_edges;

const LIGHT_GRID: Color = Color::rgba(0x00000030);
/// Tints the canvas of the Animate mode, where dark outlines get no edge to show them by.
const STUDIO: Color = Color::rgb(0x8493B3);

pub fn paint(canvas: &PropCanvas, painter: &mut Painter) {
    let (camera, background) = (&canvas.editor().camera, canvas.background());
    let background = background.mixed(STUDIO, if canvas.is_animating() { 0.4 } else { 0.0 });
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
    if canvas.is_animating() {
        let mut painter = painter.transformed(camera.view().transform());
        pose_overlay::paint_floor(canvas, &mut painter);
        return pose_overlay::paint_onion_skins(canvas, &mut painter);
    }
    if canvas.options().shows_neighbours {
        neighbours::paint(canvas, &mut painter.transformed(camera.view().transform()));
    }
    if !canvas.options().is_wireframe {
        let mut painter = painter.transformed(camera.view().transform());
        paint_edges(&mut painter, canvas.prop(), background, camera.pixel());
    }
}
