//! The commands of the world workspace.

use super::WorldWorkspace;
use super::looks::icon_of;
use super::tools::Tool;
use crate::editor::{Action, Command, Menu, Submenu, arrange_commands};
use crate::ui::{Icon, Key, Modifiers, Shortcut};
use crate::world::EndpointKind;

type Commands = Vec<Command<WorldWorkspace>>;

pub const ADD_ENDPOINT: [(EndpointKind, Action); 3] = [
    (EndpointKind::Socket, Action::AddSocket),
    (EndpointKind::Anchor, Action::AddAnchor),
    (EndpointKind::Lift, Action::AddLift),
];

pub fn all() -> Commands {
    [tools(), publishing(), selection(), additions(), stages(), layers()]
        .into_iter()
        .flatten()
        .collect()
}

fn command(
    menu: Menu,
    section: u8,
    action: Action,
    run: impl Fn(&mut WorldWorkspace) + Send + Sync + 'static,
) -> Command<WorldWorkspace> {
    Command::new(menu, section, action, move |workspace: &mut WorldWorkspace| {
        workspace.follow();
        run(workspace);
    })
}

fn tools() -> Commands {
    let endpoint = |kind, action, key| (2, Tool::Endpoint(kind), action, icon_of(kind), key);
    let tools = [
        (0, Tool::Select, Action::SelectTool, Icon::MousePointer2, 'v'),
        (1, Tool::Stage, Action::DrawStage, Icon::SquarePlus, 'r'),
        (1, Tool::Paint, Action::PaintTiles, Icon::Paintbrush, 'b'),
        (1, Tool::Erase, Action::EraseTiles, Icon::Eraser, 'x'),
        (1, Tool::MoveTiles, Action::MoveTiles, Icon::Move, 'm'),
        endpoint(EndpointKind::Socket, Action::SocketTool, 's'),
        endpoint(EndpointKind::Anchor, Action::AnchorTool, 'a'),
        endpoint(EndpointKind::Lift, Action::LiftTool, 'l'),
        (2, Tool::Connect, Action::ConnectTool, Icon::Spline, 'c'),
    ];
    Vec::from(tools.map(|(section, tool, action, icon, key)| {
        command(Menu::Tools, section, action, move |it| it.set_tool(tool))
            .icon(icon)
            .key(Shortcut::plain(key))
            .checked(move |it| it.tool == tool)
    }))
}

fn publishing() -> Commands {
    let is_idle = |it: &WorldWorkspace| !it.publishing.is_running();
    vec![
        command(Menu::File, 30, Action::Publish, |it| it.publish(false))
            .icon(Icon::Upload)
            .key(Shortcut::ctrl('p'))
            .enabled(is_idle),
        command(Menu::File, 30, Action::PublishAs, |it| it.publish(true)).enabled(is_idle),
    ]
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
        command(Menu::Edit, 10, Action::Duplicate, WorldWorkspace::duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .enabled(WorldWorkspace::has_stages_selected),
    );
    commands
}

fn additions() -> Commands {
    let endpoints = ADD_ENDPOINT.map(|(kind, action)| {
        command(Menu::Object, 0, action, move |it| it.add_endpoint(kind))
            .icon(icon_of(kind))
            .enabled(|it| it.only_stage().is_some())
    });
    let stage = command(Menu::Object, 0, Action::AddStage, WorldWorkspace::add_stage);
    let connect = command(Menu::Object, 0, Action::ConnectSelectedEndpoints, |it| {
        it.selected_pair().into_iter().for_each(|[from, to]| it.connect(from, to));
    });
    let connect = connect.icon(Icon::Spline).key(Shortcut::ctrl('j'));
    let mut commands = vec![stage.icon(Icon::SquarePlus)];
    commands.extend(endpoints);
    commands.push(connect.enabled(|it| it.selected_pair().is_some()));
    commands
}

fn stages() -> Commands {
    let make_start = |it: &mut WorldWorkspace| {
        let start = it.only_stage().map(|(_, stage)| stage.id.clone());
        it.editor.edit("Set Start", |edit| edit.info().start = start);
    };
    let open =
        |it: &mut WorldWorkspace| it.only_selected().into_iter().for_each(|id| it.open_scene(id));
    vec![
        command(Menu::Object, 5, Action::OpenScene, open)
            .icon(Icon::ExternalLink)
            .enabled(|it| it.only_stage().is_some_and(|(_, stage)| stage.scene.is_some())),
        command(Menu::Object, 5, Action::LinkScene, WorldWorkspace::ask_for_scene)
            .icon(Icon::Link)
            .enabled(WorldWorkspace::has_stages_selected),
        command(Menu::Object, 5, Action::UnlinkScene, |it| it.link_scene(None))
            .icon(Icon::Unlink)
            .enabled(|it| it.selected_stages().any(|stage| stage.scene.is_some())),
        command(Menu::Object, 5, Action::StartHere, make_start)
            .icon(Icon::Flag)
            .enabled(|it| it.only_stage().is_some_and(|(id, _)| it.survey.start != Some(id))),
    ]
}

fn layers() -> Commands {
    let delete = |it: &mut WorldWorkspace| {
        it.stack().at_height(0).cloned().into_iter().for_each(|(place, _)| it.delete_layer(place));
    };
    let mut commands = vec![
        command(Menu::Object, 30, Action::AddLayer, WorldWorkspace::add_layer).icon(Icon::Layers),
        command(Menu::Object, 30, Action::DeleteLayer, delete)
            .enabled(|it| it.stack().layers.len() > 1),
    ];
    for (height, key, [show, carry, reorder]) in [
        (1, Key::PageUp, [Action::ShowLayerAbove, Action::MoveToLayerAbove, Action::RaiseLayer]),
        (-1, Key::PageDown, [Action::ShowLayerBelow, Action::MoveToLayerBelow, Action::LowerLayer]),
    ] {
        let next = move |it: &WorldWorkspace| it.stack().at_height(height).cloned();
        let exists = move |it: &WorldWorkspace| next(it).is_some();
        commands.extend([
            command(Menu::View, 20, show, move |it| {
                next(it).into_iter().for_each(|(_, layer)| it.go_to_layer(layer));
            })
            .key(key)
            .enabled(exists),
            command(Menu::Object, 10, carry, move |it| {
                next(it).into_iter().for_each(|(place, _)| it.move_to_layer(place));
            })
            .key(Shortcut::new(key, Modifiers::SHIFT))
            .enabled(exists)
            .enabled(WorldWorkspace::has_stages_selected),
            command(Menu::Object, 30, reorder, move |it| {
                it.move_layer(it.stack().shown, it.stack().shown.saturating_add_signed(height));
            })
            .enabled(exists),
        ]);
    }
    commands
}
