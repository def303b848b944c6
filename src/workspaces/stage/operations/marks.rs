//! Hiding and locking objects.

use crate::document::Id;
use crate::editor::Editing;
use crate::stage::Mark;
use crate::workspaces::stage::canvas::StageCanvas;

/// What is hidden or locked cannot stay selected.
pub fn set_mark(canvas: &mut StageCanvas, label: &str, ids: Vec<Id>, mark: Mark, on: bool) {
    if on {
        for id in &ids {
            canvas.editor_mut().selection.remove(id);
        }
    }
    canvas.editor_mut().edit(label, |edit| {
        for id in ids {
            if let Some(object) = edit.record(id) {
                object.set(mark, on);
            }
        }
    });
}

pub fn clear_marks(canvas: &mut StageCanvas, label: &str, mark: Mark) {
    let marked = canvas.editor().document().objects.iter().filter(|(_, object)| object.is(mark));
    set_mark(canvas, label, marked.map(|(id, _)| id).collect(), mark, false);
}
