//! The only way to change a document. It saves whatever it touches, on first touch.

use std::collections::{BTreeMap, BTreeSet};

use crate::document::{Document, Entry, Id, Packable, Packer, SharedRun};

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
        swap_with(document, &mut self.info, self.records.iter_mut().map(|(id, it)| (*id, it)));
    }

    /// Forgets what was touched but ended up as it began. The document gets the earlier value back,
    /// which may differ in what `==` does not see, such as the sign of a zero.
    pub fn drop_unchanged(&mut self, document: &mut D) {
        if let Some(info) = self.info.take_if(|info| info == document.info()) {
            *document.info_mut() = info;
        }
        self.records.retain(|id, entry| {
            let is_changed = entry.as_ref() != document.records().entry(*id);
            if !is_changed {
                document.records_mut().replace(*id, entry.take());
            }
            is_changed
        });
    }

    /// The records that it holds.
    pub fn records_mut(&mut self) -> impl Iterator<Item = &mut D::Record> {
        self.records.values_mut().flatten().map(|entry| &mut entry.value)
    }

    pub fn info_mut(&mut self) -> Option<&mut D::Info> {
        self.info.as_mut()
    }

    /// Becomes the undo of `earlier` followed by this edit, which `document` has.
    pub fn prepend(&mut self, mut earlier: PackedDelta<D>, document: &D) {
        let info = self.info.as_ref().unwrap_or(document.info());
        earlier.unpack(info, |id| match self.records.get(&id) {
            Some(entry) => entry.as_ref(),
            None => document.records().entry(id),
        });
        self.info = earlier.info.or(self.info.take());
        self.records.extend(earlier.records);
    }
}

/// A [`Delta`] without the parts of its lists that the document has too. It fits only the state of
/// the document that it was packed against.
#[derive(Clone)]
pub(super) struct PackedDelta<D: Document> {
    info: Option<D::Info>,
    records: Vec<(Id, Option<Entry<D::Record>>)>,
    shared: Vec<SharedRun>,
}

impl<D: Document> PackedDelta<D> {
    pub fn new(Delta { info, records }: Delta<D>, document: &D) -> Self {
        let mut packed = Self { info, records: records.into_iter().collect(), shared: Vec::new() };
        packed.pack(document);
        packed
    }

    /// Like [`Delta::swap`], and notes what it changes.
    pub fn swap(&mut self, document: &mut D, changes: &mut Changes<D>) {
        self.unpack(document.info(), |id| document.records().entry(id));
        swap_with(document, &mut self.info, self.records.iter_mut().map(|(id, it)| (*id, it)));
        changes.note_values(self.records.iter().map(|(id, _)| *id), &self.info);
        self.pack(document);
    }

    /// The records that it holds. Their packed lists must be left alone.
    pub fn records_mut(&mut self) -> impl Iterator<Item = &mut D::Record> {
        self.records.iter_mut().filter_map(|(_, entry)| Some(&mut entry.as_mut()?.value))
    }

    pub fn info_mut(&mut self) -> Option<&mut D::Info> {
        self.info.as_mut()
    }

    pub fn heap_bytes(&self) -> usize {
        let records = self.records.iter().filter_map(|(_, entry)| entry.as_ref());
        size_of_val(&*self.records)
            + size_of_val(&*self.shared)
            + self.info.as_ref().map_or(0, Packable::heap_bytes)
            + records.map(|entry| entry.value.heap_bytes()).sum::<usize>()
    }

    fn pack(&mut self, document: &D) {
        self.shared = Packer::pack(|packer| {
            self.hand_over(packer, document.info(), |id| document.records().entry(id))
        });
    }

    fn unpack<'a>(&mut self, info: &D::Info, entry: impl Fn(Id) -> Option<&'a Entry<D::Record>>) {
        let shared = std::mem::take(&mut self.shared);
        Packer::unpack(shared, |packer| self.hand_over(packer, info, entry));
    }

    fn hand_over<'a>(
        &mut self,
        packer: &mut Packer,
        info: &D::Info,
        entry: impl Fn(Id) -> Option<&'a Entry<D::Record>>,
    ) {
        if let Some(own) = &mut self.info {
            own.pack(info, packer);
        }
        for (id, own) in &mut self.records {
            if let Some((own, base)) = own.as_mut().zip(entry(*id)) {
                own.value.pack(&base.value, packer);
            }
        }
    }
}

fn swap_with<'a, D: Document>(
    document: &mut D,
    info: &mut Option<D::Info>,
    records: impl Iterator<Item = (Id, &'a mut Option<Entry<D::Record>>)>,
) {
    if let Some(info) = info {
        std::mem::swap(info, document.info_mut());
    }
    for (id, entry) in records {
        *entry = document.records_mut().replace(id, entry.take());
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
        self.note_values(delta.records.keys().copied(), &delta.info);
    }

    fn note_values(&mut self, records: impl Iterator<Item = Id>, info_before: &Option<D::Info>) {
        self.records.extend(records);
        if self.info_before.is_none() {
            self.info_before.clone_from(info_before);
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
