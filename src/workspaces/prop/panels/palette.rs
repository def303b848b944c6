//! The inspector's section for the project's palette.

use crate::editor::Editing;
use crate::paint::Color;
use crate::ui::{Icon, ListEvent, Row, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::gradients::paint_of_mut;
use crate::workspaces::prop::edits::layers::restyle;

pub fn palette_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Project palette", |ui| {
        let colors = canvas.project().palette();
        let row = |row: usize| {
            Row::new(colors[row].to_string())
                .swatch(colors[row])
                .action(Icon::PenLine, "Outline with")
                .action(Icon::X, "Remove")
        };
        match (!colors.is_empty())
            .then(|| ui.list("Project palette", colors.len()).show(row))
            .flatten()
        {
            Some(ListEvent::Select(row) | ListEvent::Activate(row)) => {
                use_color(canvas, colors[row], false)
            }
            Some(ListEvent::Action { row, action: 0 }) => use_color(canvas, colors[row], true),
            Some(ListEvent::Action { row, .. }) => {
                let color = colors[row];
                canvas.change_palette(|colors| colors.retain(|it| *it != color));
            }
            _ => {}
        }
        if ui.button("Add these colours").icon(Icon::Plus).clicked() {
            let layer = canvas.active_layer().filter(|_| canvas.editor().selection.is_empty());
            let styles =
                canvas.selected_shapes().map(|(_, it)| &it.style).chain(layer.map(|it| &it.style));
            let new: Vec<Color> =
                styles.flat_map(|it| [it.fill.flat_color(), it.outline.flat_color()]).collect();
            canvas.change_palette(|colors| {
                for color in new {
                    if color.is_visible() && !colors.contains(&color) {
                        colors.push(color);
                    }
                }
            });
        }
    });
}

fn use_color(canvas: &mut PropCanvas, color: Color, outline: bool) {
    restyle(canvas, "Set Colour", |style| *paint_of_mut(style, outline) = color.into());
}
