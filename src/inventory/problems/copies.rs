//! The prefabs that a stage places, as far as its problems depend on them.

use std::path::Path;
use std::sync::Arc;

use super::fault::Fault;
use super::shown::missing;
use crate::document::Id;
use crate::inventory::LinkedFiles;
use crate::inventory::linked::Base;
use crate::project::{Assets, normalize};
use crate::stage::{Object, PrefabError, PrefabProblem, Prefabs, Stage, Template};
use crate::types::Metadata;
use crate::world::Severity;

pub struct Copies {
    assets: Assets,
    prefabs: Prefabs,
}

impl Copies {
    /// A checker of copies for the stage at `home`, whose references are spelled for `origin`.
    pub fn new(origin: &Path, home: &Path) -> Self {
        Self { assets: Assets::on_disk(origin), prefabs: Prefabs::placed_in(normalize(home)) }
    }

    /// Reads each prefab that is new. Returns what cannot be placed, and overrides of what is gone.
    pub fn faults(&mut self, stage: &Stage, linked: &mut LinkedFiles) -> Vec<(Id, Fault)> {
        let problems = self.prefabs.problems(stage, &self.assets);
        for file in self.prefabs.files() {
            linked.watch(file);
        }
        let fault = |PrefabProblem { id, message, is_error }| {
            let reference = &stage.objects.get(id)?.piece.prefab()?.asset;
            let brief = match self.prefabs.get(reference) {
                Some(Err(PrefabError::Unreadable(why))) => {
                    missing("prefab", "", reference, why).brief
                }
                Some(Err(error)) => error.to_string(),
                _ => message.clone(),
            };
            let severity = if is_error { Severity::Error } else { Severity::Warning };
            Some((
                id,
                Fault { severity, key: "asset_id".into(), brief, of_other_file: Some(message) },
            ))
        };
        problems.into_iter().filter_map(fault).collect()
    }

    pub fn holds(&self, copy: &Object, inner: &str) -> bool {
        self.template_of(copy).is_some_and(|it| it.find(inner).is_some())
    }

    /// While a prefab cannot be placed, nobody knows what it holds, and it may hold anything.
    pub fn may_hold(&self, copy: &Object, inner: &str) -> bool {
        copy.piece.prefab().is_some()
            && self.template_of(copy).is_none_or(|it| it.find(inner).is_some())
    }

    /// Each override of `copy`: the id of its object, what it sets, and what that object inherits.
    pub fn overrides<'a>(
        &mut self,
        copy: &'a Object,
        linked: &mut LinkedFiles,
    ) -> Vec<(&'a str, &'a Metadata, Base)> {
        let overrides = copy.piece.prefab().into_iter().flat_map(|it| it.used_overrides());
        let (assets, prefabs) = (&self.assets, &mut self.prefabs);
        let with_base = overrides.filter_map(|(inner, given)| {
            let template = prefabs.load(assets, &copy.piece.prefab()?.asset).ok()?;
            let types = linked.types(assets.project()).unwrap_or_default();
            let object = template.unpack_one(copy, inner, assets, &types)?;
            let base = linked.base_of(&object.piece, assets.project(), assets.file());
            Some((&**inner, &given.metadata, Base::of_object(&object, base.as_deref())))
        });
        with_base.collect()
    }

    fn template_of(&self, copy: &Object) -> Option<&Arc<Template>> {
        self.prefabs.get(&copy.piece.prefab()?.asset)?.ok()
    }
}
