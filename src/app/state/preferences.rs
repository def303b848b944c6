//! What Backlot remembers between runs.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize};

use super::outbox::Outbox;
use super::{ExportPlan, by_id};
use crate::file::write_atomically;
use crate::render::RendererChoice;
use crate::ui::{Appearance, Density, Theme, Tone};

const FILE: &str = "preferences.json";
const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(with = "by_id")]
    pub theme: Appearance,
    #[serde(with = "by_id")]
    pub density: Density,
    #[serde(with = "by_id")]
    pub renderer: RendererChoice,
    pub wheel_pans: bool,
    pub mutes_play: bool,
    /// Use Backlot's file dialog, in case the desktop's fails too slowly to be told from Cancel.
    pub own_file_dialog: bool,
    #[serde(deserialize_with = "if_readable")]
    pub last_export: Option<ExportPlan>,
    pub exports_on_save: bool,
    /// Files and projects, newest first.
    pub recent: Vec<PathBuf>,
}

/// An export that another release noted is no reason to drop the other preferences.
fn if_readable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<ExportPlan>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(deserializer)?).ok())
}

/// The preferences, which are applied and written whenever they change.
pub struct PreferenceStore {
    folder: PathBuf,
    values: Preferences,
}

impl PreferenceStore {
    /// If the file in `folder` cannot be read, it warns and takes the defaults.
    pub fn load(folder: &Path, outbox: &mut Outbox) -> Self {
        let file = folder.join(FILE);
        let mut store = Self { folder: folder.to_owned(), values: Preferences::default() };
        match fs::read(&file).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)) {
            Ok(values) => store.values = values,
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => outbox.toast(
                Tone::Warning,
                format!("{}: {cause}. Using the default preferences.", file.display()),
            ),
        }
        store.apply(outbox);
        store
    }

    pub fn get(&self) -> &Preferences {
        &self.values
    }

    pub fn change(&mut self, outbox: &mut Outbox, change: impl FnOnce(&mut Preferences)) {
        let before = self.values.clone();
        change(&mut self.values);
        if self.values == before {
            return;
        }
        self.apply(outbox);
        // If the folder cannot be made, the write says so.
        fs::create_dir_all(&self.folder).ok();
        let written = write_atomically(&self.folder.join(FILE), |file| {
            Ok(serde_json::to_writer_pretty(file, &self.values)?)
        });
        if let Err(cause) = written {
            outbox.toast(Tone::Warning, format!("Your preferences were not saved. {cause}"));
        }
    }

    fn apply(&self, outbox: &mut Outbox) {
        let Preferences { theme, density, .. } = self.values;
        outbox.change_ui(move |ui| {
            ui.set_theme(Theme::of(theme));
            ui.set_density(density);
        });
    }
}

impl Preferences {
    /// The recent files and projects that are still there.
    pub fn existing_recent(&self) -> Vec<PathBuf> {
        self.recent.iter().filter(|path| path.exists()).cloned().collect()
    }

    pub fn add_recent(&mut self, file: &Path) {
        // JSON cannot hold a name that is not Unicode.
        if file.to_str().is_none() {
            return;
        }
        let recent = &mut self.recent;
        recent.retain(|other| other != file);
        recent.insert(0, file.to_owned());
        // Many files of one project must not push that project out.
        while recent.len() > MOST_RECENT {
            let oldest_file = recent.iter().rposition(|path| !path.is_dir());
            let dropped = oldest_file.filter(|at| *at >= MOST_RECENT / 2);
            recent.remove(dropped.unwrap_or(recent.len() - 1));
        }
    }
}
