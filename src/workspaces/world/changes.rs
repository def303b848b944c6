//! Which records an edit, a preview or an undo has changed, and what must be drawn again.

use std::sync::Arc;

use super::art::WorldArt;
use super::layer_stack::LayerStack;
use crate::document::{Id, Records};
use crate::editor::{Editor, Revision};
use crate::world::{WorldIndex, WorldRecord};

/// An earlier state of the editor, to compare with.
pub struct Snapshot {
    generation: u64,
    revision: Revision,
    records: Records<WorldRecord>,
}

impl Snapshot {
    pub fn of(editor: &Editor<WorldArt>) -> Self {
        let records = editor.document().records.clone();
        Self { generation: editor.generation(), revision: editor.revision(), records }
    }

    /// Whether nothing has changed since, not even a preview.
    pub fn is_current(&self, editor: &Editor<WorldArt>) -> bool {
        self.is_same_revision(editor) && self.generation == editor.generation()
    }

    /// Whether nothing has been committed, undone or redone since.
    pub fn is_same_revision(&self, editor: &Editor<WorldArt>) -> bool {
        self.revision == editor.revision()
    }

    pub fn changed_records(&self, editor: &Editor<WorldArt>) -> Vec<Id> {
        editor.document().records.differences(&self.records)
    }
}

/// The layers that the stages and endpoints among `changed` are on, each with its first record.
pub fn layers_of(changed: impl Iterator<Item = Id>, index: &WorldIndex) -> Vec<(Id, Arc<str>)> {
    let placed = changed.filter(|id| index.world().connection(*id).is_none());
    let mut layers =
        Vec::from_iter(placed.filter_map(|id| Some((id, index.place_of(id).0?.clone()))));
    layers.dedup_by(|a, b| a.1 == b.1);
    layers
}

/// The layer to show so that a change, such as an undo, does not happen out of sight.
pub fn layer_of_change(
    mut layers: Vec<(Id, Arc<str>)>,
    index: &WorldIndex,
    stack: &LayerStack,
) -> Option<Arc<str>> {
    layers.sort_by_key(|(id, _)| *id);
    let layers = layers.into_iter().map(|(_, it)| it).filter(|it| index.find_layer(it).is_some());
    layers.min_by_key(|it| stack.height_of(it) != Some(0))
}

/// `records`, and all whose look depends on them: endpoints, connections and their far ends.
pub fn drawn_with(records: &[Id], index: &WorldIndex) -> Vec<Id> {
    let attached = |ids: &[Id]| -> Vec<Id> {
        ids.iter().flat_map(|id| index.attached_to(*id)).copied().collect()
    };
    let direct = attached(records);
    let all = [records, &attached(&direct), &direct].concat();
    let connections = all.iter().filter(|id| index.world().connection(**id).is_some());
    connections.flat_map(|id| index.ends_of(*id)).flatten().chain(all.iter().copied()).collect()
}
