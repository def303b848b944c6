//! Finding objects, and the room that they take, in a stage's editor.

use std::collections::HashSet;

use kurbo::Rect;

use super::stage_art::StageEditor;
use crate::document::Id;
use crate::graph::{Library, NodeBuilder};
use crate::stage::{Group, Layer, LayerId, Object, Piece};

pub const NO_ROOM: &str = "There is ground there already.";

pub fn object(editor: &StageEditor, id: Id) -> Option<&Object> {
    editor.document().objects.get(id)
}

pub fn piece(editor: &StageEditor, id: Id) -> Option<&Piece> {
    object(editor, id).map(|object| &object.piece)
}

/// Lends the library to load what is not on the stage. No node changes.
pub fn with_library<R>(
    editor: &mut StageEditor,
    work: impl FnOnce(&mut Library) -> Option<R>,
) -> Option<R> {
    let mut result = None;
    editor.change_art(|art, _| {
        result = work(art.library_mut());
        Vec::new()
    });
    result
}

pub fn active_layer(editor: &StageEditor) -> &Layer {
    editor.art().active_layer(editor.document())
}

/// Whether `id` is there and shown, and neither it nor its layer is locked. An area that is only
/// switched out of sight still goes along with its group.
pub fn is_within_reach(editor: &StageEditor, id: Id) -> bool {
    object(editor, id).is_some_and(|it| {
        let is_seen = editor.art().shows_annotations() || !it.piece.is_annotation();
        editor.document().is_within_reach(it) && (is_seen || is_grouped_with_art(editor, id))
    })
}

fn is_grouped_with_art(editor: &StageEditor, id: Id) -> bool {
    let groups = editor.art().groups();
    let mut members = groups.of(id).first().into_iter().flat_map(|group| groups.members(group));
    members.any(|id| piece(editor, *id).is_some_and(|it| !it.is_annotation()))
}

/// Whether `id` is on a layer that moves with the active one, so that tools can work on both.
pub fn moves_with_active_layer(editor: &StageEditor, id: Id) -> bool {
    let (stage, art) = (editor.document(), editor.art());
    object(editor, id)
        .is_some_and(|it| art.parallax_of(stage.layer_of(it)) == art.working_parallax(stage))
}

/// Whether terrain that `counts` takes up any of `area` on the active layer.
pub fn is_occupied(editor: &StageEditor, area: Rect, counts: impl Fn(Id) -> bool) -> bool {
    is_occupied_on(editor, &active_layer(editor).id, area, counts)
}

pub fn is_occupied_on(
    editor: &StageEditor,
    layer: &LayerId,
    area: Rect,
    counts: impl Fn(Id) -> bool,
) -> bool {
    let takes_it = |it: &Object| it.layer == *layer && it.piece.occupies(area);
    editor
        .graph()
        .touching(area)
        .any(|(id, _)| object(editor, id).is_some_and(takes_it) && counts(id))
}

/// Selected terrain that overlaps other terrain. Blocks that `moved_as_one` cannot have run into
/// each other, so a file in which they overlap can still be edited.
pub fn misplaced_terrain(editor: &StageEditor, moved_as_one: bool) -> impl Iterator<Item = Rect> {
    let selection = &editor.selection;
    selection.iter().filter_map(move |id| {
        let Object { piece, layer, .. } = object(editor, *id)?;
        let room = piece.room()?;
        let counts = |other| other != *id && !(moved_as_one && selection.contains(&other));
        is_occupied_on(editor, layer, room, counts).then_some(room)
    })
}

/// Makes the object list hold only the objects that `query` matches.
pub fn search_objects(editor: &mut StageEditor, query: String) {
    editor.change_art(|art, stage| {
        art.index_objects(stage, query);
        Vec::new()
    });
}

/// The members of `group` that can be selected.
pub fn reachable_members<'a>(
    editor: &'a StageEditor,
    group: &Group,
) -> impl Iterator<Item = Id> + use<'a> {
    editor.art().groups().members(group).iter().copied().filter(|id| is_within_reach(editor, *id))
}

/// The groups that hold the whole selection, outermost first, each with whether it is all selected.
pub fn groups_around_selection(editor: &StageEditor) -> impl Iterator<Item = (&Group, bool)> {
    let (groups, selection) = (editor.art().groups(), &editor.selection);
    let of_first = selection.first().into_iter().flat_map(|id| groups.of(*id));
    let around = of_first.take_while(|group| selection.is_subset(groups.members(group)));
    around.map(|group| (group, reachable_members(editor, group).all(|id| selection.contains(&id))))
}

/// The outermost group that is selected whole, with nothing else.
pub fn selected_group(editor: &StageEditor) -> Option<Group> {
    let whole = groups_around_selection(editor).find(|(_, is_whole)| *is_whole)?;
    (editor.selection.len() > 1).then(|| whole.0.clone())
}

/// The groups of which only a part is selected, and nothing else. Within them, a click picks a part.
pub fn entered_groups(editor: &StageEditor) -> Vec<Group> {
    let entered = groups_around_selection(editor).take_while(|(_, is_whole)| !is_whole);
    entered.map(|(group, _)| group.clone()).collect()
}

/// `ids`, each with the rest of its outermost group that has not been entered.
pub fn with_their_groups(editor: &StageEditor, ids: Vec<Id>) -> Vec<Id> {
    let groups = editor.art().groups();
    if ids.iter().all(|id| groups.of(*id).is_empty()) {
        return ids;
    }
    let (entered, mut seen, mut all) = (entered_groups(editor), HashSet::new(), Vec::new());
    for id in ids {
        match groups.of(id).iter().find(|group| !entered.contains(group)) {
            Some(group) if seen.insert(&group.id) => all.extend(reachable_members(editor, group)),
            Some(_) => {}
            None => all.push(id),
        }
    }
    all
}
