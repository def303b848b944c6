//! The commands for text.

use crate::editor::{Action, Arrange, Command, Editing, Menu, Submenu};
use crate::ui::{Icon, Key};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::text::{add_text, convert_to_paths, edit_text, selected_texts};

const NO_TEXT: &str = "Select a text first.";

pub fn commands() -> Vec<Command<PropCanvas>> {
    let command = |action, run: fn(&mut PropCanvas)| {
        Command::new(Menu::Object, 30, action, run).under(Submenu::Text)
    };
    let editable =
        |it: &PropCanvas| selected_texts(it).map(|(id, _)| id).find(|id| it.can_pick(*id));
    vec![
        command(Action::AddText, |it| add_text(it, it.editor().camera.visible().center()))
            .icon(Icon::Type),
        Command::new(Menu::Object, 30, Action::EditText, move |it: &mut PropCanvas| {
            if let Some(id) = editable(it) {
                edit_text(it, id);
            }
        })
        .under(Submenu::Text)
        .icon(Icon::TextCursor)
        .key(Key::Function(2))
        .needs(move |it| editable(it).is_some(), NO_TEXT),
        command(Action::ConvertToPaths, convert_to_paths)
            .icon(Icon::Spline)
            .needs(|it| selected_texts(it).next().is_some(), NO_TEXT),
    ]
}
