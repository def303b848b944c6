//! The few objects that the modes care about, so that no change of mode looks through them all.

use std::collections::BTreeSet;

use super::Mode;
use crate::document::Id;
use crate::stage::{Look, Mark, Object};

#[derive(Default)]
pub struct Cast {
    mode: Mode,
    pub(super) stickmen: BTreeSet<Id>,
    /// Markers, and what is hidden while editing.
    looks_by_mode: BTreeSet<Id>,
}

impl Cast {
    pub fn note(&mut self, id: Id, object: Option<&Object>, is_missing: bool) {
        let is_stickman = object.is_some_and(|it| it.piece.walker().is_some());
        let varies = |it: &Object| {
            it.is(Mark::Hidden) || matches!(it.piece.resolve().look, Look::Placeholder)
        };
        for (set, belongs) in [
            (&mut self.stickmen, is_stickman),
            (&mut self.looks_by_mode, is_missing || object.is_some_and(varies)),
        ] {
            if belongs {
                set.insert(id);
            } else {
                set.remove(&id);
            }
        }
    }

    /// Play shows all that a game would.
    pub fn hides(&self, object: &Object) -> bool {
        self.mode != Mode::Play && object.is(Mark::Hidden)
    }

    /// Returns the objects that now look different.
    pub(super) fn enter(&mut self, mode: Mode) -> Vec<Id> {
        match std::mem::replace(&mut self.mode, mode) == mode {
            true => Vec::new(),
            false => self.looks_by_mode.iter().copied().collect(),
        }
    }
}
