//! The panels of the prop workspace.

mod aids;
mod game;
mod geometry;
mod side;
mod style;

use std::time::Duration;

use super::tools::Tool;
use super::{PropWorkspace, commands};
use crate::editor::{Action, Clip, Panels, Request, Workspace};
use crate::prop::Prop;
use crate::ui::{Icon, Layout, Ui};

/// The room that a list leaves above and below its rows.
const LIST_ENDS: f64 = 8.0;

impl PropWorkspace {
    /// A row of icon buttons for commands.
    fn command_icons(&mut self, ui: &mut Ui, actions: &[Action]) {
        ui.group(Layout::wrap().gap(0.0), |ui| {
            actions.iter().for_each(|it| self.command_icon(ui, *it))
        });
    }

    fn command_icon(&mut self, ui: &mut Ui, action: Action) {
        let Some(command) = commands::named(action) else { return };
        let (info, state) = (&command.info, command.state(self));
        let button = ui
            .icon_button(info.icon.unwrap_or(Icon::Circle), action.label())
            .shortcut(info.shortcuts.first().copied());
        let button = if let Some(on) = state.checked { button.selected(on) } else { button };
        if button.enabled(state.enabled).clicked() {
            self.editor.requests.push(Request::Run(action));
        }
    }

    fn command_button(&mut self, ui: &mut Ui, action: Action, why_not: &str) {
        let enabled = commands::named(action).is_some_and(|command| command.state(self).enabled);
        let explains = !enabled && !why_not.is_empty() && self.sizing.is_none();
        let button = ui.button(action.label()).wide().enabled(enabled);
        let button = if explains { button.tooltip(why_not) } else { button };
        if button.clicked() {
            self.editor.requests.push(Request::Run(action));
        }
    }

    fn title(&self) -> String {
        match (self.tool, self.editor.selection.first(), self.editor.selection.len()) {
            (Tool::WholeProp, ..) => "Whole prop".to_owned(),
            (Tool::Markers, ..) => "Game data".to_owned(),
            (_, Some(id), 1) => self.name_of(*id),
            (_, Some(_), count) => format!("{count} shapes"),
            (_, None, _) if self.is_scenery => "Scenery artwork".to_owned(),
            (_, None, _) => "Prop".to_owned(),
        }
    }

    fn sections(&mut self, ui: &mut Ui) {
        self.tool_section(ui);
        match self.tool {
            Tool::Markers => {
                self.game_sections(ui);
                self.physics_section(ui);
            }
            Tool::WholeProp => self.transform_section(ui),
            Tool::Select if self.editor.selection.is_empty() => {
                self.prop_section(ui);
                self.physics_section(ui);
                self.new_style_section(ui);
                self.game_sections(ui);
            }
            _ if self.editor.selection.is_empty() => self.new_style_section(ui),
            _ => self.selection_sections(ui),
        }
        if self.editor.selection.is_empty() {
            self.aid_sections(ui);
        }
    }

    /// What the tool is for comes first, so that it needs no scrolling.
    fn selection_sections(&mut self, ui: &mut Ui) {
        let arranges_first = self.tool == Tool::Select && self.editor.selection.len() > 1;
        match self.tool {
            Tool::Vertices => self.vertex_section(ui),
            Tool::Select => self.transform_section(ui),
            _ => {}
        }
        if arranges_first {
            self.arrange_section(ui);
        }
        self.style_section(ui);
        if let Tool::Draw(_) = self.tool {
            self.transform_section(ui);
        }
        if !arranges_first && self.pen.is_none() {
            self.arrange_section(ui);
        }
        self.pen_section(ui);
        self.palette_section(ui);
    }

    fn clear_dialog(&mut self, ui: &mut Ui) {
        let dialog =
            ui.dialog("Clear this prop?", false).button("Cancel", false).danger("Clear", true);
        let answer = dialog.show(|ui| {
            ui.paragraph(
                "Every shape, anchor and collision shape is removed. Undo brings them back.",
            )
        });
        self.asks_to_clear = answer.is_none();
        if answer == Some(true) {
            self.clear();
        }
    }
}

impl Panels for PropWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        ui.enabled(!self.editor.is_pending(), |ui| {
            self.layer_list(ui);
            ui.separator();
            self.shape_list(ui);
        });
        // In a low window the lists need the room.
        if ui.size().height >= 560.0 {
            ui.separator();
            self.preview_panel(ui);
        }
    }

    fn inspector(&mut self, ui: &mut Ui) {
        // Each kind of content keeps its own scroll position.
        let key = (std::mem::discriminant(&self.tool), self.editor.selection.is_empty());
        ui.scope(key, |ui| {
            ui.inspector(&self.title(), |ui| {
                ui.enabled(self.sizing.is_none(), |ui| self.sections(ui))
            });
        });
    }

    fn floating(&mut self, ui: &mut Ui) {
        if self.sizing.is_some() {
            self.sizing_bar(ui);
        } else if self.pen.is_some() {
            ui.capture_bar("Drawing a path", |ui| {
                if ui.button("Done").primary().clicked() {
                    self.finish_path();
                }
                if ui.button("Cancel").clicked() {
                    self.cancel_path();
                }
            });
        } else if self.tool == Tool::WholeProp
            && ui.capture_bar("Transforming the whole prop", |ui| {
                ui.button("Done").primary().clicked()
            })
        {
            self.use_tool(Tool::Select);
        }
        if self.asks_to_clear {
            self.clear_dialog(ui);
        }
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        self.context_actions()
    }

    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        self.drop_undone_path();
        self.follow_reference();
        self.follow_preview();
        None
    }

    fn leave(&mut self) {
        self.end_sizing(false);
    }

    fn can_copy(&self) -> bool {
        !self.editor.is_pending() && !self.editor.selection.is_empty()
    }

    fn copy(&mut self, cut: bool) -> Option<Clip> {
        self.can_copy().then(|| self.copy_shapes(cut))
    }

    fn can_paste(&self, clip: &Clip) -> bool {
        !self.editor.is_pending()
            && clip.content.as_ref().is_some_and(|content| content.is::<Prop>())
    }

    fn paste(&mut self, clip: &Clip) {
        self.paste_shapes(clip);
    }
}
