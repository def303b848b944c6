//! Loading and saving a stage.

use std::num::NonZero;
use std::path::Path;

use super::{Stage, file};
use crate::file::{Codec, Error, Format, Loaded, Warning, disk};

pub fn load_stage(path: &Path) -> Result<Loaded<Stage>, Error> {
    load_stage_with(path, &|_| true)
}

/// `progress` is told how much is read, from 0 to 1, and answers whether to go on.
pub fn load_stage_with(
    path: &Path,
    progress: &dyn Fn(f64) -> bool,
) -> Result<Loaded<Stage>, Error> {
    stage_codec(path)?;
    let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    file::read(&disk::read(path)?, path, cores, progress)
}

/// Reads a stage from bytes, on this thread alone. `path` only names the file in messages.
pub fn parse_stage(bytes: &[u8], path: &Path) -> Result<Loaded<Stage>, Error> {
    (stage_codec(path)?.read)(bytes, path)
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
            read: |bytes, path| file::read(bytes, path, NonZero::<usize>::MIN, &|_| true),
            write: |stage, _| file::write(stage),
        }),
        _ => Err(Error::new(path, "a stage belongs in a .scene file")),
    }
}
