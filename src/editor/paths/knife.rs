//! The knife, which cuts shapes into parts along a straight or a freehand line.

use kurbo::Point;

use super::pencil::sample;
use super::{Moving, PathCanvas, PathRecord, Snapping};
use crate::document::{Document, Entry, Id};
use crate::editor::{
    BoxedGesture, Drag, Feedback, Gesture, Overlay, Pointer, Tool, length_and_angle,
};
use crate::path::{Path, Sample, Trail};
use crate::prop::Geometry;
use crate::ui::{Cursor, Tone, Ui};

pub struct KnifeTool;

impl<C: PathCanvas> Tool<C> for KnifeTool {
    fn press(&self, canvas: &mut C, pointer: &Pointer) -> Option<BoxedGesture<C>> {
        Some(Box::new(Slash {
            start: canvas.place(pointer.at, pointer, Moving::Nothing).0,
            pressed: *pointer,
            samples: vec![sample(pointer)],
            blade: Path::default(),
            feedback: Feedback::default(),
        }))
    }

    fn paint(&self, canvas: &C, overlay: &mut Overlay) {
        for (_, geometry) in canvas.selected_geometry().take(Overlay::MOST_TRACED) {
            overlay.path(&geometry.to_bez_path(overlay.camera.pixel() / 10.0), Overlay::SELECTED);
        }
        let pointer = canvas.editor().hover.pointer;
        if let Some(snap) = pointer.and_then(|it| canvas.snap(it.at, &it, Moving::Nothing)) {
            snap.paint(overlay);
        }
    }

    fn hint(&self, canvas: &C) -> &'static str {
        if canvas.editor().selection.is_empty() {
            "Drag across shapes to cut them. Click one to cut only that."
        } else {
            "Drag across the selection to cut it. Click the empty canvas to cut any shape."
        }
    }
}

struct Slash {
    start: Point,
    pressed: Pointer,
    samples: Vec<Sample>,
    blade: Path,
    feedback: Feedback,
}

impl<C: PathCanvas> Gesture<C> for Slash {
    fn trace(&mut self, pointer: &Pointer) {
        self.samples.push(sample(pointer));
    }

    fn update(&mut self, canvas: &mut C, Drag { pointer, .. }: &Drag) {
        canvas.editor_mut().hover = Default::default();
        let options = canvas.paths().options();
        if pointer.modifiers.alt || options.cuts_freehand {
            let (end, snap) = canvas.place(pointer.at, pointer, Moving::Nothing);
            let trail =
                Trail::new(&self.samples, [self.start, end], pointer.pixel, options.smoothing);
            self.blade = Path { subpaths: trail.iter().map(Trail::fitted).collect() };
            self.feedback = Feedback::snapped(snap);
        } else {
            let (end, snap) = canvas.aimed(self.start, pointer, Moving::Nothing);
            self.blade = Path::through([self.start, end], false);
            self.feedback = Feedback::new(
                snap,
                end,
                length_and_angle(&canvas.editor().camera, end - self.start),
            );
        }
        if let Some(axis) = canvas.symmetry() {
            let mut image = self.blade.clone();
            image.transform(axis.reflection());
            self.blade.subpaths.extend(image.subpaths);
        }
    }

    fn finish(self: Box<Self>, canvas: &mut C) {
        cut(canvas, &self.blade);
    }

    fn click(self: Box<Self>, canvas: &mut C) {
        canvas.editor_mut().selection = canvas.pick(&self.pressed).into_iter().collect();
    }

    fn overlay(&self, _canvas: &C, overlay: &mut Overlay) {
        overlay.path(&self.blade.to_bez_path(), Overlay::REFUSED);
        self.feedback.paint(overlay);
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to 15°. Alt cuts freehand. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}

/// Cuts the selection, or with none whatever can be picked.
fn cut(canvas: &mut impl PathCanvas, blade: &Path) {
    let (editor, Some(reach)) = (canvas.editor(), blade.bounds()) else { return };
    let had_selection = !editor.selection.is_empty();
    let is_wanted =
        |id: &Id| canvas.can_pick(*id) && (!had_selection || editor.selection.contains(id));
    let near = editor.graph().touching(reach).map(|(id, _)| id).filter(is_wanted);
    let divide = |id: Id| {
        let record = editor.document().records().get(id)?;
        let parts = record.geometry()?.divided(record.fill_rule(), blade);
        let parts =
            Vec::from_iter(parts.into_iter().map(|it| record.with_geometry(Geometry::Path(it))));
        (!parts.is_empty()).then_some((id, parts))
    };
    let divided =
        Vec::from_iter(editor.back_to_front(near.collect()).into_iter().filter_map(divide));
    if divided.is_empty() {
        let what = if had_selection { "a selected shape" } else { "a shape" };
        let text = format!("Nothing was cut. The knife must go all the way across {what}.");
        return canvas.editor_mut().tell(Tone::Plain, text);
    }
    let (count, mut added) = (divided.iter().map(|it| it.1.len()).sum::<usize>(), Vec::new());
    let is_done = canvas.try_edit("Knife", |edit| {
        for (id, parts) in divided {
            let (mut parts, Some(entry)) = (parts.into_iter(), edit.entry(id)) else { continue };
            let (order, Some(first)) = (entry.order, parts.next()) else { continue };
            entry.value = first;
            added.extend(parts.map(|it| edit.insert(Entry { order, value: it.into_another() })));
        }
    });
    if is_done && had_selection {
        canvas.editor_mut().selection.extend(added);
    } else if is_done {
        // A cut between two parts of one colour cannot be seen.
        canvas.editor_mut().tell(Tone::Plain, format!("Cut into {count} shapes."));
    }
}

pub fn knife_rows(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let options = canvas.paths_mut().options_mut();
    if let Some(on) = ui.toggle("Freehand", options.cuts_freehand) {
        options.cuts_freehand = on;
    }
}
