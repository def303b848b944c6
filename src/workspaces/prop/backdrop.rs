//! What lies behind the prop: the canvas colour, the reference image and the grid.

use super::canvas::PropCanvas;
use crate::editor::Editing;
use crate::editor::paths::PathCanvas;
use crate::geometry::Pen;
use crate::paint::{Color, Painter};

const LINE_EDGE: Color = Color::rgb(0x80858F);
const LIGHT_GRID: Color = Color::rgba(0x00000030);

pub fn paint(canvas: &PropCanvas, painter: &mut Painter) {
    let (camera, background) = (&canvas.editor().camera, canvas.background());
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
    paint_hidden_lines(canvas, painter);
}

/// Puts a pale edge behind lines of nearly the canvas's colour, as the usual outline is.
fn paint_hidden_lines(canvas: &PropCanvas, painter: &mut Painter) {
    /// Past this many shapes or nodes it would slow every frame.
    const MOST: usize = 300;
    let (camera, background) = (&canvas.editor().camera, canvas.background());
    let blends_in = |color: Color| {
        color
            .r
            .abs_diff(background.r)
            .max(color.g.abs_diff(background.g))
            .max(color.b.abs_diff(background.b))
            < 32
    };
    let mut painter = painter.transformed(camera.view().transform());
    for (_, shape) in canvas
        .prop()
        .shapes
        .iter()
        .take(MOST)
        .filter(|(id, _)| canvas.editor().graph().node(*id).is_some())
    {
        let style = &shape.style;
        if !shape.has_fill()
            && blends_in(style.outline.flat_color())
            && shape.geometry.as_path().node_count() <= MOST
        {
            let pen = Pen { width: style.pen.width + 2.0 * camera.pixel(), ..style.pen.clone() };
            painter.stroke_with(
                shape.geometry.to_bez_path(painter.tolerance()),
                &pen,
                &LINE_EDGE.into(),
            );
        }
    }
}
