//! Finding objects, and the room that they take, in a stage's editor.

use kurbo::Rect;

use super::stage_art::StageEditor;
use crate::document::Id;
use crate::graph::Library;
use crate::stage::{Object, Piece};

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

/// Whether terrain that `counts` takes up any of `area`.
pub fn is_occupied(editor: &StageEditor, area: Rect, counts: impl Fn(Id) -> bool) -> bool {
    editor
        .graph()
        .touching(area)
        .any(|(id, _)| piece(editor, id).is_some_and(|it| it.occupies(area)) && counts(id))
}

/// Selected terrain that overlaps other terrain. Blocks that `moved_as_one` cannot have run into
/// each other, so a file in which they overlap can still be edited.
pub fn misplaced_terrain(editor: &StageEditor, moved_as_one: bool) -> impl Iterator<Item = Rect> {
    let selection = &editor.selection;
    selection.iter().filter_map(move |id| {
        let room = piece(editor, *id)?.room()?;
        let counts = |other| other != *id && !(moved_as_one && selection.contains(&other));
        is_occupied(editor, room, counts).then_some(room)
    })
}

/// Makes the object list hold only the objects whose name holds `query`.
pub fn search_objects(editor: &mut StageEditor, query: String) {
    editor.change_art(|art, stage| {
        art.index_objects(stage, query);
        Vec::new()
    });
}
