//! Gives the shared path tools every piece that has a path.

use kurbo::Affine;

use crate::document::FileIds;
use crate::editor::paths::PathRecord;
use crate::prop::Geometry;
use crate::stage::Object;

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

    fn into_another(self) -> Self {
        Self { file_id: FileIds::random().fresh(self.piece.type_name()), ..self }
    }
}
