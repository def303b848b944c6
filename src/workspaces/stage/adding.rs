//! The one way in which objects join the stage.

use kurbo::Rect;

use super::StageWorkspace;
use crate::document::{Extra, Id, limits};
use crate::editor::Transaction;
use crate::stage::{FileIds, Object, Piece, Stage};
use crate::ui::Tone;

/// Adds objects for one gesture or command. Each replay gives them the same file ids.
pub(super) struct Adder {
    file_ids: FileIds,
    /// Ids from this one on are the gesture's own.
    pub first_id: Id,
}

impl Adder {
    pub fn new(workspace: &StageWorkspace) -> Self {
        let editor = &workspace.editor;
        Self {
            file_ids: editor.art().file_ids.clone(),
            first_id: editor.document().objects.next_id(),
        }
    }

    /// Shows `pieces` on the stage, in place of the last ones.
    pub fn preview(&self, workspace: &mut StageWorkspace, pieces: impl IntoIterator<Item = Piece>) {
        let pieces = pieces.into_iter().map(|piece| (piece, Extra::default()));
        workspace.editor.preview(|edit| self.push(edit, pieces));
    }

    pub fn push(
        &self,
        edit: &mut Transaction<Stage>,
        pieces: impl IntoIterator<Item = (Piece, Extra)>,
    ) -> Vec<Id> {
        let mut file_ids = self.file_ids.clone();
        let object = |(piece, extra): (Piece, Extra)| Object {
            file_id: file_ids.fresh(piece.type_name()),
            piece,
            extra,
        };
        pieces.into_iter().map(object).map(|object| edit.push(object)).collect()
    }
}

impl StageWorkspace {
    /// Commits a preview that added objects, unless the stage could then not be saved.
    pub(super) fn commit_added(&mut self, label: &str) -> bool {
        if self.editor.document().objects.len() > limits::OBJECTS {
            self.refuse(format!("A stage holds at most {} objects.", limits::OBJECTS));
        }
        let changed = self.editor.commit(label);
        self.tool_was_used |= changed;
        changed
    }

    /// Takes the preview back, and says why.
    pub(super) fn refuse(&mut self, reason: impl Into<String>) {
        self.editor.cancel();
        self.editor.tell(Tone::Plain, reason);
    }

    /// Whether terrain that `counts` takes up any of `area`.
    pub(super) fn is_occupied(&self, area: Rect, counts: impl Fn(Id) -> bool) -> bool {
        self.editor
            .graph()
            .touching(area)
            .any(|(id, _)| self.piece(id).is_some_and(|it| it.occupies(area)) && counts(id))
    }
}
