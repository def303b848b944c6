//! `.world` 1.0, and the Journey graph that is published from it.
//!
//! The reader refuses only what it cannot understand. A world that breaks its rules opens and
//! saves as it is, and [`check_world`] says what is wrong with it.

mod check;
mod journey;
mod publish;
mod read;
mod values;
mod write;

use std::path::Path;

pub use check::{Findings, check_world, world_problems};
pub use publish::publish;

use super::{Codec, Error, Format, Loaded, Warning};
use crate::model::World;

pub fn load_world(path: &Path) -> Result<Loaded<World>, Error> {
    codec(path)?.load(path)
}

/// As [`load_world`], where `path` only names the file in messages.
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
