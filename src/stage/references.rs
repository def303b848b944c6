//! Keeps up to date what a stage says about the props that it shows.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use kurbo::Rect;

use super::{LastSeen, Object, Stage};
use crate::project::{Project, rebaser};
use crate::types::Types;

/// Rewrites the references of a stage that moves between files, where they would otherwise break.
pub fn rebase_references(stage: &mut Stage, from_file: &Path, to_file: &Path) {
    let rebased = rebaser(from_file, to_file);
    stage.info.relink(|reference| rebased(reference));
    let mut known = HashMap::new();
    let changes: Vec<_> = (stage.objects.iter())
        .filter_map(|(id, object)| {
            let asset = object.piece.reference()?;
            Some((id, known.entry(asset).or_insert_with(|| rebased(asset)).clone()?))
        })
        .collect();
    for (id, asset) in changes {
        if let Some(object) = stage.objects.get_mut(id) {
            object.piece.set_reference(asset);
        }
    }
    rebase_file_fields(stage, from_file, &rebased);
}

fn rebase_file_fields(stage: &mut Stage, file: &Path, rebased: &dyn Fn(&str) -> Option<Arc<str>>) {
    let with_values = stage.objects.iter().filter(|(_, it)| !it.metadata.fields().is_empty());
    let ids = Vec::from_iter(with_values.map(|(id, _)| id));
    if ids.is_empty() && stage.info.metadata.fields().is_empty() {
        return;
    }
    let types = Types::of_project(Project::of(file).root()).unwrap_or_default();
    let mut known = HashMap::new();
    let mut rebased =
        |old: &str| known.entry(old.to_owned()).or_insert_with(|| rebased(old)).clone();
    stage.info.metadata.relink(&types, &mut rebased);
    for id in ids {
        let is_stale = |it: &Object| it.metadata.files(&types).any(|file| rebased(file).is_some());
        if stage.objects.get(id).is_some_and(is_stale)
            && let Some(object) = stage.objects.get_mut(id)
        {
            object.metadata.relink(&types, &mut rebased);
        }
    }
}

/// Notes the bounds that `live` gives for each prop, in the pieces that remember them.
pub fn remember_bounds(stage: &mut Stage, live: impl Fn(&str) -> Option<Rect>) {
    let outdated: Vec<_> = (stage.objects.iter())
        .filter_map(|(id, object)| {
            let last_seen = object.piece.last_seen()?;
            let bounds = Some(live(object.piece.asset()?.0)?);
            (last_seen.bounds != bounds).then_some((id, LastSeen { bounds, ..last_seen }))
        })
        .collect();
    for (id, last_seen) in outdated {
        if let Some(object) = stage.objects.get_mut(id) {
            object.piece.set_last_seen(last_seen);
        }
    }
}
