//! One open document, and how it stands to its file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::app::files::{DiskStamp, file_name, first_free_name, unused_name};
use crate::editor::{Pane, Revision, Workspace};
use crate::project::Project;

const UNTITLED: &str = "untitled";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(pub u64);

pub struct Tab {
    id: TabId,
    pane: Box<dyn Pane>,
    home: PathBuf,
    project: PathBuf,
    has_file: bool,
    /// The state that would be no loss to close; `None` if there is none.
    saved: Option<Revision>,
    disk: Option<DiskStamp>,
    returns_to: Option<TabId>,
    offers_placing: bool,
}

impl Tab {
    /// A tab for a document without a file.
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
            returns_to: None,
            offers_placing: false,
        }
    }

    /// A tab for a document that was read from the version `disk` of a file. `has_file` says whether
    /// that file is its own.
    pub fn read(
        pane: Box<dyn Pane>,
        home: PathBuf,
        has_file: bool,
        disk: Option<DiskStamp>,
    ) -> Self {
        Self { has_file, disk, ..Self::new(pane, home) }
    }

    pub fn id(&self) -> TabId {
        self.id
    }

    pub fn pane(&self) -> &dyn Pane {
        &*self.pane
    }

    pub fn pane_mut(&mut self) -> &mut dyn Pane {
        &mut *self.pane
    }

    /// `None` if the workspace is of another kind.
    pub fn workspace_mut<W: Workspace>(&mut self) -> Option<&mut W> {
        self.pane.workspace_mut().downcast_mut()
    }

    /// The document's file or, until it has one, where Save As suggests that it goes.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The folder of the project that holds its home.
    pub fn project(&self) -> &Path {
        &self.project
    }

    pub fn has_file(&self) -> bool {
        self.has_file
    }

    /// The version of the file that Backlot last read, wrote or noticed.
    pub fn disk(&self) -> Option<DiskStamp> {
        self.disk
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

    /// Whether its own file holds all of the document.
    pub fn is_on_disk(&self) -> bool {
        self.has_file && !self.is_unsaved()
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// `saved` is the state that `file` now holds, or `None` if its format lost part of that.
    pub fn mark_saved(&mut self, file: &Path, saved: Option<Revision>, disk: Option<DiskStamp>) {
        self.home = file.to_owned();
        self.project = Project::of(file).root().to_owned();
        (self.has_file, self.saved, self.disk) = (true, saved, disk);
        self.pane.files_mut().saved_as(file);
    }

    /// Looks at its file again. True if that has changed or gone.
    pub fn notice_disk_change(&mut self) -> bool {
        let disk = DiskStamp::of(&self.home);
        std::mem::replace(&mut self.disk, disk) != disk
    }

    /// Takes a newer reading of its file, and keeps the camera where it is.
    pub fn reload(&mut self, mut pane: Box<dyn Pane>, disk: Option<DiskStamp>) {
        *pane.camera_mut() = self.pane.camera().clone();
        (self.saved, self.disk) = (Some(pane.revision()), disk);
        self.pane = pane;
    }

    /// Moves a document without a file to a free name, if another tab has the same home.
    pub(super) fn avoid_homes_of(&mut self, others: &[Self]) {
        let is_taken = |file: &Path| others.iter().any(|other| other.home == file);
        if !self.has_file && is_taken(&self.home) {
            self.home = first_free_name(&self.home, |file| file.exists() || is_taken(file));
        }
    }

    /// The stage that this is artwork for, which comes to the front when this tab closes.
    pub fn returns_to(&self) -> Option<TabId> {
        self.returns_to
    }

    pub fn set_returns_to(&mut self, stage: TabId) {
        self.returns_to = Some(stage);
    }

    /// The stage that this is new artwork for. Each save offers to place it there.
    pub fn new_artwork_for(&self) -> Option<TabId> {
        self.returns_to.filter(|_| self.offers_placing)
    }

    pub fn set_new_artwork_for(&mut self, stage: TabId) {
        (self.returns_to, self.offers_placing) = (Some(stage), true);
    }
}
