//! The mode switch, the bar that says what the pointer does now, and the "Pieces here" menu.

use crate::editor::paths::{PathCanvas, booleans};
use crate::editor::{Action, Editing, Pointer, SIDE_PANEL};
use crate::ui::{Align, Icon, Key, Layout, Shortcut, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::mode::Mode;
use crate::workspaces::stage::operations::routes::stickmen;
use crate::workspaces::stage::operations::selection::{choose_by_name, pieces_here};
use crate::workspaces::stage::operations::transform::{NO_SIZE_STEP, SIZE_STEPS, can_step_size};
use crate::workspaces::stage::state::group_edit::GroupEdit;
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::tools;
use crate::workspaces::stage::widgets::pieces;

pub fn mode_pill(ui: &mut Ui, canvas: &mut StageCanvas) {
    let chosen = ui.overlay("Modes", Align::Center, Align::Start, |ui| {
        ui.group(Layout::row().width(200.0), |ui| ui.choice_of("Mode", Some(canvas.mode())))
    });
    match chosen {
        Some(Mode::Edit) => canvas.editor_mut().run(Action::EditMode),
        Some(Mode::Direct) => canvas.editor_mut().run(Action::DirectMode),
        Some(Mode::Play) => canvas.editor_mut().run(Action::Play),
        None => {}
    }
}

pub fn capture_bar(ui: &mut Ui, canvas: &mut StageCanvas) {
    match canvas.tool() {
        _ if canvas.paths().is_drawing() => path_bar(ui, canvas),
        _ if canvas.paths().is_combining() => booleans::progress_bar(ui, canvas),
        _ if canvas.editor().is_pending() => group_edit_bar(ui, canvas),
        ToolKind::Direct => direct_bar(ui, canvas),
        tool if !tool.picks() => tool_bar(ui, canvas),
        _ if canvas.pointer().is_pressed && canvas.editor().has_draft() => {
            if ui.capture_bar("Let go to keep it", |ui| ui.button("Cancel").icon(Icon::X).clicked())
            {
                canvas.editor_mut().run(Action::CancelChanges);
            }
        }
        ToolKind::EditScenery => ui.capture_bar(&tools::current(canvas).prompt(canvas), |ui| {
            pieces_button(ui, canvas);
            if ui.button("Done editing").primary().clicked() {
                canvas.editor_mut().run(Action::SelectTool);
            }
        }),
        _ => select_bar(ui, canvas),
    }
}

fn path_bar(ui: &mut Ui, canvas: &mut StageCanvas) {
    let (prompt, keep) = match canvas.tool() {
        ToolKind::AreaPen => ("Click round the area", "Close it"),
        ToolKind::PathPen => ("End on the first point for a loop", "Keep the path"),
        _ if canvas.carves() => ("Click round what to carve", "Carve it"),
        _ => ("End on the first point for land", "Keep as a ledge"),
    };
    ui.capture_bar(prompt, |ui| {
        if ui.button(keep).primary().shortcut(Shortcut::key(Key::Enter)).clicked() {
            canvas.editor_mut().run(Action::KeepChanges);
        }
        if ui.button("Cancel").clicked() {
            canvas.editor_mut().run(Action::CancelChanges);
        }
    });
}

fn select_bar(ui: &mut Ui, canvas: &mut StageCanvas) {
    if let Some(id) = canvas.picks().offered.filter(|id| canvas.object(*id).is_some()) {
        ui.capture_bar(&format!("{} is scenery", canvas.name_of(id)), |ui| {
            if ui.button("Edit it").icon(Icon::Trees).primary().clicked() {
                canvas.select([id]);
            }
            if ui.icon_button(Icon::X, "Not now").clicked() {
                canvas.picks_mut().offered = None;
            }
        });
    } else if let count @ 2.. = pieces_here(canvas).len() {
        ui.capture_bar(&format!("{} overlap", pieces(count)), |ui| pieces_button(ui, canvas));
    }
}

fn group_edit_bar(ui: &mut Ui, canvas: &mut StageCanvas) {
    let count = pieces(canvas.editor().selection.len());
    let prompt = match canvas.group_edit() {
        GroupEdit::Move => format!("Drag to move {count}"),
        GroupEdit::Resize => format!("Drag a corner to resize {count}"),
    };
    ui.capture_bar(&prompt, |ui| {
        for (action, icon, factor) in SIZE_STEPS {
            let why_not = (!can_step_size(canvas, factor)).then_some(NO_SIZE_STEP);
            if canvas.group_edit() == GroupEdit::Resize
                && ui.disabled_by(why_not, |ui| ui.icon_button(icon, action.label()).clicked())
            {
                canvas.editor_mut().run(action);
            }
        }
        if ui.button("Keep changes").primary().shortcut(Shortcut::key(Key::Enter)).clicked() {
            canvas.editor_mut().run(Action::KeepChanges);
        }
        if ui.button("Cancel").clicked() {
            canvas.editor_mut().run(Action::CancelChanges);
        }
    });
}

fn direct_bar(ui: &mut Ui, canvas: &mut StageCanvas) {
    let is_empty = stickmen(canvas).is_empty();
    ui.capture_bar(&tools::current(canvas).prompt(canvas), |ui| {
        let play = Shortcut::key(Key::Function(5));
        if is_empty && ui.button("Place a stickman").primary().clicked() {
            canvas.editor_mut().run(Action::PlaceStickman);
        } else if !is_empty && ui.button("Try it").primary().shortcut(play).clicked() {
            canvas.editor_mut().run(Action::Play);
        }
        if ui.button("Done").clicked() {
            canvas.editor_mut().run(Action::EditMode);
        }
    });
}

fn tool_bar(ui: &mut Ui, canvas: &mut StageCanvas) {
    // Leaving never takes back what was placed, so the button says Cancel only until then.
    let leaves = ui.capture_bar(&tools::current(canvas).prompt(canvas), |ui| {
        let lacks_card = canvas.tool() == ToolKind::Brush && canvas.defaults().brush.is_none();
        if lacks_card && ui.is_collapsed(SIDE_PANEL) && ui.button("Show the library").clicked() {
            ui.set_collapsed(SIDE_PANEL, false);
        }
        if canvas.tool().places_one()
            && !lacks_card
            && ui.icon_button(Icon::Focus, "Place in the middle").clicked()
        {
            place_in_middle(canvas);
            ui.focus_canvas();
        }
        if canvas.tool_was_used() || canvas.tool().reshapes() {
            ui.button("Done").primary().clicked()
        } else {
            ui.button("Cancel").clicked()
        }
    });
    if leaves {
        canvas.editor_mut().run(Action::SelectTool);
    }
}

/// Needs no pointer. The piece is then selected, for the arrow keys to move.
fn place_in_middle(canvas: &mut StageCanvas) {
    let (camera, id) = (&canvas.editor().camera, canvas.editor().document().objects.next_id());
    let pointer = Pointer::resting(camera, camera.viewport().center());
    if let Some(placing) = tools::current(canvas).press(canvas, &pointer) {
        placing.finish(canvas);
        canvas.select(canvas.object(id).map(|_| id));
    }
}

fn pieces_button(ui: &mut Ui, canvas: &mut StageCanvas) {
    if pieces_here(canvas).len() > 1 {
        ui.button("Pieces here").icon(Icon::Layers).menu(|ui| piece_items(ui, canvas));
    }
}

/// The menu that the Pieces Here command opens at the pointer.
pub fn pieces_menu(ui: &mut Ui, canvas: &mut StageCanvas) {
    if std::mem::take(&mut canvas.picks_mut().wants_menu) {
        ui.open_context_menu(Action::PiecesHere.label());
    }
    ui.context_menu(Action::PiecesHere.label(), |ui| piece_items(ui, canvas));
}

fn piece_items(ui: &mut Ui, canvas: &mut StageCanvas) {
    for id in pieces_here(canvas) {
        let is_selected = canvas.editor().selection.contains(&id);
        if !ui.item(&canvas.name_of(id)).checked(is_selected).clicked() {
            continue;
        }
        if !ui.modifiers().shift {
            choose_by_name(canvas, id);
        } else if !canvas.editor_mut().selection.remove(&id) {
            canvas.editor_mut().selection.insert(id);
        }
    }
}
