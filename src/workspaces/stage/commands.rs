//! The commands that edit a stage, as menus, the tool rail and the palette list them.

use super::canvas::StageCanvas;
use super::mode::Mode;
use super::operations::annotations::{ADDITIONS, add_in_view};
use super::operations::artwork::{
    NO_ARTWORK, NO_PLACEMENT, choose_another, edit_source, find_artwork, has_source, repairable,
};
use super::operations::clipboard::{duplicate, has_copyable};
use super::operations::colors::has_placement;
use super::operations::game_view::edit_game_view;
use super::operations::groups::{enter_group, group, ungroup};
use super::operations::land::{add_slab, carve_with_pen, convert_to_land};
use super::operations::layers::{
    add_layer, choose_layer, delete_layer, layer_beside, move_to_layer,
};
use super::operations::marks::{clear_marks, set_mark};
use super::operations::missing::show_missing;
use super::operations::player::{
    NO_PLAYER, arc_from_pointer, can_be_player, selected_player, toggle_arc, toggle_player,
};
use super::operations::prefabs::{NO_COPY, ask_for_prefab, ask_for_prefab_name, unpack};
use super::operations::routes::{
    directed_route, edit_route, remove_place, selected_place, stickmen,
};
use super::operations::selection::pieces_here;
use super::operations::sky::{arrange_sky, make_own_sky, set_sky};
use super::operations::transform::{
    NO_RESIZING, NO_SIZE_STEP, SIZE_STEPS, can_flip, can_step_size, flip, step_size, turn_by,
};
use super::panels::layers::MAIN_STAYS;
use super::state::group_edit::GroupEdit;
use super::tool_kind::ToolKind;
use super::tools::{TOOLS, ToolRow};
use crate::document::Named;
use crate::editor::paths::booleans::boolean_commands;
use crate::editor::paths::vertex_commands;
use crate::editor::{
    Action, Arrange, Command, Editing, IS_PENDING, IS_PLAYING, Menu, Request, Submenu,
    arrange_commands, snap_command, too_few_selected,
};
use crate::motifs::Sky;
use crate::stage::{LayerId, Mark};
use crate::ui::{Icon, Key, Modifiers, Shortcut};

type Commands = Vec<Command<StageCanvas>>;

fn command(
    menu: Menu,
    section: u8,
    action: Action,
    run: impl Fn(&mut StageCanvas) + Send + Sync + 'static,
) -> Command<StageCanvas> {
    Command::new(menu, section, action, run)
}

pub fn edit_commands() -> impl Iterator<Item = Command<StageCanvas>> {
    [
        tools(),
        editing(),
        transforms(),
        marks(),
        layers(),
        views(),
        paths(),
        annotations(),
        groups_and_prefabs(),
        artwork(),
        skies(),
        arrange_commands(),
    ]
    .into_iter()
    .flatten()
}

pub fn player_commands() -> [Command<StageCanvas>; 4] {
    let play = |action, run: fn(&mut StageCanvas)| {
        command(Menu::Play, 40, action, run).needs(|canvas| canvas.mode() != Mode::Play, IS_PLAYING)
    };
    let has_player = |canvas: &StageCanvas| !stickmen(canvas).is_empty();
    [
        play(Action::MakePlayer, toggle_player)
            .checked(|canvas| selected_player(canvas).is_some())
            .needs(can_be_player, NO_ARTWORK)
            .needs(|canvas| !canvas.editor().is_pending(), IS_PENDING),
        play(Action::ShowJumpArc, toggle_arc)
            .key(Shortcut::shift('j'))
            .checked(|canvas| canvas.guides().shows_arc)
            .needs(has_player, NO_PLAYER),
        play(Action::JumpArcFromPointer, arc_from_pointer)
            .key(Shortcut::plain('j'))
            .needs(has_player, NO_PLAYER),
        play(Action::ShowTrail, |canvas| canvas.guides_mut().shows_trail ^= true)
            .checked(|canvas| canvas.guides().shows_trail),
    ]
}

pub fn route_commands() -> [Command<StageCanvas>; 2] {
    let remove = |canvas: &mut StageCanvas| {
        if let Some(index) = selected_place(canvas) {
            remove_place(canvas, index);
        }
    };
    let clear = |canvas: &mut StageCanvas| edit_route(canvas, "Clear Route", Vec::clear);
    let commands = [
        command(Menu::Object, 40, Action::RemovePlace, remove).icon(Icon::MapPinX).needs(
            |canvas| selected_place(canvas).is_some(),
            "Select a place on a route, in Direct.",
        ),
        command(Menu::Object, 40, Action::ClearRoute, clear).icon(Icon::RouteOff).needs(
            |canvas| canvas.mode() == Mode::Direct && !directed_route(canvas).is_empty(),
            "Choose a stickman that has a route, in Direct.",
        ),
    ];
    commands.map(|command| command.under(Submenu::Route))
}

fn tools() -> Commands {
    let on_rail = |&ToolRow { kind, action, rail, group, .. }: &ToolRow| {
        let (section, icon, key) = rail?;
        let mut command =
            command(Menu::Tools, section, action, move |canvas| canvas.set_tool(kind))
                .icon(icon)
                .checked(move |canvas| canvas.tool() == kind);
        command.info.group = group;
        Some(match key {
            Some(key @ 'A'..='Z') => command.key(Shortcut::shift(key.to_ascii_lowercase())),
            Some(key) => command.key(Shortcut::plain(key)),
            None => command,
        })
    };
    TOOLS.iter().filter_map(on_rail).collect()
}

fn editing() -> Commands {
    let is_pending = |canvas: &StageCanvas| canvas.editor().is_pending();
    let keep = |canvas: &mut StageCanvas| {
        if !carve_with_pen(canvas) {
            canvas.resolve_pending(true);
        }
    };
    vec![
        snap_command(
            |canvas: &StageCanvas| canvas.options().snaps,
            |canvas, on| canvas.options_mut().snaps = on,
        ),
        command(Menu::View, 20, Action::ShowGrid, |canvas| canvas.options_mut().shows_grid ^= true)
            .key(Shortcut::plain('#'))
            .checked(|canvas| canvas.options().shows_grid),
        command(Menu::View, 20, Action::ShowRulers, |canvas| {
            canvas.options_mut().shows_rulers ^= true
        })
        .checked(|canvas| canvas.options().shows_rulers),
        command(Menu::Edit, 10, Action::Duplicate, duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .needs(has_copyable, "Select something that can be copied first."),
        command(Menu::Edit, 20, Action::PiecesHere, |canvas| canvas.picks_mut().wants_menu = true)
            .icon(Icon::Layers)
            .needs(
                |canvas| pieces_here(canvas).len() > 1 && !canvas.editor().is_pending(),
                "Click where several pieces overlap first.",
            ),
        command(Menu::Edit, 30, Action::KeepChanges, keep)
            .icon(Icon::Check)
            .key(Key::Enter)
            .needs(is_pending, "No change is waiting to be kept."),
        // Not in the Edit menu, whose commands are ignored during a drag: this one cancels it.
        command(Menu::Context, 0, Action::CancelChanges, |canvas| canvas.resolve_pending(false))
            .icon(Icon::X),
    ]
}

fn transforms() -> Commands {
    let group = |edit: GroupEdit, icon| {
        command(Menu::Object, 0, edit.action(), move |canvas| canvas.begin_group_edit(edit))
            .icon(icon)
            .needs(StageCanvas::has_group, "Select several pieces in Edit Scenery first.")
    };
    let [smaller, bigger] = SIZE_STEPS;
    let step = |(action, icon, factor): (Action, Icon, f64), key| {
        command(Menu::Object, 5, action, move |canvas| step_size(canvas, action.label(), factor))
            .icon(icon)
            .key(Shortcut::plain(key))
            .needs(move |canvas| can_step_size(canvas, factor), NO_SIZE_STEP)
    };
    let turn = |action, icon, key: Shortcut, degrees: f64| {
        command(Menu::Object, 5, action, move |canvas| turn_by(canvas, action.label(), degrees))
            .under(Submenu::Rotate)
            .icon(icon)
            .key(key)
            .needs(|canvas| canvas.summary().turns, "Select artwork or a prop to turn.")
    };
    vec![
        group(GroupEdit::Move, Icon::Move),
        group(GroupEdit::Resize, Icon::Scaling)
            .needs(|canvas| canvas.summary().resizes(), NO_RESIZING),
        step(smaller, ','),
        step(bigger, '.'),
        command(Menu::Object, 5, Action::Flip, flip)
            .icon(Icon::FlipVertical2)
            .key(Shortcut::plain('h'))
            .needs(can_flip, "Select artwork, a prop, a slope or several pieces."),
        turn(Action::RotateLeft, Icon::RotateCcw, Shortcut::shift('r'), -15.0),
        turn(Action::RotateRight, Icon::RotateCw, Shortcut::plain('r'), 15.0),
        command(Menu::View, 20, Action::ResizeFromCenter, |canvas| {
            canvas.options_mut().resizes_from_center ^= true
        })
        .checked(|canvas| canvas.options().resizes_from_center),
    ]
}

fn marks() -> Commands {
    let each = [
        (Mark::Hidden, Action::Hide, Icon::EyeOff, Action::ShowAll, Icon::Eye),
        (Mark::Locked, Action::Lock, Icon::Lock, Action::UnlockAll, Icon::LockOpen),
    ];
    let commands = each.into_iter().flat_map(|(mark, set, set_icon, clear, clear_icon)| {
        [
            command(Menu::Object, 25, set, move |canvas| {
                let ids = canvas.editor().selected();
                set_mark(canvas, set.label(), ids, mark, true);
            })
            .icon(set_icon)
            .needs(StageCanvas::has_selection, too_few_selected(1)),
            command(Menu::Object, 25, clear, move |canvas| {
                clear_marks(canvas, clear.label(), mark)
            })
            .icon(clear_icon),
        ]
    });
    commands
        .map(|command| {
            command
                .under(Submenu::HideAndLock)
                .needs(|canvas| !canvas.editor().is_pending(), IS_PENDING)
        })
        .collect()
}

fn paths() -> Commands {
    let add = command(Menu::Object, 30, Action::AddLand, add_slab).icon(Icon::Plus);
    let convert = command(Menu::Object, 30, Action::ConvertToLand, convert_to_land)
        .icon(Icon::MountainSnow)
        .needs(|canvas| canvas.summary().has_blocks, "Select blocks, ramps or steps first.");
    let has_path = |canvas: &StageCanvas| canvas.summary().paths > 0;
    let shared = boolean_commands().into_iter().chain(vertex_commands());
    ([add, convert].map(|it| it.under(Submenu::Land)).into_iter().chain(
        shared.map(|command| command.needs(has_path, "Select land, an area or a path first.")),
    ))
    .map(|command| command.needs(|canvas| !canvas.editor().is_pending(), IS_PENDING))
    .collect()
}

fn annotations() -> Commands {
    let is_shown = |canvas: &StageCanvas| canvas.editor().art().shows_annotations();
    let toggle = move |canvas: &mut StageCanvas| canvas.show_annotations(!is_shown(canvas));
    let switch = command(Menu::View, 20, Action::ShowAnnotations, toggle)
        .key(Shortcut::shift('h'))
        .checked(is_shown);
    let additions = ADDITIONS.map(|(action, make)| {
        command(Menu::Object, 30, action, move |canvas| add_in_view(canvas, action, make))
            .under(Submenu::Annotations)
    });
    let is_free = |canvas: &StageCanvas| !canvas.editor().is_pending();
    [switch].into_iter().chain(additions).map(|it| it.needs(is_free, IS_PENDING)).collect()
}

fn groups_and_prefabs() -> Commands {
    const NO_GROUP: &str = "Select a group first.";
    let has_copy = |canvas: &StageCanvas| canvas.summary().has_prefabs;
    let of_groups = [
        command(Menu::Object, 15, Action::Group, group)
            .icon(Icon::Group)
            .key(Shortcut::ctrl('g'))
            .needs(|canvas| canvas.editor().selection.len() > 1, too_few_selected(2))
            .needs(|canvas| canvas.summary().group.is_none(), "That is a group already."),
        command(Menu::Object, 15, Action::Ungroup, ungroup)
            .icon(Icon::Ungroup)
            .key(Shortcut::ctrl_shift('g'))
            .needs(|canvas| canvas.summary().has_grouped, NO_GROUP),
        command(Menu::Edit, 20, Action::EnterGroup, |canvas| {
            if let Some(&id) = canvas.editor().selected().last() {
                enter_group(canvas, id);
            }
        })
        .needs(|canvas| canvas.summary().group.is_some(), NO_GROUP),
    ];
    let of_prefabs = [
        command(Menu::Object, 15, Action::MakePrefab, ask_for_prefab_name)
            .icon(Icon::Component)
            .key(Shortcut::ctrl_shift('k'))
            .needs(has_copyable, too_few_selected(1)),
        command(Menu::Object, 15, Action::PlacePrefab, |canvas| ask_for_prefab(canvas, false))
            .icon(Icon::FolderSearch),
        command(Menu::Object, 15, Action::EditPrefab, edit_selected_source)
            .icon(Icon::Pencil)
            .needs(
                move |it| has_copy(it) && it.only_selected().is_some_and(|id| has_source(it, id)),
                "Select one copy of a prefab whose file is there.",
            ),
        command(Menu::Object, 15, Action::UnpackPrefab, unpack)
            .icon(Icon::PackageOpen)
            .needs(|canvas| canvas.summary().can_unpack, NO_COPY),
        command(Menu::Object, 15, Action::ChooseAnotherPrefab, |it| ask_for_prefab(it, true))
            .icon(Icon::Replace)
            .needs(has_copy, NO_COPY),
    ];
    let all = of_groups.into_iter().chain(of_prefabs.map(|it| it.under(Submenu::Prefab)));
    all.map(|it| it.needs(|canvas| !canvas.editor().is_pending(), IS_PENDING)).collect()
}

fn edit_selected_source(canvas: &mut StageCanvas) {
    if let Some(id) = canvas.only_selected() {
        edit_source(canvas, id);
    }
}

fn layers() -> Commands {
    let beside = |action, key: Shortcut, steps, run: fn(&mut StageCanvas, LayerId)| {
        let run = move |canvas: &mut StageCanvas| {
            if let Some(layer) = layer_beside(canvas, steps) {
                run(canvas, layer);
            }
        };
        let is_there = move |canvas: &StageCanvas| layer_beside(canvas, steps).is_some();
        command(Menu::Object, 25, action, run).key(key).needs(is_there, "There is no layer there.")
    };
    let shifted = |key| Shortcut { modifiers: Modifiers::SHIFT, ..Shortcut::key(key) };
    let moving = |action, key, steps| {
        beside(action, shifted(key), steps, move_to_layer)
            .needs(StageCanvas::has_selection, too_few_selected(1))
    };
    let commands = [
        command(Menu::Object, 25, Action::AddLayer, add_layer).icon(Icon::Plus),
        command(Menu::Object, 25, Action::DeleteLayer, delete_layer)
            .icon(Icon::Trash2)
            .needs(|canvas| !canvas.active_layer().id.is_main(), MAIN_STAYS),
        beside(Action::LayerInFront, Shortcut::plain('>'), 1, choose_layer),
        beside(Action::LayerBehind, Shortcut::plain('<'), -1, choose_layer),
        moving(Action::MoveToLayerInFront, Key::PageUp, 1),
        moving(Action::MoveToLayerBehind, Key::PageDown, -1),
    ];
    let is_free = |canvas: &StageCanvas| !canvas.editor().is_pending();
    commands.map(|command| command.under(Submenu::Layers).needs(is_free, IS_PENDING)).into()
}

fn views() -> Commands {
    let toggle_parallax = |canvas: &mut StageCanvas| {
        canvas.editor_mut().change_art(|art, _| {
            art.toggle_parallax();
            Vec::new()
        });
    };
    vec![
        command(Menu::View, 20, Action::ShowParallax, toggle_parallax)
            .key(Shortcut::shift('l'))
            .checked(|canvas| canvas.editor().art().shows_parallax())
            .needs(|canvas| !canvas.editor().is_pending(), IS_PENDING),
        command(Menu::View, 20, Action::PlayAnimations, |canvas| {
            canvas.options_mut().plays_animations ^= true
        })
        .checked(|canvas| canvas.options().plays_animations),
        command(Menu::View, 20, Action::ShowGameView, |canvas| {
            canvas.options_mut().shows_game_view ^= true
        })
        .checked(|canvas| canvas.options().shows_game_view),
        command(Menu::Object, 30, Action::EditGameView, edit_game_view)
            .icon(Icon::Video)
            .key(Shortcut::shift('g'))
            .checked(|canvas| canvas.tool() == ToolKind::GameView),
    ]
}

fn artwork() -> Commands {
    let commands = [
        command(Menu::Object, 30, Action::MakeArtwork, |canvas| {
            canvas.editor_mut().requests.push(Request::MakeArtwork)
        })
        .icon(Icon::PencilRuler),
        command(Menu::Object, 30, Action::EditDrawing, edit_selected_source)
            .icon(Icon::Pencil)
            .needs(
                |canvas| repairable(canvas).is_some_and(|id| has_source(canvas, id)),
                "Select one piece whose artwork is there.",
            ),
        command(Menu::Object, 30, Action::FindArtwork, find_artwork)
            .icon(Icon::FolderSearch)
            .needs(|canvas| repairable(canvas).is_some(), NO_ARTWORK),
        command(Menu::Object, 30, Action::ChooseAnotherArtwork, choose_another)
            .icon(Icon::Replace)
            .needs(has_placement, NO_PLACEMENT),
        command(Menu::Object, 30, Action::ShowMissingArtwork, show_missing)
            .icon(Icon::ImageOff)
            .needs(|canvas| !canvas.editor().art().missing().is_empty(), "No artwork is missing."),
    ];
    commands.map(|command| command.under(Submenu::Artwork)).into()
}

fn skies() -> Commands {
    let sky = |&sky: &Sky| {
        command(Menu::Object, 30, Action::SetSky(sky), move |canvas| set_sky(canvas, sky))
            .under(Submenu::Sky)
            .checked(move |canvas| canvas.editor().document().info.built_in_sky() == Some(sky))
            .needs(|canvas| !canvas.editor().is_pending(), IS_PENDING)
    };
    let has_own = |canvas: &StageCanvas| canvas.editor().document().info.own_sky.is_some();
    let own = command(Menu::Object, 30, Action::OwnSky, make_own_sky)
        .under(Submenu::Sky)
        .needs(move |canvas| !has_own(canvas), "The stage has a sky of its own already.")
        .needs(|canvas| !canvas.editor().is_pending(), IS_PENDING);
    let arrange = command(Menu::Object, 30, Action::ArrangeSky, arrange_sky)
        .under(Submenu::Sky)
        .checked(|canvas| canvas.tool() == ToolKind::Sky);
    Sky::ALL[1..].iter().map(sky).chain([own, arrange]).collect()
}
