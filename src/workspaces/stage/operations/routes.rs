//! Choosing a stickman, and editing his route.

use std::collections::BTreeSet;

use kurbo::Point;

use crate::document::Id;
use crate::editor::{Editing, Pointer, Transaction};
use crate::stage::{Stage, Walker};
use crate::workspaces::stage::art::stage_art::StageEditor;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::mode::Mode;
use crate::workspaces::stage::state::routes::RouteState;
use crate::workspaces::stage::tool_kind::ToolKind;

pub const MOVE_PLACE: &str = "Move Place";

pub fn stickmen(canvas: &StageCanvas) -> &BTreeSet<Id> {
    canvas.editor().art().stickmen()
}

pub fn stickman_at(canvas: &StageCanvas, pointer: &Pointer) -> Option<Id> {
    canvas.editor().under(pointer).into_iter().find(|id| stickmen(canvas).contains(id))
}

/// The stickman who was last chosen, unless he has been deleted.
pub fn chosen_stickman(canvas: &StageCanvas) -> Option<Id> {
    canvas.routes().stickman.filter(|id| stickmen(canvas).contains(id))
}

pub fn choose_stickman(canvas: &mut StageCanvas, id: Id) {
    let routes = canvas.routes_mut();
    (routes.stickman, routes.place) = (Some(id), None);
}

/// Does nothing unless the selection is one stickman.
pub fn choose_selected_stickman(canvas: &mut StageCanvas) {
    if let Some(id) = canvas.only_selected().filter(|id| stickmen(canvas).contains(id)) {
        canvas.routes_mut().stickman = Some(id);
    }
}

pub fn has_another_stickman(canvas: &StageCanvas) -> bool {
    stickmen(canvas).len() > usize::from(chosen_stickman(canvas).is_some())
}

/// The stickman after the chosen one, or else the first.
pub fn next_stickman(canvas: &StageCanvas) -> Option<Id> {
    let (all, chosen) = (stickmen(canvas), chosen_stickman(canvas));
    all.iter().find(|id| Some(**id) > chosen).or(all.first()).copied()
}

/// Enters Direct. A lone stickman is chosen at once.
pub fn begin_directing(canvas: &mut StageCanvas) {
    canvas.set_tool(ToolKind::Direct);
    let only = stickmen(canvas).first().filter(|_| stickmen(canvas).len() == 1);
    let stickman = chosen_stickman(canvas).or(only.copied());
    *canvas.routes_mut() = RouteState { stickman, ..RouteState::default() };
}

pub fn walker_of(canvas: &StageCanvas, id: Id) -> Option<Walker<'_>> {
    canvas.piece(id)?.walker()
}

/// The chosen stickman, unless he is hidden or locked.
pub fn directed(canvas: &StageCanvas) -> Option<(Id, Walker<'_>)> {
    let id = chosen_stickman(canvas).filter(|id| canvas.is_within_reach(*id))?;
    Some((id, walker_of(canvas, id)?))
}

pub fn directed_route(canvas: &StageCanvas) -> &[Point] {
    directed(canvas).map_or(&[], |(_, stickman)| stickman.route)
}

/// The selected place, unless an undo has taken it away.
pub fn selected_place(canvas: &StageCanvas) -> Option<usize> {
    canvas
        .routes()
        .place
        .filter(|at| canvas.mode() == Mode::Direct && *at < directed_route(canvas).len())
}

/// The route of a stickman, to change.
pub fn route_in<'a>(edit: &'a mut Transaction<Stage>, id: Id) -> Option<&'a mut Vec<Point>> {
    edit.record(id)?.piece.route_mut()
}

/// Makes a change to routes alone. That moves no floor, so the floors are not found again.
pub fn keeping_floors(canvas: &mut StageCanvas, change: impl FnOnce(&mut StageEditor)) {
    let before = canvas.editor().revision();
    change(canvas.editor_mut());
    let after = canvas.editor().revision();
    canvas.routes_mut().floors.carry_over(before, after);
}

pub fn edit_route(canvas: &mut StageCanvas, label: &str, change: impl FnOnce(&mut Vec<Point>)) {
    let Some((id, _)) = directed(canvas) else { return };
    keeping_floors(canvas, |editor| {
        editor.edit(label, |edit| route_in(edit, id).map(change));
    });
}

pub fn remove_place(canvas: &mut StageCanvas, index: usize) {
    if index < directed_route(canvas).len() {
        edit_route(canvas, "Remove Place", |route| {
            route.remove(index);
        });
        let last = directed_route(canvas).len().checked_sub(1);
        canvas.routes_mut().place = last.map(|last| last.min(index));
    }
}
