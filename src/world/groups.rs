//! A map from a key to the records that have it.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hash;

use crate::document::Id;

/// The ids under each key, rising. Nearly every key has one, which costs no allocation.
#[derive(Clone, Debug)]
pub struct Groups<K>(HashMap<K, (Id, Vec<Id>)>);

impl<K> Default for Groups<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq> Groups<K> {
    pub fn with_capacity(keys: usize) -> Self {
        Self(HashMap::with_capacity(keys))
    }

    /// Puts `id` under `key`, or takes it away.
    pub fn set(&mut self, key: K, id: Id, is_in: bool) {
        if is_in {
            let (first, rest) = self.0.entry(key).or_insert((id, Vec::new()));
            if id != *first {
                set_in_sorted(rest, id.max(*first), true);
                *first = id.min(*first);
            }
        } else if let Some((first, rest)) = self.0.get_mut(&key) {
            if id != *first {
                set_in_sorted(rest, id, false);
            } else if rest.is_empty() {
                self.0.remove(&key);
            } else {
                *first = rest.remove(0);
            }
        }
    }

    pub fn get<'a, Q>(&'a self, key: &Q) -> impl Iterator<Item = Id> + use<'a, K, Q>
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let group = self.0.get(key).into_iter();
        group.flat_map(|(first, rest)| std::iter::once(first).chain(rest)).copied()
    }

    pub fn contains(&self, key: &K, id: Id) -> bool {
        self.0.get(key).is_some_and(|(first, rest)| *first == id || rest.binary_search(&id).is_ok())
    }
}

/// Puts `id` into a rising list, or takes it out.
pub fn set_in_sorted(ids: &mut Vec<Id>, id: Id, is_in: bool) {
    match ids.binary_search(&id) {
        Err(at) if is_in => ids.insert(at, id),
        Ok(at) if !is_in => drop(ids.remove(at)),
        _ => {}
    }
}
