//! Choosing pieces by name, and changing every selected piece.

use crate::document::Id;
use crate::editor::{Arrange, Editing, Pointer};
use crate::geometry::touches;
use crate::stage::Piece;
use crate::ui::Tone;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::picks::candidates;
use crate::workspaces::stage::tool_kind::ToolKind;

/// The most pieces that "Pieces here" offers.
const MOST_HERE: usize = 12;

pub fn note_pieces_at(canvas: &mut StageCanvas, pointer: &Pointer) {
    canvas.picks_mut().here =
        candidates(canvas.editor(), pointer, canvas.tool() == ToolKind::EditScenery);
    canvas.picks_mut().here.truncate(MOST_HERE);
}

/// The pieces under the last click that can still be picked.
pub fn pieces_here(canvas: &StageCanvas) -> Vec<Id> {
    canvas.picks().here.iter().copied().filter(|id| canvas.can_pick(*id)).collect()
}

pub fn choose_by_name(canvas: &mut StageCanvas, id: Id) {
    canvas.select([id]);
    canvas.picks_mut().named = Some(id);
}

pub fn bring_into_view(canvas: &mut StageCanvas, id: Id) {
    let view = canvas.editor().camera.visible();
    if let Some(bounds) = canvas.bounds_of(id).filter(|bounds| !touches(*bounds, view)) {
        let camera = &mut canvas.editor_mut().camera;
        camera.look_at(bounds.center(), camera.framing().zoom);
    }
}

/// Selects the object with this `file_id`, and shows it.
pub fn go_to_object(canvas: &mut StageCanvas, file_id: &str) {
    let found = canvas.editor().document().objects.iter().find(|(_, it)| *it.file_id == *file_id);
    if let Some((id, _)) = found {
        go_to(canvas, id);
    }
}

/// Puts an object in the middle of the view, and selects it unless it is hidden or locked.
fn go_to(canvas: &mut StageCanvas, id: Id) {
    canvas.activate_layer_of(id);
    if canvas.is_within_reach(id) {
        choose_by_name(canvas, id);
    } else {
        canvas.editor_mut().tell(Tone::Plain, "Show and unlock it to select it.");
    }
    let Some(bounds) = canvas.bounds_of(id) else { return };
    let camera = &mut canvas.editor_mut().camera;
    let view = camera.visible();
    // A tab that has just opened has no view yet.
    if !view.is_zero_area() && (bounds.width() > view.width() || bounds.height() > view.height()) {
        camera.frame(bounds);
    } else {
        camera.look_at(bounds.center(), camera.framing().zoom);
    }
}

/// Previews `change` on every selected piece.
pub fn preview_each(canvas: &mut StageCanvas, change: impl Fn(&mut Piece)) {
    let ids: Vec<Id> = canvas.editor().selection.iter().copied().collect();
    canvas.editor_mut().preview(|edit| {
        for id in ids {
            if let Some(object) = edit.record(id) {
                change(&mut object.piece);
            }
        }
    });
}

pub fn edit_each(canvas: &mut StageCanvas, label: &str, change: impl Fn(&mut Piece)) {
    preview_each(canvas, change);
    canvas.editor_mut().commit(label);
}
