//! The commands that work on the world's canvas, and the context menu that offers them.

use super::adding::{add_connection, add_endpoint, add_stage};
use super::canvas::WorldCanvas;
use super::clipboard::duplicate;
use super::layers::{add_layer, delete_layer, go_to_layer, move_layer, move_to_layer};
use super::looks::icon_of;
use super::scenes::{ask_for_scene, link_scene, open_scene};
use super::selection::{has_stages_selected, only_stage, selected_pair, selected_stages};
use super::tools::TOOLS;
use crate::editor::{Action, Command, Editing, Menu, Submenu, arrange_commands};
use crate::ui::{Icon, Key, Modifiers, Shortcut};
use crate::world::EndpointKind;

type Commands = Vec<Command<WorldCanvas>>;

const NO_STAGE: &str = "Select a stage first.";
const NO_LAYER: &str = "There is no layer that way.";

const ADD_ENDPOINT: [(EndpointKind, Action); 3] = [
    (EndpointKind::Socket, Action::AddSocket),
    (EndpointKind::Anchor, Action::AddAnchor),
    (EndpointKind::Lift, Action::AddLift),
];

pub fn tool_commands() -> Commands {
    Vec::from(TOOLS.map(|entry| {
        let kind = entry.kind;
        command(Menu::Tools, entry.section, entry.action, move |it| it.set_tool(kind))
            .icon(entry.icon)
            .key(Shortcut::plain(entry.key))
            .checked(move |it| it.tool() == kind)
    }))
}

pub fn edit_commands() -> Commands {
    [selection(), additions(), stages(), layers()].into_iter().flatten().collect()
}

pub fn context_menu(canvas: &WorldCanvas) -> Vec<Vec<Action>> {
    if has_stages_selected(canvas) {
        vec![
            vec![Action::OpenScene, Action::LinkScene, Action::StartHere],
            ADD_ENDPOINT.map(|(_, action)| action).into(),
            vec![Action::Cut, Action::Copy, Action::Duplicate, Action::Delete],
        ]
    } else if canvas.editor().selection.is_empty() {
        vec![vec![Action::AddStage, Action::Paste], vec![Action::SelectAll, Action::FrameAll]]
    } else {
        vec![vec![Action::ConnectSelectedEndpoints, Action::Delete]]
    }
}

/// A command that first catches up with any edit or undo.
fn command(
    menu: Menu,
    section: u8,
    action: Action,
    run: impl Fn(&mut WorldCanvas) + Send + Sync + 'static,
) -> Command<WorldCanvas> {
    Command::new(menu, section, action, move |canvas: &mut WorldCanvas| {
        canvas.sync();
        run(canvas);
    })
}

/// Stages neither overlap nor leave the grid, so they have no order, alignment or finer nudge.
fn selection() -> Commands {
    let mut commands = arrange_commands();
    commands.retain(|it| {
        let is_fine = matches!(
            it.info.action,
            Action::NudgeLeftByPixel
                | Action::NudgeRightByPixel
                | Action::NudgeUpByPixel
                | Action::NudgeDownByPixel
        );
        let is_nudge = it.info.submenu == Some(Submenu::Nudge) && !is_fine;
        is_nudge || matches!(it.info.action, Action::Delete | Action::SelectAll)
    });
    commands.push(
        command(Menu::Edit, 10, Action::Duplicate, duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .needs(has_stages_selected, NO_STAGE),
    );
    commands
}

fn additions() -> Commands {
    let endpoints = ADD_ENDPOINT.map(|(kind, action)| {
        command(Menu::Object, 0, action, move |it| add_endpoint(it, kind))
            .icon(icon_of(kind))
            .needs(|it| only_stage(it).is_some(), "Select one stage first.")
    });
    let connect = |it: &mut WorldCanvas| {
        if let Some([from, to]) = selected_pair(it) {
            add_connection(it, from, to);
        }
    };
    let mut commands =
        vec![command(Menu::Object, 0, Action::AddStage, add_stage).icon(Icon::SquarePlus)];
    commands.extend(endpoints);
    commands.push(
        command(Menu::Object, 0, Action::ConnectSelectedEndpoints, connect)
            .icon(Icon::Spline)
            .key(Shortcut::ctrl('j'))
            .needs(|it| selected_pair(it).is_some(), "Select two endpoints first."),
    );
    commands
}

fn stages() -> Commands {
    let make_start = |it: &mut WorldCanvas| {
        let start = only_stage(it).map(|(_, stage)| stage.id.clone());
        it.editor_mut().edit("Set Start", |edit| edit.info().start = start);
    };
    let open = |it: &mut WorldCanvas| {
        if let Some(id) = it.only_selected() {
            open_scene(it, id);
        }
    };
    vec![
        command(Menu::Object, 5, Action::OpenScene, open).icon(Icon::ExternalLink).needs(
            |it| only_stage(it).is_some_and(|(_, stage)| stage.scene.is_some()),
            "Select one stage that is linked to a scene.",
        ),
        command(Menu::Object, 5, Action::LinkScene, ask_for_scene)
            .icon(Icon::Link)
            .needs(has_stages_selected, NO_STAGE),
        command(Menu::Object, 5, Action::UnlinkScene, |it| link_scene(it, None))
            .icon(Icon::Unlink)
            .needs(
                |it| selected_stages(it).any(|stage| stage.scene.is_some()),
                "Select a stage that is linked to a scene.",
            ),
        command(Menu::Object, 5, Action::StartHere, make_start).icon(Icon::Flag).needs(
            |it| only_stage(it).is_some_and(|(id, _)| it.analysis().start() != Some(id)),
            "Select one stage that is not the start yet.",
        ),
    ]
}

fn layers() -> Commands {
    let delete = |it: &mut WorldCanvas| {
        if let Some(&(place, _)) = it.stack().at_height(0) {
            delete_layer(it, place);
        }
    };
    let mut commands = vec![
        command(Menu::Object, 30, Action::AddLayer, add_layer).icon(Icon::Layers),
        command(Menu::Object, 30, Action::DeleteLayer, delete)
            .needs(|it| it.stack().layers().len() > 1, "A world needs at least one layer."),
    ];
    for (height, key, [show, carry, reorder]) in [
        (1, Key::PageUp, [Action::ShowLayerAbove, Action::MoveToLayerAbove, Action::RaiseLayer]),
        (-1, Key::PageDown, [Action::ShowLayerBelow, Action::MoveToLayerBelow, Action::LowerLayer]),
    ] {
        let next = move |it: &WorldCanvas| it.stack().at_height(height).cloned();
        let exists = move |it: &WorldCanvas| next(it).is_some();
        commands.extend([
            command(Menu::View, 20, show, move |it| {
                if let Some((_, layer)) = next(it) {
                    go_to_layer(it, layer);
                }
            })
            .key(key)
            .needs(exists, NO_LAYER),
            command(Menu::Object, 10, carry, move |it| {
                if let Some((place, _)) = next(it) {
                    move_to_layer(it, place);
                }
            })
            .key(Shortcut::new(key, Modifiers::SHIFT))
            .needs(exists, NO_LAYER)
            .needs(has_stages_selected, NO_STAGE),
            command(Menu::Object, 30, reorder, move |it| {
                let shown = it.stack().shown();
                move_layer(it, shown, shown.saturating_add_signed(height));
            })
            .needs(exists, NO_LAYER),
        ]);
    }
    commands
}
