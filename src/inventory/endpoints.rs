//! The endpoints that the worlds of a project give a scene.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::LinkedFiles;
use super::linked_world::{Destinations, LinkedWorld};
use crate::document::Id;
use crate::project::Project;
use crate::world::{EndpointKind, Side, WorldIndex};

#[derive(Clone)]
pub struct SceneEndpoint {
    pub id: Arc<str>,
    pub kind: EndpointKind,
    pub side: Option<Side>,
    /// Such as "East socket to Barn". No two of a scene have the same.
    pub label: String,
    /// The file of its world.
    pub world: PathBuf,
}

#[derive(Default)]
pub struct SceneEndpoints {
    /// The endpoints of the stages that are linked to the scene.
    pub own: Vec<SceneEndpoint>,
    /// Whether there is any such stage.
    pub is_linked: bool,
    /// All those of the worlds that have such a stage.
    pub destinations: Arc<Destinations>,
    /// Every world of the project.
    worlds: Vec<Arc<LinkedWorld>>,
}

impl SceneEndpoints {
    pub fn of(scene: &Path, linked: &mut LinkedFiles) -> Self {
        let (mut found, scene) = (Self::default(), Project::of(scene).normalize(scene));
        let mut stage_names = Vec::new();
        let worlds = linked.worlds(&Project::of(&scene));
        for linked in worlds.iter().filter(|it| !it.stages_with(&scene).is_empty()) {
            let (index, home) = (linked.index(), linked.home());
            for &id in linked.stages_with(&scene) {
                let Some(stage) = index.world().stage(id) else { continue };
                for &id in index.attached_to(id) {
                    let Some(endpoint) = index.world().endpoint(id) else { continue };
                    let (kind, side, label) = (endpoint.kind, endpoint.side, label(index, id));
                    let (id, world) = (endpoint.id.clone(), home.to_owned());
                    found.own.push(SceneEndpoint { id, kind, side, label, world });
                    stage_names.push(stage.name.clone());
                }
            }
            found.add_destinations(linked.destinations());
            found.is_linked = true;
        }
        found.tell_apart(&stage_names);
        Self { worlds, ..found }
    }

    fn add_destinations(&mut self, more: &Arc<Destinations>) {
        if self.destinations.is_empty() {
            self.destinations = more.clone();
        } else {
            Arc::make_mut(&mut self.destinations).extend(Destinations::clone(more));
        }
    }

    fn tell_apart(&mut self, stage_names: &[String]) {
        let is_shared = stage_names.iter().any(|name| *name != stage_names[0]);
        let mut counts = HashMap::<String, usize>::new();
        for (endpoint, stage) in self.own.iter_mut().zip(stage_names) {
            if is_shared {
                endpoint.label = format!("{stage}: {}", endpoint.label);
            }
            let count = counts.entry(endpoint.label.clone()).or_default();
            *count += 1;
            if *count > 1 {
                endpoint.label += &format!(" ({count})");
            }
        }
    }

    pub fn get(&self, id: &str) -> Option<&SceneEndpoint> {
        self.own.iter().find(|endpoint| *endpoint.id == *id)
    }

    /// Why a place that names this endpoint leads nowhere, if it does.
    pub fn why_lost(&self, id: &str) -> Option<&'static str> {
        if self.get(id).is_some() {
            None
        } else if !self.worlds.iter().any(|world| world.has_endpoint(id)) {
            Some("its endpoint is gone from the world")
        } else {
            // A scene that no stage is linked to may be a prefab in one that is.
            self.is_linked.then_some("its endpoint belongs to a stage with another scene")
        }
    }
}

fn label(index: &WorldIndex, id: Id) -> String {
    let name = index.world().endpoint(id).map(|it| it.title()).unwrap_or_default();
    let Some(&connection) = index.attached_to(id).first() else { return name };
    let far = index.across(connection, id).and_then(|it| index.world().stage(index.stage_of(it)?));
    let way = if index.ways_from(id).any(|it| it.0 == connection) { "to" } else { "from" };
    far.map_or_else(|| name.clone(), |stage| format!("{name} {way} {}", stage.name))
}
