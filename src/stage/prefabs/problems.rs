//! What is wrong with the copies of prefabs on a stage.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::{PrefabError, Prefabs, Template, Weight};
use crate::document::Id;
use crate::file::Message;
use crate::file::fault::excerpt;
use crate::project::Assets;
use crate::stage::Stage;

#[derive(Clone, Debug, PartialEq)]
pub struct PrefabProblem {
    /// The copy that it is about.
    pub id: Id,
    pub message: String,
    /// It contains itself or is over a limit. Anything else is a warning.
    pub is_error: bool,
}

impl PrefabProblem {
    fn of(id: Id, reference: &str, error: &PrefabError) -> Self {
        let is_error = !matches!(error, PrefabError::Unreadable(_));
        Self { id, message: error.about(reference), is_error }
    }

    /// The problem as a message, with the copy's place in the stage's file.
    pub fn message_in(self, stage: &Stage, file: &Path) -> Message {
        let index = stage.objects.in_order().position(|(id, _)| id == self.id).unwrap_or_default();
        Message { place: format!("objects[{index}].asset_id"), ..Message::new(file, self.message) }
    }
}

impl Prefabs {
    /// One for each prefab that cannot be placed, at its first copy, and one for each override of an
    /// object that the prefab no longer has.
    pub fn problems(&mut self, stage: &Stage, assets: &Assets) -> Vec<PrefabProblem> {
        let (mut problems, mut seen) = (Vec::new(), HashSet::new());
        for (id, object) in stage.objects.iter() {
            let Some(prefab) = object.piece.prefab() else { continue };
            let (outcome, is_first) =
                (self.load(assets, &prefab.asset), seen.insert(&prefab.asset));
            let template = match outcome {
                Ok(template) => template,
                Err(error) => {
                    problems.extend(is_first.then(|| PrefabProblem::of(id, &prefab.asset, &error)));
                    continue;
                }
            };
            let warning = |message| PrefabProblem { id, message, is_error: false };
            if is_first {
                let within = self.errors().into_iter().filter(|(name, _)| template.shows(name));
                problems.extend(within.map(|(name, error)| {
                    warning(format!("in {}, {}", prefab.asset, error.about(name)))
                }));
            }
            let strays = prefab
                .used_overrides()
                .map(|it| it.0)
                .filter(|inner| template.find(inner).is_none());
            problems.extend(strays.map(|inner| {
                let (inner, asset) = (excerpt(inner), &prefab.asset);
                warning(format!(
                    "it has values for \"{inner}\", which is not in {asset}; they are kept"
                ))
            }));
        }
        let refusal = self.weigh(stage, assets).err();
        problems.extend(refusal.filter(|it| !problems.contains(it)));
        problems
    }

    /// The copies that can be placed, unless the stage would then be over a limit.
    pub(super) fn weigh(
        &mut self,
        stage: &Stage,
        assets: &Assets,
    ) -> Result<Vec<(Id, Arc<Template>)>, PrefabProblem> {
        let (mut copies, mut weight) = (Vec::new(), Weight::of_count(stage.objects.len()));
        for (id, object) in stage.objects.iter() {
            let Some(prefab) = object.piece.prefab() else { continue };
            let weighed = self.load(assets, &prefab.asset).and_then(|template| {
                weight += template.weight.within(&object.file_id);
                weight.check().map(|()| template)
            });
            match weighed {
                Ok(template) => copies.push((id, template)),
                Err(error) if error.is_refusal() => {
                    return Err(PrefabProblem::of(id, &prefab.asset, &error));
                }
                Err(_) => {}
            }
        }
        Ok(copies)
    }
}
