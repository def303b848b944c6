//! Part of a document, to convert on its own.

use crate::document::{Document, Id};

/// The document with only these records, for converting a selection.
pub fn selection<D: Document>(document: &D, ids: impl IntoIterator<Item = Id>) -> D {
    let mut part = document.clone();
    *part.records_mut() = Default::default();
    for id in ids {
        part.records_mut().replace(id, document.records().entry(id).cloned());
    }
    part
}
