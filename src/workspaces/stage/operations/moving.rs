//! Moving a stage into another project, and pointing it at the copies of its props there.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::{Editing, Links, USE_COPIES};
use crate::land::is_style_file;
use crate::project::{Assets, rebaser};
use crate::prop::is_prop_file;
use crate::stage::{Object, is_stage_file};
use crate::workspaces::stage::canvas::StageCanvas;

/// Spells every reference for a stage that lives at `file`. Each placement shows what it did.
pub fn move_to(canvas: &mut StageCanvas, file: &Path) {
    let origin = canvas.library().stage_file().to_owned();
    let (rebased, mut known) = (rebaser(&origin, file), HashMap::new());
    canvas.set_repair(None);
    for reference in canvas.defaults_mut().references_mut() {
        *reference = rebased(reference).unwrap_or(reference.clone());
    }
    canvas.editor_mut().change_art(|art, _| {
        art.library_mut().move_to(file);
        Vec::new()
    });
    canvas.editor_mut().rewrite_info(|info| info.relink(|old| rebased(old)));
    canvas.editor_mut().rewrite(|object| {
        let old = object.piece.reference()?;
        let new = known.entry(old.clone()).or_insert_with(|| rebased(old).unwrap_or(old.clone()));
        // Even a reference that stays is rewritten, so that its prop is loaded again.
        let mut object = Object::clone(object);
        object.piece.set_reference(new.clone());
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
