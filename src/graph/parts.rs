//! The groups in which a prop's parts are drawn.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::{Group, Mask};
use crate::document::Id;
use crate::prop::{Part, PartId, Prop, PropInfo};

/// Only a part that fades or has a mask costs a group.
pub(super) struct PartGroups {
    masks: HashMap<PartId, BTreeSet<Id>>,
    /// The part of each of `masks`.
    owners: HashMap<Id, PartId>,
    /// The innermost group of each part that has been asked for.
    groups: HashMap<PartId, Option<Arc<Group>>>,
}

impl PartGroups {
    pub fn new(prop: &Prop) -> Self {
        let mut all =
            Self { masks: HashMap::new(), owners: HashMap::new(), groups: HashMap::new() };
        for (id, _) in prop.shapes.iter().filter(|(_, shape)| shape.mask) {
            all.note_mask(prop, id);
        }
        all
    }

    /// Returns the part that the shape clips, if it does.
    fn note_mask(&mut self, prop: &Prop, id: Id) -> Option<PartId> {
        let part = prop.shapes.get(id).filter(|shape| shape.clips())?.part.clone()?;
        self.masks.entry(part.clone()).or_default().insert(id);
        self.owners.insert(id, part.clone());
        Some(part)
    }

    pub fn group(&mut self, prop: &Prop, part: Option<&PartId>) -> Option<Arc<Group>> {
        let is_new = |part: &&Part| !self.groups.contains_key(&part.id);
        let new = Vec::from_iter(prop.info.parts.lineage(part).take_while(is_new));
        for part in new.into_iter().rev() {
            let parent = part.parent.as_ref().and_then(|id| self.groups.get(id)?.clone());
            let masks = self.masks.get(&part.id).into_iter().flatten();
            let masks = Vec::from_iter(masks.filter_map(|id| prop.shapes.get(*id)).map(Mask::new));
            let group = if masks.is_empty() && part.opacity == 1.0 {
                parent
            } else {
                let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(&part.id);
                Some(Arc::new(Group { parent, key, opacity: part.opacity, masks }))
            };
            self.groups.insert(part.id.clone(), group);
        }
        self.groups.get(part?)?.clone()
    }

    /// Takes in an edit, and returns the shapes of the parts that it makes look different.
    pub fn follow(
        &mut self,
        before: Option<&PropInfo>,
        prop: &Prop,
        changed: &BTreeSet<Id>,
    ) -> Vec<Id> {
        let (parts, mut stale) = (&prop.info.parts, HashSet::new());
        for id in changed {
            if let Some(part) = self.owners.remove(id) {
                self.masks.entry(part.clone()).or_default().remove(id);
                stale.insert(part);
            }
            stale.extend(self.note_mask(prop, *id));
        }
        if let Some(old) = before.map(|info| &info.parts).filter(|old| *old != parts) {
            let look = |part: &Part| (part.parent.clone(), part.opacity, part.hidden);
            let differs = |part: &&Part| old.get(&part.id).map(look) != Some(look(part));
            stale.extend(parts.iter().filter(differs).map(|part| part.id.clone()));
            self.groups.retain(|id, _| parts.get(id).is_some());
        }
        if stale.is_empty() {
            return Vec::new();
        }
        let is_stale = |id: Option<&PartId>| parts.lineage(id).any(|part| stale.contains(&part.id));
        self.groups.retain(|id, _| !is_stale(Some(id)));
        prop.shapes.iter().filter(|(_, it)| is_stale(it.part.as_ref())).map(|(id, _)| id).collect()
    }
}
