//! The files that one document refers to, on the disk or handed over as bytes.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Project;
use crate::file::{Error, disk};

#[derive(Clone)]
pub struct Assets {
    /// The document, where relative references start.
    file: PathBuf,
    project: Project,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Disk,
    /// The bytes of each file, or why it cannot be had.
    Memory(HashMap<PathBuf, Result<Vec<u8>, Error>>),
}

impl Assets {
    /// `file` need not exist; references are resolved from where it would be.
    pub fn on_disk(file: &Path) -> Self {
        Self { file: file.to_owned(), project: Project::of(file), source: Source::Disk }
    }

    /// Has only the files that it is [supplied](Self::supply) with, and never asks the system.
    pub fn in_memory(file: &Path) -> Self {
        let source = Source::Memory(HashMap::new());
        Self { file: file.to_owned(), project: Project::by_name(file), source }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The project of another of these files.
    pub fn project_of(&self, path: &Path) -> Project {
        match self.source {
            Source::Disk => Project::of(path),
            Source::Memory(_) => Project::by_name(path),
        }
    }

    pub fn has(&self, path: &Path) -> bool {
        match &self.source {
            Source::Disk => path.exists(),
            Source::Memory(files) => files.get(path).is_some_and(Result::is_ok),
        }
    }

    /// The path that `reference` names.
    pub fn resolve(&self, reference: &str) -> PathBuf {
        self.project.resolve(reference, &self.file)
    }

    /// How the document must spell a reference that `file` of `project` holds, if not as that does.
    pub fn respell(&self, reference: &str, project: &Project, file: &Path) -> Option<Arc<str>> {
        let target = project.resolve(reference, file);
        (self.resolve(reference) != target)
            .then(|| self.project.reference_to(&target, &self.file).into())
    }

    /// Does nothing to assets on the disk.
    pub fn supply(&mut self, path: &Path, content: Result<Vec<u8>, Error>) {
        if let Source::Memory(files) = &mut self.source {
            files.insert(path.to_owned(), content);
        }
    }

    pub fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>, Error> {
        match &self.source {
            Source::Disk => disk::read(path).map(Cow::Owned),
            Source::Memory(files) => match files.get(path) {
                Some(Ok(bytes)) => Ok(Cow::Borrowed(bytes)),
                Some(Err(error)) => Err(error.clone()),
                None => Err(Error::new(path, "no such file")),
            },
        }
    }
}
