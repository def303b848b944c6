//! Merges two changed copies of a stage, object by object, as version control cannot by lines.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::path::Path;

use super::read::{RepeatedId, read};
use super::write::{needs_version_2, write_as};
use crate::file::{Error, Loaded, Warning, json, text};
use crate::stage::{Object, Stage};

/// The objects of one side, back to front and by id.
struct Side<'a> {
    stage: &'a Stage,
    order: Vec<&'a str>,
    objects: HashMap<&'a str, &'a Object>,
}

impl<'a> Side<'a> {
    fn of(stage: &'a Stage) -> Self {
        let objects = Vec::from_iter(stage.objects.in_order().map(|(_, it)| (&*it.file_id, it)));
        Self {
            stage,
            order: objects.iter().map(|it| it.0).collect(),
            objects: objects.into_iter().collect(),
        }
    }

    fn get(&self, id: &str) -> Option<&'a Object> {
        self.objects.get(id).copied()
    }
}

/// Merges the base, ours and theirs. Each warning is a value that both sides changed, of which the
/// result has ours. The editor's camera is always ours. `path` names the result in messages.
pub fn merge(stages: [&Stage; 3], path: &Path) -> Result<Loaded<Stage>, Error> {
    let sides = stages.map(Side::of);
    let [base, ours, theirs] = &sides;
    let order = json::merged_order(sides.each_ref().map(|side| &side.order[..]));
    let is_contested = |id: &&str| {
        let [base, ours, theirs] = sides.each_ref().map(|side| side.get(id));
        base != ours && base != theirs && ours != theirs
    };
    let contested = Vec::from_iter(order.iter().copied().filter(is_contested));
    let Loaded { value: settled, warnings } = settle(&sides, &contested, path)?;
    let of_both = Side::of(&settled);
    let objects = order.into_iter().filter_map(|id| {
        let changed = if ours.get(id) == base.get(id) { theirs } else { ours };
        of_both.get(id).or(changed.get(id)).cloned()
    });
    let objects = objects.collect();
    Ok(Loaded { value: Stage { objects, camera: ours.stage.camera, info: settled.info }, warnings })
}

/// Merges the stage's own data and the `contested` objects key by key, by way of their text.
fn settle(sides: &[Side; 3], contested: &[&str], path: &Path) -> Result<Loaded<Stage>, Error> {
    let is_version_2 = sides.iter().any(|side| needs_version_2(side.stage));
    let texts = sides.each_ref().map(|side| {
        let objects = contested.iter().filter_map(|id| side.get(id).cloned()).collect();
        let part = Stage { info: side.stage.info.clone(), objects, ..Stage::default() };
        write_as(&part, is_version_2).text
    });
    let Loaded { value, warnings } = json::merge_texts(texts, path)?;
    Ok(Loaded { value: parse(&value, path)?.value, warnings })
}

fn parse(text: &str, path: &Path) -> Result<Loaded<Stage>, Error> {
    read(text.as_bytes(), path, RepeatedId::Renamed, NonZero::<usize>::MIN, &|_| true)
}

/// Reads a file that has conflict markers, if that is because both sides added objects at one place.
/// `None` if they disagree about anything but the camera.
pub fn read_with_conflicts(bytes: &[u8], path: &Path) -> Option<Loaded<Stage>> {
    let text = text::decode(bytes, path).ok()?;
    let [ours, theirs] = text::conflict_sides(&text)?.map(|side| parse(&side, path).ok());
    let (ours, theirs) = (ours?.value, theirs?.value);
    let ids = |stage: &Stage| {
        HashSet::<_>::from_iter(stage.objects.iter().map(|(_, it)| it.file_id.clone()))
    };
    let (own, other) = (ids(&ours), ids(&theirs));
    let count = |a: &HashSet<_>, b| a.difference(b).count();
    // Against an empty base, all that the sides do not agree on is a conflict.
    let Loaded { value, warnings } = merge([&Stage::default(), &ours, &theirs], path).ok()?;
    let kept = match (count(&own, &other), count(&other, &own)) {
        _ if !warnings.is_empty() => return None,
        (0, 0) if ours.camera != theirs.camera => "editor's views, and ours is kept".to_owned(),
        // What only one side has may as well be what the other deleted.
        (0, _) | (_, 0) => return None,
        (own, other) => {
            format!("new objects, and those of both sides are kept ({own} and {other})")
        }
    };
    let cause = format!("this merge conflict is between {kept}; save the stage to resolve it");
    let position = text.lines().position(|line| line.starts_with("<<<<<<<")).map(|at| (at + 1, 1));
    let warning = Warning { position, ..Warning::new(path, cause) };
    Some(Loaded { value, warnings: vec![warning] })
}
