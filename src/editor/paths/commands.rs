//! The Vertex menu.

use super::vertex_edits::{
    break_path, join_ends, remove_points, set_degree, set_node_kind, split_segments, step,
};
use super::{PathCanvas, Vertices};
use crate::editor::{Action, Command, Menu, Submenu};
use crate::path::{Degree, NodeKind};
use crate::ui::{Icon, Shortcut};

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
            .enabled(has_selection),
        command(Action::NextVertex, |it| step(it, true))
            .icon(Icon::ChevronRight)
            .key(Shortcut::plain(']'))
            .enabled(has_selection),
        command(Action::CreatePoint, split_segments).icon(Icon::Plus).enabled(has_segment),
        command(Action::RemovePoint, remove_points).icon(Icon::Minus).enabled(has_vertex),
        command(Action::BreakPath, break_path).icon(Icon::Unlink).enabled(has_vertex),
        command(Action::JoinEnds, join_ends)
            .icon(Icon::Link)
            .key(Shortcut::ctrl('j'))
            .enabled(|it| it.picked_vertices().nth(1).is_some()),
        command(Action::CornerNode, |it| set_node_kind(it, NodeKind::Corner)).enabled(has_vertex),
        command(Action::SmoothNode, |it| set_node_kind(it, NodeKind::Smooth)).enabled(has_vertex),
        command(Action::SymmetricNode, |it| set_node_kind(it, NodeKind::Symmetric))
            .enabled(has_vertex),
        command(Action::StraightSegment, |it| set_degree(it, Degree::Straight))
            .enabled(has_segment),
        command(Action::QuadraticSegment, |it| set_degree(it, Degree::Quadratic))
            .enabled(has_segment),
        command(Action::CubicSegment, |it| set_degree(it, Degree::Cubic)).enabled(has_segment),
    ]
}
