//! Union and its like, which go on in the background if they take longer than a frame.

use std::sync::Arc;

use super::work::Combining;
use super::{PathCanvas, PathRecord};
use crate::document::{Document, Id, Named};
use crate::editor::{Action, Command, Menu, Submenu};
use crate::paint::FillRule;
use crate::path::Path;
use crate::prop::{Boolean, Geometry};
use crate::ui::{Icon, Layout, Shortcut, Tone, Ui};

const TOO_FEW: &str = "Select two or more closed shapes.";

pub fn icon_of(boolean: Boolean) -> Icon {
    match boolean {
        Boolean::Union => Icon::SquaresUnite,
        Boolean::Subtract => Icon::SquaresSubtract,
        Boolean::Intersect => Icon::SquaresIntersect,
        Boolean::Exclude => Icon::SquaresExclude,
    }
}

pub fn boolean_commands<C: PathCanvas>() -> Vec<Command<C>> {
    let booleans = [
        (Boolean::Union, 'u'),
        (Boolean::Subtract, 's'),
        (Boolean::Intersect, 'i'),
        (Boolean::Exclude, 'x'),
    ];
    Vec::from(booleans.map(|(boolean, key)| {
        Command::new(Menu::Object, 30, Action::Boolean(boolean), move |it| begin(it, boolean))
            .under(Submenu::Path)
            .icon(icon_of(boolean))
            .key(Shortcut::shift(key))
            .needs(|it: &C| it.editor().selection.len() > 1, TOO_FEW)
            .needs(|it| !it.paths().is_combining(), "Other shapes are still being combined.")
    }))
}

fn operand(canvas: &impl PathCanvas, id: Id) -> Option<(Geometry, FillRule)> {
    let record = canvas.editor().document().records().get(id)?;
    Some((record.geometry().filter(|it| it.is_closed())?.clone(), record.fill_rule()))
}

fn begin(canvas: &mut impl PathCanvas, boolean: Boolean) {
    let selected = canvas.editor().selected().into_iter();
    let (ids, operands): (Vec<Id>, Vec<_>) =
        selected.filter_map(|id| Some((id, operand(canvas, id)?))).unzip();
    if ids.len() < 2 {
        return canvas.editor_mut().tell(Tone::Plain, TOO_FEW);
    }
    let operands = Arc::new(operands);
    let shared = operands.clone();
    let jobs = canvas.paths().jobs();
    let job = jobs.spawn(move |progress| boolean.apply(&shared, &|done| progress.report(done)));
    let result = job.wait_a_moment();
    let combining = Combining { boolean, ids, operands, job };
    match result {
        Some(result) => finish(canvas, &combining, result),
        None => *canvas.paths_mut().combining_mut() = Some(combining),
    }
}

/// Makes a finished result an undo step, unless an edit is under way. Call it on every frame in
/// which no gesture is held.
pub fn take_in(canvas: &mut impl PathCanvas) {
    if canvas.editor().has_draft() || canvas.editor().is_pending() {
        return;
    }
    let running = canvas.paths_mut().combining_mut();
    let Some(result) = running.as_ref().and_then(|it| it.job.poll()) else { return };
    let Some(combining) = running.take() else { return };
    let Combining { boolean, ids, operands, .. } = &combining;
    let is_as_it_was = |(id, was): (&Id, &(Geometry, FillRule))| {
        canvas.can_pick(*id) && operand(canvas, *id).as_ref() == Some(was)
    };
    let is_in_order = canvas.editor().back_to_front(ids.clone())[0] == ids[0];
    if is_in_order && ids.iter().zip(operands.iter()).all(is_as_it_was) {
        finish(canvas, &combining, result);
    } else {
        let text = format!("{} was dropped, as its shapes changed meanwhile.", boolean.label());
        canvas.editor_mut().tell(Tone::Warning, text);
    }
}

/// The hindmost record gets the path, and the others go.
fn finish(
    canvas: &mut impl PathCanvas,
    combining: &Combining,
    result: Result<Option<Path>, String>,
) {
    let Combining { boolean, ids, .. } = combining;
    let path = match result {
        Ok(Some(path)) => path,
        Ok(None) => return,
        Err(error) => {
            let text =
                format!("{} failed, and the shapes are unchanged: {error}.", boolean.label());
            return canvas.editor_mut().tell(Tone::Error, text);
        }
    };
    if path.subpaths.is_empty() {
        let cause = match boolean {
            Boolean::Union => "The shapes have no area",
            Boolean::Subtract => "The shapes in front cover the hindmost",
            Boolean::Intersect => "No area lies in all of the shapes",
            Boolean::Exclude => "The shapes cancel each other out",
        };
        let text =
            format!("{cause}. {} would leave nothing, so they are unchanged.", boolean.label());
        return canvas.editor_mut().tell(Tone::Warning, text);
    }
    canvas.paths_mut().picked_mut().retain(|vertex| vertex.0 != ids[0]);
    canvas.try_edit(boolean.label(), |edit| {
        edit.remove_all(ids[1..].iter().copied());
        if let Some(record) = edit.record(ids[0]) {
            *record = record.with_geometry(Geometry::Path(path));
            if let Some(style) = record.style_mut() {
                style.fill_rule = FillRule::NonZero;
            }
        }
    });
}

/// False if nothing was being combined.
pub fn cancel(canvas: &mut impl PathCanvas) -> bool {
    canvas.paths_mut().combining_mut().take().is_some()
}

/// Inside a canvas: the progress of what is being combined, and Cancel.
pub fn progress_bar(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let Some(Combining { boolean, ids, job, .. }) = canvas.paths_mut().combining_mut() else {
        return;
    };
    let title = format!("{} of {} shapes", boolean.label(), ids.len());
    let cancels = ui.capture_bar(&title, |ui| {
        ui.group(Layout::column().width(120.0), |ui| ui.progress(&title, job.done()));
        ui.button("Cancel").clicked()
    });
    if cancels {
        cancel(canvas);
    }
}
