//! The folders that are watched, and the files in them that have changed.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::clock::Clock;
use super::outbox::Outbox;
use crate::app::Effect;
use crate::app::files::paths_in;

/// A program that writes in several steps has this long to finish.
const QUIET: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Watcher {
    folders: BTreeSet<PathBuf>,
    changed: BTreeSet<PathBuf>,
    /// When the changed files will have been quiet for long enough.
    due: Duration,
    last_rescan: Option<SystemTime>,
}

impl Watcher {
    pub fn watch(&mut self, folders: BTreeSet<PathBuf>, outbox: &mut Outbox) {
        if folders != self.folders {
            self.folders = folders;
            outbox.send(self.effect());
        }
    }

    fn effect(&self) -> Effect {
        Effect::Watch(self.folders.iter().cloned().collect())
    }

    pub fn file_changed(&mut self, file: PathBuf, clock: &mut Clock) {
        self.changed.insert(file);
        self.due = clock.now() + QUIET;
        clock.wake_at(self.due);
    }

    /// Renews the watches, and looks for files that are newer than the last rescan. A watch dies
    /// with its folder, and on a network drive may never have worked.
    pub fn rescan(&mut self, clock: &mut Clock, outbox: &mut Outbox) {
        outbox.send(self.effect());
        let Some(since) = self.last_rescan.replace(SystemTime::now()) else { return };
        let is_newer = |file: &PathBuf| {
            file.symlink_metadata().and_then(|it| it.modified()).is_ok_and(|time| time > since)
        };
        let files = self.folders.iter().flat_map(|folder| paths_in(folder));
        for file in Vec::from_iter(files.filter(is_newer)) {
            self.file_changed(file, clock);
        }
    }

    /// The changed files, once there are some and they have been quiet for long enough.
    pub fn take_changed(&mut self, clock: &mut Clock) -> Option<BTreeSet<PathBuf>> {
        if self.changed.is_empty() {
            None
        } else if clock.now() < self.due {
            clock.wake_at(self.due);
            None
        } else {
            Some(std::mem::take(&mut self.changed))
        }
    }
}
