//! Which file a path stands for, and reading it into a workspace.

use std::path::{Path, PathBuf};

use crate::app::files::{stages_in, unused_name};
use crate::app::project;
use crate::app::version::Version;
use crate::editor::{Pane, Progress, Services};
use crate::file::{Error, Loaded};
use crate::import;
use crate::inventory::finish_interrupted_move;
use crate::project::{CONTENT, Project, STAGES, STARTERS, identify};
use crate::workspaces;

/// A document to read.
pub struct Source {
    pub file: PathBuf,
    /// Where it will live. If that is not `file`, it opens as a copy without a file of its own.
    pub home: PathBuf,
}

/// A document that was read.
pub struct Opened {
    pub source: Source,
    pub loaded: Loaded<Box<dyn Pane>>,
    pub disk: Option<Version>,
}

impl Source {
    pub fn of(file: &Path) -> Self {
        let file = identify(file);
        Self { home: file.clone(), file }
    }

    /// What opens when the user asks for a file or a project's folder.
    pub fn at(path: &Path) -> Result<Self, Error> {
        if path.is_dir() {
            return Self::in_project(path);
        }
        let source = Self::of(path);
        // An SVG holds more than a prop can, so it is never saved over.
        Ok(if import::is_svg(path) {
            Self { home: unused_name(&source.file.with_extension("prop")), ..source }
        } else {
            source
        })
    }

    /// What opens on the first run. The project is made if it is not there.
    pub fn in_default_project(folder: &Path) -> Result<Self, Error> {
        if !folder.join(CONTENT).exists() {
            project::create(folder)?;
        }
        Self::town_street(folder).map_or_else(|| Self::in_project(folder), Ok)
    }

    /// A project opens on the stage that was saved last, or else on a copy of Town Street.
    fn in_project(folder: &Path) -> Result<Self, Error> {
        let stages = stages_in(&identify(folder).join(STAGES));
        match stages.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok()) {
            Some(file) => Ok(Self::of(&file)),
            None => Self::town_street(folder).ok_or_else(|| {
                Error::new(folder, "no stage was found in its content/stages folder")
            }),
        }
    }

    fn town_street(project: &Path) -> Option<Self> {
        const NAME: &str = "town_street.scene";
        let project = identify(project);
        let file = project.join(STARTERS).join(NAME);
        file.is_file().then(|| Self { file, home: unused_name(&project.join(STAGES).join(NAME)) })
    }

    pub fn read(self, services: &Services, progress: &Progress) -> Result<Opened, Error> {
        let interrupted = finish_interrupted_move(&Project::of(&self.home))
            .unwrap_or_else(|error| vec![error.message().clone()]);
        let open = || workspaces::open(&self.file, &self.home, services, progress);
        let (loaded, disk) = Version::while_reading(&self.file, open);
        let mut loaded = loaded?;
        loaded.warnings.extend(interrupted);
        Ok(Opened { loaded, disk, source: self })
    }
}
