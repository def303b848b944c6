//! Resizing, turning and flipping the selection by command, and changes that wait to be kept.

use kurbo::Point;

use super::{StageWorkspace, Tool};
use crate::document::{Id, limits};
use crate::editor::{Action, Arrange};
use crate::stage::Piece;

pub(super) const SIZE_STEP: f64 = 1.1;

/// A change to several pieces of scenery. It is pending until the user keeps or cancels it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Together {
    Move,
    Resize,
}

impl Together {
    pub fn label(self) -> &'static str {
        self.action().label()
    }

    pub fn action(self) -> Action {
        match self {
            Self::Move => Action::MoveTogether,
            Self::Resize => Action::ResizeTogether,
        }
    }
}

impl StageWorkspace {
    pub(super) fn has_group(&self) -> bool {
        self.tool == Tool::EditScenery && self.editor.selection.len() > 1
    }

    /// Does nothing unless several pieces of scenery are selected.
    pub(super) fn begin_together(&mut self, together: Together) {
        if self.has_group() {
            self.together = together;
            if !self.editor.is_pending() {
                self.editor.begin_pending();
            }
        }
    }

    pub(super) fn can_step_size(&self, factor: f64) -> bool {
        let traits = self.traits();
        traits.bounds.is_some_and(|bounds| traits.may_resize(bounds.origin(), factor))
    }

    /// The top left stays where it is.
    pub(super) fn step_size(&mut self, label: &str, factor: f64) {
        if let Some(bounds) = self.selection_bounds() {
            self.begin_together(Together::Resize);
            self.edit_each(label, |piece| piece.resize_about(bounds.origin(), factor));
        }
    }

    pub(super) fn turn_by(&mut self, label: &str, degrees: f64) {
        self.edit_in_place(label, |piece, middle| {
            piece.turn_to(piece.resolve().placement.rotation + degrees.to_radians(), middle);
        });
    }

    pub(super) fn flip(&mut self) {
        self.edit_in_place("Flip", |piece, middle| piece.flip_about(middle.x));
    }

    /// `change` gets each selected piece with its own middle.
    fn edit_in_place(&mut self, label: &str, change: impl Fn(&mut Piece, Point)) {
        let changed: Vec<(Id, Piece)> = (self.editor.selection.iter())
            .filter_map(|id| {
                let mut piece = self.piece(*id)?.clone();
                change(&mut piece, self.bounds_of(*id)?.center());
                limits::holds_point(piece.position()?).then_some((*id, piece))
            })
            .collect();
        self.editor.edit(label, |edit| {
            for (id, piece) in changed {
                if let Some(object) = edit.record(id) {
                    object.piece = piece;
                }
            }
        });
    }
}
