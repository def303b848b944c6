//! Making the edits that the world's rules allow, and explaining those that they refuse.

use std::collections::HashSet;

use kurbo::Point;

use super::marks::paint_tiles;
use super::{WorldWorkspace, sentence};
use crate::document::{Id, Named};
use crate::editor::{Overlay, Transaction};
use crate::ui::Tone;
use crate::world::{Endpoint, Refusal, Tile, World, WorldEdit, WorldIndex};

pub type Verdict = Result<WorldEdit, Refusal>;

/// A refusal, where it happened.
pub struct Refused {
    pub refusal: Refusal,
    pub at: Point,
    /// Where the tiles would have gone.
    pub wanted: Vec<Tile>,
}

impl Refused {
    pub fn at(at: Point, refusal: Refusal) -> Self {
        Self { refusal, at, wanted: Vec::new() }
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        paint_tiles(overlay, &self.wanted, Overlay::REFUSED);
        paint_tiles(overlay, self.refusal.tile.as_slice(), Overlay::REFUSED);
        overlay.label(self.at, &sentence(&self.refusal.reason));
    }
}

/// Returns the records that it adds.
pub fn apply(edit: &mut Transaction<World>, change: WorldEdit) -> Vec<Id> {
    for (id, record) in change.changed {
        if let Some(old) = edit.record(id) {
            *old = record;
        }
    }
    change.removed.into_iter().for_each(|id| edit.remove(id));
    if let Some(info) = change.info {
        *edit.info() = info;
    }
    change.added.into_iter().map(|record| edit.push(record)).collect()
}

pub fn share_a_place(a: &Endpoint, b: &Endpoint) -> bool {
    (&a.stage, a.kind, a.tile, a.side) == (&b.stage, b.kind, b.tile, b.side)
}

/// An endpoint of the same kind in the same place, other than `except`.
pub fn twin_of<'a>(
    index: &'a WorldIndex,
    endpoint: &Endpoint,
    except: Option<Id>,
) -> Option<&'a Endpoint> {
    let siblings = index.attached_to(index.find_stage(&endpoint.stage)?).iter();
    let others = siblings.filter(|id| Some(**id) != except);
    others.filter_map(|id| index.world().endpoint(*id)).find(|it| share_a_place(it, endpoint))
}

/// As [`WorldIndex::may_place`], and not on top of its like, where it could not be clicked.
pub fn may_put(index: &WorldIndex, endpoint: Endpoint, replaces: Option<Id>) -> Verdict {
    match twin_of(index, &endpoint, replaces) {
        Some(twin) => Err(Refusal::at(twin.tile, format!("another {} is here", twin.kind.id()))),
        None => index.may_place(endpoint, replaces),
    }
}

/// `noun` and a number, counting on from how many there are.
pub fn unused_name<'a>(noun: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.collect();
    let taken: HashSet<&str> = names.iter().copied().collect();
    let mut numbered = (names.len() + 1..).map(|number| format!("{noun} {number}"));
    numbered.find(|name| !taken.contains(&**name)).unwrap_or_default()
}

impl WorldWorkspace {
    /// One undo step that selects what it adds, or else a message. True if it was allowed.
    pub(super) fn make(&mut self, label: &str, verdict: Verdict) -> bool {
        self.refused = None;
        let change = match verdict {
            Ok(change) => change,
            Err(refusal) => {
                self.editor.cancel();
                self.refuse(&refusal);
                return false;
            }
        };
        let added = self.editor.edit(label, |edit| apply(edit, change));
        self.follow();
        let stages = added.iter().copied().filter(|id| self.index().world().stage(*id).is_some());
        let stages: Vec<Id> = stages.collect();
        if !added.is_empty() {
            self.editor.selection =
                if stages.is_empty() { added } else { stages }.into_iter().collect();
        }
        true
    }

    pub(super) fn refuse(&mut self, refusal: &Refusal) {
        self.editor.tell(Tone::Warning, sentence(&refusal.reason));
    }

    /// Shows a gesture's edit so far, or beside the pointer why it cannot be.
    pub(super) fn propose(
        &mut self,
        verdict: Verdict,
        at: Point,
        wanted: impl FnOnce() -> Vec<Tile>,
    ) {
        self.refused = match verdict {
            Ok(change) => {
                self.editor.preview(|edit| apply(edit, change));
                None
            }
            Err(refusal) => {
                self.editor.cancel();
                Some(Refused { refusal, at, wanted: wanted() })
            }
        };
    }
}
