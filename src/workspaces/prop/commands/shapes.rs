//! The commands that add, change and combine shapes and layers.

use kurbo::Vec2;

use crate::editor::paths::booleans::boolean_commands;
use crate::editor::paths::{Primitive, shape_tool, vertex_edits};
use crate::editor::{Action, Command, Editing, Menu, Submenu, too_few_selected};
use crate::path::Subpath;
use crate::ui::{Icon, Shortcut};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::clipboard::duplicate;
use crate::workspaces::prop::edits::colors::select_same;
use crate::workspaces::prop::edits::layers::{add_layer, delete_layer};
use crate::workspaces::prop::edits::shapes::{
    break_apart, change_subpaths, clean_up, combine, simplify,
};
use crate::workspaces::prop::edits::transforms::{mirror, reset_pivot, transform_again, turn};
use crate::workspaces::prop::spot::Part;
use crate::workspaces::prop::tool_kind::ToolKind;

fn selected(least: usize) -> impl Fn(&PropCanvas) -> bool {
    move |canvas| canvas.editor().selection.len() >= least
}

pub fn edit() -> Vec<Command<PropCanvas>> {
    vec![
        Command::new(Menu::Edit, 10, Action::Duplicate, duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .needs(selected(1), too_few_selected(1)),
        Command::new(Menu::Edit, 20, Action::SelectSameFill, |it| select_same(it, false))
            .needs(selected(1), too_few_selected(1)),
        Command::new(Menu::Edit, 20, Action::SelectSameOutline, |it| select_same(it, true))
            .needs(selected(1), too_few_selected(1)),
        Command::new(Menu::Edit, 30, Action::AddLayer, add_layer).icon(Icon::Plus),
        Command::new(Menu::Edit, 30, Action::DeleteLayer, delete_layer)
            .icon(Icon::Trash2)
            .needs(|it| it.info().layers.len() > 1, "A prop needs at least one layer."),
    ]
}

pub fn objects() -> Vec<Command<PropCanvas>> {
    let flip = |action, x, y| {
        Command::new(Menu::Object, 20, action, move |it: &mut PropCanvas| {
            mirror(it, action.label(), Vec2::new(x, y))
        })
    };
    let rotate = |action, degrees| {
        Command::new(Menu::Object, 20, action, move |it: &mut PropCanvas| turn(it, degrees))
    };
    let transforms = [
        flip(Action::MirrorX, -1.0, 1.0).icon(Icon::FlipVertical2).key(Shortcut::shift('h')),
        flip(Action::MirrorY, 1.0, -1.0).icon(Icon::FlipHorizontal2).key(Shortcut::shift('v')),
        rotate(Action::RotateLeft, -90.0).icon(Icon::RotateCcw),
        rotate(Action::RotateRight, 90.0).icon(Icon::RotateCw),
        Command::new(Menu::Object, 20, Action::TransformAgain, transform_again)
            .icon(Icon::Repeat)
            .key(Shortcut::ctrl('t'))
            .needs(
                |it| it.transforms().last(it.editor()).is_some(),
                "Move, scale or turn something first.",
            ),
        Command::new(Menu::Object, 20, Action::MovePivot, |it: &mut PropCanvas| {
            if !it.tool().has_gizmo() {
                it.use_tool(ToolKind::Select);
            }
            it.options_mut().places_pivot ^= true;
        })
        .icon(Icon::Crosshair)
        .key(Shortcut::plain('.')),
        Command::new(Menu::Object, 20, Action::ResetPivot, reset_pivot).icon(Icon::LocateFixed),
    ];
    Vec::from(
        transforms.map(|it| it.under(Submenu::Transform).needs(selected(1), too_few_selected(1))),
    )
}

pub fn paths() -> Vec<Command<PropCanvas>> {
    let path = |action, least, run: fn(&mut PropCanvas)| {
        Command::new(Menu::Object, 30, action, run)
            .under(Submenu::Path)
            .needs(selected(least), too_few_selected(least))
    };
    let mut commands = boolean_commands();
    commands.extend([
        path(Action::CombinePaths, 2, combine),
        path(Action::BreakApart, 1, break_apart),
        path(Action::ClosePath, 1, |it| {
            change_subpaths(it, "Close Path", |subpath| {
                if !subpath.closed {
                    subpath.close()
                }
            })
        }),
        path(Action::ReversePath, 1, |it| change_subpaths(it, "Reverse Path", Subpath::reverse)),
        path(Action::CleanUp, 1, clean_up).icon(Icon::Sparkles),
        path(Action::Simplify, 1, simplify).icon(Icon::Spline).key(Shortcut::ctrl('l')),
    ]);
    commands
}

pub fn context() -> Vec<Command<PropCanvas>> {
    let command = |action, run: fn(&mut PropCanvas)| Command::new(Menu::Context, 0, action, run);
    let primitives = [
        (Action::AddBox, Primitive::Box, Icon::Square),
        (Action::AddBall, Primitive::Ball, Icon::Volleyball),
        (Action::AddPlank, Primitive::Plank, Icon::RectangleHorizontal),
        (Action::AddTriangle, Primitive::Triangle, Icon::Triangle),
        (Action::AddLine, Primitive::Line, Icon::Slash),
        (Action::AddCircle, Primitive::Circle, Icon::CircleDot),
    ];
    let mut commands = Vec::from(primitives.map(|(action, primitive, icon)| {
        Command::new(Menu::Context, 0, action, move |it: &mut PropCanvas| {
            shape_tool::add_usual(it, primitive, it.spot().at)
        })
        .icon(icon)
    }));
    commands.push(command(Action::CreatePointHere, |it| {
        if let Part::Outline(end, t) = it.spot().on {
            vertex_edits::create_point(it, end, t);
        }
    }));
    commands
}
