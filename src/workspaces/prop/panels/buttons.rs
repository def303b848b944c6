//! Buttons that run the workspace's commands.

use crate::editor::{Action, Editing};
use crate::ui::{Icon, Layout, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::commands;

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
    let (info, state) = (&command.info, command.state(canvas));
    let button = ui
        .icon_button(info.icon.unwrap_or(Icon::Circle), action.label())
        .shortcut(info.shortcuts.first().copied());
    let button = if let Some(on) = state.checked { button.selected(on) } else { button };
    if button.enabled(state.enabled).clicked() {
        canvas.editor_mut().run(action);
    }
}

pub fn command_button(ui: &mut Ui, canvas: &mut PropCanvas, action: Action, why_not: &str) {
    let enabled = commands::find(action).is_some_and(|command| command.state(canvas).enabled);
    let explains = !enabled && !why_not.is_empty() && !canvas.is_sizing();
    let button = ui.button(action.label()).wide().enabled(enabled);
    let button = if explains { button.tooltip(why_not) } else { button };
    if button.clicked() {
        canvas.editor_mut().run(action);
    }
}
