//! Which objects refer to others, and which object has each id, so that neither needs a walk.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use crate::document::Id;
use crate::stage::{Object, Stage};
use crate::types::{Types, splits_of};

#[derive(Default)]
pub struct LinkIndex {
    /// Made when a reference is first followed. It keeps the ids of objects that are gone.
    by_file_id: OnceLock<HashMap<Arc<str>, Id>>,
    referrers: BTreeSet<Id>,
}

impl LinkIndex {
    pub fn note(&mut self, id: Id, object: Option<&Object>, types: &Types) {
        if let Some((ids, object)) = self.by_file_id.get_mut().zip(object) {
            ids.insert(object.file_id.clone(), id);
        }
        if object.is_some_and(|it| it.metadata.references(types).next().is_some()) {
            self.referrers.insert(id);
        } else {
            self.referrers.remove(&id);
        }
    }

    /// The objects that set a reference.
    pub fn referrers(&self) -> &BTreeSet<Id> {
        &self.referrers
    }

    /// The object with `file_id`. For `outer/inner`, which is inside a prefab, that prefab.
    pub fn find(&self, file_id: &str, stage: &Stage) -> Option<Id> {
        let all = || stage.objects.iter().map(|(id, it)| (it.file_id.clone(), id)).collect();
        let ids = self.by_file_id.get_or_init(all);
        let find = |file_id: &str| {
            let id = *ids.get(file_id)?;
            (*stage.objects.get(id)?.file_id == *file_id).then_some(id)
        };
        splits_of(file_id).find_map(|(outer, _)| find(outer))
    }
}
