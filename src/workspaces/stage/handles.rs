//! The gizmo around the selection, and what dragging it does to the pieces.

use kurbo::Point;

use super::StageWorkspace;
use super::selection::Traits;
use super::transform::Together;
use crate::document::limits;
use crate::editor::gizmo::{
    self, Gizmo, Grip, HitAreas, OrientedBox, Resizing, Transform, Turning,
};
use crate::editor::{BoxedGesture, Feedback, Pointer, select};

impl StageWorkspace {
    pub(super) fn gizmo(&self) -> Option<Gizmo> {
        let traits = self.traits();
        let bounds = traits.bounds.filter(|_| traits.resizes() && self.repair.is_none())?;
        let (resizing, turning) = match self.only_selected().and_then(|id| self.piece(id)) {
            Some(piece) if piece.abilities().stretches => {
                (Resizing::Panel { least_side: limits::MIN_WALL_SIDE }, Turning::None)
            }
            Some(piece) => {
                let rotation = piece.asset().map_or(0.0, |(_, placement)| placement.rotation);
                (Resizing::Proportional, Turning::Knob { rotation })
            }
            None => (Resizing::Proportional, Turning::None),
        };
        let hit_areas = HitAreas::Wide { reach: self.reach };
        Some(Gizmo { frame: OrientedBox::upright(bounds), resizing, turning, hit_areas })
    }

    pub(super) fn grip_at(&self, pointer: &Pointer) -> Option<Grip> {
        self.gizmo()?.grip_at(pointer)
    }
}

pub(super) fn press(
    workspace: &mut StageWorkspace,
    grip: Grip,
    pointer: &Pointer,
) -> Option<BoxedGesture<StageWorkspace>> {
    let pointer = *pointer;
    // Hit areas are wide, so a click in one is meant for whatever lies there.
    let click = move |workspace: &mut StageWorkspace| {
        if !workspace.editor.is_pending() {
            workspace.note_pieces_at(&pointer);
            if !workspace.picks.here.is_empty() {
                select::press(workspace, &pointer).click(workspace);
            }
        }
    };
    let pieces = SelectedPieces { at_press: workspace.traits() };
    gizmo::drag(workspace.gizmo()?, grip, pieces).on_click(click).start()
}

struct SelectedPieces {
    at_press: Traits,
}

impl gizmo::Target<StageWorkspace> for SelectedPieces {
    /// Refuses whatever would take a piece out of range.
    fn preview(&self, workspace: &mut StageWorkspace, transform: Transform) -> bool {
        let bounds = self.at_press.bounds.unwrap_or_default();
        match transform {
            Transform::Stretch { fixed, factors, .. }
                if self.at_press.may_resize(fixed, factors.x) =>
            {
                workspace.begin_together(Together::Resize);
                workspace.preview_each(|piece| piece.resize_about(fixed, factors.x));
            }
            Transform::Reframe { from, to } if limits::holds_rect(to.rect) => {
                workspace.preview_each(|piece| {
                    if to != from {
                        piece.stretch_to(to.rect);
                    }
                });
            }
            Transform::Turn { pivot, to, .. }
                if limits::holds_rect(bounds.inflate(bounds.height(), bounds.width())) =>
            {
                workspace.preview_each(|piece| piece.turn_to(to.to_radians(), pivot));
            }
            _ => return false,
        }
        true
    }

    fn snap(
        &self,
        workspace: &StageWorkspace,
        wanted: Point,
        pointer: &Pointer,
    ) -> (Point, Feedback) {
        let stays = |id| !workspace.editor.selection.contains(&id);
        let (to, guides) = workspace.snap_point(wanted, pointer, stays);
        (to, Feedback { guides, ..Feedback::default() })
    }

    fn keeps_center(&self, workspace: &StageWorkspace) -> bool {
        workspace.resizes_from_center
    }

    fn snaps_to_quarter_turns(&self, workspace: &StageWorkspace) -> bool {
        workspace.snaps
    }
}
