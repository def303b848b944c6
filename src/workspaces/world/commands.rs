//! The commands of the world workspace.

use super::WorldWorkspace;
use super::looks::icon_of;
use super::publishing::PUBLISH;
use super::tools::Tool;
use crate::editor::{Command, Menu, arrange_commands};
use crate::ui::{Icon, Key, Modifiers, Shortcut};
use crate::world::EndpointKind;

type Commands = Vec<Command<WorldWorkspace>>;

pub const LINK_SCENE: &str = "Link Scene…";
pub const OPEN_SCENE: &str = "Open Scene";
pub const UNLINK_SCENE: &str = "Unlink Scene";
pub const MAKE_START: &str = "Start Here";
pub const CONNECT_SELECTED: &str = "Connect Selected Endpoints";
pub const ADD_ENDPOINT: [(EndpointKind, &str); 3] = [
    (EndpointKind::Socket, "Add Socket"),
    (EndpointKind::Anchor, "Add Anchor"),
    (EndpointKind::Lift, "Add Lift"),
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
    label: &'static str,
    run: impl Fn(&mut WorldWorkspace) + Send + Sync + 'static,
) -> Command<WorldWorkspace> {
    Command::new(menu, section, label, move |workspace: &mut WorldWorkspace| {
        workspace.follow();
        run(workspace);
    })
}

fn tools() -> Commands {
    let endpoint = |kind, label, key| (2, Tool::Endpoint(kind), label, icon_of(kind), key);
    let tools = [
        (0, Tool::Select, "Select", Icon::MousePointer2, 'v'),
        (1, Tool::Stage, "Draw Stage", Icon::SquarePlus, 'r'),
        (1, Tool::Paint, "Paint Tiles", Icon::Paintbrush, 'b'),
        (1, Tool::Erase, "Erase Tiles", Icon::Eraser, 'x'),
        (1, Tool::MoveTiles, "Move Tiles", Icon::Move, 'm'),
        endpoint(EndpointKind::Socket, "Socket", 's'),
        endpoint(EndpointKind::Anchor, "Anchor", 'a'),
        endpoint(EndpointKind::Lift, "Lift", 'l'),
        (2, Tool::Connect, "Connect", Icon::Spline, 'c'),
    ];
    Vec::from(tools.map(|(section, tool, label, icon, key)| {
        command(Menu::Tools, section, label, move |it| it.set_tool(tool))
            .icon(icon)
            .key(Shortcut::plain(key))
            .checked(move |it| it.tool == tool)
    }))
}

fn publishing() -> Commands {
    let is_idle = |it: &WorldWorkspace| !it.publishing.is_running();
    vec![
        command(Menu::File, 30, PUBLISH, |it| it.publish(false))
            .icon(Icon::Upload)
            .key(Shortcut::ctrl('p'))
            .enabled(is_idle),
        command(Menu::File, 30, "Publish As…", |it| it.publish(true)).enabled(is_idle),
    ]
}

/// Stages neither overlap nor leave the grid, so they have no order, alignment or finer nudge.
fn selection() -> Commands {
    let mut commands = arrange_commands();
    commands.retain(|it| {
        let is_nudge = it.info.submenu == Some("Nudge") && !it.info.label.ends_with("Pixel");
        is_nudge || ["Delete", "Select All"].contains(&it.info.label)
    });
    commands.push(
        command(Menu::Edit, 10, "Duplicate", WorldWorkspace::duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .enabled(WorldWorkspace::has_stages_selected),
    );
    commands
}

fn additions() -> Commands {
    let endpoints = ADD_ENDPOINT.map(|(kind, label)| {
        command(Menu::Object, 0, label, move |it| it.add_endpoint(kind))
            .icon(icon_of(kind))
            .enabled(|it| it.only_stage().is_some())
    });
    let stage = command(Menu::Object, 0, "Add Stage", WorldWorkspace::add_stage);
    let connect = command(Menu::Object, 0, CONNECT_SELECTED, |it| {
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
        command(Menu::Object, 5, OPEN_SCENE, open)
            .icon(Icon::ExternalLink)
            .enabled(|it| it.only_stage().is_some_and(|(_, stage)| stage.scene.is_some())),
        command(Menu::Object, 5, LINK_SCENE, WorldWorkspace::ask_for_scene)
            .icon(Icon::Link)
            .enabled(WorldWorkspace::has_stages_selected),
        command(Menu::Object, 5, UNLINK_SCENE, |it| it.link_scene(None))
            .icon(Icon::Unlink)
            .enabled(|it| it.selected_stages().any(|stage| stage.scene.is_some())),
        command(Menu::Object, 5, MAKE_START, make_start)
            .icon(Icon::Flag)
            .enabled(|it| it.only_stage().is_some_and(|(id, _)| it.survey.start != Some(id))),
    ]
}

fn layers() -> Commands {
    let delete = |it: &mut WorldWorkspace| {
        it.stack().at_height(0).cloned().into_iter().for_each(|(place, _)| it.delete_layer(place));
    };
    let mut commands = vec![
        command(Menu::Object, 30, "Add Layer", WorldWorkspace::add_layer).icon(Icon::Layers),
        command(Menu::Object, 30, "Delete Layer", delete).enabled(|it| it.stack().layers.len() > 1),
    ];
    for (height, key, [show, carry, reorder]) in [
        (1, Key::PageUp, ["Show Layer Above", "Move to Layer Above", "Raise Layer"]),
        (-1, Key::PageDown, ["Show Layer Below", "Move to Layer Below", "Lower Layer"]),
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
