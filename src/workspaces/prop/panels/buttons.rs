//! Buttons that run the workspace's commands.

use crate::editor::{Action, Editing, command_icon_button};
use crate::ui::{Layout, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::commands;
use crate::workspaces::words::in_sentence_case;

/// A row of icon buttons for commands.
pub fn command_icons(ui: &mut Ui, canvas: &mut PropCanvas, actions: &[Action]) {
    ui.group(Layout::wrap().gap(0.0), |ui| {
        for action in actions {
            command_icon(ui, canvas, *action);
        }
    });
}

pub fn command_icon(ui: &mut Ui, canvas: &mut PropCanvas, action: Action) {
    let Some(command) = commands::find(action) else { return };
    if command_icon_button(ui, &command.info, command.state(canvas)) {
        canvas.editor_mut().run(action);
    }
}

pub fn command_item(ui: &mut Ui, canvas: &mut PropCanvas, action: Action) {
    let Some(command) = commands::find(action) else { return };
    let why_not = command.state(canvas).why_not;
    if ui.disabled_by(why_not, |ui| ui.item(action.label()).icon(command.info.icon).clicked()) {
        canvas.editor_mut().run(action);
    }
}

pub fn command_button(ui: &mut Ui, canvas: &mut PropCanvas, action: Action) {
    let Some(command) = commands::find(action) else { return };
    if ui.disabled_by(command.state(canvas).why_not, |ui| {
        ui.button(&in_sentence_case(action.label())).wide().clicked()
    }) {
        canvas.editor_mut().run(action);
    }
}
