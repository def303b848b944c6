//! The panels of the prop workspace.

use super::PropWorkspace;
use crate::editor::{Panels, Property, Workspace};
use crate::model::{Id, PropInfo, Shape};
use crate::ui::{ListEvent, Row, Ui};

impl Panels for PropWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        let ids: Vec<Id> =
            self.editor.document().paint_order().into_iter().rev().map(|(id, ..)| id).collect();
        ui.panel_header("Shapes", |_| {});
        let row = |row: usize| {
            Row::new(self.name_of(ids[row])).selected(self.editor.selection.contains(&ids[row]))
        };
        if let Some(ListEvent::Select(row)) = ui.list("Shapes", ids.len()).show(row) {
            self.editor.selection = [ids[row]].into();
        }
    }

    fn inspector(&mut self, ui: &mut Ui) {
        if self.editor.selection.is_empty() {
            ui.inspector("Prop", |ui| {
                ui.section("Identity", |ui| self.editor.inspect_info(ui, &prop_properties()))
            });
        } else {
            ui.inspector("Shape", |ui| {
                ui.section("Style", |ui| self.editor.inspect_selection(ui, &style_properties()))
            });
        }
    }

    fn context_menu(&self) -> Vec<&'static str> {
        vec!["Bring Forward", "Send Back", "", "Delete"]
    }
}

fn prop_properties() -> [Property<PropInfo>; 2] {
    [
        Property::text(
            "Name",
            |info: &PropInfo| Some(info.name.clone()),
            |info, name| info.name = name,
        ),
        Property::named(
            "Material",
            |info: &PropInfo| Some(info.material),
            |info, material| info.material = material,
        ),
    ]
}

fn style_properties() -> [Property<Shape>; 3] {
    [
        Property::color(
            "Fill",
            |shape: &Shape| Some(shape.style.fill.flat_color()),
            |shape, color| shape.style.fill = color.into(),
        ),
        Property::color(
            "Outline",
            |shape: &Shape| Some(shape.style.outline.flat_color()),
            |shape, color| shape.style.outline = color.into(),
        ),
        Property::number(
            "Width",
            |shape: &Shape| Some(shape.style.pen.width),
            |shape, width| shape.style.pen.width = width,
        )
        .min(0.0)
        .step(0.1),
    ]
}
