//! The commands that every workspace has.

use super::{Action, Command, Menu, Workspace};

use crate::ui::{Icon, Shortcut};

/// The section of the View menu that holds the camera's commands.
pub(super) const CAMERA_SECTION: u8 = 10;

pub(super) fn shared_commands<W: Workspace>() -> Vec<Command<W>> {
    let zoom = |action, zoom: fn(f64) -> f64| {
        Command::new(Menu::View, CAMERA_SECTION, action, move |workspace: &mut W| {
            let camera = &mut workspace.editor_mut().camera;
            camera.zoom_to(zoom(camera.framing().zoom), camera.viewport().center());
        })
    };
    vec![
        Command::new(Menu::Edit, 0, Action::Undo, |workspace: &mut W| {
            workspace.editor_mut().undo()
        })
        .icon(Icon::Undo2)
        .key(Shortcut::ctrl('z'))
        .needs(|workspace| workspace.editor().can_undo(), "There is nothing to undo."),
        Command::new(Menu::Edit, 0, Action::Redo, |workspace: &mut W| {
            workspace.editor_mut().redo()
        })
        .icon(Icon::Redo2)
        .key(Shortcut::ctrl_shift('z'))
        .key(Shortcut::ctrl('y'))
        .needs(|workspace| workspace.editor().can_redo(), "There is nothing to redo."),
        zoom(Action::ZoomIn, |zoom| zoom * 2.0)
            .icon(Icon::ZoomIn)
            .key(Shortcut::plain('+'))
            .key(Shortcut::plain('=')),
        zoom(Action::ZoomOut, |zoom| zoom / 2.0).icon(Icon::ZoomOut).key(Shortcut::plain('-')),
        zoom(Action::ZoomTo100, |_| 1.0).key(Shortcut::plain('1')),
        Command::new(Menu::View, CAMERA_SECTION, Action::FrameSelection, frame_selection)
            .icon(Icon::Focus)
            .key(Shortcut::plain('f')),
        Command::new(Menu::View, CAMERA_SECTION, Action::FrameAll, frame_all)
            .icon(Icon::Scan)
            .key(Shortcut::shift('f')),
    ]
}

/// The snapping switch, over wherever a workspace keeps it.
pub fn snap_command<W: 'static>(is_on: fn(&W) -> bool, set: fn(&mut W, bool)) -> Command<W> {
    Command::new(Menu::View, 20, Action::Snap, move |workspace| set(workspace, !is_on(workspace)))
        .icon(Icon::Magnet)
        .key(Shortcut::plain('%'))
        .checked(is_on)
}

fn frame_selection<W: Workspace>(workspace: &mut W) {
    match workspace.selected_part().or_else(|| workspace.editor().selected_ink()) {
        Some(bounds) => workspace.editor_mut().camera.frame(bounds),
        None => frame_all(workspace),
    }
}

fn frame_all<W: Workspace>(workspace: &mut W) {
    let bounds = workspace.extent().unwrap_or_default();
    workspace.editor_mut().camera.frame(bounds);
}
