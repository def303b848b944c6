//! Round Corners: those that are picked, or else all of the selection's.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::Point;

use super::adjustment::{Adjustment, Change, Settings, length_field, roughly};
use super::symmetry::Symmetry;
use super::{PathCanvas, PathRecord, Vertex, Vertices, adjust};
use crate::document::{Document, Id};
use crate::editor::{Camera, Overlay, Progress};
use crate::path::{NodeId, Path};
use crate::prop::Geometry;
use crate::ui::{Edit, Ui};

#[derive(Clone)]
struct Rounding {
    sources: Arc<Vec<(Id, Path)>>,
    chosen: Arc<BTreeSet<Vertex>>,
    /// Where the chosen vertices are.
    corners: Arc<Vec<Point>>,
    radius: f64,
}

pub fn begin(canvas: &mut impl PathCanvas) {
    let chosen = if canvas.has_picked_vertices() {
        Symmetry::of(canvas).with_images(canvas.picked_vertices().collect())
    } else {
        canvas.all_vertices().into_iter().collect()
    };
    let ids: BTreeSet<Id> = chosen.iter().map(|vertex| vertex.0).collect();
    let sources = ids.into_iter().filter_map(|id| match canvas.geometry(id)? {
        Geometry::Path(path) => Some((id, path.clone())),
        Geometry::Circle(_) => None,
    });
    let size = canvas.selection_bounds().unwrap_or_default().size();
    let rounding = Rounding {
        sources: Arc::new(sources.collect()),
        corners: Arc::new(chosen.iter().filter_map(|it| Some(canvas.node(*it)?.point)).collect()),
        chosen: Arc::new(chosen),
        radius: roughly(size.min_side() / 5.0),
    };
    adjust::begin(canvas, Arc::new(rounding));
}

impl<D: Document<Record: PathRecord>> Adjustment<D> for Rounding {
    fn label(&self) -> &'static str {
        "Round Corners"
    }

    fn hint(&self) -> &'static str {
        "Drag away from a corner, or type a radius. Enter keeps it; Esc cancels."
    }

    fn rows(&self, ui: &mut Ui, camera: &Camera) -> Option<Edit<Settings<D>>> {
        let edit = ui.property("Radius", |ui| {
            length_field(ui, camera, "Radius", self.radius).min(0.0).show()
        })?;
        Some(edit.map(|radius| Arc::new(Self { radius, ..self.clone() }) as _))
    }

    fn dragged_to(&self, point: Point) -> Option<Settings<D>> {
        let radius = self.corners.iter().map(|corner| corner.distance(point)).reduce(f64::min)?;
        Some(Arc::new(Self { radius, ..self.clone() }))
    }

    fn paint(&self, overlay: &mut Overlay) {
        for corner in self.corners.iter().take(Overlay::MOST_TRACED) {
            overlay.cross(*corner, Overlay::SELECTED);
        }
    }

    fn work(&self, _progress: &Progress) -> Result<Change<D>, String> {
        let mut results = Vec::clone(&self.sources);
        for (id, path) in &mut results {
            for (subpath, it) in path.subpaths.iter_mut().enumerate() {
                it.round_any_corners(self.radius, |index| {
                    self.chosen.contains(&(*id, NodeId { subpath, index }))
                });
            }
        }
        if self.radius > 0.0 && results == *self.sources {
            return Err("There is no sharp corner to round.".to_owned());
        }
        Ok(Box::new(move |edit| {
            for (id, rounded) in results {
                if let Some(path) = edit.record(id).and_then(PathRecord::path_mut) {
                    *path = rounded;
                }
            }
        }))
    }
}
