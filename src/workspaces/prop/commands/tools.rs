//! The commands that take up a tool.

use crate::editor::paths::{PathCanvas, pen};
use crate::editor::{Action, Command, IS_PENDING, Menu, Submenu, ToolGroup};
use crate::ui::{Icon, Key, Shortcut};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tools::{Place, TOOLS, ToolRow};

pub fn commands() -> Vec<Command<PropCanvas>> {
    let others = [
        Command::new(Menu::Object, 40, Action::SizeForStage, PropCanvas::begin_sizing)
            .icon(Icon::PersonStanding)
            .needs(|it| !it.is_sizing(), IS_PENDING)
            .needs(|it| it.longest_edge().is_some(), "Add visible artwork to use Size for Stage."),
        Command::new(Menu::Object, 0, Action::FinishPath, pen::finish::<PropCanvas>)
            .under(Submenu::Draw)
            .key(Key::Enter)
            .needs(|it| it.paths().is_drawing(), "No path is being drawn."),
    ];
    let others = others.map(|command| command.offered(|it| !it.is_animating()));
    TOOLS.iter().map(take_up).chain(others).collect()
}

fn take_up(&ToolRow { kind, action, icon, place, .. }: &ToolRow) -> Command<PropCanvas> {
    let command = |menu, section| {
        Command::new(menu, section, action, move |it: &mut PropCanvas| it.use_tool(kind))
            .icon(icon)
            .checked(move |it| it.tool() == kind)
            .offered(move |it| it.is_animating() == kind.animates())
    };
    match place {
        Place::Rail(section, key) => command(Menu::Tools, section).key(Shortcut::plain(key)),
        Place::Grouped(section, key, group) => {
            command(Menu::Tools, section).key(Shortcut::plain(key)).in_group(group)
        }
        Place::DrawMenu => {
            command(Menu::Object, 0).under(Submenu::Draw).in_group(ToolGroup::Shapes)
        }
        Place::ObjectMenu => command(Menu::Object, 40)
            .needs(|it| !it.is_sizing(), IS_PENDING)
            .needs(|it| !it.prop().shapes.is_empty(), "Draw something first."),
    }
}
