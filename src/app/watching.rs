//! Following files that change on disk.

use std::collections::BTreeSet;
use std::fs::DirEntry;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::Effect;
use super::dialogs::Question;
use super::opening::Source;
use super::shell::Shell;
use super::tab::{DiskStamp, TabId};
use crate::ui::Tone;

/// A program that writes in several steps has this long to finish.
const QUIET: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct Watching {
    folders: BTreeSet<PathBuf>,
    changed: BTreeSet<PathBuf>,
    due: Duration,
    rechecked: Option<SystemTime>,
}

impl Shell {
    pub fn update_watched_folders(&mut self) {
        let own = self.tabs.iter().filter_map(|tab| Some(tab.file()?.parent()?.to_owned()));
        let folders: BTreeSet<PathBuf> = own
            .chain(self.tabs.iter().flat_map(|tab| tab.pane.files().watched_folders()))
            .collect();
        if folders != self.watching.folders {
            self.effects.push(Effect::Watch(folders.iter().cloned().collect()));
            self.watching.folders = folders;
        }
    }

    pub fn file_changed(&mut self, file: PathBuf) {
        self.watching.changed.insert(file);
        self.watching.due = self.now + QUIET;
        self.wake_at(self.watching.due);
    }

    /// For where a watch has died with its folder, or was never possible, as on a network drive.
    pub fn recheck_disk(&mut self) {
        self.effects.push(Effect::Watch(self.watching.folders.iter().cloned().collect()));
        let since = self.watching.rechecked.replace(SystemTime::now());
        let files = self
            .watching
            .folders
            .iter()
            .filter_map(|folder| folder.read_dir().ok())
            .flatten()
            .flatten();
        let is_newer = |file: &DirEntry| {
            since
                .zip(file.metadata().and_then(|it| it.modified()).ok())
                .is_some_and(|(since, time)| time > since)
        };
        files
            .filter(is_newer)
            .collect::<Vec<_>>()
            .iter()
            .for_each(|file| self.file_changed(file.path()));
        self.recheck_open_files();
    }

    fn recheck_open_files(&mut self) {
        self.tabs
            .iter()
            .map(|tab| tab.id)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|id| self.compare_with_disk(id));
    }

    pub fn follow_disk(&mut self) {
        if self.watching.changed.is_empty() {
            return;
        }
        if self.now < self.watching.due {
            return self.wake_at(self.watching.due);
        }
        std::mem::take(&mut self.watching.changed).iter().for_each(|file| self.tell_tabs_of(file));
        self.recheck_open_files();
    }

    pub fn tell_tabs_of(&mut self, file: &Path) {
        self.tabs.iter_mut().for_each(|tab| tab.pane.files_mut().file_changed(file));
    }

    fn compare_with_disk(&mut self, id: TabId) {
        let Some(tab) = self.tab(id).filter(|tab| tab.has_file) else { return };
        if let Some(waiting) = &mut tab.saving {
            return waiting.push(Box::new(move |shell| shell.compare_with_disk(id)));
        }
        let (disk, title) = (DiskStamp::of(&tab.home), tab.title());
        if std::mem::replace(&mut tab.disk, disk) == disk {
            return;
        }
        if disk.is_none() {
            tab.saved = None;
            self.tell(
                Tone::Warning,
                format!("{title} was removed from the disk. Save it to keep it."),
            );
        } else if tab.is_unsaved() || tab.pane.has_gesture() {
            self.ask_to_reload(id);
        } else {
            self.reload(id);
        }
    }

    fn ask_to_reload(&mut self, id: TabId) {
        let Some(tab) = self.tab(id) else { return };
        tab.saved = None;
        let question = Question::new(
            format!("{} changed on disk", tab.title()),
            "Reloading it drops the changes that you made here.",
        );
        self.ask(question.dismissed_by("Keep Mine").danger("Reload", ()), move |shell, reload| {
            reload.into_iter().for_each(|()| shell.reload(id));
        });
    }

    fn reload(&mut self, id: TabId) {
        let Some(tab) = self.tab(id) else { return };
        let (source, title, revision) = (Source::of(&tab.home), tab.title(), tab.pane.revision());
        self.read_document(
            &title.clone(),
            || Ok(source),
            move |shell, read| match (read, shell.tab(id)) {
                (_, None) => {}
                (Err(cause), Some(tab)) => {
                    // What is open is now the only good copy.
                    tab.saved = None;
                    shell.tell(
                        Tone::Warning,
                        format!("{title} changed on disk, and cannot be read. {cause}"),
                    );
                }
                (Ok(_), Some(tab)) if tab.pane.revision() != revision => shell.ask_to_reload(id),
                (Ok(read), Some(tab)) => {
                    let camera = tab.pane.camera().clone();
                    tab.pane = read.loaded.value;
                    *tab.pane.camera_mut() = camera;
                    (tab.saved, tab.disk) = (Some(tab.pane.revision()), read.disk);
                    shell.tell(Tone::Plain, format!("Reloaded {title}"));
                }
            },
        );
    }
}
