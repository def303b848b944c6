//! Loading and saving a world.

use std::path::Path;

use super::{read, write};
use crate::file::{Codec, Error, Format, Loaded, Warning};
use crate::project::{Project, rebaser};
use crate::types::Types;
use crate::world::{World, WorldRecord};

pub fn load_world(path: &Path) -> Result<Loaded<World>, Error> {
    codec(path)?.load(path)
}

/// Reads a world from bytes. `path` only names the file in messages.
#[cfg(feature = "internals")]
pub fn parse_world(bytes: &[u8], path: &Path) -> Result<Loaded<World>, Error> {
    (codec(path)?.read)(bytes, path)
}

pub fn save_world(world: &World, path: &Path) -> Result<Vec<Warning>, Error> {
    codec(path)?.save(world, path)
}

fn codec(path: &Path) -> Result<Codec<World>, Error> {
    match Format::of(path)? {
        Format::World => Ok(Codec { read: read::read, write: |world, _| write::write(world) }),
        _ => Err(Error::new(path, "a world belongs in a .world file")),
    }
}

/// Rewrites the scenes and the `file` fields of a world that moves between files, where they would otherwise break.
pub fn rebase_scenes(world: &mut World, from_file: &Path, to_file: &Path) {
    let rebased = rebaser(from_file, to_file);
    let changes: Vec<_> =
        world.stages().filter_map(|(id, it)| Some((id, rebased(it.scene.as_ref()?)?))).collect();
    for (id, scene) in changes {
        if let Some(WorldRecord::Stage(stage)) = world.records.get_mut(id) {
            stage.scene = Some(scene);
        }
    }
    let with_values = world.records.iter().filter(|(_, it)| !it.metadata().fields().is_empty());
    let ids = Vec::from_iter(with_values.map(|(id, _)| id));
    if !ids.is_empty() {
        let types = Types::of_project(Project::of(from_file).root()).unwrap_or_default();
        for id in ids {
            if let Some(record) = world.records.get_mut(id) {
                record.metadata_mut().relink(&types, &rebased);
            }
        }
    }
}
