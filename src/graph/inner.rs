//! Ids for the nodes that a record has besides its own, as a copy of a prefab has.
//!
//! Each such node is then stored, indexed, ordered and drawn like any other.

use std::collections::HashMap;
use std::ops::Range;

use super::{Look, Node};
use crate::document::Id;

/// One record's ids are a rising run of [spare](Id::spare) ones, which keeps its nodes in order.
#[derive(Default)]
pub(super) struct InnerIds {
    /// The record of each id, by its spare index.
    owners: Vec<Id>,
    runs: HashMap<Id, Range<usize>>,
    /// The starts of the runs that are not in use, by their length.
    free: HashMap<usize, Vec<usize>>,
    /// Not free until [`Self::settle`], so that no id comes twice in one update.
    released: Vec<Range<usize>>,
}

impl InnerIds {
    /// The record that a node belongs to.
    pub fn owner(&self, id: Id) -> Id {
        id.spare_index().map_or(id, |index| self.owners[index])
    }

    /// All the nodes that change when the record `id` gets `node`: that, emptied, and each that it
    /// holds or held.
    pub fn spread(
        &mut self,
        id: Id,
        mut node: Option<Node>,
    ) -> impl Iterator<Item = (Id, Option<Node>)> + use<> {
        let contents = match &mut node {
            Some(Node { look: Look::Contents(nodes), .. }) => std::mem::take(nodes).into_vec(),
            _ => Vec::new(),
        };
        let (gone, run) = self.resize(id, contents.len());
        let gone = gone.map(|index| (Id::spare(index), None));
        let held = run.zip(contents).map(|(index, node)| (Id::spare(index), Some(node)));
        std::iter::once((id, node)).chain(gone).chain(held)
    }

    pub fn settle(&mut self) {
        for run in self.released.drain(..) {
            self.free.entry(run.len()).or_default().push(run.start);
        }
    }

    /// Returns the run that the record gives up, and the one that it now has.
    fn resize(&mut self, id: Id, length: usize) -> (Range<usize>, Range<usize>) {
        let old = if self.runs.is_empty() { 0..0 } else { self.runs.remove(&id).unwrap_or(0..0) };
        let (gone, run) =
            if old.len() == length { (0..0, old) } else { (old, self.take(id, length)) };
        if !gone.is_empty() {
            self.released.push(gone.clone());
        }
        if !run.is_empty() {
            self.runs.insert(id, run.clone());
        }
        (gone, run)
    }

    fn take(&mut self, id: Id, length: usize) -> Range<usize> {
        let start = self.free.get_mut(&length).and_then(Vec::pop).unwrap_or(self.owners.len());
        self.owners.resize(self.owners.len().max(start + length), id);
        self.owners[start..start + length].fill(id);
        start..start + length
    }
}
