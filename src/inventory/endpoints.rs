//! The endpoints that the worlds of a project give a scene.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::LinkedFiles;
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
    /// Those of the stages that are linked to the scene.
    pub own: Vec<SceneEndpoint>,
    /// Whether there is any such stage.
    pub is_linked: bool,
    /// By id, the names of all the stages and endpoints of the worlds that have such a stage.
    pub destinations: HashMap<Arc<str>, String>,
    others: HashSet<Arc<str>>,
}

impl SceneEndpoints {
    pub fn of(scene: &Path, linked: &mut LinkedFiles) -> Self {
        let (mut found, scene) = (Self::default(), Project::of(scene).normalize(scene));
        let mut stage_names = Vec::new();
        for (home, origin, index) in linked.worlds(&Project::of(&scene)) {
            let (project, world, mut known) = (Project::of(&origin), index.world(), HashMap::new());
            for (id, stage) in world.stages() {
                let is_own = stage.scene.as_ref().is_some_and(|it| {
                    *known.entry(it).or_insert_with(|| project.resolve(it, &origin) == scene)
                });
                found.is_linked |= is_own;
                for &id in index.attached_to(id) {
                    let Some(endpoint) = world.endpoint(id) else { continue };
                    if is_own {
                        let (kind, side, label) = (endpoint.kind, endpoint.side, label(&index, id));
                        let (id, world) = (endpoint.id.clone(), home.clone());
                        found.own.push(SceneEndpoint { id, kind, side, label, world });
                        stage_names.push(stage.name.clone());
                    } else {
                        found.others.insert(endpoint.id.clone());
                    }
                }
            }
            if known.values().any(|is_own| *is_own) {
                found.add_destinations(&index);
            }
        }
        found.tell_apart(&stage_names);
        found
    }

    fn add_destinations(&mut self, index: &WorldIndex) {
        for (id, stage) in index.world().stages() {
            self.destinations.insert(stage.id.clone(), stage.name.clone());
            for endpoint in
                index.attached_to(id).iter().filter_map(|it| index.world().endpoint(*it))
            {
                let name = format!("{}: {}", stage.name, endpoint.title());
                self.destinations.insert(endpoint.id.clone(), name);
            }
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
        } else if !self.others.contains(id) {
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
