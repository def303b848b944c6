//! All that is worked out from the committed world, and kept up with its edits.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::linked_scenes::LinkedScenes;
use crate::document::Id;
use crate::world::{Problem, ProblemList, World, WorldIndex, WorldStage};

/// The analysis follows each committed edit at the cost of what that affects, and never follows a drag.
pub struct Analysis {
    index: Arc<WorldIndex>,
    problems: ProblemList,
    stages_on: HashMap<Arc<str>, usize>,
    scenes: LinkedScenes,
    version: u64,
    /// The version that last affected each record, by [`Id::index`].
    affected_in: Vec<u64>,
}

impl Analysis {
    /// The references in `world` are spelled for a file at `origin`.
    pub fn new(world: &World, origin: &Path) -> Self {
        let mut analysis = Self {
            index: Arc::new(WorldIndex::new(world)),
            problems: ProblemList::default(),
            stages_on: HashMap::new(),
            scenes: LinkedScenes::new(origin),
            version: 0,
            affected_in: Vec::new(),
        };
        for stage in world.records.iter().filter_map(|(_, record)| record.as_stage()) {
            analysis.count_in(stage);
        }
        analysis.check(world.records.iter().map(|(id, _)| id).collect());
        analysis
    }

    /// Follows the world to a later state, in which the records `changed` differ. The index is
    /// copied if anything else still holds it.
    pub fn update(&mut self, world: &World, changed: &[Id]) {
        let before = self.index.world().clone();
        for stage in changed.iter().filter_map(|id| world.stage(*id)) {
            self.count_in(stage);
        }
        for stage in changed.iter().filter_map(|id| before.stage(*id)) {
            self.count_out(stage);
        }
        let affected = Arc::make_mut(&mut self.index).update(world, changed);
        self.check(affected);
    }

    /// Follows the world to a state in which its references are spelled anew, for `origin`.
    pub fn follow_move(&mut self, world: &World, origin: &Path) {
        let (version, affected) = (self.version, world.records.iter().map(|(id, _)| id).collect());
        *self = Self { version, ..Self::new(world, origin) };
        self.check(affected);
    }

    /// Looks again whether `file` is there. False if no stage is linked to it.
    pub fn file_changed(&mut self, file: &Path) -> bool {
        let references = self.scenes.look_again(file);
        if references.is_empty() {
            return false;
        }
        let is_linked =
            |it: &WorldStage| it.scene.as_ref().is_some_and(|it| references.contains(it));
        let stages = self.index.world().stages().filter(|(_, stage)| is_linked(stage));
        self.check(stages.map(|(id, _)| id).collect());
        true
    }

    fn count_in(&mut self, stage: &WorldStage) {
        *self.stages_on.entry(stage.layer.clone()).or_default() += 1;
        if let Some(scene) = &stage.scene {
            self.scenes.add(scene);
        }
    }

    fn count_out(&mut self, stage: &WorldStage) {
        if let Some(count) = self.stages_on.get_mut(&stage.layer) {
            *count -= 1;
        }
        if let Some(scene) = &stage.scene {
            self.scenes.remove(scene);
        }
    }

    fn check(&mut self, affected: Vec<Id>) {
        self.version += 1;
        for id in &affected {
            if self.affected_in.len() <= id.index() {
                self.affected_in.resize(id.index() + 1, 0);
            }
            self.affected_in[id.index()] = self.version;
        }
        self.problems.update(&self.index, affected, |scene| self.scenes.exists(scene));
    }

    pub fn index(&self) -> &Arc<WorldIndex> {
        &self.index
    }

    /// Rises with every change, for caches to compare.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Changes whenever the record, its description or its own problems may have.
    pub fn version_of(&self, id: Id) -> u64 {
        self.affected_in.get(id.index()).copied().unwrap_or_default()
    }

    pub fn start(&self) -> Option<Id> {
        self.problems.start()
    }

    pub fn stages_on(&self, layer: &str) -> usize {
        self.stages_on.get(layer).copied().unwrap_or(0)
    }

    pub fn stage_count(&self) -> usize {
        self.stages_on.values().sum()
    }

    pub fn scenes(&self) -> &LinkedScenes {
        &self.scenes
    }

    pub fn problem_count(&self) -> usize {
        self.problems.count()
    }

    pub fn errors(&self) -> usize {
        self.problems.errors()
    }

    /// Errors come first.
    pub fn problem(&self, at: usize) -> Option<Problem> {
        self.problems.get(at, &self.index, |scene| self.scenes.exists(scene))
    }

    pub fn problems_of(&self, id: Id) -> Vec<Problem> {
        self.problems.of(id, &self.index, |scene| self.scenes.exists(scene))
    }
}
