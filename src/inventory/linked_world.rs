//! A world as its scenes ask about it. It is worked out once, however many of them ask.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::Id;
use crate::project::Project;
use crate::world::{World, WorldIndex};

/// The names of stages and endpoints, by id.
pub type Destinations = HashMap<Arc<str>, String>;

pub struct LinkedWorld {
    home: PathBuf,
    index: WorldIndex,
    stages_by_scene: HashMap<PathBuf, Vec<Id>>,
    destinations: Arc<Destinations>,
}

impl LinkedWorld {
    /// Links the world at `home`, whose references are spelled for `origin`.
    pub fn new(world: &World, home: &Path, origin: &Path) -> Self {
        let (index, project) = (WorldIndex::new(world), Project::of(origin));
        let (mut stages_by_scene, mut destinations) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (id, stage) in world.stages() {
            if let Some(scene) = &stage.scene {
                stages_by_scene.entry(project.resolve(scene, origin)).or_default().push(id);
            }
            destinations.insert(stage.id.clone(), stage.name.clone());
            for endpoint in index.attached_to(id).iter().filter_map(|it| world.endpoint(*it)) {
                let name = format!("{}: {}", stage.name, endpoint.title());
                destinations.insert(endpoint.id.clone(), name);
            }
        }
        Self { home: home.to_owned(), index, stages_by_scene, destinations: destinations.into() }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn index(&self) -> &WorldIndex {
        &self.index
    }

    /// The stages that are linked to the scene at a normal path.
    pub fn stages_with(&self, scene: &Path) -> &[Id] {
        self.stages_by_scene.get(scene).map_or(&[], Vec::as_slice)
    }

    pub fn destinations(&self) -> &Arc<Destinations> {
        &self.destinations
    }

    /// Whether one of its stages has an endpoint with this id.
    pub fn has_endpoint(&self, id: &str) -> bool {
        self.index.find_endpoint(id).is_some_and(|it| self.index.stage_of(it).is_some())
    }
}
