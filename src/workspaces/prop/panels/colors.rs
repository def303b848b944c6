//! The inspector's list of the prop's colours, each of which can be replaced or selected by.

use super::palette::unused_swatch_name;
use crate::editor::Editing;
use crate::paint::Tint;
use crate::prop::ColorUse;
use crate::ui::{Align, Icon, Layout, Tone, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::colors::{add_swatch, recolor_shapes, select_shapes};
use crate::workspaces::tint_field::{Tints, listed, more_button};

pub fn colors_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.folded_section("Colours in this prop", |ui| {
        let colors = canvas.colors();
        if colors.is_empty() {
            ui.paragraph("Draw something, and its colours are listed here.");
        }
        ui.disabled_by(canvas.editor().why_busy(), |ui| {
            let count = listed(colors.len(), canvas.options().more_colors);
            for (index, used) in colors[..count].iter().enumerate() {
                // A row is named by its place, so that its picker stays open as the colour changes.
                ui.row(|ui| color_row(ui, canvas, &format!("Colour {}", index + 1), used));
            }
        });
        more_button(ui, colors.len(), &mut canvas.options_mut().more_colors);
    });
}

fn color_row(ui: &mut Ui, canvas: &mut PropCanvas, name: &str, used: &ColorUse) {
    let ColorUse { tint: old, shapes, place } = used;
    // The list stays as it was during a drag, so the colour is read from a shape.
    let shown = canvas.shape(shapes[0]).and_then(|shape| shape.style.tints().nth(*place));
    let Some(tints) = Tints::of(shown, canvas.palette()) else { return };
    let (edit, is_linked) = (tints.field(ui, name), tints.is_linked());
    if let Some(edit) = edit {
        canvas.editor_mut().apply("Replace Colour", edit, |edit, change| {
            let new = change.applied_to(old.color());
            recolor_shapes(edit, shapes, |it: &Tint| (it == old).then(|| new.clone()));
        });
    }
    let (count, select) = (shapes.len().to_string(), format!("Select shapes with {name}"));
    ui.text(&count)
        .tone(Tone::Secondary)
        .layout(Layout::row().min_width(24.0).justify(Align::End))
        .show();
    if ui.icon_button(Icon::SquareDashedMousePointer, &select).clicked() {
        select_shapes(canvas, shapes);
    }
    let makes_swatch = ui.disabled_by(is_linked.then_some("It is a swatch already."), |ui| {
        ui.icon_button(Icon::Link, &format!("Make a swatch of {name}")).clicked()
    });
    if makes_swatch {
        add_swatch(canvas, unused_swatch_name(canvas.palette()), old, shapes);
    }
}
