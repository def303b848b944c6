//! The state of the app outside its widgets. Each neighbouring file adds one of its jobs.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::chooser::Asking;
use super::clipboard::Clipboard;
use super::opening::first_free_name;
use super::performance::Performance;
use super::preferences::Preferences;
use super::recovery::Recovery;
use super::tab::{Tab, TabId};
use super::tasks::Task;
use super::watching::Watching;
use super::{Effect, Event, Folders, PasteTarget, commands};
use crate::editor::{Command, Jobs, Pane, Request, Services};
use crate::import;
use crate::ui::{Input, Toast, Tone, Ui};
use crate::workspaces::exportable::is_prop;

/// What to do once a question is answered or a job is done.
pub(super) type Then = Box<dyn FnOnce(&mut Shell)>;

/// The view of a dialog. It returns what to do once it is answered.
pub(super) type Modal = Box<dyn FnMut(&mut Shell, &mut Ui) -> Option<Then>>;

pub(super) type UiChange = Box<dyn FnOnce(&mut Ui)>;

pub(super) struct Shell {
    pub tabs: Vec<Tab>,
    pub active: usize,
    /// Where new documents go while no tab is open.
    pub project: PathBuf,
    pub commands: Rc<[Command<Shell>]>,
    pub folders: Folders,
    pub preferences: Preferences,
    pub services: Services,
    pub now: Duration,
    pub effects: Vec<Effect>,
    /// Only the first is shown.
    pub modals: VecDeque<Modal>,
    pub ui_changes: Vec<UiChange>,
    pub tasks: Vec<Task>,
    /// Waits until no task is shown, and no dialog.
    pub when_done: Option<Then>,
    pub asking: Option<Asking>,
    pub clipboard: Clipboard,
    pub recovery: Recovery,
    pub watching: Watching,
    pub performance: Performance,
    pub shows_history: bool,
    pub is_narrow: bool,
    pub quitting: bool,
    pub is_shut_down: bool,
    title: String,
    wake: Option<Duration>,
}

impl Shell {
    pub fn new(folders: Folders, jobs: Jobs) -> Self {
        let (preferences, trouble) = Preferences::load(&folders);
        let mut shell = Self {
            tabs: Vec::new(),
            active: 0,
            project: folders.default_project(),
            commands: commands::all().into(),
            services: Services { jobs, cache_folder: folders.cache.clone() },
            recovery: Recovery::new(&folders),
            folders,
            preferences,
            now: Duration::ZERO,
            effects: Vec::new(),
            modals: VecDeque::new(),
            ui_changes: Vec::new(),
            tasks: Vec::new(),
            when_done: None,
            asking: None,
            clipboard: Clipboard::default(),
            watching: Watching::default(),
            performance: Performance::default(),
            shows_history: false,
            is_narrow: false,
            quitting: false,
            is_shut_down: false,
            title: String::new(),
            wake: None,
        };
        shell.apply_preferences();
        trouble.into_iter().for_each(|trouble| shell.tell(Tone::Warning, trouble));
        shell
    }

    pub fn active_tab(&self) -> Option<&Tab> {
        self.tabs.get(self.active)
    }

    pub fn pane(&self) -> Option<&dyn Pane> {
        self.active_tab().map(|tab| &*tab.pane)
    }

    pub fn is_playing(&self) -> bool {
        self.pane().is_some_and(Pane::is_playing)
    }

    pub fn pane_mut(&mut self) -> Option<&mut dyn Pane> {
        Some(&mut *self.tabs.get_mut(self.active)?.pane)
    }

    pub fn tab(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    pub fn show_tab(&mut self, id: TabId) {
        let Some(index) =
            self.tabs.iter().position(|tab| tab.id == id).filter(|index| *index != self.active)
        else {
            return;
        };
        if let Some(pane) = self.pane_mut() {
            pane.leave();
        }
        self.active = index;
    }

    pub fn add_tab(&mut self, mut tab: Tab) {
        let is_taken = |file: &Path| self.tabs.iter().any(|other| other.home == file);
        if !tab.has_file && is_taken(&tab.home) {
            tab.home = first_free_name(&tab.home, |file| file.exists() || is_taken(file));
        }
        let id = tab.id;
        self.tabs.push(tab);
        self.show_tab(id);
    }

    pub fn remove_tab(&mut self, id: TabId) {
        if let Some(index) = self.tabs.iter().position(|tab| tab.id == id) {
            self.project = self.project_folder();
            let stage = self.tabs.remove(index).returns_to.filter(|_| index == self.active);
            self.active -= usize::from(
                self.active > 0 && (index < self.active || self.active == self.tabs.len()),
            );
            stage.into_iter().for_each(|stage| self.show_tab(stage));
        }
    }

    pub fn with_ui(&mut self, change: impl FnOnce(&mut Ui) + 'static) {
        self.ui_changes.push(Box::new(change));
    }

    /// A passing message.
    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        let toast = Toast::new(tone, text);
        self.with_ui(|ui| ui.toast(toast));
    }

    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |wake| wake.min(time)));
    }

    pub fn begin_update(&mut self, now: Duration) {
        self.now = now;
        self.finish_tasks();
        self.follow_disk();
        self.tick_pane();
    }

    /// Returns when the next update is due.
    pub fn end_update(&mut self) -> Option<Duration> {
        self.tick_pane();
        if !self.is_busy() && self.modals.is_empty() {
            self.when_done.take().into_iter().for_each(|then| then(self));
        }
        self.autosave();
        self.update_watched_folders();
        let title = match self.active_tab() {
            Some(tab) => {
                format!("{}{} – Backlot", tab.title(), if tab.is_unsaved() { " •" } else { "" })
            }
            None => "Backlot".to_owned(),
        };
        if title != self.title {
            self.effects.push(Effect::SetTitle(title.clone()));
            self.title = title.clone();
            self.with_ui(move |ui| ui.set_title(&title));
        }
        if !self.ui_changes.is_empty() {
            self.wake_at(self.now);
        }
        self.wake.take()
    }

    /// Before input, and again after it, as it may have set something moving.
    fn tick_pane(&mut self) {
        let now = self.now;
        if let Some(delay) = self.pane_mut().and_then(|pane| pane.panels_mut().tick(now)) {
            self.wake_at(now + delay);
        }
        self.serve_requests();
    }

    /// Sees input on its way to the widgets.
    pub fn notice(&mut self, input: &Input) {
        if *input == Input::Focused(true) {
            self.effects.push(Effect::ReadClipboard(PasteTarget::Nothing));
            self.recheck_disk();
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::CloseRequested => self.quit(),
            Event::FileDropped(file)
                if import::is_svg(&file) && self.pane().is_some_and(is_prop) =>
            {
                self.import_file(&file)
            }
            Event::FileDropped(file) => {
                let pane = self.pane_mut().filter(|pane| !pane.is_playing());
                if !pane.is_some_and(|pane| pane.files_mut().file_dropped(&file)) {
                    self.open(&file);
                }
            }
            Event::FileChanged(file) => self.file_changed(file),
            Event::FileAnswer(answer) => self.file_answered(answer),
            Event::Clipboard(target, text) => self.clipboard_read(target, text),
            Event::Notice(text) => self.tell(Tone::Warning, text),
            Event::Input(_) | Event::Action(_) | Event::Resized { .. } => {}
        }
    }

    pub fn serve_requests(&mut self) {
        let requests = self.tabs.iter_mut().flat_map(|tab| {
            let id = tab.id;
            tab.pane.take_requests().into_iter().map(move |request| (id, request))
        });
        for (id, request) in requests.collect::<Vec<_>>() {
            match request {
                Request::Tell(tone, text) => self.tell(tone, text),
                Request::Open(file) => self.open(&file),
                Request::MakeArtwork => self.make_artwork(id),
                Request::EditArtwork(file) => self.edit_artwork(id, file),
                Request::Run(action) => {
                    self.run_named(action);
                    // What the command asks for in turn must show in this frame too.
                    self.serve_requests();
                }
                Request::Resave => self.resave(id),
                Request::ChooseFile(question) => {
                    self.ask_file(question.clone(), move |shell, file| {
                        shell
                            .tab(id)
                            .into_iter()
                            .for_each(|tab| tab.pane.files_mut().file_chosen(&question, &file));
                    })
                }
            }
        }
    }
}
