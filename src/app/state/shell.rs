//! All of the app's state outside its widgets.

use std::path::Path;
use std::rc::Rc;

use super::clipboard::Clipboard;
use super::clock::Clock;
use super::devices::Devices;
use super::file_chooser::FileChooser;
use super::last_run::LastRun;
use super::outbox::Outbox;
use super::panels::Panels;
use super::performance::Performance;
use super::preferences::PreferenceStore;
use super::project::ProjectPanel;
use super::recovery::Recovery;
use super::saves::Saves;
use super::tasks::Tasks;
use super::watcher::Watcher;
use super::{Dialogs, Preferences, Tabs};
use crate::app::Folders;
use crate::editor::{Command, Jobs, Services};

/// A record of parts, each of which guards its own state. Commands, and steps that have waited for
/// an answer or a job, are given all of it.
pub struct Shell {
    pub tabs: Tabs,
    pub dialogs: Dialogs<Self>,
    pub tasks: Tasks<Self>,
    pub saves: Saves<Self>,
    pub file_chooser: FileChooser<Self>,
    pub clipboard: Clipboard,
    pub recovery: Recovery,
    pub watcher: Watcher,
    pub preferences: PreferenceStore,
    pub last_run: LastRun,
    pub panels: Panels,
    pub project: ProjectPanel,
    pub performance: Performance,
    pub devices: Devices,
    pub outbox: Outbox,
    pub clock: Clock,
    /// The app's own commands. Each workspace has more.
    pub commands: Rc<[Command<Self>]>,
    pub folders: Folders,
    pub services: Services,
    /// Whether the sample game is on offer: on the first run, until the user answers.
    pub offers_sample_game: bool,
}

impl Shell {
    pub fn new(folders: Folders, jobs: Jobs, commands: Vec<Command<Self>>) -> Self {
        let mut outbox = Outbox::default();
        let services = Services { jobs: jobs.clone(), cache_folder: folders.cache.clone() };
        Self {
            tabs: Tabs::new(folders.default_project()),
            dialogs: Dialogs::new(),
            tasks: Tasks::new(jobs),
            saves: Saves::new(),
            file_chooser: FileChooser::new(),
            clipboard: Clipboard::default(),
            recovery: Recovery::new(&folders.data),
            watcher: Watcher::default(),
            preferences: PreferenceStore::load(&folders.config, &mut outbox),
            last_run: LastRun::load(&folders.config),
            panels: Panels::default(),
            project: ProjectPanel::new(&folders.default_project(), &services),
            performance: Performance::default(),
            devices: Devices::default(),
            outbox,
            clock: Clock::default(),
            commands: commands.into(),
            services,
            folders,
            offers_sample_game: false,
        }
    }

    /// A file was written or removed, by Backlot or by anything else.
    pub fn file_changed(&mut self, file: &Path) {
        self.tabs.file_changed(file);
        self.project.file_changed(file);
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        self.preferences.change(&mut self.outbox, change);
    }
}
