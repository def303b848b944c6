//! The members of each stored group, kept up to date as objects change.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use crate::document::Id;
use crate::stage::{Group, Object};

#[derive(Default)]
pub struct GroupIndex {
    members: HashMap<Arc<str>, Members>,
    /// The groups of each object that has any, outermost first, and whether it is scenery.
    by_object: HashMap<Id, (Vec<Group>, bool)>,
    tree: OnceLock<Vec<(Group, usize)>>,
}

#[derive(Default)]
struct Members {
    ids: BTreeSet<Id>,
    scenery: usize,
}

impl GroupIndex {
    pub fn note(&mut self, id: Id, object: Option<&Object>) {
        let new = object.map(|it| (Vec::from_iter(it.groups()), it.piece.is_scenery()));
        let new = new.filter(|(groups, _)| !groups.is_empty());
        if (self.by_object.is_empty() && new.is_none()) || self.by_object.get(&id) == new.as_ref() {
            return;
        }
        self.tree.take();
        let (groups, was_scenery) = self.by_object.remove(&id).unwrap_or_default();
        for Group { id: group, .. } in groups {
            let Some(members) = self.members.get_mut(&group) else { continue };
            members.scenery -= usize::from(members.ids.remove(&id) && was_scenery);
            if members.ids.is_empty() {
                self.members.remove(&group);
            }
        }
        if let Some((groups, is_scenery)) = new {
            for group in &groups {
                let members = self.members.entry(group.id.clone()).or_default();
                members.scenery += usize::from(members.ids.insert(id) && is_scenery);
            }
            self.by_object.insert(id, (groups, is_scenery));
        }
    }

    /// Outermost first.
    pub fn of(&self, id: Id) -> &[Group] {
        self.by_object.get(&id).map_or(&[], |(groups, _)| groups)
    }

    /// The members of `group`, at any depth.
    pub fn members(&self, group: &Group) -> &BTreeSet<Id> {
        static NONE: BTreeSet<Id> = BTreeSet::new();
        self.members.get(&group.id).map_or(&NONE, |members| &members.ids)
    }

    /// Whether `id` is in a group that has both scenery and other pieces.
    pub fn is_in_mixed_group(&self, id: Id) -> bool {
        let members = self.of(id).first().and_then(|group| self.members.get(&group.id));
        members.is_some_and(|it| (1..it.ids.len()).contains(&it.scenery))
    }

    /// Every group with its depth, each before those in it, and otherwise by name.
    pub fn tree(&self) -> &[(Group, usize)] {
        self.tree.get_or_init(|| {
            let ways =
                self.by_object.values().flat_map(|(all, _)| (1..=all.len()).map(|end| &all[..end]));
            let sorted = BTreeSet::from_iter(ways).into_iter();
            sorted.filter_map(|way| Some((way.last()?.clone(), way.len() - 1))).collect()
        })
    }
}
