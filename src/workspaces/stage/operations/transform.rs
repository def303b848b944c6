//! Resizing, turning and flipping the selection by command.

use kurbo::{Affine, Point};

use super::selection::edit_each;
use crate::document::{Id, limits};
use crate::editor::{Action, Arrange, Editing};
use crate::stage::Object;
use crate::ui::Icon;
use crate::workspaces::stage::art::lookup::{NO_ROOM, misplaced_terrain};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::group_edit::GroupEdit;

const SIZE_STEP: f64 = 1.1;
/// The commands that resize by one step, each with its icon and its factor.
pub const SIZE_STEPS: [(Action, Icon, f64); 2] = [
    (Action::Smaller, Icon::Minimize2, 1.0 / SIZE_STEP),
    (Action::Bigger, Icon::Maximize2, SIZE_STEP),
];

pub const NO_RESIZING: &str = "The size of some missing artwork is not known.";
pub const NO_SIZE_STEP: &str = "Select scenery that can still be resized that way.";

pub fn can_step_size(canvas: &StageCanvas, factor: f64) -> bool {
    let summary = canvas.summary();
    summary.bounds.is_some_and(|bounds| summary.may_resize(bounds.origin(), factor))
}

/// Resizes the selection about its top left.
pub fn step_size(canvas: &mut StageCanvas, label: &str, factor: f64) {
    if let Some(bounds) = canvas.selection_bounds() {
        canvas.begin_group_edit(GroupEdit::Resize);
        edit_each(canvas, label, |piece| piece.resize_about(bounds.origin(), factor));
    }
}

/// Turns a group as a whole, and otherwise each selected piece about its own middle.
pub fn turn_by(canvas: &mut StageCanvas, label: &str, degrees: f64) {
    let summary = canvas.summary();
    let shared = summary.bounds.filter(|_| summary.turns_as_one()).map(|it| it.center());
    preview_about_middles(canvas, |Object { piece, .. }, middle| {
        piece.turn_to(
            piece.resolve().placement.rotation + degrees.to_radians(),
            shared.unwrap_or(middle),
        );
    });
    canvas.editor_mut().commit(label);
}

pub fn can_flip(canvas: &StageCanvas) -> bool {
    canvas.editor().selection.len() > 1 || canvas.summary().flips
}

/// Mirrors the selection as a whole.
pub fn flip(canvas: &mut StageCanvas) {
    let Some(bounds) = canvas.selection_bounds() else { return };
    let x = bounds.center().x;
    preview_about_middles(canvas, |object, _| {
        object.piece.flip_about(x);
        object.transform_points(Affine::FLIP_X.then_translate((2.0 * x, 0.0).into()));
    });
    let changes_places = canvas.editor().selection.len() > 1;
    if changes_places && misplaced_terrain(canvas.editor(), true).next().is_some() {
        canvas.refuse(NO_ROOM);
    }
    canvas.editor_mut().commit("Flip");
}

/// `change` gets each selected object with its own middle.
fn preview_about_middles(canvas: &mut StageCanvas, change: impl Fn(&mut Object, Point)) {
    let changed: Vec<(Id, Object)> = (canvas.editor().selection.iter())
        .filter_map(|id| {
            let mut object = canvas.object(*id)?.clone();
            change(&mut object, canvas.bounds_of(*id)?.center());
            limits::holds_point(object.piece.position()?).then_some((*id, object))
        })
        .collect();
    canvas.editor_mut().preview(|edit| {
        for (id, new) in changed {
            if let Some(object) = edit.record(id) {
                *object = new;
            }
        }
    });
}
