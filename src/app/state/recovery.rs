//! The copies of unsaved work that outlast a crash.
//!
//! Each run of Backlot has a folder of its own, and holds a lock on a file in it. A folder whose
//! lock can be taken was therefore left by a run that died.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::{Tab, TabId, Tabs};
use crate::app::files::{DiskStamp, file_name, paths_in};
use crate::app::version::Version;
use crate::editor::Revision;
use crate::file::{Error, write_atomically};
use crate::project::{CONTENT, Project};

/// From the first change that no copy holds to the next autosave.
const DELAY: Duration = Duration::from_secs(2);
/// Autosave rests this many times as long as it last worked, so a huge stage costs little.
const REST: u32 = 10;
const RETRY: Duration = Duration::from_secs(20);
const LOCK: &str = "lock";

/// Lies beside a copy, and says which document that is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    /// The copy's file name.
    pub copy: String,
    pub home: PathBuf,
    pub has_file: bool,
    /// The version of the file that the work began from.
    pub disk: Option<DiskStamp>,
    /// The folder of its project. Older notes have none.
    #[serde(default)]
    project: Option<PathBuf>,
    /// The stamp of that project's `content` folder, which a renaming leaves as it is.
    #[serde(default)]
    content: Option<DiskStamp>,
}

impl Note {
    pub fn project(&self) -> PathBuf {
        self.project.clone().unwrap_or_else(|| Project::of(&self.home).root().to_owned())
    }

    /// Where the document belongs if its project is now `folder`.
    pub fn home_in(&self, folder: &Path) -> PathBuf {
        self.home.strip_prefix(self.project()).map_or(self.home.clone(), |place| folder.join(place))
    }

    /// Whether `folder` is its project under another name.
    pub fn is_from(&self, folder: &Path) -> bool {
        let is_at = |stamp: Option<DiskStamp>, path: PathBuf| {
            stamp.is_some() && stamp == DiskStamp::of(&path)
        };
        (self.has_file && is_at(self.disk, self.home_in(folder)))
            || is_at(self.content, folder.join(CONTENT))
    }
}

/// The work of writing one copy, for any thread.
pub type WriteCopy = Box<dyn FnOnce() -> Result<(), Error> + Send>;

pub struct Recovery {
    folder: PathBuf,
    lock: Option<File>,
    /// The note of each tab that has a copy, and the state that the copy holds.
    copies: HashMap<TabId, (PathBuf, Option<Revision>)>,
    /// When the next autosave starts.
    due: Option<Duration>,
    rests_until: Duration,
    /// When the autosave that is running began.
    started: Option<Duration>,
    has_failed: bool,
    is_quitting: bool,
}

impl Recovery {
    /// `data` is the folder of Backlot's own data.
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("recovery").join(uuid::Uuid::new_v4().to_string()),
            lock: None,
            copies: HashMap::new(),
            due: None,
            rests_until: Duration::ZERO,
            started: None,
            has_failed: false,
            is_quitting: false,
        }
    }

    /// Removes the copies that are no longer needed, and returns the next to write if it is due.
    pub fn begin_autosave(&mut self, tabs: &Tabs, clock: &mut Clock) -> Option<(TabId, WriteCopy)> {
        if self.started.is_some() || self.is_quitting {
            return None;
        }
        let is_needed = |id: TabId| tabs.get(id).is_some_and(Tab::is_unsaved);
        for (_, (note_file, _)) in self.copies.extract_if(|id, _| !is_needed(*id)) {
            remove_copy(&note_file);
        }
        let Some(tab) = tabs.iter().find(|tab| self.needs_copy(tab)) else {
            self.due = None;
            return None;
        };
        let due = *self.due.get_or_insert((clock.now() + DELAY).max(self.rests_until));
        if clock.now() < due {
            clock.wake_at(due);
            return None;
        }
        (self.started, self.due) = (Some(clock.now()), None);
        Some((tab.id(), self.copy(tab)))
    }

    /// True for the first failure in a row, which the user should hear of.
    pub fn end_autosave(&mut self, tab: TabId, has_failed: bool, now: Duration) -> bool {
        let started = self.started.take().unwrap_or(now);
        self.rests_until = now + (now - started) * REST;
        if has_failed {
            self.rests_until += RETRY;
            self.outdate(tab);
        }
        let failed_before = std::mem::replace(&mut self.has_failed, has_failed);
        has_failed && !failed_before
    }

    /// The tab's copy is of no more use, though no edit was made.
    pub fn outdate(&mut self, tab: TabId) {
        self.copies.entry(tab).and_modify(|(_, revision)| *revision = None);
    }

    fn needs_copy(&self, tab: &Tab) -> bool {
        let copied = self.copies.get(&tab.id()).and_then(|(_, revision)| *revision);
        tab.is_unsaved() && copied != Some(tab.pane().pending_revision())
    }

    /// Takes a snapshot of `tab`, to be written by the work that is returned.
    pub fn copy(&mut self, tab: &Tab) -> WriteCopy {
        let (id, pane) = (tab.id(), tab.pane());
        let note_file = self.folder.join(format!("{}.json", id.0));
        let mut note = Note {
            copy: format!("{}.{}", id.0, pane.files().kind().extensions[0]),
            home: tab.home().to_owned(),
            has_file: tab.has_file(),
            disk: tab.disk().map(Version::stamp),
            project: Some(tab.project().to_owned()),
            content: None,
        };
        self.copies.insert(id, (note_file.clone(), Some(pane.pending_revision())));
        let (claimed, saver) = (self.claim_folder(), pane.files().recovery_saver());
        Box::new(move || {
            claimed.map_err(|cause| Error::new(&note_file, cause.to_string()))?;
            saver(&note_file.with_file_name(&note.copy), &note.home)?;
            note.content = DiskStamp::of(&note.project().join(CONTENT));
            write_atomically(&note_file, |file| Ok(serde_json::to_writer(file, &note)?))
        })
    }

    fn claim_folder(&mut self) -> io::Result<()> {
        if self.lock.is_none() || !self.folder.exists() {
            fs::create_dir_all(&self.folder)?;
            let lock = File::create(self.folder.join(LOCK))?;
            lock.lock()?;
            self.lock = Some(lock);
        }
        Ok(())
    }

    /// The user has chosen to quit, and has saved or discarded all work.
    pub fn stop(&mut self) {
        self.is_quitting = true;
    }

    /// The copies to write as this run ends. After [`Self::stop`] there are none.
    pub fn last_copies(&mut self, tabs: &Tabs) -> Vec<WriteCopy> {
        if self.is_quitting {
            return Vec::new();
        }
        tabs.iter().filter(|tab| tab.is_unsaved()).map(|tab| self.copy(tab)).collect()
    }

    /// Removes the folder of this run.
    pub fn clean_up(&mut self) {
        self.lock = None;
        fs::remove_dir_all(&self.folder).ok();
    }

    /// The copies that dead runs left.
    pub fn abandoned(&self) -> Vec<Abandoned> {
        let mut found = Vec::new();
        for folder in self.folder.parent().into_iter().flat_map(paths_in) {
            let lock = match File::open(folder.join(LOCK)) {
                Ok(lock) if lock.try_lock().is_ok() => Rc::new(lock),
                _ => continue,
            };
            let before = found.len();
            found.extend(paths_in(&folder).filter_map(|note_file| {
                Some(Abandoned { note: read_note(&note_file)?, note_file, _lock: lock.clone() })
            }));
            if found.len() == before {
                fs::remove_dir_all(folder).ok();
            }
        }
        found.sort_by(|a, b| a.note_file.cmp(&b.note_file));
        found
    }
}

/// A copy that a dead run left, with the lock that keeps other runs off it.
pub struct Abandoned {
    note_file: PathBuf,
    note: Note,
    _lock: Rc<File>,
}

impl Abandoned {
    pub fn note(&self) -> &Note {
        &self.note
    }

    pub fn file(&self) -> PathBuf {
        self.note_file.with_file_name(&self.note.copy)
    }

    pub fn remove(&self) {
        remove_copy(&self.note_file);
    }
}

fn read_note(file: &Path) -> Option<Note> {
    if file.extension()? != "json" {
        return None;
    }
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

/// A copy that cannot be removed is offered once more, which loses nothing.
fn remove_copy(note_file: &Path) {
    if let Some(note) = read_note(note_file) {
        fs::remove_file(note_file).ok();
        fs::remove_file(note_file.with_file_name(file_name(Path::new(&note.copy)))).ok();
    }
}
