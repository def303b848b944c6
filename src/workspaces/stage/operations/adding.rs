//! The one way in which objects join the stage.

use std::sync::Arc;

use crate::document::{Extra, FileIds, Id};
use crate::editor::{Editing, Transaction};
use crate::stage::{LayerId, Object, Piece, Stage};
use crate::types::Metadata;
use crate::workspaces::stage::canvas::StageCanvas;

/// Adds objects to the active layer for one gesture or command. Each replay gives them the same file ids.
pub struct Adder {
    file_ids: FileIds,
    first_id: Id,
    layer: LayerId,
    metadata: Metadata,
}

impl Adder {
    pub fn new(canvas: &StageCanvas) -> Self {
        let first_id = canvas.editor().document().objects.next_id();
        let (layer, metadata) = (canvas.active_layer().id.clone(), Metadata::default());
        Self { file_ids: FileIds::random(), first_id, layer, metadata }
    }

    /// Gives what it adds a type.
    pub fn typed(mut self, type_id: Option<Arc<str>>) -> Self {
        self.metadata.set_type_id(type_id);
        self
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
            metadata: self.metadata.clone(),
            extra,
            ..Object::new(file_ids.fresh(piece.type_name()), piece)
        };
        pieces.into_iter().map(object).map(|object| edit.push(object)).collect()
    }
}
