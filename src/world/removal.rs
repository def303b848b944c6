//! Deleting something together with all that depends on it.

use std::collections::BTreeSet;

use super::rules::{Checked, Refusal};
use super::{WorldEdit, WorldIndex, WorldInfo};
use crate::document::Id;

impl WorldIndex {
    /// Deletes records. A stage takes with it its endpoints and its place as the start, and an
    /// endpoint its connections, unless another record with the same id stays.
    pub fn delete(&self, ids: &[Id]) -> WorldEdit {
        let records = &self.world().records;
        let mut removed: BTreeSet<_> =
            ids.iter().copied().filter(|&id| records.get(id).is_some()).collect();
        let id_is_gone = |id: Id, removed: &BTreeSet<Id>| {
            records.get(id).is_some_and(|it| self.with_same_id(it).all(|id| removed.contains(&id)))
        };
        // Once from stages to endpoints, and once more to connections.
        for _ in 0..2 {
            let owners = removed.iter().filter(|&&id| !self.attached_to(id).is_empty());
            let owners = owners.filter(|&&id| id_is_gone(id, &removed));
            let dependents: Vec<Id> =
                owners.flat_map(|&id| self.attached_to(id)).copied().collect();
            removed.extend(dependents);
        }
        let info = &self.world().info;
        let start = info.start.as_ref().and_then(|start| self.find_stage(start));
        let lost_start = start.filter(|&start| id_is_gone(start, &removed));
        WorldEdit {
            info: lost_start.map(|_| WorldInfo { start: None, ..info.clone() }),
            removed: removed.into_iter().collect(),
            ..WorldEdit::default()
        }
    }

    /// Deletes the layer at this place in the list, with its stages.
    pub fn may_delete_layer(&self, at: usize) -> Checked<WorldEdit> {
        let (world, layers) = (self.world(), &self.world().info.layers);
        let layer = layers.get(at).ok_or_else(|| Refusal::new("there is no such layer"))?;
        if layers.len() == 1 {
            return Err(Refusal::new("a world needs at least one layer"));
        }
        let id_stays = layers.iter().filter(|other| other.id == layer.id).count() > 1;
        let stages = world.stages().filter(|(_, stage)| !id_stays && stage.layer == layer.id);
        let mut edit = self.delete(&Vec::from_iter(stages.map(|(id, _)| id)));
        edit.info.get_or_insert_with(|| world.info.clone()).layers.remove(at);
        Ok(edit)
    }
}
