//! The folder that an export writes to, and never outside of.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::file::{Error, disk, write_atomically};

pub struct Folder {
    root: PathBuf,
    files: Vec<PathBuf>,
}

impl Folder {
    /// The folder at `root`, which is made when the first file is written.
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), files: Vec::new() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A file that already holds `bytes` is left alone, so that engines do not import it again.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.write_unlisted(name, bytes)?;
        self.files.push(path);
        Ok(())
    }

    /// Writes a file that is not one of the export's own, and returns its path.
    pub fn write_unlisted(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        let mut path = self.root.clone();
        for part in Path::new(name).components() {
            path.push(part);
            if !matches!(part, Component::Normal(_)) || path.is_symlink() {
                let cause = "not written: it is a link, which may lead out of the export folder";
                return Err(Error::new(&path, cause));
            }
        }
        let parent = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(parent)
            .map_err(|error| Error::new(parent, format!("cannot be made a folder: {error}")))?;
        if !disk::read(&path).is_ok_and(|old| old == bytes) {
            write_atomically(&path, |file| file.write_all(bytes))?;
        }
        Ok(path)
    }

    /// What an earlier export left under `name`.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        disk::read(&self.root.join(name)).ok()
    }

    /// Whether the file `name` is there, and holds something other than `bytes`.
    pub fn would_replace(&self, name: &str, bytes: &[u8]) -> bool {
        self.read(name).is_some_and(|old| old != bytes)
    }

    pub fn into_files(self) -> Vec<PathBuf> {
        self.files
    }
}
