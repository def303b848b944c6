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

/// The layer to show so that a change, such as an undo, does not happen out of sight.
pub fn layer_of_change(
    changed: &[Id],
    before: &WorldIndex,
    now: &WorldIndex,
    stack: &LayerStack,
) -> Option<Arc<str>> {
    let layer_of = |id: &Id| {
        let index = [now, before].into_iter().find(|it| it.world().records.get(*id).is_some())?;
        index.place_of(*id).0.filter(|_| index.world().connection(*id).is_none()).cloned()
    };
    let layers = changed.iter().filter_map(layer_of);
    layers.filter(|it| now.find_layer(it).is_some()).min_by_key(|it| stack.height_of(it) != Some(0))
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
