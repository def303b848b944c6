//! Running an [`Adjustment`](super::adjustment::Adjustment): its preview, drag, panel and bar.

use super::adjustment::{Adjusting, Change, Settings};
use super::{Moving, PathCanvas, Snapping};
use crate::document::Document;
use crate::editor::{
    BoxedGesture, DocumentOf, Drag, Feedback, Gesture, Handle, HandleShape, Overlay,
};
use crate::ui::{Edit, Layout, Tone, Ui};

type Outcome<C> = Result<Change<DocumentOf<C>>, String>;

pub(super) fn begin<C: PathCanvas>(canvas: &mut C, settings: Settings<DocumentOf<C>>) {
    canvas.editor_mut().begin_pending();
    let adjusting = Adjusting {
        settled: settings.clone(),
        settings: settings.clone(),
        selection: canvas.editor().selection.clone(),
        picked: std::mem::take(canvas.paths_mut().picked_mut()),
        first_new_id: canvas.editor().document().records().next_id(),
        job: None,
        is_stale: false,
        is_dragged: false,
        problem: None,
        revision: canvas.editor().pending_revision(),
    };
    *canvas.paths_mut().adjusting_mut() = Some(adjusting);
    try_out(canvas, settings);
}

/// Shows the result of `settings`, at once or when its job is done.
fn try_out<C: PathCanvas>(canvas: &mut C, settings: Settings<DocumentOf<C>>) {
    end_if_touched(canvas);
    let jobs = canvas.paths().jobs().clone();
    let Some(adjusting) = canvas.paths_mut().adjusting_mut() else { return };
    adjusting.settings = settings.clone();
    // One job at a time, or a drag would start them faster than they end.
    adjusting.is_stale = adjusting.job.is_some();
    if !adjusting.is_stale {
        let job = jobs.spawn(move |progress| settings.work(progress));
        match job.wait_a_moment() {
            Some(outcome) => show(canvas, outcome.flatten()),
            None => adjusting.job = Some(job),
        }
    }
}

fn take_back(canvas: &mut impl PathCanvas) {
    if let Some(first_new_id) = canvas.paths().adjusting().map(|it| it.first_new_id) {
        canvas.editor_mut().restart_pending(first_new_id);
        note_revision(canvas);
    }
}

/// An undo, or an edit from elsewhere, ends the adjustment, whose next try would take that back.
fn end_if_touched(canvas: &mut impl PathCanvas) {
    let revision = canvas.editor().pending_revision();
    if canvas.paths().adjusting().is_some_and(|it| it.revision != revision) {
        end(canvas, true);
    }
}

fn note_revision(canvas: &mut impl PathCanvas) {
    let revision = canvas.editor().pending_revision();
    if let Some(adjusting) = canvas.paths_mut().adjusting_mut() {
        adjusting.revision = revision;
    }
}

fn show<C: PathCanvas>(canvas: &mut C, outcome: Outcome<C>) {
    take_back(canvas);
    let first_new = canvas.editor().document().records().next_id();
    let problem = match outcome.map(|change| canvas.try_preview(change)) {
        Ok(true) => None,
        Ok(false) => Some("That would be outside the range of coordinates.".to_owned()),
        Err(problem) => Some(problem),
    };
    let Some(adjusting) = canvas.paths_mut().adjusting_mut() else { return };
    adjusting.problem = problem;
    let (selection, is_dragged) = (adjusting.selection.clone(), adjusting.is_dragged);
    canvas.editor_mut().select_from(first_new);
    canvas.editor_mut().selection.extend(selection);
    if !is_dragged {
        commit(canvas);
    }
}

fn commit(canvas: &mut impl PathCanvas) {
    if let Some(label) = canvas.paths().adjusting().map(|it| it.settings.label()) {
        canvas.editor_mut().commit(label);
        note_revision(canvas);
    }
}

/// Keeps what is shown as one undo step, or drops it.
pub fn end(canvas: &mut impl PathCanvas, keep: bool) {
    let Some(adjusting) = canvas.paths_mut().adjusting_mut().take() else { return };
    let (editor, label) = (canvas.editor_mut(), adjusting.settings.label());
    let is_touched = editor.pending_revision() != adjusting.revision;
    if keep && adjusting.job.is_some() && !is_touched {
        editor.tell(Tone::Warning, format!("{label} was not finished, and was dropped."));
    } else if keep && editor.keep_pending(label) {
        return;
    }
    editor.cancel_pending();
    editor.selection = adjusting.selection;
    canvas.paths_mut().pick(adjusting.picked);
}

/// Takes in a finished job, and ends on an undo or another edit. Call it on every frame.
pub fn tick(canvas: &mut impl PathCanvas) {
    end_if_touched(canvas);
    let Some(adjusting) = canvas.paths_mut().adjusting_mut() else { return };
    let Some(outcome) = adjusting.job.as_ref().and_then(|job| job.poll()) else { return };
    adjusting.job = None;
    let latest = adjusting.is_stale.then(|| adjusting.settings.clone());
    show(canvas, outcome.flatten());
    if let Some(latest) = latest {
        try_out(canvas, latest);
    }
}

/// What the mouse does, while an adjustment has the canvas in place of the tool.
pub fn hint(canvas: &impl PathCanvas) -> Option<&'static str> {
    canvas.paths().adjusting().map(|it| it.settings.hint())
}

pub fn paint(canvas: &impl PathCanvas, overlay: &mut Overlay) {
    let Some(Adjusting { settings, .. }) = canvas.paths().adjusting() else { return };
    settings.paint(overlay);
    if let Some(at) = settings.handle() {
        overlay.handle(&Handle::new(at, HandleShape::Round, ()));
    }
}

pub fn press<C: PathCanvas>(canvas: &mut C) -> Option<BoxedGesture<C>> {
    end_if_touched(canvas);
    let adjusting = canvas.paths_mut().adjusting_mut().as_mut()?;
    adjusting.is_dragged = true;
    let settings = adjusting.settings.clone();
    // The drag snaps to the document as it was, and not to its own result.
    take_back(canvas);
    canvas.targets();
    try_out(canvas, settings);
    Some(Box::new(AdjustDrag(Feedback::default())))
}

struct AdjustDrag(Feedback);

impl<C: PathCanvas> Gesture<C> for AdjustDrag {
    fn update(&mut self, canvas: &mut C, drag: &Drag) {
        let Some(settled) = canvas.paths().adjusting().map(|it| it.settled.clone()) else { return };
        let (point, snap) = match settled.handle() {
            Some(handle) => canvas.dragged(handle, drag, Moving::Nothing),
            None => canvas.place(drag.pointer.at, &drag.pointer, Moving::Nothing),
        };
        if let Some(settings) = settled.dragged_to(point) {
            self.0 = Feedback::snapped(snap);
            try_out(canvas, settings);
        }
    }

    fn finish(self: Box<Self>, canvas: &mut C) {
        if let Some(adjusting) = canvas.paths_mut().adjusting_mut() {
            (adjusting.is_dragged, adjusting.settled) = (false, adjusting.settings.clone());
            commit(canvas);
        }
    }

    fn cancel(self: Box<Self>, canvas: &mut C) {
        if let Some(adjusting) = canvas.paths_mut().adjusting_mut() {
            adjusting.is_dragged = false;
            let settled = adjusting.settled.clone();
            try_out(canvas, settled);
        }
    }

    fn overlay(&self, _canvas: &C, overlay: &mut Overlay) {
        self.0.paint(overlay);
    }

    fn hint(&self) -> &'static str {
        "Hold Q to drag without snapping. Esc cancels the drag."
    }
}

/// The whole inspector, while an adjustment is under way.
pub fn inspector(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let Some(Adjusting { settings, problem, .. }) = canvas.paths().adjusting() else { return };
    let edit = ui.inspector(settings.label(), |ui| {
        ui.padded(|ui| {
            let edit = settings.rows(ui, &canvas.editor().camera);
            if let Some(problem) = problem {
                ui.banner(Tone::Warning, problem);
            }
            edit
        })
    });
    let (Some(edit), Some(adjusting)) = (edit, canvas.paths_mut().adjusting_mut()) else { return };
    if let Edit::Commit(settings) = &edit {
        adjusting.settled = settings.clone();
    }
    let settings = edit.value().unwrap_or_else(|| adjusting.settled.clone());
    try_out(canvas, settings);
}

/// Inside a canvas: Done and Cancel, and the progress of a result that takes longer than a frame.
pub fn bar(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let Some(Adjusting { settings, job, problem, is_dragged, .. }) = canvas.paths().adjusting()
    else {
        return;
    };
    let why_not = problem.as_ref().map(|_| "These settings give no result.");
    let why_not = job.as_ref().map(|_| "The result is still being worked out.").or(why_not);
    let keeps = ui.capture_bar(settings.label(), |ui| {
        if let Some(job) = job.as_ref().filter(|_| !is_dragged) {
            ui.group(Layout::column().width(120.0), |ui| ui.progress(settings.label(), job.done()));
        }
        let is_done = ui.disabled_by(why_not, |ui| ui.button("Done").primary().clicked());
        (ui.button("Cancel").clicked() || is_done).then_some(is_done)
    });
    if let Some(keep) = keeps {
        end(canvas, keep);
    }
}
