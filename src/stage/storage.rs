//! Loading and saving a stage.

use std::num::NonZero;
use std::path::Path;

use super::Stage;
use super::file::{self, RepeatedId};
use crate::file::{Codec, Error, Format, Loaded, Warning, disk};

const ONE_CORE: NonZero<usize> = NonZero::<usize>::MIN;
/// A save reads its text back, and must leave the other cores to the window.
const CODEC: Codec<Stage> = Codec {
    read: |bytes, path| file::read(bytes, path, RepeatedId::Refused, ONE_CORE, &|_| true),
    write: |stage, _| file::write(stage),
};

pub fn is_stage_file(path: &Path) -> bool {
    matches!(Format::of(path), Ok(Format::Scene))
}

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

/// Like [`load_stage`], but what a merge leaves behind is an error: a repeated id, or conflict markers.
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
    let bytes = disk::read(path)?;
    file::read(&bytes, path, repeated, cores, progress).or_else(|error| match repeated {
        RepeatedId::Renamed => file::read_with_conflicts(&bytes, path).ok_or(error),
        RepeatedId::Refused => Err(error),
    })
}

/// Reads a stage from bytes, on this thread alone. `path` only names the file in messages.
pub fn parse_stage(bytes: &[u8], path: &Path) -> Result<Loaded<Stage>, Error> {
    stage_codec(path)?;
    file::read(bytes, path, RepeatedId::Renamed, ONE_CORE, &|_| true)
        .or_else(|error| file::read_with_conflicts(bytes, path).ok_or(error))
}

/// Merges the stages in three files of any names, the base, ours and theirs, and writes the result over
/// ours. Returns the conflicts. The base is empty if both sides made the file.
#[cfg(feature = "editor")]
pub fn merge_stage_files(files: [&Path; 3]) -> Result<Vec<Warning>, Error> {
    let read = |path: &Path| match disk::read(path)? {
        bytes if bytes.is_empty() && path == files[0] => Ok(Stage::default()),
        bytes => {
            file::read(&bytes, path, RepeatedId::Renamed, ONE_CORE, &|_| true).map(|it| it.value)
        }
    };
    let merged = file::merge([&read(files[0])?, &read(files[1])?, &read(files[2])?], files[1])?;
    CODEC.save(&merged.value, files[1])?;
    Ok(merged.warnings)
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
        Format::Scene => Ok(CODEC),
        _ => Err(Error::new(path, "a stage belongs in a .scene file")),
    }
}
