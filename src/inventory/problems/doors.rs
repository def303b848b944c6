//! Endpoints that have no place in their stage, and places whose endpoint is gone.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::Problem;
use super::fault::Fault;
use crate::document::Id;
use crate::inventory::{LinkedFiles, Place, SceneEndpoints};
use crate::project::{Project, STARTERS};
use crate::stage::Stage;
use crate::world::{Severity, WorldIndex, places_in_file};

/// How the endpoints of a world stand to the places of its scenes.
#[derive(Default)]
pub struct WorldDoors {
    /// The places of each scene that can be read, by reference.
    pub places: HashMap<Arc<str>, Arc<[Place]>>,
    /// The problems of endpoints that have no place. They lie in the world's file.
    pub unplaced: Vec<Problem>,
    /// The problems of places whose endpoint is lost. They lie in the files of the scenes.
    pub lost: Vec<Problem>,
}

impl WorldDoors {
    pub fn of(index: &WorldIndex, file: &Path, linked: &mut LinkedFiles) -> Self {
        let (project, world, in_file) = (Project::of(file), index.world(), OnceCell::new());
        let (mut doors, mut scenes) = (Self::default(), Vec::new());
        let mut endpoints_of = HashMap::<_, Vec<Id>>::new();
        for (id, reference) in world.stages().filter_map(|(id, it)| Some((id, it.scene.as_ref()?)))
        {
            let endpoints = endpoints_of.entry(reference).or_insert_with(|| {
                scenes.push(reference);
                Vec::new()
            });
            endpoints.extend(index.attached_to(id));
        }
        for reference in scenes {
            let scene = project.resolve(reference, file);
            let Some(places) = linked.places(&scene) else { continue };
            let mut tied =
                HashSet::<&Arc<str>>::from_iter(places.iter().flat_map(|it| &it.endpoint));
            // A starter is there to be copied, and the copy must not have the doors of this world.
            let wants_doors = !scene.starts_with(project.root().join(STARTERS));
            for &id in &endpoints_of[reference] {
                let Some(endpoint) = world.endpoint(id) else { continue };
                if !tied.remove(&endpoint.id) && wants_doors {
                    let (list, at) = in_file.get_or_init(|| places_in_file(world))[&id];
                    let stage = index.stage_of(id).and_then(|it| world.stage(it));
                    let fault = warning("", "it has no place in its stage");
                    let place = format!("{list}[{at}]");
                    doors.unplaced.push(Problem {
                        subject: stage.map(|it| it.name.clone()).unwrap_or_default(),
                        brief: format!("{} has no place in its stage", endpoint.title()),
                        ..fault.on(file, &place, &index.describe(id), Some(&endpoint.id))
                    });
                }
            }
            // Another world may have those that are left.
            if !tied.is_empty() {
                let endpoints = SceneEndpoints::of(&scene, linked);
                let strangers = places
                    .iter()
                    .filter(|it| it.endpoint.as_ref().is_some_and(|it| tied.contains(it)));
                doors.lost.extend(strangers.filter_map(|it| lost(it, &endpoints, &scene, "")));
            }
            doors.places.insert(reference.clone(), places);
        }
        doors
    }
}

/// `endpoints` is asked only if the stage has a door. `place_of` gives an object's place in the file.
pub fn lost_places(
    stage: &Stage,
    file: &Path,
    endpoints: impl FnOnce() -> Arc<SceneEndpoints>,
    place_of: impl Fn(Id) -> String,
) -> Vec<Problem> {
    let mut doors =
        Vec::from_iter(stage.objects.iter().filter(|it| it.1.piece.endpoint().is_some()));
    if doors.is_empty() {
        return Vec::new();
    }
    doors.sort_by(|a, b| stage.objects.compare(a.0, b.0));
    let endpoints = endpoints();
    let problem = |(id, object)| lost(&Place::of(object)?, &endpoints, file, &place_of(id));
    doors.into_iter().filter_map(problem).collect()
}

fn lost(place: &Place, endpoints: &SceneEndpoints, file: &Path, at: &str) -> Option<Problem> {
    let why = endpoints.why_lost(place.endpoint.as_ref()?)?;
    Some(warning("endpoint", why).on(file, at, &place.name, Some(&place.file_id)))
}

fn warning(key: &str, brief: &str) -> Fault {
    Fault { severity: Severity::Warning, key: key.into(), brief: brief.into(), of_other_file: None }
}
