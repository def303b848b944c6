//! How the editor shows a stage, and what it keeps track of as objects change.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use kurbo::Affine;

use super::play::Cast;
use super::roster::Roster;
use crate::document::Id;
use crate::graph::{Library, Look, Node, NodeBuilder, Probe, Visual};
use crate::paint::Painter;
use crate::stage::{FileIds, Piece, Stage, StageInfo};

/// Every change to an object passes through [`NodeBuilder::node`], which keeps all of this up to date
/// at the cost of that one object.
pub struct StageArt {
    pub library: Library,
    pub(super) file_ids: FileIds,
    /// Artwork and props whose file cannot be shown.
    pub(super) missing: BTreeSet<Id>,
    /// Made when the object list is first shown.
    pub(super) roster: Option<Roster>,
    pub(super) cast: Cast,
}

impl StageArt {
    pub fn new(home: &Path) -> Self {
        let (file_ids, missing) = Default::default();
        Self { library: Library::new(home), file_ids, missing, roster: None, cast: Cast::default() }
    }
}

impl NodeBuilder for StageArt {
    type Document = Stage;

    fn node(&mut self, stage: &Stage, id: Id) -> Option<Node> {
        let (node, entry) = (self.library.node(stage, id), stage.objects.entry(id));
        let is_missing = entry.is_some_and(|entry| is_missing(&entry.value.piece, &self.library));
        self.cast.note(id, entry.map(|entry| &entry.value), is_missing);
        if is_missing {
            self.missing.insert(id);
        } else {
            self.missing.remove(&id);
        }
        self.roster.iter_mut().for_each(|roster| roster.update(id, entry, &self.library));
        let object = &entry?.value;
        self.file_ids.note(&object.file_id);
        match self.cast.hides(object) {
            true => Some(Node { look: Look::Visual(Arc::new(Unseen)), ..node? }),
            false => node,
        }
    }

    fn outdated_by(&self, _before: &StageInfo, _now: &Stage) -> bool {
        false
    }
}

/// A hidden object stays in the spatial index, as hidden terrain still takes up room.
struct Unseen;

impl Visual for Unseen {
    fn paint(&self, _painter: &mut Painter, _pixel_ratio: f64) {}

    fn meets(&self, _transform: Affine, _probe: Probe) -> bool {
        false
    }
}

pub(super) fn is_missing(piece: &Piece, library: &Library) -> bool {
    piece.asset().is_some_and(|(reference, _)| library.get(reference).is_none())
}

pub(super) fn name_of<'a>(piece: &'a Piece, library: &'a Library) -> &'a str {
    match piece.asset() {
        Some((reference, _)) => asset_name(reference, piece.name(), library),
        None => piece.name(),
    }
}

/// The prop's own name, else the one `remembered`, else that of its file.
pub(super) fn asset_name<'a>(
    reference: &'a str,
    remembered: &'a str,
    library: &'a Library,
) -> &'a str {
    let live = library.get(reference).map_or("", |asset| asset.prop.info.name.trim());
    let named = [live, remembered].into_iter().find(|name| !name.is_empty());
    named.or_else(|| Path::new(reference).file_stem()?.to_str()).unwrap_or(reference)
}
