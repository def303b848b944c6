//! The inspector: the selection, else the tool in hand, else the stage itself.

mod properties;
mod selected;

use super::art::asset_name;
use super::brush::Paint;
use super::library::Shelf;
use super::tool::tint_after;
use super::{StageWorkspace, Tool, looks};
use crate::editor::Arrange;
use crate::motifs::{Sky, TerrainKind};
use crate::ui::{Edit, Icon, Ui};

pub(super) fn pieces(count: usize) -> String {
    if count == 1 { "1 piece".to_owned() } else { format!("{count} pieces") }
}

fn set<T>(setting: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *setting = value;
    }
}

impl StageWorkspace {
    pub(super) fn inspector_view(&mut self, ui: &mut Ui) {
        if self.has_selection() {
            let key = (self.only_selected(), self.editor.is_pending());
            ui.scope(key, |ui| self.inspect_selected(ui));
        } else if self.tool == Tool::Direct {
            self.inspect_route(ui);
        } else if self.tool.picks() {
            ui.inspector("Stage", |ui| self.inspect_stage(ui));
        } else {
            ui.scope(self.tool.label(), |ui| self.inspect_tool(ui));
        }
    }

    pub(super) fn set_sky(&mut self, sky: Sky) {
        self.editor.edit("Set Sky", |edit| edit.info().sky = sky);
    }

    fn inspect_stage(&mut self, ui: &mut Ui) {
        ui.padded(|ui| self.editor.inspect_info(ui, &[properties::stage_name()]));
        ui.section("Sky", |ui| {
            looks::sky(ui, self.editor.document().info.sky)
                .into_iter()
                .for_each(|sky| self.set_sky(sky));
        });
        ui.section("Build", |ui| {
            for (label, icon, tool) in [
                ("Draw a wall", Icon::BrickWall, Tool::Wall),
                ("Cut a window or door", Icon::Eraser, Tool::EraseWall),
                ("Paint ground", Icon::Shovel, Tool::Terrain(TerrainKind::Ground)),
                ("Edit placed scenery", Icon::Trees, Tool::EditScenery),
            ] {
                self.command_button(ui, label, icon, tool.action(), self.tool != tool);
            }
            ui.paragraph("To furnish it, pick a card in the library or drag one in.");
        });
    }

    fn inspect_tool(&mut self, ui: &mut Ui) {
        let title = match (self.tool, &self.paint) {
            (Tool::Brush, Some(paint)) => asset_name(&paint.reference, "", self.library()),
            (tool, _) => tool.label(),
        };
        let title = title.to_owned();
        ui.inspector(&title, |ui| {
            ui.padded(|ui| ui.paragraph(self.tool_description()));
            self.tool_settings(ui);
        });
    }

    fn tool_description(&self) -> &'static str {
        match (self.tool, self.paint.as_ref().map(|paint| paint.shelf)) {
            (Tool::Brush, Some(Shelf::Scenery)) => {
                "Scenery is only a picture: nothing bumps into it."
            }
            (Tool::Brush, Some(Shelf::Props)) => "A prop takes part in play.",
            (Tool::Stickman, _) => "A stickman walks on the ground and pushes props about.",
            (Tool::Wall, _) => "Walls stand behind everything else, and stop nobody.",
            (Tool::EraseWall, _) => "The sky shows through the hole. Only walls are cut.",
            (Tool::Terrain(TerrainKind::Ground), _) => {
                "Ground can be walked on. To restyle old ground, select it."
            }
            (Tool::Terrain(_), _) => {
                "It can be walked on, and takes the room of one block of ground."
            }
            (Tool::BackgroundGround, _) => {
                "Land between the sky and the walls. Nobody can stand on it."
            }
            _ => "Pick a card in the library, then click on the stage.",
        }
    }

    fn tool_settings(&mut self, ui: &mut Ui) {
        let new = &mut self.new_looks;
        match (self.tool, &self.paint) {
            (Tool::Brush, Some(Paint { shelf: Shelf::Scenery, .. })) => {
                let depth = ui.section("Depth", |ui| looks::depth(ui, Some(new.depth)));
                set(&mut new.depth, depth.flatten());
            }
            (Tool::Brush, Some(Paint { shelf: Shelf::Props, .. })) => {
                let role = ui.section("Role", |ui| looks::role(ui, Some(new.role)));
                let order =
                    ui.section("Draw order", |ui| looks::draw_order(ui, Some(new.draw_order)));
                set(&mut new.role, role.flatten());
                set(&mut new.draw_order, order.flatten());
            }
            (Tool::Wall, _) => drop(ui.section("New wall look", |ui| {
                if let Some(finish) = self.wall_cards.choose(ui, Some(new.wall), Some(new.tint)) {
                    (new.wall, new.tint) = (finish, tint_after(new.tint, new.wall, finish));
                }
                let edit = looks::tint_picker(ui, new.tint);
                set(&mut new.tint, edit.and_then(Edit::value));
            })),
            (Tool::Terrain(TerrainKind::Ground) | Tool::BackgroundGround, _) => {
                let finish = if self.tool == Tool::BackgroundGround {
                    &mut new.background
                } else {
                    &mut new.ground
                };
                let chosen = ui.section("New ground look", |ui| looks::ground(ui, Some(*finish)));
                set(finish, chosen.flatten());
            }
            (Tool::Terrain(_), _) => {
                let sides = |ui: &mut Ui| {
                    ui.choice("Rises", ["Left", "Right"], usize::from(!new.rises_left))
                };
                let side = ui.section("Rises to the", sides);
                set(&mut new.rises_left, side.flatten().map(|side| side == 0));
            }
            _ => {}
        }
    }
}
