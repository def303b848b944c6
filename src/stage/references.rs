//! Keeps up to date what a stage says about the props that it shows.

use std::collections::HashMap;
use std::path::Path;

use kurbo::Rect;

use super::{LastSeen, Stage};
use crate::project::rebaser;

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
