//! A stage with every prefab unpacked, as Play and the exporters get it.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;

use super::{PrefabProblem, Prefabs, Template};
use crate::document::{Entry, Id};
use crate::file::{Error, Loaded, Message};
use crate::project::Assets;
use crate::stage::{Object, Stage, load_stage};
use crate::types::Types;

impl Prefabs {
    /// Other objects keep their [`Id`]s. A copy is left as a marker if it has metadata or is referred
    /// to, and as it is if its prefab cannot be placed. A stage that would be over a limit is refused
    /// before anything is unpacked.
    pub fn flatten<'a>(
        &mut self,
        stage: &'a Stage,
        assets: &Assets,
        types: &Types,
    ) -> Result<Cow<'a, Stage>, PrefabProblem> {
        let copies = self.weigh(stage, assets)?;
        if copies.is_empty() {
            return Ok(Cow::Borrowed(stage));
        }
        let mut flat = Flattening { stage: stage.clone(), assets, types, bare: Vec::new() };
        for (id, template) in copies {
            if let Some(Entry { order, value }) = flat.stage.objects.replace(id, None) {
                flat.add_copy(&value, &template, order);
            }
        }
        Ok(Cow::Owned(flat.finish()))
    }
}

struct Flattening<'a> {
    stage: Stage,
    assets: &'a Assets,
    types: &'a Types,
    /// The remnants of copies that have no metadata.
    bare: Vec<Entry<Object>>,
}

impl Flattening<'_> {
    /// All that a copy holds has its order key, and so follows the order of its new ids.
    fn add_copy(&mut self, copy: &Object, template: &Template, order: f64) {
        let objects = template.unpack(copy, self.assets, self.types);
        for (value, original) in objects.zip(&template.objects) {
            match template.nested_in(original) {
                Some(nested) => self.add_copy(&value, nested, order),
                None => self.add(Entry { order, value }),
            }
        }
        let remnant = Entry { order, value: template.remnant(copy, self.assets, self.types) };
        if remnant.value.metadata.is_empty() { self.bare.push(remnant) } else { self.add(remnant) }
    }

    fn add(&mut self, entry: Entry<Object>) {
        let id: Id = self.stage.objects.next_id();
        self.stage.objects.replace(id, Some(entry));
    }

    fn finish(mut self) -> Stage {
        let of_objects = self.stage.objects.iter().map(|(_, object)| &object.metadata);
        let all = of_objects.chain([&self.stage.info.metadata]);
        let targets: HashSet<&str> = all.flat_map(|it| it.references(self.types)).collect();
        let mut wanted = std::mem::take(&mut self.bare);
        wanted.retain(|entry| targets.contains(&*entry.value.file_id));
        for entry in wanted {
            self.add(entry);
        }
        self.stage
    }
}

/// [Flattens](Prefabs::flatten) the stage that `assets` belong to. The warnings are about the prefabs
/// that cannot be placed.
pub fn flattened<'a>(stage: &'a Stage, assets: &Assets) -> Result<Loaded<Cow<'a, Stage>>, Error> {
    if stage.objects.iter().all(|(_, object)| object.piece.prefab().is_none()) {
        return Ok(Loaded { value: Cow::Borrowed(stage), warnings: Vec::new() });
    }
    // Whoever needs the types themselves reports a file of them that is damaged.
    let (mut prefabs, types) = (Prefabs::new(assets), Types::of(assets).unwrap_or_default());
    let value = prefabs
        .flatten(stage, assets, &types)
        .map_err(|problem| problem.message_in(stage, assets.file()))?;
    let errors = prefabs.errors().into_iter();
    let warnings = errors.map(|(name, error)| Message::new(assets.file(), error.about(name)));
    Ok(Loaded { value, warnings: warnings.collect() })
}

/// Loads a stage that is to be played, drawn or exported, and not saved.
pub fn load_flat_stage(file: &Path) -> Result<Loaded<Stage>, Error> {
    let Loaded { value: stage, mut warnings } = load_stage(file)?;
    let flat = flattened(&stage, &Assets::on_disk(file))?;
    warnings.extend(flat.warnings);
    Ok(Loaded { value: flat.value.into_owned(), warnings })
}
