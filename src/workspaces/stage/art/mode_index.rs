//! The few objects that the modes care about, so that no change of mode looks through them all.

use std::collections::BTreeSet;

use crate::document::Id;
use crate::graph::Library;
use crate::stage::{Look, Mark, Object};
use crate::workspaces::stage::assets::is_missing;
use crate::workspaces::stage::mode::Mode;

#[derive(Default)]
pub struct ModeIndex {
    mode: Mode,
    stickmen: BTreeSet<Id>,
    /// Areas, markers and paths, and the copies of prefabs that hold any.
    annotations: BTreeSet<Id>,
    /// The objects whose look depends on the mode: markers, and what is hidden while editing.
    mode_dependent: BTreeSet<Id>,
}

impl ModeIndex {
    pub fn note(&mut self, id: Id, object: Option<&Object>, library: &Library) {
        let is_missing = object.is_some_and(|it| is_missing(&it.piece, library));
        let annotates = |it: &Object| match it.piece.prefab() {
            Some(prefab) => library.prefab(&prefab.asset).is_some_and(|it| it.has_annotations),
            None => it.piece.is_annotation(),
        };
        let is_stickman = object.is_some_and(|it| it.piece.walker().is_some());
        let varies = |it: &Object| {
            it.is(Mark::Hidden) || matches!(it.piece.resolve().look, Look::Placeholder)
        };
        for (set, belongs) in [
            (&mut self.stickmen, is_stickman),
            (&mut self.annotations, object.is_some_and(annotates)),
            (&mut self.mode_dependent, is_missing || object.is_some_and(varies)),
        ] {
            if belongs {
                set.insert(id);
            } else {
                set.remove(&id);
            }
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn stickmen(&self) -> &BTreeSet<Id> {
        &self.stickmen
    }

    pub fn annotations(&self) -> &BTreeSet<Id> {
        &self.annotations
    }

    /// Play shows all that a game would.
    pub fn hides(&self, object: &Object) -> bool {
        self.mode != Mode::Play && object.is(Mark::Hidden)
    }

    /// Returns the objects that now look different.
    pub fn enter(&mut self, mode: Mode) -> Vec<Id> {
        if std::mem::replace(&mut self.mode, mode) == mode {
            return Vec::new();
        }
        self.mode_dependent.union(&self.annotations).copied().collect()
    }
}
