//! Loading and saving a stage.

use std::num::NonZero;
use std::path::Path;

use super::Stage;
use super::file::{self, RepeatedId};
use crate::file::{Codec, Error, Format, Loaded, Warning, disk};

const ONE_CORE: NonZero<usize> = NonZero::<usize>::MIN;

pub fn load_stage(path: &Path) -> Result<Loaded<Stage>, Error> {
    load_stage_with(path, &|_| true)
}

/// `progress` is told how much is read, from 0 to 1, and answers whether to go on.
pub fn load_stage_with(
    path: &Path,
    progress: &dyn Fn(f64) -> bool,
) -> Result<Loaded<Stage>, Error> {
    load(path, RepeatedId::Renamed, progress)
}

/// Like [`load_stage`], but a repeated id is an error.
pub fn load_stage_strictly(path: &Path) -> Result<Loaded<Stage>, Error> {
    load(path, RepeatedId::Refused, &|_| true)
}

fn load(
    path: &Path,
    repeated: RepeatedId,
    progress: &dyn Fn(f64) -> bool,
) -> Result<Loaded<Stage>, Error> {
    stage_codec(path)?;
    let cores = std::thread::available_parallelism().unwrap_or(ONE_CORE);
    file::read(&disk::read(path)?, path, repeated, cores, progress)
}

/// Reads a stage from bytes, on this thread alone. `path` only names the file in messages.
pub fn parse_stage(bytes: &[u8], path: &Path) -> Result<Loaded<Stage>, Error> {
    stage_codec(path)?;
    file::read(bytes, path, RepeatedId::Renamed, ONE_CORE, &|_| true)
}

pub fn save_stage(stage: &Stage, path: &Path) -> Result<Vec<Warning>, Error> {
    stage_codec(path)?.save(stage, path)
}

/// What [`save_stage`] would write.
#[cfg(feature = "editor")]
pub fn stage_text(stage: &Stage) -> String {
    file::write(stage).text
}

fn stage_codec(path: &Path) -> Result<Codec<Stage>, Error> {
    match Format::of(path)? {
        // A save reads its text back, and must leave the other cores to the window.
        Format::Scene => Ok(Codec {
            read: |bytes, path| file::read(bytes, path, RepeatedId::Refused, ONE_CORE, &|_| true),
            write: |stage, _| file::write(stage),
        }),
        _ => Err(Error::new(path, "a stage belongs in a .scene file")),
    }
}
