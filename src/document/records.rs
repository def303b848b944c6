//! The copy-on-write store that every document keeps its records in.

use std::cmp::Ordering;
use std::sync::Arc;

use super::Packable;

/// A document is one `Info` and many records. History and change sets need to know no more.
pub trait Document: Clone + Send + Sync + 'static {
    type Info: Packable;
    type Record: Packable;

    fn info(&self) -> &Self::Info;
    fn info_mut(&mut self) -> &mut Self::Info;
    fn records(&self) -> &Records<Self::Record>;
    fn records_mut(&mut self) -> &mut Records<Self::Record>;
}

/// Names a record for as long as its document is open, through every edit and undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

impl Id {
    const FIRST_SPARE: u32 = 1 << 31;

    /// Ids are dense, so derived data can live in a plain vector.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// An id that no record has, for what is kept beside records. These are dense too.
    pub fn spare(index: usize) -> Self {
        Self(Self::FIRST_SPARE + index as u32)
    }

    /// What [`Self::spare`] made it from. `None` for the id of a record.
    pub fn spare_index(self) -> Option<usize> {
        Some(self.0.checked_sub(Self::FIRST_SPARE)? as usize)
    }
}

/// A record and its place in the order. Equal keys are ordered by id.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<T> {
    pub order: f64,
    pub value: T,
}

const CHUNK: usize = 128;

/// The records of a document. Cloning costs one pointer per 128 records; the first write to a
/// shared chunk copies it.
#[derive(Clone, Debug)]
pub struct Records<T> {
    chunks: Vec<Arc<Vec<Option<Entry<T>>>>>,
    next_id: u32,
    len: usize,
    /// The greatest order key that any record has had.
    last_order: f64,
}

impl<T> Default for Records<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), next_id: 0, len: 0, last_order: 0.0 }
    }
}

impl<T> Records<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn entry(&self, id: Id) -> Option<&Entry<T>> {
        self.chunks.get(id.index() / CHUNK)?.get(id.index() % CHUNK)?.as_ref()
    }

    pub fn get(&self, id: Id) -> Option<&T> {
        self.entry(id).map(|entry| &entry.value)
    }

    /// Every record, by id. See [`Self::in_order`] for back to front.
    pub fn entries(&self) -> impl Iterator<Item = (Id, &Entry<T>)> + Clone {
        let slots = self.chunks.iter().flat_map(|chunk| chunk.iter());
        slots.zip(0..).filter_map(|(slot, id)| Some((Id(id), slot.as_ref()?)))
    }

    /// Every record, by id.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> + Clone {
        self.entries().map(|(id, entry)| (id, &entry.value))
    }

    /// Every record, back to front. Linear if little was reordered.
    pub fn in_order(&self) -> impl DoubleEndedIterator<Item = (Id, &T)> + ExactSizeIterator {
        let mut entries: Vec<_> = self.entries().collect();
        entries.sort_by(|a, b| a.1.order.total_cmp(&b.1.order));
        entries.into_iter().map(|(id, entry)| (id, &entry.value))
    }

    /// Orders two ids back to front. An id without a record comes first.
    pub fn compare(&self, a: Id, b: Id) -> Ordering {
        let order = |id: Id| self.entry(id).map_or(f64::MIN, |entry| entry.order);
        order(a).total_cmp(&order(b)).then(a.cmp(&b))
    }

    /// The id that the next new record gets.
    pub fn next_id(&self) -> Id {
        Id(self.next_id)
    }

    /// An order key in front of every record.
    pub fn front_order(&self) -> f64 {
        self.last_order + 1.0
    }
}

impl<T: Clone> Records<T> {
    /// Adds a record in front of all others.
    pub fn push(&mut self, value: T) -> Id {
        let id = self.next_id();
        self.replace(id, Some(Entry { order: self.front_order(), value }));
        id
    }

    pub fn entry_mut(&mut self, id: Id) -> Option<&mut Entry<T>> {
        self.entry(id)?;
        self.slot(id).as_mut()
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        self.entry_mut(id).map(|entry| &mut entry.value)
    }

    /// Inserts, overwrites or removes, and returns what was there.
    pub fn replace(&mut self, id: Id, entry: Option<Entry<T>>) -> Option<Entry<T>> {
        if let Some(entry) = &entry {
            self.len += 1;
            self.last_order = self.last_order.max(entry.order);
        }
        let old = std::mem::replace(self.slot(id), entry);
        self.len -= usize::from(old.is_some());
        self.next_id = self.next_id.max(id.0 + 1);
        old
    }

    /// Hands out ids from `next` again. For a preview that is taken back, so that each replay of
    /// a gesture makes the same ids; no record from `next` on may exist.
    pub fn reuse_ids_from(&mut self, next: Id) {
        debug_assert!((next.0..self.next_id).all(|id| self.entry(Id(id)).is_none()));
        self.next_id = next.0;
    }

    fn slot(&mut self, id: Id) -> &mut Option<Entry<T>> {
        while self.chunks.len() <= id.index() / CHUNK {
            self.chunks.push(Arc::new(vec![None; CHUNK]));
        }
        &mut Arc::make_mut(&mut self.chunks[id.index() / CHUNK])[id.index() % CHUNK]
    }
}

impl<T: PartialEq> Records<T> {
    /// The ids whose records differ in `other`. Chunks that the two still share cost nothing.
    pub fn differences(&self, other: &Self) -> Vec<Id> {
        let is_shared = |&at: &usize| {
            self.chunks.get(at).zip(other.chunks.get(at)).is_some_and(|(a, b)| Arc::ptr_eq(a, b))
        };
        let chunks = (0..self.chunks.len().max(other.chunks.len())).filter(|at| !is_shared(at));
        let ids = chunks.flat_map(|at| at * CHUNK..(at + 1) * CHUNK).map(|id| Id(id as u32));
        ids.filter(|&id| self.entry(id) != other.entry(id)).collect()
    }
}

impl<T: Clone> FromIterator<T> for Records<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut records = Self::default();
        for value in values {
            records.push(value);
        }
        records
    }
}

/// Records are equal if they hold the same values in the same order. Ids and order keys are not
/// saved, so they do not count.
impl<T: PartialEq> PartialEq for Records<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.in_order().zip(other.in_order()).all(|(a, b)| a.1 == b.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snapshot_does_not_see_later_edits() {
        let mut records: Records<u32> = (0..300).collect();
        let snapshot = records.clone();
        *records.get_mut(Id(200)).unwrap() = 7;
        records.replace(Id(3), None);
        assert_eq!((snapshot.get(Id(200)), snapshot.len()), (Some(&200), 300));
        assert_eq!((records.get(Id(200)), records.len()), (Some(&7), 299));
        assert!(Arc::ptr_eq(&records.chunks[2], &snapshot.chunks[2]));
        assert_eq!(records.differences(&snapshot), [Id(3), Id(200)]);
    }
}
