//! Finding objects, and the room that they take, in a stage's editor.

use kurbo::Rect;

use super::stage_art::StageEditor;
use crate::document::Id;
use crate::graph::{Library, NodeBuilder};
use crate::stage::{Layer, LayerId, Object, Piece};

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

/// Whether `id` is there and shown, and neither it nor its layer is locked.
pub fn is_within_reach(editor: &StageEditor, id: Id) -> bool {
    object(editor, id).is_some_and(|it| {
        editor.document().is_within_reach(it)
            && (editor.art().shows_annotations() || !it.piece.is_annotation())
    })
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
