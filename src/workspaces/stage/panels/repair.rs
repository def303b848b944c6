//! The dialog and the bar in which a placement gets other artwork.

use std::path::Path;

use super::library::LibraryPanel;
use crate::editor::Editing;
use crate::ui::{Icon, Tone, Ui};
use crate::workspaces::stage::browser::Browser;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::artwork::{propose, repairable, replace_artwork};
use crate::workspaces::stage::state::repair::{Repair, Replacement};

/// Shows the step that a repair is at. False if none is under way.
pub fn show(ui: &mut Ui, canvas: &mut StageCanvas, library: &mut LibraryPanel) -> bool {
    match canvas.set_repair(None) {
        None => return false,
        Some(Repair::Choosing(browser)) => chooser(ui, canvas, library, browser),
        // The repair lapses if its piece is deleted, or another is selected.
        Some(Repair::Confirming(it)) if repairable(canvas) != Some(it.target) => {}
        Some(Repair::Confirming(replacement)) => confirmation(ui, canvas, replacement),
    }
    true
}

pub fn propose_file(canvas: &mut StageCanvas, library: &mut LibraryPanel, file: &Path) {
    match library.load_artwork(canvas, file) {
        Ok(reference) => propose(canvas, reference),
        Err(cause) => {
            canvas.editor_mut().tell(Tone::Warning, format!("That cannot be used. {cause}"))
        }
    }
}

fn chooser(
    ui: &mut Ui,
    canvas: &mut StageCanvas,
    library: &mut LibraryPanel,
    mut browser: Browser,
) {
    let mut picked = None;
    let dialog = ui.dialog("Choose Another Artwork", ()).width(640.0).height(600.0);
    let dismissed = dialog.button("Cancel", ()).show(|ui| {
        picked = library.show_in(ui, &mut browser);
    });
    match (picked, dismissed) {
        (Some(reference), _) => propose(canvas, reference),
        (None, None) => {
            canvas.set_repair(Some(Repair::Choosing(browser)));
        }
        (None, Some(())) => {}
    }
}

fn confirmation(ui: &mut Ui, canvas: &mut StageCanvas, mut replacement: Box<Replacement>) {
    let count = replacement.matches.len();
    let (here, cancelled) = ui.capture_bar("Use this artwork here?", |ui| {
        let here = ui.button("Use it here").icon(Icon::Check).primary().clicked();
        replacement.is_asking_for_all |=
            count > 1 && ui.button(&format!("Use for all {count}…")).clicked();
        (here, ui.button("Cancel").clicked())
    });
    let mut ids = here.then(|| vec![replacement.target]);
    if replacement.is_asking_for_all {
        let (title, agree) = (format!("Use it in all {count} places?"), format!("Replace {count}"));
        let answer =
            ui.dialog(&title, false).button("Cancel", false).primary(&agree, true).show(|ui| {
                ui.paragraph("Each keeps its own place, size and depth. Undo puts them all back.");
            });
        replacement.is_asking_for_all = answer.is_none();
        ids = ids.or((answer == Some(true)).then(|| replacement.matches.clone()));
    }
    match ids {
        Some(ids) => replace_artwork(canvas, ids, &replacement.reference),
        None if cancelled => {}
        None => {
            canvas.set_repair(Some(Repair::Confirming(replacement)));
        }
    }
}
