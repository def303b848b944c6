//! Autosave, and getting work back after a crash.
//!
//! Each running copy of Backlot has a folder of its own, and holds a lock on a file in it. A folder
//! whose lock can be taken was therefore left by a copy that died.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Folders;
use super::dialogs::Question;
use super::opening::{Source, unused_name};
use super::shell::Shell;
use super::tab::{DiskStamp, Tab, TabId, file_name};
use super::tasks::Shown;
use crate::editor::Revision;
use crate::file::{Error, write_atomically};
use crate::ui::Tone;

/// From the first change that no copy holds to the next autosave.
const DELAY: Duration = Duration::from_secs(2);
/// Autosave rests this many times as long as it last worked, so a huge stage costs little.
const REST: u32 = 10;
const RETRY: Duration = Duration::from_secs(20);
const LOCK: &str = "lock";

/// Says what the copy beside it is a copy of.
#[derive(Clone, Serialize, Deserialize)]
struct Note {
    copy: String,
    home: PathBuf,
    has_file: bool,
    /// The file that the work began from.
    disk: Option<DiskStamp>,
}

pub(super) struct Recovery {
    folder: PathBuf,
    lock: Option<File>,
    /// The note of each tab that has a copy, and the state that the copy holds.
    copies: HashMap<TabId, (PathBuf, Option<Revision>)>,
    due: Option<Duration>,
    rested: Duration,
    is_writing: bool,
    has_failed: bool,
}

impl Recovery {
    pub fn new(folders: &Folders) -> Self {
        Self {
            folder: folders.data.join("recovery").join(uuid::Uuid::new_v4().to_string()),
            lock: None,
            copies: HashMap::new(),
            due: None,
            rested: Duration::ZERO,
            is_writing: false,
            has_failed: false,
        }
    }

    /// The work of writing a copy of `tab`, for any thread.
    fn copier(&mut self, tab: &Tab) -> impl FnOnce() -> Result<(), Error> + use<> {
        let note_file = self.folder.join(format!("{}.json", tab.id.0));
        let copy = format!("{}.{}", tab.id.0, tab.pane.files().kind().extensions[0]);
        let note = Note { copy, home: tab.home.clone(), has_file: tab.has_file, disk: tab.disk };
        self.copies.insert(tab.id, (note_file.clone(), Some(tab.pane.revision())));
        let (claimed, saver) = (self.claim_folder(), tab.pane.files().saver());
        move || {
            claimed.map_err(|cause| Error::new(&note_file, cause.to_string()))?;
            saver(&note_file.with_file_name(&note.copy), &note.home)?;
            write_atomically(&note_file, |file| Ok(serde_json::to_writer(file, &note)?))
        }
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

    /// What dead copies of Backlot left, each with the lock that keeps other copies off it.
    fn abandoned(&self) -> Vec<Found> {
        let folders = self
            .folder
            .parent()
            .and_then(|all| fs::read_dir(all).ok())
            .into_iter()
            .flatten()
            .flatten();
        let mut found = Vec::new();
        for folder in folders.map(|entry| entry.path()) {
            let Some(lock) =
                File::open(folder.join(LOCK)).ok().filter(|lock| lock.try_lock().is_ok())
            else {
                continue;
            };
            let (lock, before) = (Rc::new(lock), found.len());
            let files =
                fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
            found.extend(files.filter_map(|note_file| {
                Some(Found { note: read_note(&note_file)?, note_file, _lock: lock.clone() })
            }));
            if found.len() == before {
                fs::remove_dir_all(folder).ok();
            }
        }
        found.sort_by(|a, b| a.note_file.cmp(&b.note_file));
        found
    }
}

struct Found {
    note_file: PathBuf,
    note: Note,
    _lock: Rc<File>,
}

fn read_note(file: &Path) -> Option<Note> {
    serde_json::from_slice(
        &fs::read(Some(file).filter(|file| file.extension().is_some_and(|it| it == "json"))?)
            .ok()?,
    )
    .ok()
}

/// What cannot be removed is offered once more, which loses nothing.
fn remove_copy(note_file: &Path) {
    if let Some(note) = read_note(note_file) {
        fs::remove_file(note_file).ok();
        fs::remove_file(note_file.with_file_name(file_name(Path::new(&note.copy)))).ok();
    }
}

impl Shell {
    fn tab_without_copy(&self) -> Option<usize> {
        let copied =
            |tab: &Tab| self.recovery.copies.get(&tab.id).and_then(|(_, revision)| *revision);
        self.tabs
            .iter()
            .position(|tab| tab.has_unsaved_steps() && copied(tab) != Some(tab.pane.revision()))
    }

    pub fn autosave(&mut self) {
        if self.recovery.is_writing || self.quitting {
            return;
        }
        let is_needed =
            |id: &TabId| self.tabs.iter().any(|tab| tab.id == *id && tab.has_unsaved_steps());
        self.recovery
            .copies
            .extract_if(|id, _| !is_needed(id))
            .for_each(|(_, (note_file, _))| remove_copy(&note_file));
        let Some(index) = self.tab_without_copy() else {
            self.recovery.due = None;
            return;
        };
        let due = *self.recovery.due.get_or_insert((self.now + DELAY).max(self.recovery.rested));
        if self.now < due {
            return self.wake_at(due);
        }
        let (copy, started) = (self.recovery.copier(&self.tabs[index]), self.now);
        let id = self.tabs[index].id;
        (self.recovery.is_writing, self.recovery.due) = (true, None);
        self.spawn(
            Shown::Hidden,
            |_| copy(),
            move |shell, result| {
                shell.recovery.is_writing = false;
                shell.recovery.rested = shell.now + (shell.now - started) * REST;
                if result.is_err() {
                    shell.recovery.rested += RETRY;
                    shell.recovery.copies.entry(id).and_modify(|(_, revision)| *revision = None);
                }
                let failed_before =
                    std::mem::replace(&mut shell.recovery.has_failed, result.is_err());
                if let (Err(cause), false) = (result, failed_before) {
                    shell.tell(
                        Tone::Warning,
                        format!("Autosave failed, so save your work yourself. {cause}"),
                    );
                }
            },
        );
    }

    pub fn offer_recovery(&mut self) {
        let found = self.recovery.abandoned();
        if found.is_empty() {
            return;
        }
        let names: Vec<String> = found.iter().map(|found| file_name(&found.note.home)).collect();
        let text = format!("Backlot stopped before these were saved: {}.", names.join(", "));
        let question = Question::new("Recover unsaved work?", text)
            .dismissed_by("Later")
            .danger("Discard", false)
            .primary("Recover", true);
        self.ask(question, |shell, recover| match recover {
            Some(true) => found.into_iter().for_each(|found| shell.recover(found)),
            Some(false) => found.iter().for_each(|found| remove_copy(&found.note_file)),
            None => {}
        });
    }

    fn recover(&mut self, found: Found) {
        let Note { copy, home, has_file, disk } = found.note.clone();
        let source = Source { file: found.note_file.with_file_name(copy), home: home.clone() };
        self.read_document(
            &file_name(&home),
            || Ok(source),
            move |shell, read| {
                let pane = match read {
                    Ok(read) => read.loaded.value,
                    Err(cause) => {
                        return shell.report(
                            format!("{} could not be recovered", file_name(&home)),
                            vec![cause],
                        );
                    }
                };
                // It takes the place of the same document if that is open and untouched.
                let twin = shell
                    .tabs
                    .iter()
                    .find(|tab| tab.home == home)
                    .map(|tab| (tab.id, tab.is_unsaved()));
                if let Some((id, false)) = twin {
                    shell.remove_tab(id);
                }
                let is_outdated =
                    has_file && DiskStamp::of(&home).is_some_and(|now| Some(now) != disk);
                if is_outdated {
                    let name = file_name(&home);
                    shell.tell(
                        Tone::Warning,
                        format!("{name} has changed since, so the work opens as a copy."),
                    );
                }
                let has_file = has_file && !is_outdated && !matches!(twin, Some((_, true)));
                let home = if has_file { home } else { unused_name(&home) };
                let tab = Tab {
                    has_file,
                    saved: None,
                    disk: DiskStamp::of(&home),
                    ..Tab::new(pane, home)
                };
                // The old copy goes only once a new one stands in for it.
                let copy = shell.recovery.copier(&tab);
                shell.add_tab(tab);
                shell.spawn(
                    Shown::Hidden,
                    |_| copy(),
                    move |_, result| {
                        result.into_iter().for_each(|()| remove_copy(&found.note_file))
                    },
                );
            },
        );
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.shut_down();
    }
}

impl Shell {
    /// A quit that the user agreed to leaves nothing. Any other end, such as a panic or a lost
    /// display, leaves a copy of all that is unsaved.
    pub fn shut_down(&mut self) {
        if std::mem::replace(&mut self.is_shut_down, true) {
            return;
        }
        self.tasks.clear();
        let tabs = std::mem::take(&mut self.tabs);
        let unsaved = tabs.iter().filter(|tab| !self.quitting && tab.has_unsaved_steps());
        let copiers: Vec<_> = unsaved.map(|tab| self.recovery.copier(tab)).collect();
        drop(tabs);
        self.services.jobs.wait();
        if copiers.is_empty() {
            self.recovery.lock = None;
            fs::remove_dir_all(&self.recovery.folder).ok();
        }
        copiers.into_iter().for_each(|copy| drop(copy()));
    }
}
