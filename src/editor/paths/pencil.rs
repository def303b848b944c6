//! The pencil, which fits curves to the pointer's trail as it is drawn.

use kurbo::Point;

use super::shape_tool::preview;
use super::{Moving, PathCanvas, PathRecord, Snapping};
use crate::document::{Document, Id};
use crate::editor::{
    BoxedGesture, Drag, Feedback, Gesture, Overlay, Pointer, RecordOf, Snap, SnapKind, Tool,
};
use crate::path::{Path, Sample, Trail};
use crate::prop::Geometry;
use crate::ui::{Cursor, Layout, Ui};

/// A stroke that ends within this many pixels of its start is closed.
const CLOSING_REACH: f64 = 8.0;

pub struct PencilTool;

/// The grid and edges are everywhere, and would put a hook on the end of every stroke.
fn snap_end(canvas: &impl PathCanvas, pointer: &Pointer) -> Option<Snap> {
    let snap = canvas.snap(pointer.at, pointer, Moving::Nothing)?;
    (!matches!(snap.kind, SnapKind::Grid | SnapKind::Edge)).then_some(snap)
}

pub(super) fn sample(pointer: &Pointer) -> Sample {
    Sample { point: pointer.at, pressure: pointer.pressure.unwrap_or(0.5) }
}

impl<C: PathCanvas> Tool<C> for PencilTool {
    fn press(&self, canvas: &mut C, pointer: &Pointer) -> Option<BoxedGesture<C>> {
        Some(Box::new(Stroke::<C> {
            blank: canvas.new_record()?,
            first_id: canvas.editor().document().records().next_id(),
            start: snap_end(canvas, pointer).map_or(pointer.at, |snap| snap.point),
            samples: vec![sample(pointer)],
            feedback: Feedback::default(),
        }))
    }

    fn paint(&self, canvas: &C, overlay: &mut Overlay) {
        if let Some(snap) = canvas.editor().hover.pointer.and_then(|it| snap_end(canvas, &it)) {
            snap.paint(overlay);
        }
    }

    fn hint(&self, _canvas: &C) -> &'static str {
        "Drag to draw. End where you began to close the shape. Right click leaves the tool."
    }
}

struct Stroke<C: PathCanvas> {
    blank: RecordOf<C>,
    first_id: Id,
    start: Point,
    samples: Vec<Sample>,
    feedback: Feedback,
}

impl<C: PathCanvas> Stroke<C> {
    fn record(&self, canvas: &C, end: Point, pixel: f64) -> Option<RecordOf<C>> {
        let options = canvas.paths().options();
        let trail = Trail::new(&self.samples, [self.start, end], pixel, options.smoothing)?;
        // Fingers and mice report one pressure, if any.
        let varies = self.samples.iter().any(|it| it.pressure != self.samples[0].pressure);
        let is_inked = options.uses_pressure && varies && self.blank.style().is_some();
        let line = (!is_inked).then(|| Path { subpaths: vec![trail.fitted()] });
        let mut blank = self.blank.clone();
        // After an inked stroke a new shape has only a fill, in which a line would not show.
        if let Some(style) = blank.style_mut().filter(|it| !it.has_outline())
            && !line.as_ref().is_some_and(Path::is_closed)
        {
            style.outline = style.fill.clone();
            style.pen.width = if style.pen.width > 0.0 { style.pen.width } else { 2.0 * pixel };
        }
        if let Some(line) = line {
            return Some(blank.with_geometry(Geometry::Path(line)));
        }
        let ink = Some(trail.inked(2.0 * blank.style()?.pen.width))
            .filter(|it| !it.subpaths.is_empty())?;
        let mut record = blank.with_geometry(Geometry::Path(ink));
        record.style_mut()?.fill_with_outline();
        Some(record)
    }
}

impl<C: PathCanvas> Gesture<C> for Stroke<C> {
    fn trace(&mut self, pointer: &Pointer) {
        self.samples.push(sample(pointer));
    }

    fn update(&mut self, canvas: &mut C, Drag { pointer, .. }: &Drag) {
        canvas.editor_mut().hover = Default::default();
        let reach = CLOSING_REACH * pointer.pixel;
        let has_left = self.samples.iter().any(|it| it.point.distance(self.start) > 2.0 * reach);
        let end = if pointer.may_snap && has_left && pointer.at.distance(self.start) <= reach {
            self.feedback = Feedback::new(None, self.start, "Close".to_owned());
            self.start
        } else {
            // The end snaps only on release, or the line would leap at each vertex that it passes.
            self.feedback = Feedback::snapped(snap_end(canvas, pointer));
            pointer.at
        };
        let record = self.record(canvas, end, pointer.pixel);
        preview(canvas, record);
    }

    fn finish(self: Box<Self>, canvas: &mut C) {
        if let Some(snap) = self.feedback.snap.as_ref().filter(|it| it.point != self.start) {
            let record = self.record(canvas, snap.point, canvas.editor().camera.pixel());
            preview(canvas, record);
        }
        if canvas.editor_mut().commit("Pencil") {
            canvas.editor_mut().select_from(self.first_id);
        }
    }

    fn overlay(&self, _canvas: &C, overlay: &mut Overlay) {
        self.feedback.paint(overlay);
    }

    fn pans_at_edge(&self) -> bool {
        false
    }

    fn hint(&self) -> &'static str {
        "Hold Q to end without snapping or closing. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}

pub fn smoothing_row(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let options = canvas.paths_mut().options_mut();
    let edit = ui.property("Smoothing", |ui| {
        let percent = (options.smoothing * 100.0).round();
        let slid = ui.slider("Smoothing", percent, 0.0..=100.0).step(5.0).show();
        let field = ui.group(Layout::row().width(64.0), |ui| {
            ui.number("Smoothing", percent).range(0.0..=100.0).whole().unit("%").show()
        });
        slid.or(field)
    });
    if let Some(percent) = edit.and_then(|edit| edit.value()) {
        options.smoothing = percent / 100.0;
    }
}

pub fn pencil_rows(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    smoothing_row(ui, canvas);
    let options = canvas.paths_mut().options_mut();
    if let Some(on) = ui.toggle("Pressure sets the width", options.uses_pressure) {
        options.uses_pressure = on;
    }
}
