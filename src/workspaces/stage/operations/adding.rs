//! The one way in which objects join the stage.

use crate::document::{Extra, FileIds, Id};
use crate::editor::{Editing, Transaction};
use crate::stage::{LayerId, Object, Piece, Stage};
use crate::workspaces::stage::canvas::StageCanvas;

/// Adds objects to the active layer for one gesture or command. Each replay gives them the same file ids.
pub struct Adder {
    file_ids: FileIds,
    first_id: Id,
    layer: LayerId,
}

impl Adder {
    pub fn new(canvas: &StageCanvas) -> Self {
        let first_id = canvas.editor().document().objects.next_id();
        Self { file_ids: FileIds::random(), first_id, layer: canvas.active_layer().id.clone() }
    }

    /// Ids from this one on are the gesture's own.
    pub fn first_id(&self) -> Id {
        self.first_id
    }

    /// Shows `pieces` on the stage, in place of the last ones.
    pub fn preview(&self, canvas: &mut StageCanvas, pieces: impl IntoIterator<Item = Piece>) {
        let pieces = pieces.into_iter().map(|piece| (piece, Extra::default()));
        canvas.editor_mut().preview(|edit| self.push(edit, pieces));
    }

    pub fn push(
        &self,
        edit: &mut Transaction<Stage>,
        pieces: impl IntoIterator<Item = (Piece, Extra)>,
    ) -> Vec<Id> {
        let mut file_ids = self.file_ids.clone();
        let object = |(piece, extra): (Piece, Extra)| Object {
            layer: self.layer.clone(),
            extra,
            ..Object::new(file_ids.fresh(piece.type_name()), piece)
        };
        pieces.into_iter().map(object).map(|object| edit.push(object)).collect()
    }
}
