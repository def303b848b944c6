//! Where Backlot keeps its own files.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    /// Holds the default project and the copies for recovery.
    pub data: PathBuf,
    pub cache: PathBuf,
}

impl Folders {
    /// The places that the system sets aside for a user's programs.
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "Backlot") {
            Some(own) => Self {
                config: own.config_dir().into(),
                data: own.data_dir().into(),
                cache: own.cache_dir().into(),
            },
            None => Self::under(&std::env::temp_dir().join("backlot")),
        }
    }

    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config"), data: root.join("data"), cache: root.join("cache") }
    }

    pub fn default_project(&self) -> PathBuf {
        self.data.join("project")
    }

    /// Where the sample game is put for a user whose project lacks it.
    pub fn sample_project(&self) -> PathBuf {
        self.data.join("sample-game")
    }
}
