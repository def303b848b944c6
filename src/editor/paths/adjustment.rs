//! An edit with settings, whose result shows while they are tried: an offset, a rounding, a repeat.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::Point;

use super::Vertex;
use crate::document::{Document, Id};
use crate::editor::{Camera, Job, Overlay, Progress, Revision, Transaction};
use crate::ui::{Edit, NumberField, Ui};

pub type Change<D> = Box<dyn FnOnce(&mut Transaction<D>) + Send>;
pub type Settings<D> = Arc<dyn Adjustment<D>>;

/// One choice of settings, with all that it needs of the document as it was.
pub trait Adjustment<D: Document>: Send + Sync {
    /// Names the undo step.
    fn label(&self) -> &'static str;

    fn hint(&self) -> &'static str;

    /// Shows the settings, and returns the others that the user chose.
    fn rows(&self, ui: &mut Ui, camera: &Camera) -> Option<Edit<Settings<D>>>;

    /// The point that a drag anywhere on the canvas moves. Without one, the pointer itself counts.
    fn handle(&self) -> Option<Point> {
        None
    }

    fn dragged_to(&self, point: Point) -> Option<Settings<D>>;

    fn paint(&self, _overlay: &mut Overlay) {}

    /// Runs in a job. An error tells the user why these settings will not do.
    fn work(&self, progress: &Progress) -> Result<Change<D>, String>;
}

/// An adjustment that is under way. Its result is the one step of a pending edit.
pub struct Adjusting<D: Document> {
    pub settings: Settings<D>,
    /// The settings from before the drag that is under way.
    pub settled: Settings<D>,
    /// What was selected and picked when it began.
    pub selection: BTreeSet<Id>,
    pub picked: BTreeSet<Vertex>,
    pub first_new_id: Id,
    pub job: Option<Job<Result<Change<D>, String>>>,
    /// The settings have changed since `job` began.
    pub is_stale: bool,
    pub is_dragged: bool,
    pub problem: Option<String>,
    /// The document as the adjustment left it, to tell an undo or another edit by.
    pub revision: Revision,
}

/// A field for a length, with as many digits as the zoom can tell apart.
pub fn length_field<'a>(
    ui: &'a mut Ui,
    camera: &Camera,
    name: &'a str,
    value: impl Into<Option<f64>>,
) -> NumberField<'a> {
    let step = camera.pixel().log10().floor().min(0.0);
    ui.number(name, value).step(10_f64.powf(step)).decimals((-step as usize).max(4))
}

/// `length` to one significant digit, as a first amount to try.
pub fn roughly(length: f64) -> f64 {
    format!("{length:.0e}").parse().ok().filter(|it| *it > 0.0).unwrap_or(1.0)
}
