//! The bar at the foot of the canvas, which says what the pointer does now, and "Pieces here".

use super::art::asset_name;
use super::inspector::pieces;
use super::transform::{SIZE_STEP, Together};
use super::{StageWorkspace, Tool};
use crate::editor::{Action, Workspace};
use crate::motifs::TerrainKind;
use crate::ui::{Icon, Key, Shortcut, Ui};

impl StageWorkspace {
    pub(super) fn capture_bar(&mut self, ui: &mut Ui) {
        match self.tool {
            _ if self.editor.is_pending() => self.together_bar(ui),
            Tool::Direct => self.direct_bar(ui),
            tool if !tool.picks() => self.tool_bar(ui),
            _ if self.is_pressed && self.editor.has_draft() => {
                if ui.capture_bar("Let go to keep it", |ui| {
                    ui.button("Cancel").icon(Icon::X).clicked()
                }) {
                    self.run(Action::CancelChanges);
                }
            }
            Tool::EditScenery => ui.capture_bar("Editing scenery", |ui| {
                self.pieces_button(ui);
                if ui.button("Done editing").primary().clicked() {
                    self.run(Action::SelectTool);
                }
            }),
            _ => self.select_bar(ui),
        }
    }

    fn select_bar(&mut self, ui: &mut Ui) {
        if let Some(id) = self.picks.offered.filter(|id| self.object(*id).is_some()) {
            ui.capture_bar(&format!("{} is scenery", self.name_of(id)), |ui| {
                if ui.button("Edit it").icon(Icon::Trees).primary().clicked() {
                    self.select([id]);
                }
                if ui.icon_button(Icon::X, "Not now").clicked() {
                    self.picks.offered = None;
                }
            });
        } else if let count @ 2.. = self.pieces_here().len() {
            ui.capture_bar(&format!("{} overlap", pieces(count)), |ui| self.pieces_button(ui));
        }
    }

    fn together_bar(&mut self, ui: &mut Ui) {
        let count = pieces(self.editor.selection.len());
        let prompt = match self.together {
            Together::Move => format!("Drag to move {count}"),
            Together::Resize => format!("Drag a corner to resize {count}"),
        };
        ui.capture_bar(&prompt, |ui| {
            let steps = [
                (Action::Smaller, Icon::Minimize2, 1.0 / SIZE_STEP),
                (Action::Bigger, Icon::Maximize2, SIZE_STEP),
            ];
            for (action, icon, factor) in steps {
                if self.together == Together::Resize
                    && ui
                        .icon_button(icon, action.label())
                        .enabled(self.can_step_size(factor))
                        .clicked()
                {
                    self.run(action);
                }
            }
            if ui.button("Keep changes").primary().shortcut(Shortcut::key(Key::Enter)).clicked() {
                self.run(Action::KeepChanges);
            }
            if ui.button("Cancel").clicked() {
                self.run(Action::CancelChanges);
            }
        });
    }

    fn tool_bar(&mut self, ui: &mut Ui) {
        let prompt = match (self.tool, &self.paint) {
            (Tool::Brush, Some(paint)) => {
                &format!("Click to place {}", asset_name(&paint.reference, "", self.library()))
            }
            (Tool::Stickman, _) => "Click to place a stickman",
            (Tool::Wall, _) => "Drag to draw a wall",
            (Tool::EraseWall, _) => "Drag to cut a hole in walls",
            (Tool::Terrain(TerrainKind::Ground), _) => "Drag to paint ground",
            (Tool::Terrain(TerrainKind::Ramp), _) => "Click to place a ramp",
            (Tool::Terrain(TerrainKind::Step), _) => "Click to place a step",
            (Tool::BackgroundGround, _) => "Drag to draw background ground",
            _ => "Pick a card in the library",
        };
        // Leaving never takes back what was placed, so it is only called Cancel until then.
        let leaves = ui.capture_bar(prompt, |ui| match self.tool_was_used {
            true => ui.button("Done").primary().clicked(),
            false => ui.button("Cancel").clicked(),
        });
        if leaves {
            self.run(Action::SelectTool);
        }
    }

    fn pieces_button(&mut self, ui: &mut Ui) {
        if self.pieces_here().len() > 1 {
            ui.button("Pieces here").icon(Icon::Layers).menu(|ui| self.piece_items(ui));
        }
    }

    /// The same items where the pointer is, for the command.
    pub(super) fn pieces_menu(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.picks.wants_menu) {
            ui.open_context_menu(Action::PiecesHere.label());
        }
        ui.context_menu(Action::PiecesHere.label(), |ui| self.piece_items(ui));
    }

    fn piece_items(&mut self, ui: &mut Ui) {
        for id in self.pieces_here() {
            let is_selected = self.editor.selection.contains(&id);
            if !ui.item(&self.name_of(id)).checked(is_selected).clicked() {
                continue;
            }
            if !ui.modifiers().shift {
                self.choose_by_name(id);
            } else if !self.editor.selection.remove(&id) {
                self.editor.selection.insert(id);
            }
        }
    }
}
