//! Gives the shared path tools every piece that has a path.

use std::sync::LazyLock;

use kurbo::{Affine, Size};

use super::StageCanvas;
use crate::document::{FileIds, Id, Named};
use crate::editor::paths::{PathCanvas, PathRecord, PathState, SnapAids, SnapSettings};
use crate::editor::{Grid, SnapKind};
use crate::path::Path;
use crate::prop::{Geometry, PropTheme};
use crate::stage::{Area, Mark, Object, PathPiece, Piece, Stage};
use crate::workspaces::stage::art::lookup;
use crate::workspaces::stage::snapping;
use crate::workspaces::stage::tool_kind::ToolKind;

impl PathCanvas for StageCanvas {
    fn paths(&self) -> &PathState<Stage> {
        &self.paths
    }

    fn paths_mut(&mut self) -> &mut PathState<Stage> {
        &mut self.paths
    }

    fn new_record(&mut self) -> Option<Object> {
        if !self.refuse_unless_room_for(1) {
            return None;
        }
        let path = Path::default();
        let piece = match self.tool {
            ToolKind::PathPen => Piece::Path(Box::new(PathPiece { path: path.into() })),
            tool if tool.makes_areas() => {
                Piece::Area(Box::new(Area { path: path.into(), endpoint: None }))
            }
            _ => Piece::Land(Box::new(self.defaults.new_land(path))),
        };
        let file_id = FileIds::random().fresh(piece.type_name());
        let layer = self.active_layer().id.clone();
        let mut object = Object { layer, ..Object::new(file_id, piece) };
        object.metadata.set_type_id(self.defaults.type_id.clone());
        Some(object)
    }

    fn show_vertices(&mut self) {
        self.set_tool(ToolKind::Vertices);
    }

    fn theme(&self) -> &PropTheme {
        static USUAL: LazyLock<PropTheme> = LazyLock::new(|| {
            let mut theme = PropTheme::default();
            (theme.box_size, theme.circle_radius) = (Size::new(512.0, 512.0), 256.0);
            theme
        });
        &USUAL
    }

    fn snap_settings(&self) -> Option<SnapSettings> {
        let grid_spacing = Grid::new(snapping::GRID, &self.editor.camera).spacing;
        self.options.snaps.then_some(SnapSettings { reach: snapping::REACH, grid_spacing })
    }

    fn snap_aids(&self) -> SnapAids {
        let objects = self.editor.document().objects.iter();
        let paths = objects.filter(|(_, it)| it.piece.path().is_some() && !it.is(Mark::Hidden));
        let is_in_this_space = |id: &Id| lookup::moves_with_active_layer(&self.editor, *id);
        SnapAids {
            records: paths.map(|(id, _)| id).filter(is_in_this_space).collect(),
            anchors: Vec::new(),
            guides: Vec::new(),
            kinds: SnapKind::ALL.iter().copied().filter(|it| *it != SnapKind::Center).collect(),
        }
    }
}

impl PathRecord for Object {
    fn geometry(&self) -> Option<&Geometry> {
        Some(self.piece.path()?.geometry())
    }

    fn geometry_mut(&mut self) -> Option<&mut Geometry> {
        Some(self.piece.path_mut()?.geometry_mut())
    }

    fn transform(&mut self, transform: Affine) {
        if let Some(path) = self.piece.path_mut() {
            path.reshape(transform);
        }
    }

    fn is_always_closed(&self) -> bool {
        matches!(self.piece, Piece::Area(_))
    }

    /// A stage's file holds no circles.
    fn with_geometry(&self, geometry: Geometry) -> Self {
        let mut copy = self.clone();
        if let Some(path) = copy.piece.path_mut() {
            *path = geometry.as_path().into_owned().into();
        }
        copy
    }

    fn into_another(self) -> Self {
        Self { file_id: FileIds::random().fresh(self.piece.type_name()), ..self }
    }
}
