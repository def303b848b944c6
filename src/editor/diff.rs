//! What turns one version of a document into another.

use std::collections::HashMap;
use std::hash::Hash;

use super::Transaction;
use crate::document::{Document, Entry, Id};

/// A diff is worked out on any thread, and applying it costs only what differs.
pub struct Diff<D: Document> {
    info: D::Info,
    removed: Vec<Id>,
    /// Each has the id of the record that it replaces, unless it is new.
    written: Vec<(Option<Id>, Entry<D::Record>)>,
}

impl<D: Document> Diff<D> {
    /// `key` names a record in both versions, given its place from the back.
    pub fn between<'a, K: Hash + Eq>(
        old: &'a D,
        new: &'a D,
        key: impl Fn(usize, &'a D::Record) -> K,
    ) -> Self {
        let (mut unmatched, mut removed) = (HashMap::new(), Vec::new());
        for (place, (id, record)) in old.records().in_order().enumerate() {
            removed.extend(unmatched.insert(key(place, record), id));
        }
        let records: Vec<_> = (new.records().in_order().enumerate())
            .map(|(place, (_, record))| (unmatched.remove(&key(place, record)), record))
            .collect();
        removed.extend(unmatched.into_values());

        let old_entry = |id: Option<Id>| old.records().entry(id?);
        let old_orders = records.iter().map(|(id, _)| Some(old_entry(*id)?.order));
        let mut written = Vec::new();
        for (&(id, record), order) in records.iter().zip(rising(old_orders)) {
            if old_entry(id).is_none_or(|old| old.order != order || old.value != *record) {
                written.push((id, Entry { order, value: record.clone() }));
            }
        }
        Self { info: new.info().clone(), removed, written }
    }

    /// The document must still be the old version.
    pub fn apply(self, edit: &mut Transaction<D>) {
        if *edit.document().info() != self.info {
            *edit.info() = self.info;
        }
        edit.remove_all(self.removed);
        for (id, entry) in self.written {
            if let Some(id) = id {
                edit.set_order(id, entry.order);
                if let Some(record) = edit.record(id) {
                    *record = entry.value;
                }
            } else {
                edit.insert(entry);
            }
        }
    }
}

/// Order keys that rise strictly. Those of `old` stay wherever they fit.
fn rising(old: impl Iterator<Item = Option<f64>>) -> Vec<f64> {
    let (mut orders, mut waiting) = (Vec::<f64>::new(), 0);
    for order in old {
        let Some(order) = order.filter(|order| orders.last().is_none_or(|last| order > last))
        else {
            waiting += 1;
            continue;
        };
        let gaps = f64::from(waiting + 1);
        let low = orders.last().copied().unwrap_or(order - gaps);
        orders.extend((1..=waiting).map(|step| low + (order - low) * f64::from(step) / gaps));
        orders.push(order);
        waiting = 0;
    }
    let last = orders.last().copied().unwrap_or_default();
    orders.extend((1..=waiting).map(|step| last + f64::from(step)));
    if orders.is_sorted_by(|a, b| a < b) {
        orders
    } else {
        (1..=orders.len()).map(|place| place as f64).collect()
    }
}
