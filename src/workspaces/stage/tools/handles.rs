//! The gizmo around the selection, and what dragging it does to the pieces.

use kurbo::Point;

use crate::document::limits;
use crate::editor::gizmo::{
    self, Gizmo, Grip, HitAreas, OrientedBox, Resizing, Transform, Turning,
};
use crate::editor::{BoxedGesture, Editing, Feedback, Overlay, Pointer, select};
use crate::stage::Piece;
use crate::ui::Cursor;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::selection::{note_pieces_at, preview_each};
use crate::workspaces::stage::state::group_edit::GroupEdit;
use crate::workspaces::stage::state::summary::SelectionSummary;

fn gizmo_of(canvas: &StageCanvas) -> Option<Gizmo> {
    let summary = canvas.summary();
    let bounds = summary.bounds.filter(|_| canvas.repair().is_none())?;
    let (resizing, turning) = match canvas.only_selected().and_then(|id| canvas.piece(id)) {
        Some(Piece::Marker(marker)) => {
            (Resizing::None, Turning::Knob { rotation: marker.rotation })
        }
        _ if !summary.resizes() => return None,
        Some(piece) if piece.abilities().stretches => {
            (Resizing::Panel { least_side: limits::MIN_WALL_SIDE }, Turning::None)
        }
        Some(piece) => {
            let rotation = piece.resolve().placement.rotation;
            (Resizing::Proportional, Turning::Knob { rotation })
        }
        None if summary.turns_as_one() => (Resizing::Proportional, Turning::Knob { rotation: 0.0 }),
        None => (Resizing::Proportional, Turning::None),
    };
    let hit_areas = HitAreas::Wide { reach: canvas.options().reach };
    Some(Gizmo { frame: OrientedBox::upright(bounds), resizing, turning, hit_areas })
}

pub fn grip_at(canvas: &StageCanvas, pointer: &Pointer) -> Option<Grip> {
    gizmo_of(canvas)?.grip_at(pointer)
}

pub fn paint(canvas: &StageCanvas, overlay: &mut Overlay) {
    if let Some(gizmo) = gizmo_of(canvas) {
        gizmo.paint(overlay, canvas.pointer().grip);
    }
}

pub fn cursor(canvas: &StageCanvas) -> Cursor {
    let Some(grip) = canvas.pointer().grip else { return Cursor::Default };
    gizmo_of(canvas).map_or(Cursor::Default, |gizmo| gizmo.cursor(grip))
}

pub fn press(
    canvas: &mut StageCanvas,
    grip: Grip,
    pointer: &Pointer,
) -> Option<BoxedGesture<StageCanvas>> {
    let pointer = *pointer;
    // Hit areas are wide, so a click in one is meant for whatever lies there.
    let click = move |canvas: &mut StageCanvas| {
        if !canvas.editor().is_pending() {
            note_pieces_at(canvas, &pointer);
            if !canvas.picks().here.is_empty() {
                select::press(canvas, &pointer).click(canvas);
            }
        }
    };
    let pieces = SelectedPieces { at_press: canvas.summary() };
    gizmo::drag(gizmo_of(canvas)?, grip, pieces).on_click(click).start()
}

struct SelectedPieces {
    at_press: SelectionSummary,
}

impl gizmo::Target<StageCanvas> for SelectedPieces {
    /// Refuses whatever would take a piece out of range.
    fn preview(&self, canvas: &mut StageCanvas, transform: Transform) -> bool {
        let bounds = self.at_press.bounds.unwrap_or_default();
        match transform {
            Transform::Stretch { fixed, factors, .. }
                if self.at_press.may_resize(fixed, factors.x) =>
            {
                canvas.begin_group_edit(GroupEdit::Resize);
                preview_each(canvas, |piece| piece.resize_about(fixed, factors.x));
            }
            Transform::Reframe { from, to } if limits::holds_rect(to.rect) => {
                preview_each(canvas, |piece| {
                    if to != from {
                        piece.stretch_to(to.rect);
                    }
                });
            }
            Transform::Turn { pivot, to, .. }
                if limits::holds_rect(bounds.inflate(bounds.height(), bounds.width())) =>
            {
                // The knob of a group starts upright, whatever the turn of each piece.
                let is_relative = self.at_press.group.is_some();
                preview_each(canvas, |piece| {
                    let start = if is_relative { piece.resolve().placement.rotation } else { 0.0 };
                    piece.turn_to(start + to.to_radians(), pivot);
                });
            }
            _ => return false,
        }
        true
    }

    fn snap(&self, canvas: &StageCanvas, wanted: Point, pointer: &Pointer) -> (Point, Feedback) {
        let stays = |id| !canvas.editor().selection.contains(&id);
        let (to, guides) = canvas.snap_point(wanted, pointer, stays);
        (to, Feedback { guides, ..Feedback::default() })
    }

    fn keeps_center(&self, canvas: &StageCanvas) -> bool {
        canvas.options().resizes_from_center
    }

    fn snaps_to_quarter_turns(&self, canvas: &StageCanvas) -> bool {
        canvas.options().snaps
    }
}
