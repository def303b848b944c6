//! The commands in the order of their menus.

use std::sync::LazyLock;

use super::{animation, game_data, parts, shapes, text, tools, view};
use crate::editor::paths::{PathCanvas, repeat_commands, reshaping_commands, vertex_commands};
use crate::editor::{Action, Command, Editing, IS_PENDING, arrange_commands};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::clipboard::copier;
use crate::workspaces::types::edit_types_command;

pub fn all() -> Vec<Command<PropCanvas>> {
    let arranging = arrange_commands().into_iter().map(|command| match command.info.action {
        // With the pen, Delete takes back a point.
        Action::Delete => command.needs(|it: &PropCanvas| !it.paths().is_adjusting(), IS_PENDING),
        _ => command.needs(is_free, IS_PENDING),
    });
    let edits = [
        shapes::edit(),
        shapes::objects(),
        parts::commands(),
        shapes::paths(),
        reshaping_commands(),
        repeat_commands(copier),
        text::commands(),
        vertex_commands(),
        shapes::context(),
        game_data::context(),
        game_data::commands(),
    ]
    .into_iter()
    .flatten();
    let drawing = arranging.chain(edits.map(|it| it.needs(is_free, IS_PENDING)));
    let drawing = drawing.chain(view::commands()).map(|command| match command.info.action {
        Action::ShowGrid | Action::LightCanvas => command,
        _ => command.offered(|it| !it.is_animating()),
    });
    let animating =
        animation::commands().into_iter().map(|it| it.offered(PropCanvas::is_animating));
    tools::commands()
        .into_iter()
        .chain(drawing)
        .chain(animating)
        .chain([animation::mode(), edit_types_command()])
        .collect()
}

/// The command behind a panel's button.
pub fn find(action: Action) -> Option<&'static Command<PropCanvas>> {
    static ALL: LazyLock<Vec<Command<PropCanvas>>> = LazyLock::new(all);
    ALL.iter().find(|command| command.info.action == action)
}

/// Whether no path or sizing waits to be finished.
pub fn is_free(canvas: &PropCanvas) -> bool {
    !canvas.editor().is_pending()
}
