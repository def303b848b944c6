//! What a click could mean, and what the last one might have meant.

use std::cmp::Reverse;

use kurbo::{Point, Rect};

use crate::document::Id;
use crate::editor::Pointer;
use crate::stage::{Look, Piece};
use crate::workspaces::stage::art::lookup::{is_within_reach, piece};
use crate::workspaces::stage::art::stage_art::StageEditor;

#[derive(Default)]
pub struct Picks {
    /// The pointer is on nothing that Select can pick, but on something that Edit Scenery can.
    pub is_over_scenery: bool,
    /// The pieces that the last click could have meant, likeliest first.
    pub here: Vec<Id>,
    /// Whether the "Pieces here" menu is to open.
    pub wants_menu: bool,
    /// The piece that was chosen by name. While selected, it is dragged even if others cover it.
    pub named: Option<Id>,
    /// Scenery that was clicked with Select, which offers to edit it.
    pub offered: Option<Id>,
    /// What a press would pick, if that is on a layer that moves otherwise than the active one.
    pub on_another_layer: Option<Id>,
}

/// What a tool that picks `scenery`, or the rest, finds under the pointer on any layer.
pub fn candidates(editor: &StageEditor, pointer: &Pointer, scenery: bool) -> Vec<Id> {
    let mut ids = editor.under_on_any_layer(pointer);
    ids.retain(|id| is_pickable(editor, *id, scenery) || editor.selection.contains(id));
    let mut ids = likeliest_first(editor, ids);
    ids.sort_by_key(|id| !is_pickable(editor, *id, scenery));
    ids
}

/// The areas that hold `point`, smallest first. The inside of an area comes after all else, and
/// drags it only once it is selected.
pub fn areas_around(editor: &StageEditor, point: Point) -> Vec<Id> {
    let holds_it = |id: Id| match piece(editor, id).map(|it| it.resolve().look) {
        Some(Look::Area(area)) => area.contains(point) && is_within_reach(editor, id),
        _ => false,
    };
    let near = editor.graph().touching(Rect::from_points(point, point));
    let mut areas = Vec::from_iter(near.filter(|(id, _)| holds_it(*id)));
    areas.sort_by(|a, b| a.1.area().total_cmp(&b.1.area()).then(a.0.cmp(&b.0)));
    areas.into_iter().map(|(id, _)| id).collect()
}

/// The front layer and band come first, so artwork beats any wall; within a band, small artwork
/// beats large. `ids` come front to back.
pub fn likeliest_first(editor: &StageEditor, mut ids: Vec<Id>) -> Vec<Id> {
    let mut last_rank = Some(u32::MAX);
    ids.sort_by_cached_key(|id| {
        let found = piece(editor, *id);
        // A prefab spans several bands, so it stays just behind what covers it at this point.
        if found.and_then(Piece::prefab).is_some() {
            return (Reverse(last_rank), u64::MAX);
        }
        last_rank = editor.graph().node(*id).map(|node| node.rank);
        let artwork = found.filter(|piece| piece.abilities().is_picked_by_size);
        let area = artwork.and_then(|it| editor.art().bounds(it)).map_or(0.0, |it| it.area());
        (Reverse(last_rank), area.round() as u64)
    });
    ids
}

/// Each tool picks its own kind, and both pick prefabs and the groups that have both kinds.
pub fn is_pickable(editor: &StageEditor, id: Id, scenery: bool) -> bool {
    let suits = |it: &Piece| it.is_scenery() == scenery || it.prefab().is_some();
    (piece(editor, id).is_some_and(suits) || editor.art().groups().is_in_mixed_group(id))
        && is_within_reach(editor, id)
}
