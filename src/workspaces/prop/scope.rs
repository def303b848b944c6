//! How deep in the tree of parts the selection is made.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::document::Id;
use crate::editor::Editor;
use crate::graph::PropArt;
use crate::prop::{Branches, PartId, Prop};

/// A click selects a child of the entered part, and what is drawn or pasted goes into it.
#[derive(Default)]
pub struct Scope {
    entered: Option<PartId>,
    found: RefCell<Option<Found>>,
}

struct Found {
    generation: u64,
    selection: BTreeSet<Id>,
    branches: Arc<Branches>,
}

impl Scope {
    pub fn entered(&self) -> Option<&PartId> {
        self.entered.as_ref()
    }

    pub fn enter(&mut self, part: Option<PartId>) {
        *self = Self { entered: part, found: RefCell::default() };
    }

    /// Leaves every part that does not hold all of the selection. With nothing selected that is
    /// all of them, unless something is about to be drawn.
    pub fn follow(&mut self, editor: &Editor<PropArt>, is_drawing: bool) {
        let Some(entered) = &self.entered else { return };
        let (prop, selection) = (editor.document(), &editor.selection);
        let parts = &prop.info.parts;
        let shapes = || selection.iter().filter_map(|id| prop.shapes.get(*id));
        let holds_all = |id: &PartId| shapes().all(|it| parts.is_within(it.part.as_ref(), id));
        let is_open = |id: &PartId| parts.lineage(Some(id)).all(|it| !it.hidden && !it.locked);
        let around = parts
            .lineage(Some(entered))
            .map(|part| &part.id)
            .find(|id| holds_all(id) && is_open(id));
        let around = around.filter(|_| is_drawing || !selection.is_empty());
        if around != Some(entered) {
            self.enter(around.cloned());
        }
    }

    /// What the selection amounts to. It is found again only when that or the document changes.
    pub fn branches(&self, editor: &Editor<PropArt>) -> Arc<Branches> {
        let (generation, selection) = (editor.generation(), &editor.selection);
        let mut found = self.found.borrow_mut();
        found.take_if(|it| {
            (it.generation != generation && !editor.has_draft()) || it.selection != *selection
        });
        let found = found.get_or_insert_with(|| Found {
            generation,
            selection: selection.clone(),
            branches: Arc::new(editor.document().branches(selection, self.entered())),
        });
        found.branches.clone()
    }

    /// The part that a click on a shape selects: the outermost that has not been entered.
    pub fn part_around<'a>(&self, prop: &'a Prop, id: Id) -> Option<&'a PartId> {
        let parts = &prop.info.parts;
        let lineage = parts.lineage(prop.shapes.get(id)?.part.as_ref()).map(|part| &part.id);
        lineage.take_while(|part| !parts.is_within(self.entered(), part)).last()
    }

    /// `ids`, and the rest of the parts that a click on each would select.
    pub fn with_their_parts(&self, prop: &Prop, mut ids: Vec<Id>) -> Vec<Id> {
        let parts: HashSet<_> = ids.iter().filter_map(|id| self.part_around(prop, *id)).collect();
        if !parts.is_empty() {
            ids.retain(|id| self.part_around(prop, *id).is_none());
            for (id, shape) in prop.shapes.iter() {
                let mut lineage = prop.info.parts.lineage(shape.part.as_ref());
                if lineage.any(|part| parts.contains(&part.id)) && prop.info.is_open(shape) {
                    ids.push(id);
                }
            }
        }
        ids
    }
}
