//! The panels of the stage workspace.

use super::StageWorkspace;
use crate::editor::{Panels, Property};
use crate::model::{Object, StageInfo};
use crate::ui::Ui;

impl Panels for StageWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        ui.panel_header("Library", |_| {});
    }

    fn inspector(&mut self, ui: &mut Ui) {
        if self.editor.selection.is_empty() {
            ui.inspector("Stage", |ui| {
                ui.section("Stage", |ui| self.editor.inspect_info(ui, &stage_properties()))
            });
        } else {
            ui.inspector("Selection", |ui| {
                ui.section("Place", |ui| self.editor.inspect_selection(ui, &[position()]))
            });
        }
    }

    fn context_menu(&self) -> Vec<&'static str> {
        vec!["Bring Forward", "Send Back", "", "Delete"]
    }
}

fn stage_properties() -> [Property<StageInfo>; 2] {
    [
        Property::text(
            "Name",
            |info: &StageInfo| Some(info.name.clone()),
            |info, name| info.name = name,
        ),
        Property::named("Sky", |info: &StageInfo| Some(info.sky), |info, sky| info.sky = sky),
    ]
}

fn position() -> Property<Object> {
    let x = Property::number(
        "X",
        |it: &Object| Some(it.piece.position()?.x),
        |it, x| it.piece.position_mut().into_iter().for_each(|at| at.x = x),
    );
    let y = Property::number(
        "Y",
        |it: &Object| Some(it.piece.position()?.y),
        |it, y| it.piece.position_mut().into_iter().for_each(|at| at.y = y),
    );
    Property::row("Position", [x, y])
}
