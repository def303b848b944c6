//! One open document, and how it stands to its file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::opening::unused_name;
use super::shell::Then;
use crate::editor::{Pane, Revision};
use crate::project::Project;

const UNTITLED: &str = "untitled";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TabId(pub u64);

/// Tells one version of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DiskStamp(Option<SystemTime>, u64);

impl DiskStamp {
    pub fn of(file: &Path) -> Option<Self> {
        let metadata = file.metadata().ok()?;
        Some(Self(metadata.modified().ok(), metadata.len()))
    }
}

pub(super) struct Tab {
    pub id: TabId,
    pub pane: Box<dyn Pane>,
    /// Its file or, until it has one, where Save As suggests that it goes.
    pub home: PathBuf,
    /// The folder of the project that holds `home`.
    pub project: PathBuf,
    pub has_file: bool,
    /// The state that would be no loss to close; `None` if there is none.
    pub saved: Option<Revision>,
    /// The file as Backlot last read or wrote it.
    pub disk: Option<DiskStamp>,
    /// While a save is under way, what waits for it.
    pub saving: Option<Vec<Then>>,
    /// The stage that it is artwork for, which comes to the front when it closes.
    pub returns_to: Option<TabId>,
    /// It is new artwork, so each save offers to place it on that stage.
    pub offers_placing: bool,
}

impl Tab {
    /// For a document without a file.
    pub fn new(pane: Box<dyn Pane>, home: PathBuf) -> Self {
        static TABS_MADE: AtomicU64 = AtomicU64::new(0);
        let (id, saved) = (TabId(TABS_MADE.fetch_add(1, Relaxed)), Some(pane.revision()));
        Self {
            id,
            pane,
            project: Project::of(&home).root().to_owned(),
            home,
            has_file: false,
            saved,
            disk: None,
            saving: None,
            returns_to: None,
            offers_placing: false,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.has_file.then_some(&self.home)
    }

    /// What Save As offers: until it has a better one, a file name made of the document's name.
    pub fn suggested_name(&self) -> String {
        let name = self.pane.files().name().to_lowercase();
        let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem: String = Vec::from_iter(words).join("_").chars().take(60).collect();
        match self.home.extension() {
            Some(extension)
                if !self.has_file
                    && self.title().starts_with(UNTITLED)
                    && !stem.is_empty()
                    && stem != UNTITLED =>
            {
                file_name(&unused_name(&self.home.with_file_name(stem).with_extension(extension)))
            }
            _ => self.title(),
        }
    }

    pub fn title(&self) -> String {
        file_name(&self.home)
    }

    pub fn has_unsaved_steps(&self) -> bool {
        self.saved != Some(self.pane.revision())
    }

    pub fn is_unsaved(&self) -> bool {
        self.has_unsaved_steps() || (self.pane.is_pending() && self.pane.steps().1 > 0)
    }
}

pub(super) fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or(file.as_os_str()).to_string_lossy().into_owned()
}
