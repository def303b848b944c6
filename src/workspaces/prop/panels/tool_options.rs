//! The inspector's section for the tool in use.

use super::aids::symmetry_row;
use crate::editor::IS_PENDING;
use crate::editor::paths::{PathCanvas, Primitive, breaks_handles_switch, knife_rows, pencil_rows};
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

pub fn tool_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    match canvas.tool() {
        ToolKind::Draw(primitive) => ui.section("Draw", |ui| shape_options(ui, canvas, primitive)),
        ToolKind::Pen => ui.section("Pen", |ui| {
            breaks_handles_switch(ui, canvas);
            ui.disabled_by(canvas.paths().is_drawing().then_some(IS_PENDING), |ui| {
                symmetry_row(ui, canvas)
            });
        }),
        ToolKind::Pencil => ui.section("Pencil", |ui| {
            pencil_rows(ui, canvas);
            symmetry_row(ui, canvas);
        }),
        ToolKind::Knife => ui.section("Knife", |ui| {
            knife_rows(ui, canvas);
            symmetry_row(ui, canvas);
        }),
        ToolKind::Gradient | ToolKind::Eyedropper => ui.section("Applies to", |ui| {
            let outline = &mut canvas.options_mut().paints_outline;
            *outline ^=
                ui.choice("Applies to", ["Fill", "Outline"], usize::from(*outline)).is_some();
        }),
        _ => None,
    };
}

fn shape_options(ui: &mut Ui, canvas: &mut PropCanvas, primitive: Primitive) {
    if let Some(other) = ui.property("Shape", |ui| ui.dropdown_of("Shape", Some(primitive))) {
        canvas.use_tool(ToolKind::Draw(other));
    }
    if matches!(primitive, Primitive::Polygon | Primitive::Star) {
        let corners = &mut canvas.paths_mut().options_mut().corners;
        let edit = ui.property("Corners", |ui| {
            ui.number("Corners", *corners as f64).range(3.0..=256.0).whole().show()
        });
        if let Some(count) = edit.and_then(|edit| edit.value()) {
            *corners = count as usize;
        }
    }
    if primitive.fills_a_box() {
        center_switch(ui, canvas, "From the centre");
    }
    symmetry_row(ui, canvas);
}

pub fn center_switch(ui: &mut Ui, canvas: &mut PropCanvas, label: &str) {
    let options = canvas.paths_mut().options_mut();
    if let Some(on) = ui.toggle(label, options.from_center) {
        options.from_center = on;
    }
}
