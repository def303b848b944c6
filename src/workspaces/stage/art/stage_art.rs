//! Makes a stage's nodes, and keeps its indexes up to date as it does.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use kurbo::{Affine, Rect, Vec2};

use super::group_index::GroupIndex;
use super::link_index::LinkIndex;
use super::mode_index::ModeIndex;
use super::object_index::ObjectIndex;
use crate::document::Id;
use crate::editor::Editor;
use crate::graph::{Backdrop, LayerLook, Library, Look, Node, NodeBuilder, Probe, Visual};
use crate::paint::Painter;
use crate::stage::{Layer, LayerId, Mark, Piece, Stage, StageInfo};
use crate::workspaces::stage::assets::is_missing;
use crate::workspaces::stage::mode::Mode;

pub type StageEditor = Editor<StageArt>;

/// Every change to an object passes through [`NodeBuilder::node`], which keeps the indexes up to
/// date at the cost of that one object.
pub struct StageArt {
    library: Library,
    missing: BTreeSet<Id>,
    /// Made when the object list is first shown.
    object_index: Option<ObjectIndex>,
    mode_index: ModeIndex,
    groups: GroupIndex,
    links: LinkIndex,
    /// The layer that tools add to. If undo has taken it away, the main one serves.
    active_layer: LayerId,
    shows_parallax: bool,
    shows_annotations: bool,
    backdrop: Backdrop,
}

impl StageArt {
    pub fn new(home: &Path, info: &StageInfo) -> Self {
        let (missing, mode_index, active_layer) = Default::default();
        let mut library = Library::new(home);
        library.show_annotations(true);
        Self {
            backdrop: library.backdrop(info),
            library,
            missing,
            object_index: None,
            mode_index,
            groups: GroupIndex::default(),
            links: LinkIndex::default(),
            active_layer,
            shows_parallax: true,
            shows_annotations: true,
        }
    }

    pub fn backdrop(&self) -> &Backdrop {
        &self.backdrop
    }

    pub fn active_layer<'a>(&self, stage: &'a Stage) -> &'a Layer {
        stage.info.layers.get(&self.active_layer)
    }

    pub fn activate_layer(&mut self, layer: LayerId) {
        self.active_layer = layer;
    }

    pub fn shows_parallax(&self) -> bool {
        self.shows_parallax
    }

    pub fn toggle_parallax(&mut self) {
        self.shows_parallax ^= true;
    }

    /// The areas, markers and paths, and the copies of prefabs that hold any.
    pub fn annotations(&self) -> &BTreeSet<Id> {
        self.mode_index.annotations()
    }

    /// Play never shows them, whatever this says.
    pub fn shows_annotations(&self) -> bool {
        self.shows_annotations
    }

    /// Returns the objects that now look different.
    pub fn show_annotations(&mut self, are_shown: bool) -> Vec<Id> {
        if std::mem::replace(&mut self.shows_annotations, are_shown) == are_shown {
            return Vec::new();
        }
        self.library.show_annotations(are_shown && self.mode() != Mode::Play);
        self.annotations().iter().copied().collect()
    }

    /// The parallax that `layer` is shown with. Play shows all as a game would.
    pub fn parallax_of(&self, layer: &Layer) -> Vec2 {
        let shows = self.shows_parallax || self.mode() == Mode::Play;
        if shows { layer.parallax } else { Layer::NO_PARALLAX }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn library_mut(&mut self) -> &mut Library {
        &mut self.library
    }

    /// The artwork, props and prefabs whose file cannot be shown.
    pub fn missing(&self) -> &BTreeSet<Id> {
        &self.missing
    }

    pub fn links(&self) -> &LinkIndex {
        &self.links
    }

    pub fn groups(&self) -> &GroupIndex {
        &self.groups
    }

    pub fn stickmen(&self) -> &BTreeSet<Id> {
        self.mode_index.stickmen()
    }

    pub fn mode(&self) -> Mode {
        self.mode_index.mode()
    }

    /// Returns the objects that now look different.
    pub fn set_mode(&mut self, mode: Mode) -> Vec<Id> {
        self.library.set_faint_markers(mode != Mode::Edit);
        self.library.show_annotations(self.shows_annotations && mode != Mode::Play);
        self.mode_index.enter(mode)
    }

    pub fn object_index(&self) -> Option<&ObjectIndex> {
        self.object_index.as_ref()
    }

    pub fn object_index_mut(&mut self) -> Option<&mut ObjectIndex> {
        self.object_index.as_mut()
    }

    /// Lists the objects that `query` matches; with none, those of the active layer.
    pub fn index_objects(&mut self, stage: &Stage, query: String) {
        let layer = self.active_layer(stage).id.clone();
        self.object_index = Some(ObjectIndex::new(query, layer, stage, &self.library));
    }

    /// What the user sees as a piece's edges. A marker without a footprint is a point.
    pub fn bounds(&self, piece: &Piece) -> Option<Rect> {
        piece.resolve().bounds(|reference| self.library.bounds(reference))
    }
}

impl NodeBuilder for StageArt {
    type Document = Stage;

    fn node(&mut self, stage: &Stage, id: Id) -> Option<Node> {
        let (node, entry) = (self.library.node(stage, id), stage.objects.entry(id));
        let is_missing = entry.is_some_and(|entry| is_missing(&entry.value.piece, &self.library));
        self.mode_index.note(id, entry.map(|entry| &entry.value), &self.library);
        self.groups.note(id, entry.map(|entry| &entry.value));
        self.links.note(id, entry.map(|entry| &entry.value), self.library.types());
        if is_missing {
            self.missing.insert(id);
        } else {
            self.missing.remove(&id);
        }
        if let Some(index) = &mut self.object_index {
            index.update(id, stage, &self.library);
        }
        let object = &entry?.value;
        if self.mode_index.hides(object) {
            Some(Node { look: Look::Visual(Arc::new(Unseen)), ..node? })
        } else {
            node
        }
    }

    fn outdated_by(&self, before: &StageInfo, now: &Stage) -> bool {
        self.library.outdated_by(before, now)
    }

    /// The sky has no node, so it follows each change here.
    fn outdated_with(&mut self, _: Option<&StageInfo>, now: &Stage, _: &BTreeSet<Id>) -> Vec<Id> {
        self.backdrop = self.library.backdrop(&now.info);
        Vec::new()
    }

    fn layers(&self, stage: &Stage) -> Vec<LayerLook> {
        let look = |layer: &Layer| LayerLook {
            parallax: self.parallax_of(layer),
            is_hidden: self.mode() != Mode::Play && layer.is(Mark::Hidden),
            ..layer.into()
        };
        stage.info.layers.iter().map(look).collect()
    }

    /// Direct and Play are about what takes part in physics.
    fn working_parallax(&self, stage: &Stage) -> Vec2 {
        match self.mode() {
            Mode::Edit => self.parallax_of(self.active_layer(stage)),
            Mode::Direct | Mode::Play => Layer::NO_PARALLAX,
        }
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
