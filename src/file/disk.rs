//! Reading a file without hanging, and replacing one without a moment at which it is half written.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use super::{Error, Format, quirks};
use crate::document::limits;

/// How the name of a file that is still being written starts and ends.
const TEMPORARY_PREFIX: &str = ".backlot-";
const TEMPORARY_SUFFIX: &str = ".tmp";

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let failed = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => Error::new(path, "no such file"),
        _ => Error::new(path, format!("cannot be read: {error}")),
    };
    // The kind of file is checked first, since opening a pipe waits for its other end.
    let metadata = fs::metadata(path).map_err(failed)?;
    require_file(&metadata).map_err(failed)?;
    check_size(metadata.len(), path)?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = File::open(path).map_err(failed)?;
    file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// A file or a folder that a walk has found.
pub struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// All that is in a folder and below, by name, and each folder that cannot be read. Skips what is
/// hidden, and follows no links to folders, which could lead in a circle.
pub fn entries_under(folder: &Path) -> impl Iterator<Item = Result<Entry, Error>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| !is_hidden(entry.path())).map(move |entry| match entry {
        Ok(entry) => Ok(Entry { is_folder: entry.file_type().is_dir(), path: entry.into_path() }),
        Err(error) => {
            let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
            Err(Error::new(error.path().unwrap_or(folder), format!("cannot be read: {cause}")))
        }
    })
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The files among [`entries_under`] that Backlot reads, and the errors.
pub fn documents_under(folder: &Path) -> Vec<Result<PathBuf, Error>> {
    let document =
        |entry: Entry| (!entry.is_folder && Format::of(&entry.path).is_ok()).then_some(entry.path);
    entries_under(folder).filter_map(|entry| entry.map(document).transpose()).collect()
}

pub fn check_size(bytes: u64, path: &Path) -> Result<(), Error> {
    if bytes > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        return Err(Error::new(path, format!("over the limit of {limit} MB a file")));
    }
    Ok(())
}

fn require_file(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(io::Error::other("it is a folder, not a file"))
    } else {
        Err(io::Error::other("it is a pipe or device, not a file"))
    }
}

/// Replaces the file at `path` with what `write` produces, wholly or not at all. A symbolic link
/// stays one, and the file keeps its permissions.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    replace(path, write).map_err(|error| Error::new(path, format!("cannot be saved: {error}")))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let target = follow_links(std::path::absolute(path)?)?;
    let folder = target.parent().unwrap_or(&target);
    if !folder.is_dir() {
        return Err(io::Error::other(format!("the folder {} does not exist", folder.display())));
    }
    let old = fs::metadata(&target).ok();
    if let Some(old) = &old {
        require_file(old)?;
        quirks::open_to_replace(&target)?;
    }

    // The temporary file is made like any new file, so that its permissions are not private.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        quirks::set_permissions(temporary.as_file(), old.permissions())?;
    }
    let mut buffered = BufWriter::new(temporary.as_file_mut());
    write(&mut buffered)?;
    quirks::sync(buffered.into_inner()?)?;
    // On Windows, tempfile's own `persist` fails on paths of over 260 characters.
    let mut temporary = temporary.into_temp_path();
    quirks::rename(&temporary, &target)?;
    temporary.disable_cleanup(true);
    // Syncing the folder makes the rename durable. Not every system can, and the file is saved by
    // now.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Removes the temporary files that killed saves left beside `file`. A recent one may belong to a
/// running save, and stays.
pub fn remove_stale_temporaries(file: &Path) {
    const ABANDONED: Duration = Duration::from_secs(3600);
    let Ok(entries) = fs::read_dir(file.with_file_name(".")) else { return };
    let is_ours =
        |name: &str| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
    for entry in entries.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_ours)) {
        let age = entry.metadata().and_then(|it| it.modified()).map(|written| written.elapsed());
        if matches!(age, Ok(Ok(age)) if age > ABANDONED) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Unlike `canonicalize`, also follows a link to a file that does not exist yet.
fn follow_links(mut path: PathBuf) -> io::Result<PathBuf> {
    for _ in 0..40 {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}
