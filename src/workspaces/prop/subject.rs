//! Changing several shapes at once.

use std::collections::BTreeSet;

use kurbo::Affine;

use crate::document::Id;
use crate::editor::Transaction;
use crate::prop::{Prop, Shape};

pub fn each_shape<'a>(
    edit: &mut Transaction<Prop>,
    ids: impl IntoIterator<Item = &'a Id>,
    mut change: impl FnMut(&mut Shape),
) {
    for id in ids {
        if let Some(shape) = edit.record(*id) {
            change(shape);
        }
    }
}

/// What a transform applies to.
pub struct Subject {
    ids: BTreeSet<Id>,
    /// The anchors, collision shapes and origin go along.
    is_whole: bool,
}

impl Subject {
    pub fn new(ids: BTreeSet<Id>, is_whole: bool) -> Self {
        Self { ids, is_whole }
    }

    pub fn ids(&self) -> &BTreeSet<Id> {
        &self.ids
    }

    pub fn transform(&self, edit: &mut Transaction<Prop>, transform: Affine) {
        if transform != Affine::IDENTITY
            && transform.is_finite()
            && transform.determinant().is_normal()
        {
            each_shape(edit, &self.ids, |shape| shape.transform(transform));
            if self.is_whole {
                edit.info().transform(transform);
            }
        }
    }
}
