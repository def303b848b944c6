//! Mirroring, turning, repeating a transform, and moving the pivot.

use kurbo::{Point, Vec2};

use super::parts::edit_parts;
use crate::editor::gizmo::{stretch_about, turn_about};
use crate::editor::{Editing, Transaction};
use crate::prop::{PartId, Prop};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::transform::{Placing, Step};

pub const MOVE_PIVOT: &str = "Move Pivot";

fn transform(canvas: &mut PropCanvas, label: &str, step: impl FnOnce(Placing) -> Step) {
    let Some(step) = canvas.placing().map(step) else { return };
    if canvas.preview_step(step) {
        canvas.editor_mut().commit(label);
    } else {
        canvas.editor_mut().tell(Tone::Warning, "That would be outside the range of coordinates.");
    }
}

pub fn mirror(canvas: &mut PropCanvas, label: &str, factors: Vec2) {
    transform(canvas, label, |it| Step::about(it.pivot(), stretch_about(it.pivot(), factors)));
}

pub fn turn(canvas: &mut PropCanvas, degrees: f64) {
    transform(canvas, "Rotate", |it| Step::about(it.pivot(), turn_about(it.pivot(), degrees)));
}

pub fn transform_again(canvas: &mut PropCanvas) {
    if let Some((step, then)) = canvas.transforms().last(canvas.editor()) {
        transform(canvas, "Transform Again", |now| now.repeating(step, &then));
    }
}

/// A part's pivot is previewed, as it is saved with the prop. Any other is set at once.
pub fn preview_pivot(canvas: &mut PropCanvas, part: Option<&PartId>, pivot: Option<Point>) {
    match part {
        Some(part) => drop(canvas.try_preview(|edit| set_part_pivot(edit, part, pivot))),
        None => canvas.transforms().set_pivot(canvas.editor(), &canvas.branches(), pivot),
    }
}

/// Keeps what [`preview_pivot`] showed. A plain group becomes a part by getting a pivot.
pub fn commit_pivot(canvas: &mut PropCanvas, label: &str, part: Option<&PartId>) {
    if let Some(part) = part.filter(|_| canvas.editor().has_draft()) {
        let pivot = canvas.info().parts.get(part).and_then(|part| part.pivot);
        edit_parts(canvas, label, |edit| set_part_pivot(edit, part, pivot));
    }
}

fn set_part_pivot(edit: &mut Transaction<Prop>, part: &PartId, pivot: Option<Point>) {
    if let Some(part) = edit.info().parts.get_mut(part) {
        part.pivot = pivot;
    }
}

pub fn reset_pivot(canvas: &mut PropCanvas) {
    let part = canvas.branches().part().cloned();
    preview_pivot(canvas, part.as_ref(), None);
    commit_pivot(canvas, "Reset Pivot", part.as_ref());
}
