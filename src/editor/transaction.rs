//! The only way to change a document. It saves whatever it touches, on first touch.

use std::collections::{BTreeMap, BTreeSet};

use crate::document::{Document, Entry, Id};

/// The other values of whatever an edit touched. Swapping it with a document undoes the edit, and
/// swapping again redoes it.
#[derive(Clone)]
pub(super) struct Delta<D: Document> {
    info: Option<D::Info>,
    records: BTreeMap<Id, Option<Entry<D::Record>>>,
}

impl<D: Document> Default for Delta<D> {
    fn default() -> Self {
        Self { info: None, records: BTreeMap::new() }
    }
}

impl<D: Document> Delta<D> {
    pub fn is_empty(&self) -> bool {
        self.info.is_none() && self.records.is_empty()
    }

    pub fn swap(&mut self, document: &mut D) {
        if let Some(info) = &mut self.info {
            std::mem::swap(info, document.info_mut());
        }
        for (id, entry) in &mut self.records {
            *entry = document.records_mut().replace(*id, entry.take());
        }
    }

    /// Forgets what was touched but ended up as it began.
    pub fn drop_unchanged(&mut self, document: &D) {
        self.info.take_if(|info| info == document.info());
        self.records.retain(|id, entry| entry.as_ref() != document.records().entry(*id));
    }

    /// The records that it holds.
    pub fn records_mut(&mut self) -> impl Iterator<Item = &mut D::Record> {
        self.records.values_mut().flatten().map(|entry| &mut entry.value)
    }

    pub fn info_mut(&mut self) -> Option<&mut D::Info> {
        self.info.as_mut()
    }

    /// Becomes the undo of this edit followed by `later`.
    pub fn absorb(&mut self, later: Self) {
        self.info = self.info.take().or(later.info);
        for (id, entry) in later.records {
            self.records.entry(id).or_insert(entry);
        }
    }
}

/// What has changed in a document since all that is derived from it was last brought up to date.
pub struct Changes<D: Document> {
    /// The records that were added, edited, reordered or removed.
    pub records: BTreeSet<Id>,
    /// The info as it was, if it may have changed.
    pub info_before: Option<D::Info>,
}

impl<D: Document> Default for Changes<D> {
    fn default() -> Self {
        Self { records: BTreeSet::new(), info_before: None }
    }
}

impl<D: Document> Changes<D> {
    /// `delta` holds the values from before the change.
    pub(super) fn note(&mut self, delta: &Delta<D>) {
        self.records.extend(delta.records.keys());
        if self.info_before.is_none() {
            self.info_before.clone_from(&delta.info);
        }
    }
}

pub struct Transaction<'a, D: Document> {
    document: &'a mut D,
    undo: &'a mut Delta<D>,
}

impl<'a, D: Document> Transaction<'a, D> {
    pub(super) fn new(document: &'a mut D, undo: &'a mut Delta<D>) -> Self {
        Self { document, undo }
    }

    pub fn document(&self) -> &D {
        self.document
    }

    pub fn info(&mut self) -> &mut D::Info {
        self.undo.info.get_or_insert_with(|| self.document.info().clone());
        self.document.info_mut()
    }

    pub fn record(&mut self, id: Id) -> Option<&mut D::Record> {
        self.entry(id).map(|entry| &mut entry.value)
    }

    /// A record with its order key.
    pub fn entry(&mut self, id: Id) -> Option<&mut Entry<D::Record>> {
        let entry = self.document.records_mut().entry_mut(id)?;
        self.undo.records.entry(id).or_insert_with(|| Some(entry.clone()));
        Some(entry)
    }

    /// The key is set through the store, so that what is added later still goes in front.
    pub fn set_order(&mut self, id: Id, order: f64) {
        if let Some(entry) = self.entry(id).map(|entry| Entry { order, ..entry.clone() }) {
            self.document.records_mut().replace(id, Some(entry));
        }
    }

    /// Adds a record in front of all others.
    pub fn push(&mut self, value: D::Record) -> Id {
        self.insert(Entry { order: self.document.records().front_order(), value })
    }

    /// Adds a record just in front of any that have the same order key.
    pub fn insert(&mut self, entry: Entry<D::Record>) -> Id {
        let id = self.document.records().next_id();
        self.document.records_mut().replace(id, Some(entry));
        self.undo.records.insert(id, None);
        id
    }

    pub fn remove_all(&mut self, ids: impl IntoIterator<Item = Id>) {
        for id in ids {
            self.remove(id);
        }
    }

    pub fn remove(&mut self, id: Id) {
        if self.document.records().entry(id).is_some() {
            let entry = self.document.records_mut().replace(id, None);
            self.undo.records.entry(id).or_insert(entry);
        }
    }
}
