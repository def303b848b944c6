//! What the path tools need of a canvas.

use super::{PathRecord, PathState, SnapAids};
use crate::document::{Document, Id};
use crate::editor::{Arrange, DocumentOf, RecordOf};
use crate::graph::NodeBuilder;
use crate::prop::{Geometry, Guide, PropTheme};

pub trait PathCanvas: Arrange<Art: NodeBuilder<Document: Document<Record: PathRecord>>> {
    fn paths(&self) -> &PathState<DocumentOf<Self>>;

    fn paths_mut(&mut self) -> &mut PathState<DocumentOf<Self>>;

    /// A record with an empty path, for a tool to draw in. If there can be none, it says why.
    fn new_record(&mut self) -> Option<RecordOf<Self>>;

    /// Changes to the vertex tool, and keeps the selection and the picked vertices.
    fn show_vertices(&mut self);

    /// Has the sizes of the shapes that a click adds.
    fn theme(&self) -> &PropTheme;

    /// `None` while snapping is off.
    fn snap_settings(&self) -> Option<SnapSettings>;

    /// Asked once for each change to the document, so it may look at all of it.
    fn snap_aids(&self) -> SnapAids;

    /// The axis across which all that is drawn or moved is mirrored.
    fn symmetry(&self) -> Option<Guide> {
        None
    }

    fn geometry(&self, id: Id) -> Option<&Geometry> {
        self.editor().document().records().get(id)?.geometry()
    }

    fn selected_geometry(&self) -> impl Iterator<Item = (Id, &Geometry)> {
        self.editor().selection.iter().filter_map(|id| Some((*id, self.geometry(*id)?)))
    }
}

#[derive(Clone, Copy)]
pub struct SnapSettings {
    /// How far a target attracts, in logical pixels.
    pub reach: f64,
    pub grid_spacing: f64,
}
