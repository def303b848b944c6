//! Questions about what is selected.

use super::canvas::WorldCanvas;
use crate::document::Id;
use crate::editor::Editing;
use crate::world::WorldStage;

/// The selected stage, if nothing else is selected.
pub fn only_stage(canvas: &WorldCanvas) -> Option<(Id, &WorldStage)> {
    let id = canvas.only_selected()?;
    Some((id, canvas.index().world().stage(id)?))
}

pub fn selected_stages(canvas: &WorldCanvas) -> impl Iterator<Item = &WorldStage> + Clone {
    canvas.editor().selection.iter().filter_map(|id| canvas.editor().document().stage(*id))
}

pub fn has_stages_selected(canvas: &WorldCanvas) -> bool {
    selected_stages(canvas).next().is_some()
}

/// The two selected endpoints, if nothing else is selected.
pub fn selected_pair(canvas: &WorldCanvas) -> Option<[Id; 2]> {
    let selection = &canvas.editor().selection;
    let pair = [*selection.first()?, *selection.last()?];
    let are_endpoints = pair.iter().all(|id| canvas.editor().document().endpoint(*id).is_some());
    (selection.len() == 2 && are_endpoints).then_some(pair)
}
