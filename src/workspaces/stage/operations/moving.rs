//! Keeping a stage's references true when it, or what it shows, moves or is copied.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::artwork::remake_placements;
use crate::editor::{Editing, Links, USE_COPIES};
use crate::land::is_style_file;
use crate::project::{Assets, Move, rebaser};
use crate::prop::is_prop_file;
use crate::stage::{Object, is_stage_file};
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::types::Carriers;

/// Spells every reference for a stage that lives at `file`. Each placement shows what it did.
pub fn move_to(canvas: &mut StageCanvas, file: &Path) {
    let origin = canvas.library().stage_file().to_owned();
    let (rebased, mut known) = (rebaser(&origin, file), HashMap::new());
    respell(canvas, Some(file), |old| {
        known
            .get(old)
            .cloned()
            .unwrap_or_else(|| known.entry(old.to_owned()).or_insert(rebased(old)).clone())
    });
}

/// Mends the references of the stage and of its history, as the move has mended those on the disk.
pub fn follow_move(canvas: &mut StageCanvas, moved: &Move) {
    let origin = canvas.library().stage_file().to_owned();
    canvas.type_state_mut().follow_move(moved);
    let shows_any = canvas.library().files().chain([&*origin]).any(|file| moved.touches(file));
    let own_file = moved.apply(canvas.library().own_file());
    respell(canvas, shows_any.then(|| moved.apply(&origin)).as_deref(), moved.mender(&origin));
    if canvas.library().own_file() != own_file {
        remake_placements(canvas, |library| library.note_own_file(&own_file));
    }
}

/// Respells the stage's references. With a `home`, it reads all that it shows again, from there.
fn respell(
    canvas: &mut StageCanvas,
    home: Option<&Path>,
    mut respelled: impl FnMut(&str) -> Option<Arc<str>>,
) {
    let types = canvas.types().clone();
    canvas.set_repair(None);
    for reference in canvas.defaults_mut().references_mut() {
        *reference = respelled(reference).unwrap_or(reference.clone());
    }
    if let Some(home) = home {
        with_library(canvas.editor_mut(), |library| {
            library.move_to(home);
            Some(())
        });
    }
    canvas.editor_mut().rewrite_info(|info| {
        info.relink(|old| respelled(old));
        info.metadata.relink(&types, &mut respelled);
    });
    canvas.editor_mut().rewrite(|object| {
        // Even a reference that stays is rewritten, if its file must be loaded again.
        let reference = object
            .piece
            .reference()
            .and_then(|old| respelled(old).or_else(|| home.map(|_| old.clone())));
        let mut files = object.all_metadata().flat_map(|it| it.files(&types));
        if reference.is_none() && files.all(|old| respelled(old).is_none()) {
            return None;
        }
        let mut object = Object::clone(object);
        for metadata in object.all_metadata_mut() {
            metadata.relink(&types, &mut respelled);
        }
        if let Some(reference) = reference {
            object.piece.set_reference(reference);
        }
        Some(object)
    });
}

pub fn links(canvas: &StageCanvas) -> Links {
    let (stage, assets) =
        (canvas.editor().committed(), Assets::on_disk(canvas.library().stage_file()));
    let find = move || {
        let files = BTreeSet::from_iter(stage.references())
            .into_iter()
            .map(|it| (it.to_string(), assets.resolve(it)));
        files
            .filter(|(_, file)| is_prop_file(file) || is_style_file(file) || is_stage_file(file))
            .collect()
    };
    Links { noun: "props", find: Box::new(find) }
}

/// `copies` has the file to show in place of each reference.
pub fn use_copies(canvas: &mut StageCanvas, copies: &HashMap<String, PathBuf>) {
    let library = canvas.library();
    let spelled = |file| library.project().reference_to(file, library.stage_file()).into();
    let references: HashMap<&str, Arc<str>> =
        copies.iter().map(|(old, file)| (old.as_str(), spelled(file))).collect();
    canvas.keep_unconfirmed();
    canvas.editor_mut().edit(USE_COPIES, |edit| {
        if edit.document().info.own_sky.is_some() {
            edit.info().relink(|old| references.get(&**old).cloned());
        }
        let objects = edit.document().objects.iter();
        let changes = objects.filter_map(|(id, object)| {
            Some((id, references.get(&**object.piece.reference()?)?.clone()))
        });
        for (id, reference) in Vec::from_iter(changes) {
            if let Some(object) = edit.record(id) {
                object.piece.set_reference(reference);
            }
        }
    });
}
