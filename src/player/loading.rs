//! Making a stage of a world ready to be entered, on any thread.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::Point;

use super::doors::Door;
use crate::document::Id;
use crate::file::Loaded;
use crate::graph::{Backdrop, Graph, Library};
use crate::project::{Assets, Project};
use crate::sim::Simulation;
use crate::stage::{Object, Piece, Stage, Stickman, flattened, load_stage_with, rebase_references};
use crate::world::WorldIndex;

/// A world, and where its scenes come from.
pub struct GameFiles {
    pub world: Arc<WorldIndex>,
    /// The file that the world's references are spelled for.
    pub origin: PathBuf,
    /// The scenes to play in place of what is saved, by file.
    pub unsaved: HashMap<PathBuf, Scene>,
}

/// A stage, with the file that its references are spelled for.
#[derive(Clone)]
pub struct Scene {
    pub stage: Stage,
    pub origin: PathBuf,
}

/// A stage as it is before it is entered, or as it was left.
pub(super) struct Venue {
    pub simulation: Simulation,
    pub scenery: Scenery,
}

/// All of a stage in play but its simulation.
pub struct Scenery {
    pub stage: Stage,
    pub graph: Graph,
    pub sky: Backdrop,
    pub(super) doors: Vec<Door>,
    /// What was wrong with its files.
    pub(super) warnings: Vec<String>,
}

/// Answers whether anybody still waits for the stage.
pub(super) type IsWanted<'a> = &'a dyn Fn() -> bool;

impl GameFiles {
    pub fn new(world: Arc<WorldIndex>, origin: &Path) -> Self {
        Self { world, origin: origin.to_owned(), unsaved: HashMap::new() }
    }

    /// What the player is told that a stage is called.
    pub fn name_of(&self, stage: Id) -> &str {
        self.world
            .world()
            .stage(stage)
            .map_or("", |it| if it.name.is_empty() { &it.id } else { &it.name })
    }

    /// Reads the scene of a stage, with its prefabs unpacked.
    pub(super) fn read(&self, stage: Id, is_wanted: IsWanted) -> Result<Loaded<Scene>, String> {
        let reference = self.world.world().stage(stage).and_then(|it| it.scene.as_ref());
        let reference = reference.ok_or("it is linked to no scene")?;
        let origin = Project::of(&self.origin).resolve(reference, &self.origin);
        let (Scene { stage, origin }, mut warnings) = match self.unsaved.get(&origin) {
            Some(scene) => (scene.clone(), Vec::new()),
            None => {
                let Loaded { value: stage, warnings } =
                    load_stage_with(&origin, &|_| is_wanted()).map_err(|it| it.to_string())?;
                (Scene { stage, origin }, warnings)
            }
        };
        let flat = flattened(&stage, &Assets::on_disk(&origin)).map_err(|it| it.to_string())?;
        warnings.extend(flat.warnings);
        Ok(Loaded { value: Scene { stage: flat.value.into_owned(), origin }, warnings })
    }

    /// `guest` is who plays in it, if it has no player of its own.
    pub(super) fn prepare(&self, own: Id, scene: Loaded<Scene>, guest: &Guest) -> Venue {
        let Loaded { value: Scene { mut stage, origin }, warnings } = scene;
        let doors = Door::all_in(&stage, &self.world, own);
        let has_guest = stage.played().is_none();
        if has_guest {
            let feet = doors.first().map_or(stage.game_framing().center, Door::middle);
            guest.join(&mut stage, &origin, feet);
        }
        let mut library = Library::new(&origin);
        library.set_faint_markers(true);
        let (graph, sky) = (Graph::new(&mut library, &stage), library.backdrop(&stage.info));
        let mut simulation = Simulation::new(&stage, &library);
        if let Some(door) = doors.first().filter(|_| has_guest) {
            simulation.put_player(door.landing(&simulation));
        }
        let missing = library.missing().into_iter().map(|(_, cause)| cause);
        let of_play = simulation.warnings().iter().map(String::as_str).chain(missing);
        let of_play = of_play.map(|warning| format!("{}: {warning}", origin.display()));
        let warnings = warnings.iter().map(ToString::to_string).chain(of_play).collect();
        Venue { simulation, scenery: Scenery { stage, graph, sky, doors, warnings } }
    }
}

/// The player of the first stage, who comes along to those that have none.
pub(super) struct Guest {
    object: Object,
    /// The file that its references are spelled for.
    origin: PathBuf,
}

impl Guest {
    pub fn from(scene: &Scene) -> Option<Self> {
        Some(Self { object: scene.stage.played()?.clone(), origin: scene.origin.clone() })
    }

    pub fn stickman(origin: &Path) -> Self {
        let object = Object::new("player", Piece::Stickman(Stickman::default()));
        Self { object, origin: origin.to_owned() }
    }

    fn join(&self, stage: &mut Stage, origin: &Path, feet: Point) {
        let mut object = Object { layer: Default::default(), ..self.object.clone() };
        if let Some(route) = object.piece.route_mut() {
            route.clear();
        }
        object.piece.translate(feet - object.piece.position().unwrap_or(feet));
        while stage.objects.iter().any(|(_, other)| other.file_id == object.file_id) {
            object.file_id = format!("{}_", object.file_id).into();
        }
        let mut alone = Stage::default();
        let id = alone.objects.push(object);
        rebase_references(&mut alone, &self.origin, origin);
        if let Some(object) = alone.objects.get(id) {
            stage.objects.push(object.clone());
        }
    }
}
