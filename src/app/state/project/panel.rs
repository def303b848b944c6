//! The pages of the project panel. Each works in the background, and only while it shows.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::Browsing;
use crate::app::state::tab::{Tab, TabId};
use crate::app::state::tabs::Tabs;
use crate::document::named;
use crate::editor::{Derived, Progress, Revision, Services};
use crate::file::{Error, disk};
use crate::inventory::problems::{Problem, check_file, check_open, files_to_check};
use crate::inventory::{Hits, LinkedFiles, OpenDocument, ProjectIndex, Searcher};
use crate::project::{CONTENT, Move, Project, with_slashes};
use crate::types::Query;
use crate::workspaces::open_document;
use crate::workspaces::problems_panel::ProblemsPanel;
use crate::workspaces::thumbnails::Thumbnails;
use crate::world::Severity;

pub const PROJECT_PANEL: &str = "Project panel";

named! {
    Page {
        Files = "files" "Files",
        Search = "search" "Search",
        Problems = "problems" "Problems",
    }
}

/// The problems of a project.
pub struct Checked {
    /// The problems of the files as they are saved, which an edit does not change.
    saved: Arc<Vec<Problem>>,
    /// The problems with unsaved work in place of its files. Errors come first.
    pub all: Vec<Problem>,
}

pub struct ProjectPanel {
    page: Option<Page>,
    project: Project,
    services: Services,
    /// The tabs with unsaved work, as they were when last looked at.
    unsaved: Vec<(TabId, Revision)>,
    have_files_changed: bool,
    index: Derived<ProjectIndex>,
    checked: Derived<Checked>,
    query: String,
    searcher: Arc<Mutex<Searcher>>,
    hits: Derived<Hits>,
    /// The moves that Undo Move takes back, newest last.
    pub moves: Vec<Move>,
    /// Whether the page's search field is to get the keyboard.
    pub wants_focus: bool,
    pub browsing: Browsing,
    pub thumbnails: Thumbnails,
    pub problems: ProblemsPanel,
    /// The result that was last followed.
    pub chosen_hit: Option<usize>,
}

impl ProjectPanel {
    pub fn new(folder: &Path, services: &Services) -> Self {
        let project = Project::at(folder);
        Self {
            page: None,
            browsing: Browsing::new(&project),
            project,
            services: services.clone(),
            unsaved: Vec::new(),
            have_files_changed: true,
            index: Derived::default(),
            checked: Derived::default(),
            query: String::new(),
            searcher: Arc::default(),
            hits: Derived::default(),
            moves: Vec::new(),
            wants_focus: false,
            thumbnails: Thumbnails::new(services),
            problems: ProblemsPanel::default(),
            chosen_hit: None,
        }
    }

    /// `None` while the panel is closed.
    pub fn page(&self) -> Option<Page> {
        self.page
    }

    pub fn show(&mut self, page: Option<Page>) {
        // While it was closed, nothing watched the project.
        if self.page.is_none() {
            self.files_changed();
        }
        if page.is_none() {
            self.searcher = Arc::default();
        }
        self.page = page;
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The way to a file from the project's folder, without the `content/` that most have.
    pub fn name_of(&self, path: &Path) -> String {
        let root = self.project.root();
        let tops = [root.join(CONTENT), root.to_owned(), root.parent().unwrap_or(root).to_owned()];
        let mut places = tops.iter().filter_map(|top| path.strip_prefix(top).ok());
        with_slashes(places.find(|place| !place.as_os_str().is_empty()).unwrap_or(path))
    }

    pub fn index(&self) -> Option<&Arc<ProjectIndex>> {
        self.index.get()
    }

    pub fn checked(&self) -> Option<&Arc<Checked>> {
        self.checked.get()
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn set_query(&mut self, query: String) {
        (self.query, self.chosen_hit) = (query, None);
        self.hits.restart();
    }

    pub fn hits(&self) -> Option<&Arc<Hits>> {
        self.hits.get()
    }

    pub fn is_searching(&self) -> bool {
        !self.hits.is_current()
    }

    pub fn file_changed(&mut self, file: &Path) {
        if file.starts_with(self.project.root()) && !disk::is_hidden(file) {
            self.thumbnails.forget(file);
            self.files_changed();
        }
    }

    /// Any file may have changed.
    pub fn files_changed(&mut self) {
        self.have_files_changed = true;
        self.outdate();
    }

    fn outdate(&mut self) {
        self.index.outdate();
        self.checked.outdate();
        self.hits.outdate();
    }

    pub fn follow_move(&mut self, moved: &Move) {
        self.browsing.follow_move(moved);
        self.files_changed();
        self.index.restart();
    }

    /// Beside `content/` may lie a whole game with its build, so of that only the folder in view.
    pub fn watched_folders(&self) -> Vec<PathBuf> {
        let Some(index) = self.index().filter(|_| self.page.is_some()) else { return Vec::new() };
        let (root, content) = (self.project.root(), self.project.root().join(CONTENT));
        let of_content = index.folders().filter(|folder| folder.starts_with(&content));
        of_content.chain([root, self.browsing.folder()]).map(Path::to_owned).collect()
    }

    /// Follows the project in front and its unsaved work, and takes in what the jobs have finished.
    pub fn poll(&mut self, tabs: &Tabs) {
        let Some(page) = self.page else { return };
        if tabs.project() != self.project.root() {
            *self = Self {
                page: self.page,
                wants_focus: self.wants_focus,
                ..Self::new(tabs.project(), &self.services)
            };
        }
        let is_unsaved = |tab: &&Tab| tab.project() == tabs.project() && !tab.is_on_disk();
        let unsaved = Vec::from_iter(tabs.iter().filter(is_unsaved));
        let states = Vec::from_iter(unsaved.iter().map(|tab| (tab.id(), tab.pane().revision())));
        if states != self.unsaved {
            self.unsaved = states;
            self.outdate();
        }
        self.poll_index(&unsaved);
        match page {
            Page::Files => self.thumbnails.poll(),
            Page::Search => self.poll_hits(&unsaved),
            Page::Problems => self.poll_problems(&unsaved),
        }
    }

    fn poll_index(&mut self, unsaved: &[&Tab]) {
        let before = self.index.get().cloned();
        self.index.poll(&self.services.jobs, |last| {
            let links =
                |tab: &&Tab| Some((tab.home().to_owned(), tab.pane().files().links()?.find));
            let (project, links) =
                (self.project.clone(), Vec::from_iter(unsaved.iter().filter_map(links)));
            move |progress: &Progress| {
                let mut index =
                    ProjectIndex::scan(project, last.as_deref(), &|| progress.is_cancelled());
                for (user, find) in links {
                    index.add_unsaved(&user, find().into_values());
                }
                index
            }
        });
        if let Some(index) = self.index.get()
            && !before.is_some_and(|before| Arc::ptr_eq(&before, index))
        {
            self.browsing.follow_index(index);
        }
    }

    fn poll_hits(&mut self, unsaved: &[&Tab]) {
        self.hits.poll(&self.services.jobs, |_| {
            let (project, query) = (self.project.clone(), Query::parse(&self.query));
            let (searcher, open) = (self.searcher.clone(), snapshots(unsaved));
            move |progress: &Progress| {
                if query.is_empty() {
                    return Hits::default();
                }
                let mut searcher = searcher.lock().unwrap_or_else(PoisonError::into_inner);
                searcher.search(&project, &open, &query, &|| progress.is_cancelled())
            }
        });
    }

    fn poll_problems(&mut self, unsaved: &[&Tab]) {
        self.checked.poll(&self.services.jobs, |last| {
            let have_files_changed = std::mem::take(&mut self.have_files_changed);
            let saved = last.filter(|_| !have_files_changed).map(|last| last.saved.clone());
            let (root, open) = (self.project.root().to_owned(), snapshots(unsaved));
            move |progress: &Progress| {
                let linked = &mut LinkedFiles::default();
                let saved = saved.unwrap_or_else(|| Arc::new(check_saved(&root, linked, progress)));
                linked.set_open(&open);
                let is_closed =
                    |it: &&Problem| open.iter().all(|open| open.home != it.message.file);
                let mut all = Vec::from_iter(saved.iter().filter(is_closed).cloned());
                all.extend(open.iter().flat_map(|open| check_open(open, linked)));
                all.sort_by(|a, b| {
                    (a.severity, &a.message.file).cmp(&(b.severity, &b.message.file))
                });
                Checked { saved, all }
            }
        });
    }
}

fn snapshots(tabs: &[&Tab]) -> Vec<OpenDocument> {
    tabs.iter().filter_map(|tab| open_document(tab.pane(), tab.home())).collect()
}

fn check_saved(root: &Path, linked: &mut LinkedFiles, progress: &Progress) -> Vec<Problem> {
    let files = files_to_check(root).into_iter().take_while(|_| !progress.is_cancelled());
    let check = |file: Result<PathBuf, Error>| match file {
        Ok(file) => check_file(&file, linked),
        Err(error) => vec![Problem::of_file(Severity::Error, error.message().clone())],
    };
    files.flat_map(check).collect()
}
