//! The Vertex menu, and the commands of the Path menu that make new outlines.

use super::outline::{has_outline, outline_to_shape};
use super::vertex_edits::{
    break_path, join_ends, remove_points, set_degree, set_node_kind, split_segments, step,
};
use super::{PathCanvas, Vertices, offset, rounding};
use crate::editor::{Action, Command, Menu, Submenu, too_few_selected};
use crate::path::{Degree, NodeKind};
use crate::ui::{Icon, Shortcut};

const NO_VERTEX: &str = "Select a vertex first, with the Vertices tool.";
const NO_SEGMENT: &str = "Select a segment first, with the Vertices tool.";

pub fn vertex_commands<C: PathCanvas>() -> Vec<Command<C>> {
    let has_selection = |it: &C| !it.editor().selection.is_empty();
    let has_vertex = C::has_picked_vertices;
    let has_segment = |it: &C| it.picked_segments().next().is_some();
    let command = |action, run: fn(&mut C)| {
        Command::new(Menu::Object, 30, action, run).under(Submenu::Vertex)
    };
    vec![
        command(Action::PreviousVertex, |it| step(it, false))
            .icon(Icon::ChevronLeft)
            .key(Shortcut::plain('['))
            .needs(has_selection, too_few_selected(1)),
        command(Action::NextVertex, |it| step(it, true))
            .icon(Icon::ChevronRight)
            .key(Shortcut::plain(']'))
            .needs(has_selection, too_few_selected(1)),
        command(Action::CreatePoint, split_segments)
            .icon(Icon::Plus)
            .needs(has_segment, NO_SEGMENT),
        command(Action::RemovePoint, remove_points).icon(Icon::Minus).needs(has_vertex, NO_VERTEX),
        command(Action::BreakPath, break_path).icon(Icon::Unlink).needs(has_vertex, NO_VERTEX),
        command(Action::JoinEnds, join_ends).icon(Icon::Link).key(Shortcut::ctrl('j')).needs(
            |it| it.picked_vertices().nth(1).is_some(),
            "Select two ends of open paths first.",
        ),
        command(Action::CornerNode, |it| set_node_kind(it, NodeKind::Corner))
            .needs(has_vertex, NO_VERTEX),
        command(Action::SmoothNode, |it| set_node_kind(it, NodeKind::Smooth))
            .needs(has_vertex, NO_VERTEX),
        command(Action::SymmetricNode, |it| set_node_kind(it, NodeKind::Symmetric))
            .needs(has_vertex, NO_VERTEX),
        command(Action::StraightSegment, |it| set_degree(it, Degree::Straight))
            .needs(has_segment, NO_SEGMENT),
        command(Action::QuadraticSegment, |it| set_degree(it, Degree::Quadratic))
            .needs(has_segment, NO_SEGMENT),
        command(Action::CubicSegment, |it| set_degree(it, Degree::Cubic))
            .needs(has_segment, NO_SEGMENT),
    ]
}

pub fn reshaping_commands<C: PathCanvas>() -> Vec<Command<C>> {
    let command = |action, icon, run: fn(&mut C)| {
        Command::new(Menu::Object, 30, action, move |it: &mut C| {
            // A tool that transforms the whole document also selects what is locked or hidden.
            it.drop_unpickable();
            run(it);
        })
        .under(Submenu::Path)
        .icon(icon)
        .needs(|it| it.selected_geometry().next().is_some(), too_few_selected(1))
    };
    vec![
        command(Action::OffsetOut, Icon::Expand, |it| offset::begin(it, 1.0))
            .key(Shortcut::shift('o')),
        command(Action::OffsetIn, Icon::Shrink, |it| offset::begin(it, -1.0)),
        command(Action::RoundCorners, Icon::SquareRoundCorner, rounding::begin)
            .key(Shortcut::shift('c')),
        command(Action::OutlineToShape, Icon::SquareSquare, outline_to_shape)
            .needs(has_outline, "Select a shape that has an outline first."),
    ]
}
