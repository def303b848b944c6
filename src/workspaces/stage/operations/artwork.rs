//! The files that placements show: opening them, reading them again, and replacing them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::selection::bring_into_view;
use crate::document::Id;
use crate::editor::{Editing, FileQuestion, Request, Wanted};
use crate::file::Format;
use crate::graph::Library;
use crate::stage::{LastSeen, Object, Piece};
use crate::ui::Tone;
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::assets::asset_name;
use crate::workspaces::stage::browser::Browser;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::{Shelf, props_folder};
use crate::workspaces::stage::state::ghost::Ghost;
use crate::workspaces::stage::state::repair::{Repair, Replacement};

pub const NO_ARTWORK: &str = "Select one piece of artwork or one prop.";
pub const NO_PLACEMENT: &str = "Select artwork or props first.";

/// The file that a placement shows, or should.
fn source_of(canvas: &StageCanvas, id: Id) -> Option<PathBuf> {
    let library = canvas.library();
    Some(library.project().resolve(canvas.piece(id)?.placed_file()?, library.stage_file()))
}

pub fn has_source(canvas: &StageCanvas, id: Id) -> bool {
    match canvas.piece(id) {
        // A prefab that contains itself is mended by editing it.
        Some(Piece::Prefab(_)) if canvas.is_missing(id) => {
            source_of(canvas, id).is_some_and(|file| file.is_file())
        }
        piece => piece.and_then(Piece::placed_file).is_some() && !canvas.is_missing(id),
    }
}

pub fn edit_source(canvas: &mut StageCanvas, id: Id) {
    let is_scenery = canvas.piece(id).is_some_and(Piece::is_scenery);
    if let Some(file) = source_of(canvas, id) {
        edit_file(canvas, file, is_scenery);
    }
}

pub fn edit_file(canvas: &mut StageCanvas, file: PathBuf, is_scenery: bool) {
    let request = if is_scenery { Request::EditArtwork(file) } else { Request::Open(file) };
    canvas.editor_mut().requests.push(request);
}

/// Selects the pieces that show `file`. Where there are both scenery and props, it takes those of
/// `shelf`.
pub fn select_placements(canvas: &mut StageCanvas, file: &Path, shelf: Shelf) {
    let library = canvas.library();
    let mut is_file: HashMap<&str, bool> = HashMap::new();
    let mut found = Vec::new();
    for (id, object) in canvas.editor().document().objects.iter() {
        if let Some(reference) = object
            .piece
            .placed_file()
            .filter(|_| canvas.editor().document().is_within_reach(object))
            && *is_file.entry(reference).or_insert_with(|| {
                library.project().resolve(reference, library.stage_file()) == file
            })
        {
            found.push((object.piece.is_scenery() != (shelf == Shelf::Scenery), id));
        }
    }
    found.sort();
    let Some(&(kind, first)) = found.first() else {
        return canvas
            .editor_mut()
            .tell(Tone::Plain, "No piece that is shown and unlocked uses it.");
    };
    canvas.select(found.into_iter().filter(|it| it.0 == kind).map(|(_, id)| id));
    bring_into_view(canvas, first);
}

/// Reads `file` again, if the stage shows it.
pub fn reload_artwork(canvas: &mut StageCanvas, file: &Path) {
    remake_placements(canvas, |library| library.reload(file));
}

/// Makes the nodes of the pieces again whose references `change` returns.
pub fn remake_placements(
    canvas: &mut StageCanvas,
    change: impl FnOnce(&mut Library) -> Vec<Arc<str>>,
) {
    canvas.editor_mut().change_art(|art, stage| {
        let references = change(art.library_mut());
        if references.is_empty() {
            return Vec::new();
        }
        let shows_it = |object: &Object| {
            object.piece.reference().is_some_and(|reference| references.contains(reference))
        };
        stage.objects.iter().filter(|(_, object)| shows_it(object)).map(|(id, _)| id).collect()
    });
}

/// The one selected piece, if it shows a file.
pub fn repairable(canvas: &StageCanvas) -> Option<Id> {
    canvas.only_selected().filter(|id| canvas.piece(*id).and_then(Piece::asset).is_some())
}

pub fn find_artwork(canvas: &mut StageCanvas) {
    let source = repairable(canvas).and_then(|id| source_of(canvas, id));
    let folder = source.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
    let folder = folder.map_or_else(|| props_folder(canvas.library()), Path::to_owned);
    canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: "Find Artwork",
        wanted: Wanted::ExistingFile,
        folder,
        extensions: vec![Format::Prop.extension(), Format::Lfa.extension()],
    }));
}

pub fn choose_another(canvas: &mut StageCanvas) {
    let first = canvas.editor().selection.first();
    let is_scenery = first.and_then(|id| canvas.piece(*id)).is_some_and(Piece::is_scenery);
    let shelf = if is_scenery { Shelf::Scenery } else { Shelf::Props };
    canvas.set_repair(Some(Repair::Choosing(Browser::of(shelf))));
}

/// Shows other artwork on the selected piece, for the user to confirm. Several get it at once.
pub fn propose(canvas: &mut StageCanvas, reference: Arc<str>) {
    canvas.set_repair(None);
    let mut targets = canvas.editor().selected();
    targets.retain(|id| canvas.piece(*id).and_then(Piece::asset).is_some());
    let Some(&target) = targets.first() else { return };
    let collides = with_library(canvas.editor_mut(), |library| {
        Some(!library.load(&reference)?.prop.play_colliders().is_empty())
    });
    let Some((collides, mut piece)) = collides.zip(canvas.piece(target).cloned()) else { return };
    let is_prop = |id: &Id| canvas.piece(*id).is_some_and(|it| !it.is_scenery());
    if !collides && targets.iter().any(is_prop) {
        let reason = "That has nothing to collide with, so it can only be scenery.";
        return canvas.editor_mut().tell(Tone::Warning, reason);
    }
    if repairable(canvas).is_none() {
        return replace_artwork(canvas, targets, &reference);
    }
    let old = piece.asset().map(|(old, _)| old.clone());
    let matches = (canvas.editor().document().objects.iter())
        .filter(|(_, it)| it.piece.asset().map(|(other, _)| other) == old.as_ref())
        .filter(|(_, it)| collides || it.piece.is_scenery())
        .map(|(id, _)| id)
        .collect();
    relink(canvas, &reference)(&mut piece);
    bring_into_view(canvas, target);
    if let Some(ghost) = Ghost::of(canvas.editor_mut(), &piece) {
        let replacement =
            Replacement { target, reference, ghost, matches, is_asking_for_all: false };
        canvas.set_repair(Some(Repair::Confirming(Box::new(replacement))));
    }
}

/// Changes the file, name and known bounds of a piece, and nothing else.
fn relink(canvas: &StageCanvas, reference: &Arc<str>) -> impl Fn(&mut Piece) + use<> {
    let name: Arc<str> = asset_name(reference, "", canvas.library()).into();
    let (bounds, reference) = (canvas.library().bounds(reference), reference.clone());
    move |piece| {
        piece.set_reference(reference.clone());
        piece.set_last_seen(LastSeen { name: name.clone(), bounds });
    }
}

pub fn replace_artwork(canvas: &mut StageCanvas, ids: Vec<Id>, reference: &Arc<str>) {
    let relink = relink(canvas, reference);
    canvas.editor_mut().edit("Replace Artwork", |edit| {
        for id in ids {
            if let Some(object) = edit.record(id) {
                relink(&mut object.piece);
            }
        }
    });
}
