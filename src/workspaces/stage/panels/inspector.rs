//! The inspector: the selection, else the tool in use, else the stage itself.

use std::path::Path;

use super::colors::ColorsSection;
use super::land::{carving_switch, new_land_rows};
use super::route::inspect_route;
use super::selection::inspect_selected;
use super::{doors, game_view, layers, sky};
use crate::editor::{Arrange, Editing, Jobs, Request};
use crate::prop::Palette;
use crate::property::Property;
use crate::stage::StageInfo;
use crate::ui::{Icon, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks::{LookCards, LookRequest};
use crate::workspaces::stage::operations::finishes::ask_for_finish;
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::tools::{ToolRow, row_of};
use crate::workspaces::stage::widgets::command_button;
use crate::workspaces::types::{Owner, rules_section, tags_row, type_section};

pub struct Inspector {
    look_cards: LookCards,
    colors: ColorsSection,
}

impl Inspector {
    pub fn new(canvas: &StageCanvas, jobs: &Jobs) -> Self {
        Self {
            look_cards: LookCards::new(canvas.library(), jobs),
            colors: ColorsSection::default(),
        }
    }

    /// The folders whose files the inspector has cards for.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.look_cards.folders()
    }

    pub fn file_changed(&mut self, file: &Path) {
        self.look_cards.file_changed(file);
        if file.ends_with(Palette::FILE_NAME) {
            self.colors.forget_palette();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        // What the land tools have just made is selected, but their own settings matter more.
        if canvas.has_selection() && !canvas.tool().makes_land() {
            let key = (canvas.only_selected(), canvas.editor().is_pending());
            ui.scope(key, |ui| {
                inspect_selected(ui, canvas, &mut self.look_cards, &mut self.colors)
            });
        } else if canvas.tool() == ToolKind::Direct {
            inspect_route(ui, canvas);
        } else if canvas.tool() == ToolKind::GameView {
            ui.inspector("Game view", |ui| game_view::inspect(ui, canvas));
        } else if canvas.tool() == ToolKind::Sky {
            ui.inspector("Sky", |ui| sky::sections(ui, canvas));
        } else if canvas.tool().picks() {
            ui.inspector("Stage", |ui| inspect_stage(ui, canvas));
        } else {
            ui.scope(row_of(canvas.tool()).action.label(), |ui| self.inspect_tool(ui, canvas));
        }
        match self.look_cards.take_request() {
            Some(LookRequest::ChooseFinish(folder)) => ask_for_finish(canvas, &folder),
            Some(LookRequest::Open(reference)) => {
                let library = canvas.library();
                let file = library.project().resolve(&reference, library.stage_file());
                canvas.editor_mut().requests.push(Request::Open(file));
            }
            None => {}
        }
    }

    fn inspect_tool(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        let ToolRow { tool, action, .. } = row_of(canvas.tool());
        let title = tool.title(canvas);
        ui.inspector(title.as_deref().unwrap_or(action.label()), |ui| {
            let makes_land = canvas.tool().makes_land();
            ui.padded(|ui| {
                ui.paragraph(tool.description(canvas));
                if makes_land {
                    carving_switch(ui, canvas);
                }
                tool.options(ui, canvas);
            });
            layers::for_tool(ui, canvas);
            if makes_land && !canvas.defaults().carves {
                ui.section("New land", |ui| new_land_rows(ui, canvas, &mut self.look_cards));
            }
            tool.settings(ui, canvas.defaults_mut(), &mut self.look_cards);
        });
    }
}

fn inspect_stage(ui: &mut Ui, canvas: &mut StageCanvas) {
    ui.padded(|ui| canvas.editor_mut().inspect_info(ui, &[stage_name()]));
    doors::for_stage(ui, canvas);
    layers::settings(ui, canvas);
    sky::sections(ui, canvas);
    ui.section("Build", |ui| {
        for (label, icon, tool) in [
            ("Draw a wall", Icon::BrickWall, ToolKind::Wall),
            ("Cut a window or door", Icon::Eraser, ToolKind::EraseWall),
            ("Paint ground", Icon::Shovel, ToolKind::Ground),
            ("Shape land", Icon::MountainSnow, ToolKind::LandBrush),
            ("Edit placed scenery", Icon::Trees, ToolKind::EditScenery),
        ] {
            let why_not = (canvas.tool() == tool).then_some("That tool is in use already.");
            ui.disabled_by(why_not, |ui| {
                command_button(ui, canvas, label, icon, row_of(tool).action)
            });
        }
        ui.paragraph("To furnish it, pick a card in the library or drag one in.");
    });
    game_view::section(ui, canvas);
    type_section(ui, canvas, "Tags and type", &[Owner::Document], &[tags_row()]);
    rules_section(ui, canvas, &[Owner::Document]);
}

fn stage_name() -> Property<StageInfo> {
    Property::text(
        "Name",
        |info: &StageInfo| Some(info.name.clone()),
        |info, name| info.name = name,
    )
}
