//! The inspector's sections for selected land, and for the tools that make it.

use crate::document::Named;
use crate::editor::common;
use crate::editor::paths::booleans::icon_of;
use crate::editor::{Action, Editing};
use crate::prop::Boolean;
use crate::stage::{Collision, Look, Piece, Settings};
use crate::ui::{Icon, Layout, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks::{self, LookCards};
use crate::workspaces::stage::operations::selection::edit_each;
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::widgets::command_button;

/// `collision` is `None` if the pieces differ in it.
pub fn land_rows(
    ui: &mut Ui,
    canvas: &mut StageCanvas,
    cards: &mut LookCards,
    collision: Option<Collision>,
) {
    let pieces = canvas.editor().selection.iter().filter_map(|id| canvas.piece(*id));
    let chosen = common(pieces.filter_map(|piece| match piece.resolve().look {
        Look::Land { style, .. } => Some(style.cloned()),
        _ => None,
    }));
    if let Some(style) = cards.land(ui, chosen.flatten().as_ref()) {
        edit_each(canvas, "Set Land Style", |piece| {
            if let Piece::Land(land) = piece {
                land.style.clone_from(&style);
            }
        });
    }
    if let collision @ Some(_) = collision_row(ui, canvas, collision) {
        let settings = Settings { collision, ..Settings::default() };
        edit_each(canvas, "Set Collision", |piece| piece.apply(settings.clone()));
    }
    reshaping_buttons(ui, canvas);
}

/// The buttons that reshape selected pieces which have paths.
pub fn reshaping_buttons(ui: &mut Ui, canvas: &mut StageCanvas) {
    if canvas.tool() != ToolKind::Vertices {
        command_button(ui, canvas, "Edit the vertices", Icon::SplinePointer, Action::VertexTool);
    }
    if canvas.summary().paths > 1 {
        ui.group(Layout::wrap().gap(4.0), |ui| {
            for &boolean in Boolean::ALL {
                if ui.icon_button(icon_of(boolean), boolean.label()).clicked() {
                    canvas.editor_mut().run(Action::Boolean(boolean));
                }
            }
        });
    }
}

fn collision_row(
    ui: &mut Ui,
    canvas: &StageCanvas,
    chosen: Option<Collision>,
) -> Option<Collision> {
    if canvas.active_layer().takes_part_in_play() {
        return looks::collision(ui, chosen);
    }
    ui.paragraph("Its layer has parallax, so nothing collides with it.");
    None
}

pub fn carving_switch(ui: &mut Ui, canvas: &mut StageCanvas) {
    let carves = &mut canvas.defaults_mut().carves;
    if let Some(place) = ui.choice("Add or carve", ["Add", "Carve"], usize::from(*carves)) {
        *carves = place == 1;
    }
}

pub fn new_land_rows(ui: &mut Ui, canvas: &mut StageCanvas, cards: &mut LookCards) {
    if let Some(style) = cards.land(ui, Some(&canvas.defaults().land_style)) {
        canvas.defaults_mut().land_style = style;
    }
    if let Some(collision) = collision_row(ui, canvas, Some(canvas.defaults().collision)) {
        canvas.defaults_mut().collision = collision;
    }
}
