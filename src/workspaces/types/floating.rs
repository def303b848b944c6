//! What a workspace passes on for its types: its view, its files, and the command for the dialog.

use std::path::Path;

use super::carriers::{Carriers, set_in};
use super::picking::{self, FILE_TITLE};
use super::state::FileUse;
use super::{dialog, losses};
use crate::editor::{Action, Command, FileQuestion, Menu};
use crate::project::Project;
use crate::types::Types;
use crate::ui::{Icon, Shortcut, Ui};

pub fn edit_types_command<C: Carriers>() -> Command<C> {
    let open = |canvas: &mut C| canvas.type_state_mut().edit_types(None);
    Command::new(Menu::Edit, 35, Action::EditTypes, open)
        .icon(Icon::Shapes)
        .key(Shortcut::ctrl_shift('t'))
}

/// The dialogs, and the bar for picking. True while that bar takes the place of the tool's.
pub fn show_floating<C: Carriers>(ui: &mut Ui, canvas: &mut C) -> bool {
    picking::follow_selection(canvas);
    picking::show_bar(ui, canvas);
    match dialog::show(ui, canvas) {
        Some(prop @ (FileUse::Prop | FileUse::VariableIcon(_))) => {
            picking::ask_for_file(canvas, prop, vec!["prop", "lfa"]);
        }
        Some(other) => picking::ask_for_file(canvas, other, Vec::new()),
        None => {}
    }
    losses::show(ui, canvas);
    let requests = canvas.type_state_mut().shared.take_requests();
    canvas.editor_mut().requests.extend(requests);
    canvas.type_state().is_picking()
}

pub fn file_changed<C: Carriers>(canvas: &mut C, file: &Path) {
    if file.ends_with(Types::FILE_NAME) {
        canvas.type_state_mut().shared.read();
    }
}

/// False if the question was not about a type or a field.
pub fn file_chosen<C: Carriers>(canvas: &mut C, question: &FileQuestion, file: &Path) -> bool {
    if question.title != FILE_TITLE {
        return false;
    }
    let from = |start: &Path| Project::of(start).reference_to(file, start);
    let of_document = from(canvas.references_start());
    let state = canvas.type_state_mut();
    let of_types = from(&state.shared.file());
    match state.file_wanted.take() {
        Some(FileUse::Value(slot)) => set_in(canvas, &slot, &of_document.into()),
        Some(FileUse::Prop) => state.set_prop(of_types),
        Some(FileUse::Default(place)) => state.set_default(place, of_types.into()),
        Some(FileUse::Blank(spot)) => state.fill_blank(spot, &of_types),
        Some(FileUse::VariableIcon(at)) => state.edit_shown("Set Icon", |list| {
            if let Some(shown) = list.get_mut(at) {
                shown.icon = Some(of_types.into());
            }
        }),
        None => {}
    }
    true
}
