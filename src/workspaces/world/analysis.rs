//! All that is worked out from the committed world.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::Id;
use crate::project::Project;
use crate::world::{Problem, Severity, World, WorldIndex, rebase_scenes, world_problems};

/// An analysis is made after each committed edit, and never during a drag.
pub struct Analysis {
    pub index: Arc<WorldIndex>,
    /// The index with references spelled as in the world's file, which is what gets published.
    pub published_index: Arc<WorldIndex>,
    /// The content hash of `published_index`.
    pub hash: String,
    /// Errors come first.
    pub problems: Vec<Problem>,
    pub start: Option<Id>,
    /// How many stages each layer has.
    pub stages_on: HashMap<Arc<str>, usize>,
    /// The file that each reference to a scene names.
    pub scenes: HashMap<Arc<str>, PathBuf>,
    pub scene_folders: BTreeSet<PathBuf>,
}

impl Analysis {
    /// The references in `world` are spelled for a file at `origin`; its file is at `home`.
    pub fn new(world: &World, origin: &Path, home: &Path) -> Self {
        let (index, project) = (Arc::new(WorldIndex::new(world)), Project::of(origin));
        let published_index = if origin.parent() == home.parent() {
            index.clone()
        } else {
            let mut moved = world.clone();
            rebase_scenes(&mut moved, origin, home);
            Arc::new(WorldIndex::new(&moved))
        };
        let (mut stages_on, mut scenes) = (HashMap::new(), HashMap::<_, PathBuf>::new());
        for stage in world.records.iter().filter_map(|(_, record)| record.as_stage()) {
            *stages_on.entry(stage.layer.clone()).or_default() += 1;
            if let Some(scene) = &stage.scene {
                scenes.entry(scene.clone()).or_insert_with(|| project.resolve(scene, origin));
            }
        }
        Self {
            hash: published_index.content_hash(),
            problems: world_problems(&index, origin),
            start: index.start(),
            scene_folders: scenes.values().filter_map(|it| Some(it.parent()?.to_owned())).collect(),
            index,
            published_index,
            stages_on,
            scenes,
        }
    }

    pub fn errors(&self) -> usize {
        self.problems.partition_point(|problem| problem.severity == Severity::Error)
    }
}
