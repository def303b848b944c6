//! Copying a file or a folder beside itself.

use std::fs;
use std::path::{Path, PathBuf};

use crate::document::fresh_id;
use crate::file::{Error, Format, disk, quirks, unused_name};
use crate::prop::{load_prop, save_prop};
use crate::world::{load_world, save_world};

/// Returns the copy. That of a prop gets a name of its own, so that the library can tell the two
/// apart, and that of a world an id of its own.
pub fn duplicate(path: &Path) -> Result<PathBuf, Error> {
    let copy = unused_name(path);
    if path.is_dir() {
        copy_folder(path, &copy)?;
    } else if matches!(Format::of(path), Ok(Format::Prop | Format::Lfa)) {
        let mut prop = load_prop(path)?.value;
        if !prop.info.name.trim().is_empty() {
            prop.info.name += " copy";
        }
        save_prop(&prop, &copy)?;
    } else {
        copy_file(path, &copy)?;
    }
    Ok(copy)
}

fn copy_file(from: &Path, to: &Path) -> Result<(), Error> {
    if Format::of(from) == Ok(Format::World) {
        let mut world = load_world(from)?.value;
        (world.info.id, world.published) = (fresh_id(), None);
        return save_world(&world, to).map(drop);
    }
    let bytes = disk::read(from)?;
    disk::write_atomically(to, |file| file.write_all(&bytes))
}

/// The copy is built aside and renamed, so that a failure leaves no half of it.
fn copy_folder(from: &Path, to: &Path) -> Result<(), Error> {
    let failed = |cause| Error::new(to, format!("cannot be made: {cause}"));
    let beside = to.parent().unwrap_or(to);
    let aside = tempfile::Builder::new().prefix(".backlot-").tempdir_in(beside).map_err(failed)?;
    let built = aside.path().join("copy");
    fs::create_dir(&built).map_err(failed)?;
    for entry in disk::entries_under(from) {
        let disk::Entry { path, is_folder } = entry?;
        let copy = built.join(path.strip_prefix(from).unwrap_or(&path));
        if is_folder { fs::create_dir(copy).map_err(failed) } else { copy_file(&path, &copy) }?;
    }
    quirks::rename(&built, to).map_err(failed)
}
