//! Reads the prefabs of one stage, each once, and finds those that cannot be placed.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::{PrefabError, Template, Weight};
use crate::document::limits;
use crate::file::Error;
use crate::project::Assets;
use crate::stage::{Object, Stage, is_stage_file, parse_stage};

type Outcome = Result<Arc<Template>, PrefabError>;

#[derive(Clone)]
pub struct Prefabs {
    /// The file of the stage that places them. None of them may place that in turn.
    host: PathBuf,
    /// The prefabs by reference, as the stage spells it. Those within prefabs are here too.
    by_reference: HashMap<Arc<str>, Outcome>,
    by_file: HashMap<PathBuf, Outcome>,
    /// All that were looked for.
    files: HashSet<PathBuf>,
}

impl Prefabs {
    /// An empty store for the stage that `assets` belong to.
    pub fn new(assets: &Assets) -> Self {
        Self::placed_in(assets.project().normalize(assets.file()))
    }

    /// An empty store for the stage at `host`, which need not be where its references start from.
    pub fn placed_in(host: PathBuf) -> Self {
        let (by_reference, by_file, files) = Default::default();
        Self { host, by_reference, by_file, files }
    }

    pub fn host(&self) -> &Path {
        &self.host
    }

    /// Reads the prefab on first use, with all that it places. Nothing is expanded.
    pub fn load(&mut self, assets: &Assets, reference: &Arc<str>) -> Outcome {
        if let Some(known) = self.by_reference.get(reference) {
            return known.clone();
        }
        let outcome = self.load_within(assets, reference, &mut vec![self.host.clone()]);
        self.by_reference.insert(reference.clone(), outcome.clone());
        outcome
    }

    /// A prefab that is already loaded.
    pub fn get(&self, reference: &str) -> Option<Result<&Arc<Template>, &PrefabError>> {
        self.by_reference.get(reference).map(Result::as_ref)
    }

    /// Each reference that cannot be placed, at any depth, sorted.
    pub fn errors(&self) -> Vec<(&Arc<str>, &PrefabError)> {
        let all = self.by_reference.iter();
        let mut errors =
            Vec::from_iter(all.filter_map(|(name, it)| Some((name, it.as_ref().err()?))));
        errors.sort_unstable_by_key(|(reference, _)| *reference);
        errors
    }

    /// The files that references lead to, missing ones included.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path)
    }

    pub fn references(&self) -> impl Iterator<Item = &Arc<str>> {
        self.by_reference.keys()
    }

    /// An empty store for the same stage.
    pub fn emptied(&self) -> Self {
        Self::placed_in(self.host.clone())
    }

    /// `open` has the files that lead to this one, outermost first.
    fn load_within(
        &mut self,
        assets: &Assets,
        reference: &Arc<str>,
        open: &mut Vec<PathBuf>,
    ) -> Outcome {
        let file = assets.resolve(reference);
        if let Some(start) = open.iter().position(|it| *it == file) {
            let name = |it: &PathBuf| it.file_name().unwrap_or_default().display().to_string();
            return Err(PrefabError::Circle(
                open[start..].iter().chain([&file]).map(name).collect(),
            ));
        } else if let Some(known) = self.by_file.get(&file) {
            return known.clone();
        } else if open.len() > limits::NESTING {
            return Err(PrefabError::TooDeep);
        }
        self.files.insert(file.clone());
        open.push(file.clone());
        let outcome = self.read(assets, &file, open);
        open.pop();
        // It may not be too deep where it is placed nearer the top.
        if !matches!(outcome, Err(PrefabError::TooDeep)) {
            self.by_file.insert(file, outcome.clone());
        }
        outcome
    }

    /// A prefab that is missing leaves a gap in this one. Any other error is this one's too, so the
    /// first ends the whole search.
    fn read(&mut self, assets: &Assets, file: &Path, open: &mut Vec<PathBuf>) -> Outcome {
        let stage = read_stage(assets, file).map_err(PrefabError::Unreadable)?;
        let mut objects: Vec<Object> = stage.objects.in_order().map(|(_, it)| it.clone()).collect();
        objects.sort_by_key(|object| stage.info.layers.place_of(&object.layer));
        let (project, mut spellings) = (assets.project_of(file), HashMap::new());
        let (mut nested, mut references) = (HashMap::new(), HashSet::new());
        let (mut weight, mut depth) = (Weight::default(), 1);
        let mut has_annotations = objects.iter().any(|it| it.piece.is_annotation());
        for object in &mut objects {
            weight += Weight::of(object);
            let Some(old) = object.piece.reference().cloned() else { continue };
            let is_first_use = !spellings.contains_key(&old);
            let reference: &Arc<str> = spellings.entry(old).or_insert_with_key(|old: &Arc<str>| {
                assets.respell(old, &project, file).unwrap_or(old.clone())
            });
            object.piece.set_reference(reference.clone());
            references.insert(reference.clone());
            if object.piece.prefab().is_none() {
                continue;
            }
            if is_first_use || !self.by_reference.contains_key(reference) {
                let outcome = self.load_within(assets, reference, open);
                match &outcome {
                    Ok(inner) => references.extend(inner.references.iter().cloned()),
                    Err(PrefabError::Unreadable(_)) => {}
                    Err(error) => return Err(error.clone()),
                }
                self.by_reference.insert(reference.clone(), outcome);
            }
            if let Some(Ok(inner)) = self.by_reference.get(reference) {
                weight += inner.weight.within(&object.file_id);
                weight.check()?;
                has_annotations |= inner.has_annotations;
                depth = depth.max(inner.depth + 1);
                nested.insert(reference.clone(), inner.clone());
            }
        }
        weight.check()?;
        if depth > limits::NESTING {
            return Err(PrefabError::TooDeep);
        }
        let (file, info) = (file.to_owned(), stage.info);
        Ok(Arc::new(Template {
            file,
            project,
            info,
            objects,
            places: OnceLock::new(),
            nested,
            references,
            weight,
            depth,
            has_annotations,
        }))
    }
}

fn read_stage(assets: &Assets, file: &Path) -> Result<Stage, Error> {
    if !is_stage_file(file) {
        return Err(Error::new(file, "a prefab must be a .scene file"));
    }
    Ok(parse_stage(&assets.read(file)?, file)?.value)
}
