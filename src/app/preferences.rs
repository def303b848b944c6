//! What Backlot remembers between runs, and where.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize};

use super::exporting::Plan;
use super::shell::Shell;
use crate::file::write_atomically;
use crate::render::RendererChoice;
use crate::ui::{Appearance, Density, Theme, Tone};

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    /// For the default project and for recovery.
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

    fn preferences(&self) -> PathBuf {
        self.config.join("preferences.json")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    #[serde(with = "by_id")]
    pub theme: Appearance,
    #[serde(with = "by_id")]
    pub density: Density,
    #[serde(with = "by_id")]
    pub renderer: RendererChoice,
    pub wheel_pans: bool,
    /// For a desktop whose file dialog fails too slowly to be told from Cancel.
    pub own_file_dialog: bool,
    #[serde(deserialize_with = "if_readable")]
    pub last_export: Option<Plan>,
    pub exports_on_save: bool,
    /// Newest first.
    pub recent: Vec<PathBuf>,
}

/// An export that another release noted is no reason to drop the other preferences.
fn if_readable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Plan>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(deserializer)?).ok())
}

impl Preferences {
    /// The defaults, and what went wrong, if the file cannot be read.
    pub fn load(folders: &Folders) -> (Self, Option<String>) {
        let file = folders.preferences();
        match fs::read(&file).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)) {
            Ok(preferences) => (preferences, None),
            Err(cause) if cause.kind() == ErrorKind::NotFound => (Self::default(), None),
            Err(cause) => (
                Self::default(),
                Some(format!("{}: {cause}. Using the default preferences.", file.display())),
            ),
        }
    }
}

impl Shell {
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        if self.preferences == before {
            return;
        }
        self.apply_preferences();
        // If the folder cannot be made, the write says so.
        fs::create_dir_all(&self.folders.config).ok();
        let written = write_atomically(&self.folders.preferences(), |file| {
            Ok(serde_json::to_writer_pretty(file, &self.preferences)?)
        });
        if let Err(cause) = written {
            self.tell(Tone::Warning, format!("Your preferences were not saved. {cause}"));
        }
    }

    pub fn apply_preferences(&mut self) {
        let Preferences { theme, density, .. } = self.preferences;
        self.with_ui(move |ui| {
            ui.set_theme(Theme::of(theme));
            ui.set_density(density);
        });
    }

    /// The files and projects that are still there.
    pub fn recent(&self) -> Vec<PathBuf> {
        self.preferences.recent.iter().filter(|path| path.exists()).cloned().collect()
    }

    pub fn remember_recent(&mut self, file: &Path) {
        // JSON cannot hold a name that is not Unicode.
        if file.to_str().is_some() {
            self.change_preferences(|Preferences { recent, .. }| {
                recent.retain(|other| other != file);
                recent.insert(0, file.to_owned());
                // Many files of one project must not push that project out.
                while recent.len() > MOST_RECENT {
                    let oldest_file = recent.iter().rposition(|path| !path.is_dir());
                    recent.remove(
                        oldest_file.filter(|at| *at >= MOST_RECENT / 2).unwrap_or(recent.len() - 1),
                    );
                }
            });
        }
    }
}

pub(super) mod by_id {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::document::Named;

    pub fn serialize<N: Named, S: Serializer>(
        choice: &N,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(choice.id())
    }

    /// A choice from a newer Backlot is no reason to drop the other preferences.
    pub fn deserialize<'de, N: Named + Default, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<N, D::Error> {
        Ok(N::from_id(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
