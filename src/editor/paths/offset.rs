//! Offset Out and Offset In.

use std::sync::Arc;

use kurbo::{Join, ParamCurveNearest, Point, Shape};

use super::adjustment::{Adjustment, Change, Settings, length_field, roughly};
use super::{PathCanvas, PathRecord, adjust};
use crate::document::{Document, Entry, Id, limits};
use crate::editor::{Camera, Overlay, Progress};
use crate::geometry::Pen;
use crate::paint::FillRule;
use crate::prop::Geometry;
use crate::ui::{Edit, Ui};

#[derive(Clone)]
struct Offset {
    /// Back to front.
    sources: Arc<Vec<(Id, Geometry, FillRule)>>,
    distance: f64,
    join: Join,
    keeps_original: bool,
}

/// `way` is 1 for out and -1 for in.
pub fn begin(canvas: &mut impl PathCanvas, way: f64) {
    let records = canvas.editor().document().records();
    let sources = canvas.editor().selected().into_iter().filter_map(|id| {
        let record = records.get(id)?;
        Some((id, record.geometry()?.clone(), record.fill_rule()))
    });
    let size = canvas.selection_bounds().unwrap_or_default().size();
    let distance = way * roughly(size.min_side().max(size.max_side() / 10.0) / 10.0);
    let sources = Arc::new(sources.collect());
    adjust::begin(
        canvas,
        Arc::new(Offset { sources, distance, join: Join::Round, keeps_original: false }),
    );
}

/// How far `point` is from the edge; negative inside.
fn signed_distance(geometry: &Geometry, rule: FillRule, point: Point) -> f64 {
    if let Geometry::Circle(circle) = geometry {
        return circle.center.distance(point) - circle.radius;
    }
    let path = geometry.as_path().to_bez_path();
    let squares = path.segments().map(|segment| segment.nearest(point, 1e-9).distance_sq);
    let winding = if geometry.is_closed() { path.winding(point) } else { 0 };
    let is_inside = if rule == FillRule::EvenOdd { winding % 2 != 0 } else { winding != 0 };
    squares.fold(f64::MAX, f64::min).sqrt() * if is_inside { -1.0 } else { 1.0 }
}

impl<D: Document<Record: PathRecord>> Adjustment<D> for Offset {
    fn label(&self) -> &'static str {
        "Offset"
    }

    fn hint(&self) -> &'static str {
        "Drag to where the new edge should be, or type a distance. Enter keeps it; Esc cancels."
    }

    fn rows(&self, ui: &mut Ui, camera: &Camera) -> Option<Edit<Settings<D>>> {
        let own = || self.clone();
        let distance = ui.property("Distance", |ui| {
            length_field(ui, camera, "Distance", self.distance).range(limits::COORDINATE).show()
        });
        let joins = Pen::JOINS.map(|it| it.1);
        let place = Pen::JOINS.iter().position(|it| it.0 == self.join);
        let join = ui.property("Corners", |ui| ui.choice("Corners", joins, place));
        let keeps = ui.toggle("Keep the original", self.keeps_original);
        let edit = (distance.map(|edit| edit.map(|distance| Self { distance, ..own() })))
            .or(join.map(|place| Edit::Commit(Self { join: Pen::JOINS[place].0, ..own() })))
            .or(keeps.map(|keeps_original| Edit::Commit(Self { keeps_original, ..own() })))?;
        Some(edit.map(|it| Arc::new(it) as _))
    }

    fn dragged_to(&self, point: Point) -> Option<Settings<D>> {
        let distances = self.sources.iter().map(|(_, it, rule)| signed_distance(it, *rule, point));
        Some(Arc::new(Self { distance: distances.reduce(f64::min)?, ..self.clone() }))
    }

    fn paint(&self, overlay: &mut Overlay) {
        for (_, geometry, _) in self.sources.iter().take(Overlay::MOST_TRACED) {
            overlay.path(&geometry.to_bez_path(overlay.camera.pixel() / 10.0), Overlay::SELECTED);
        }
    }

    fn work(&self, progress: &Progress) -> Result<Change<D>, String> {
        let mut results = Vec::new();
        for (id, geometry, rule) in self.sources.iter() {
            if !progress.report(results.len() as f64 / self.sources.len() as f64) {
                break;
            }
            results.push((*id, geometry.offset(*rule, self.distance, self.join)));
        }
        if results.iter().all(|(_, result)| result.is_none()) {
            return Err("That would leave nothing.".to_owned());
        }
        let (keeps_original, grows) = (self.keeps_original, self.distance > 0.0);
        Ok(Box::new(move |edit| {
            for (id, result) in results {
                let Some(Entry { order, value }) = edit.entry(id) else { continue };
                let (order, Some(result)) = (*order, result.map(|it| value.with_geometry(it)))
                else {
                    edit.remove_all((!keeps_original).then_some(id));
                    continue;
                };
                // The larger of the two goes behind, so that both show.
                let front = if grows || !keeps_original {
                    std::mem::replace(value, result)
                } else {
                    result
                };
                if keeps_original {
                    edit.insert(Entry { order, value: front });
                }
            }
        }))
    }
}
