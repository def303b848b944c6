//! One open document, and how it stands to its file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::app::files::{DiskStamp, file_name, first_free_name, unused_name};
use crate::app::version::Version;
use crate::editor::{Pane, Revision, Workspace};
use crate::project::{Move, Project, composed};
use crate::workspaces::exportable::is_stage;

const UNTITLED: &str = "untitled";
/// How the file names start that new documents have for want of better ones.
const PLACEHOLDERS: [&str; 3] = [UNTITLED, "my_artwork", "linefire_asset"];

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
    /// The version of its file that Backlot last read or wrote. A save replaces no other unasked.
    disk: Option<Version>,
    /// The version of its file that Backlot last knew to be there.
    noticed: Option<DiskStamp>,
    /// It began as a copy of a starter, which can be had again.
    is_starter: bool,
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
            noticed: None,
            is_starter: false,
            returns_to: None,
            offers_placing: false,
        }
    }

    /// A tab for a document that was read from the version `disk` of a file. `has_file` says whether
    /// that file is its own.
    pub fn read(pane: Box<dyn Pane>, home: PathBuf, has_file: bool, disk: Option<Version>) -> Self {
        Self { has_file, disk, noticed: disk.map(Version::stamp), ..Self::new(pane, home) }
    }

    /// A tab for an unsaved copy of a starter.
    pub fn starter(pane: Box<dyn Pane>, home: PathBuf) -> Self {
        Self { saved: None, is_starter: true, ..Self::new(pane, home) }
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

    /// The version of its file that Backlot last read or wrote.
    pub fn disk(&self) -> Option<Version> {
        self.disk
    }

    pub fn file(&self) -> Option<&Path> {
        self.has_file.then_some(&self.home)
    }

    /// What Save As offers: until it has a better one, a file name made of the document's name.
    pub fn suggested_name(&self) -> String {
        let name = composed(&self.pane.files().name().to_lowercase()).into_owned();
        let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem: String = Vec::from_iter(words).join("_").chars().take(60).collect();
        match self.home.extension() {
            Some(extension)
                if !self.has_file
                    && PLACEHOLDERS.iter().any(|it| self.title().starts_with(it))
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

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.pane.pending_revision())
    }

    /// Whether it is a stage without a file that holds none of the user's work.
    pub fn is_untouched_starter(&self) -> bool {
        is_stage(self.pane())
            && !self.has_file
            && (self.is_starter || !self.is_unsaved())
            && !self.pane.is_pending()
            && self.pane.steps().0.is_empty()
    }

    /// Whether its own file holds all of the document.
    pub fn is_on_disk(&self) -> bool {
        self.has_file && !self.is_unsaved()
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// `saved` is the state that `file` now holds, or `None` if its format lost part of that.
    pub fn mark_saved(&mut self, file: &Path, saved: Option<Revision>, disk: Option<Version>) {
        self.home = file.to_owned();
        self.project = Project::of(file).root().to_owned();
        (self.has_file, self.saved, self.disk) = (true, saved, disk);
        self.noticed = disk.map(Version::stamp);
        self.pane.files_mut().saved_as(file);
    }

    /// Follows files that have moved. `disk` is the version of its file now, unless it did not know
    /// the one before.
    pub fn follow_move(&mut self, moved: &Move, disk: Option<Version>) {
        self.pane.cancel_gesture();
        self.pane.files_mut().follow_move(moved);
        self.home = moved.apply(&self.home);
        self.project = Project::of(&self.home).root().to_owned();
        if disk.is_some() {
            (self.disk, self.noticed) = (disk, disk.map(Version::stamp));
        }
    }

    /// Looks at its file again. True if that has changed or gone.
    pub fn notice_disk_change(&mut self) -> bool {
        let stamp = DiskStamp::of(&self.home);
        std::mem::replace(&mut self.noticed, stamp) != stamp
    }

    /// Has any version of its file count as a change, except that which it last read or wrote.
    pub fn forget_noticed(&mut self) {
        self.noticed = self.disk.map(Version::stamp);
    }

    /// Whether its file was gone when it last looked.
    pub fn is_file_gone(&self) -> bool {
        self.noticed.is_none()
    }

    /// The document is now what the version `disk` of its file holds.
    pub fn mark_reloaded(&mut self, disk: Option<Version>) {
        (self.saved, self.disk) = (Some(self.pane.revision()), disk);
        self.noticed = disk.map(Version::stamp);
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
