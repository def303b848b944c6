//! Everything that can be done to a stage, as menus, the tool rail and the palette list it.

use super::transform::{SIZE_STEP, Together};
use super::{StageWorkspace, Tool, play};
use crate::document::Named;
use crate::editor::{
    Action, Arrange, Command, Files, Menu, Request, Submenu, arrange_commands, snap_command,
};
use crate::motifs::Sky;
use crate::stage::Mark;
use crate::ui::{Icon, Key, Shortcut};

type Commands = Vec<Command<StageWorkspace>>;

fn command(
    menu: Menu,
    section: u8,
    action: Action,
    run: impl Fn(&mut StageWorkspace) + Send + Sync + 'static,
) -> Command<StageWorkspace> {
    Command::new(menu, section, action, run)
}

pub(super) fn all() -> Commands {
    [
        tools(),
        editing(),
        transforms(),
        marks(),
        artwork(),
        skies(),
        arrange_commands(),
        play::commands(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn tools() -> Commands {
    let tools = Tool::RAIL.map(|(tool, section, icon, key)| {
        let command = command(Menu::Tools, section, tool.action(), move |it| it.set_tool(tool));
        let command = command.icon(icon).checked(move |it| it.tool == tool);
        key.map(Shortcut::plain).into_iter().fold(command, Command::key)
    });
    tools.into()
}

fn editing() -> Commands {
    let is_pending = |it: &StageWorkspace| it.editor.is_pending();
    vec![
        snap_command(|it: &StageWorkspace| it.snaps, |it, on| it.snaps = on),
        command(Menu::View, 20, Action::ShowGrid, |it| it.shows_grid ^= true)
            .key(Shortcut::plain('#'))
            .checked(|it| it.shows_grid),
        command(Menu::View, 20, Action::ShowRulers, |it| it.shows_rulers ^= true)
            .checked(|it| it.shows_rulers),
        command(Menu::Edit, 10, Action::Duplicate, StageWorkspace::duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .enabled(StageWorkspace::has_copyable),
        command(Menu::Edit, 20, Action::PiecesHere, |it| it.picks.wants_menu = true)
            .icon(Icon::Layers)
            .enabled(|it| it.pieces_here().len() > 1 && !it.editor.is_pending()),
        command(Menu::Edit, 30, Action::KeepChanges, |it| it.resolve_pending(true))
            .icon(Icon::Check)
            .key(Key::Enter)
            .enabled(is_pending),
        // Not in the Edit menu, whose commands wait for a drag to end: this one cancels the drag.
        command(Menu::Context, 0, Action::CancelChanges, |it| it.resolve_pending(false))
            .icon(Icon::X),
    ]
}

fn transforms() -> Commands {
    let together = |together: Together, icon| {
        command(Menu::Object, 0, together.action(), move |it| it.begin_together(together))
            .icon(icon)
            .enabled(StageWorkspace::has_group)
    };
    let step = |action, icon, key, factor: f64| {
        command(Menu::Object, 5, action, move |it| it.step_size(action.label(), factor))
            .icon(icon)
            .key(Shortcut::plain(key))
            .enabled(move |it| it.can_step_size(factor))
    };
    let turn = |action, icon, key: Shortcut, degrees: f64| {
        command(Menu::Object, 5, action, move |it| it.turn_by(action.label(), degrees))
            .under(Submenu::Rotate)
            .icon(icon)
            .key(key)
            .enabled(|it| it.traits().turns)
    };
    vec![
        together(Together::Move, Icon::Move),
        together(Together::Resize, Icon::Scaling).enabled(|it| it.traits().resizes()),
        step(Action::Smaller, Icon::Minimize2, ',', 1.0 / SIZE_STEP),
        step(Action::Bigger, Icon::Maximize2, '.', SIZE_STEP),
        command(Menu::Object, 5, Action::Flip, StageWorkspace::flip)
            .icon(Icon::FlipVertical2)
            .key(Shortcut::plain('h'))
            .enabled(|it| it.traits().flips),
        turn(Action::RotateLeft, Icon::RotateCcw, Shortcut::shift('r'), -15.0),
        turn(Action::RotateRight, Icon::RotateCw, Shortcut::plain('r'), 15.0),
        command(Menu::View, 20, Action::ResizeFromCenter, |it| it.resizes_from_center ^= true)
            .checked(|it| it.resizes_from_center),
    ]
}

fn marks() -> Commands {
    let each = [
        (Mark::Hidden, Action::Hide, Icon::EyeOff, Action::ShowAll, Icon::Eye),
        (Mark::Locked, Action::Lock, Icon::Lock, Action::UnlockAll, Icon::LockOpen),
    ];
    let commands = each.into_iter().flat_map(|(mark, set, set_icon, clear, clear_icon)| {
        [
            command(Menu::Object, 25, set, move |it| {
                it.set_mark(set.label(), it.editor.selected(), mark, true)
            })
            .icon(set_icon)
            .enabled(StageWorkspace::has_selection),
            command(Menu::Object, 25, clear, move |it| it.clear_marks(clear.label(), mark))
                .icon(clear_icon),
        ]
    });
    commands
        .map(|it| it.under(Submenu::HideAndLock).enabled(|it| !it.editor.is_pending()))
        .collect()
}

fn artwork() -> Commands {
    let edit_source =
        |it: &mut StageWorkspace| it.only_selected().into_iter().for_each(|id| it.edit_source(id));
    let commands = [
        command(Menu::Object, 30, Action::MakeArtwork, |it| {
            it.editor.requests.push(Request::MakeArtwork)
        })
        .icon(Icon::PencilRuler),
        command(Menu::Object, 30, Action::EditDrawing, edit_source)
            .icon(Icon::Pencil)
            .enabled(|it| it.only_selected().is_some_and(|id| it.has_source(id))),
        command(Menu::Object, 30, Action::FindArtwork, StageWorkspace::find_artwork)
            .icon(Icon::FolderSearch)
            .enabled(|it| it.repairable().is_some()),
        command(Menu::Object, 30, Action::ChooseAnotherArtwork, StageWorkspace::choose_another)
            .icon(Icon::Replace)
            .enabled(|it| it.repairable().is_some()),
        command(Menu::Object, 30, Action::ShowMissingArtwork, StageWorkspace::show_missing)
            .icon(Icon::ImageOff)
            .enabled(|it| !it.editor.art().missing.is_empty()),
    ];
    commands.map(|command| command.under(Submenu::Artwork)).into()
}

fn skies() -> Commands {
    let sky = |&sky: &Sky| {
        command(Menu::Object, 30, Action::SetSky(sky), move |it| it.set_sky(sky))
            .under(Submenu::Sky)
            .checked(move |it| it.editor.document().info.sky == sky)
            .enabled(|it| !it.editor.is_pending())
    };
    Sky::ALL[1..].iter().map(sky).collect()
}
