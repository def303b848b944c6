//! The inspector of the game's view.

use crate::editor::{Action, Editing};
use crate::stage::GameView;
use crate::ui::{Icon, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::game_view::{
    game_view, set, set_limited, use_present_view,
};
use crate::workspaces::stage::widgets::command_button;

/// The way to it from the stage's own inspector.
pub fn section(ui: &mut Ui, canvas: &mut StageCanvas) {
    ui.folded_section("Game view", |ui| {
        let (label, about) = match game_view(canvas) {
            Some(_) => ("Change the frame", "Play and exports start at the frame on the canvas."),
            None => ("Set a frame", "Until it has one, a game starts at the view you saved with."),
        };
        command_button(ui, canvas, label, Icon::Video, Action::EditGameView);
        ui.paragraph(about);
    });
}

pub fn inspect(ui: &mut Ui, canvas: &mut StageCanvas) {
    ui.padded(|ui| {
        ui.paragraph("What a screen of 1920 × 1080 shows when the game starts.");
        if ui.button("Frame what I see").icon(Icon::Scan).wide().clicked() {
            use_present_view(canvas);
        }
        let Some(view) = game_view(canvas) else { return };
        let rows = GameView::properties();
        let (of_frame, of_limits) = rows.split_at(2);
        let show = |ui: &mut Ui, canvas: &mut StageCanvas, rows| {
            canvas.editor_mut().inspect_derived(
                ui,
                rows,
                |stage| stage.info.game_view,
                |edit, view| edit.info().game_view = Some(view),
            );
        };
        show(ui, canvas, of_frame);
        if let Some(is_limited) = ui.toggle("Keep the view within limits", view.limits.is_some()) {
            set_limited(canvas, is_limited);
        }
        show(ui, canvas, of_limits);
        if ui.button("Remove the frame").icon(Icon::X).wide().clicked() {
            set(canvas, "Remove Game View", None);
            canvas.cancel_all();
        }
    });
}
