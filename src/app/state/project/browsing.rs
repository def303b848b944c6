//! Where the user is among a project's files, and which of them are selected.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::inventory::ProjectIndex;
use crate::project::{CONTENT, Move, Project, searchable};
use crate::ui::Modifiers;

pub struct Browsing {
    folder: PathBuf,
    /// The folders whose own folders the tree shows.
    unfolded: BTreeSet<PathBuf>,
    query: String,
    is_only_unused: bool,
    selection: BTreeSet<PathBuf>,
    /// Where a range that is selected with Shift starts.
    anchor: Option<PathBuf>,
    /// The cards, until anything that they depend on changes.
    listed: Option<Rc<[PathBuf]>>,
}

impl Browsing {
    pub fn new(project: &Project) -> Self {
        let root = project.root();
        let (unfolded, query, selection) = Default::default();
        let mut browsing = Self {
            folder: root.to_owned(),
            unfolded,
            query,
            is_only_unused: false,
            selection,
            anchor: None,
            listed: None,
        };
        browsing.enter(&if project.has_content() { root.join(CONTENT) } else { root.to_owned() });
        browsing
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn enter(&mut self, folder: &Path) {
        self.unfolded.extend(folder.ancestors().map(Path::to_owned));
        (self.folder, self.listed, self.anchor) = (folder.to_owned(), None, None);
        self.selection.clear();
    }

    /// Shows `path` among its neighbours, selected.
    pub fn reveal(&mut self, path: &Path) {
        self.enter(path.parent().unwrap_or(path));
        (self.query, self.is_only_unused) = (String::new(), false);
        self.select_only(path);
    }

    pub fn is_unfolded(&self, folder: &Path) -> bool {
        self.unfolded.contains(folder)
    }

    pub fn set_unfolded(&mut self, folder: &Path, is_unfolded: bool) {
        if is_unfolded {
            self.unfolded.insert(folder.to_owned());
        } else {
            self.unfolded.remove(folder);
        }
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn set_query(&mut self, query: String) {
        (self.query, self.listed) = (query, None);
    }

    pub fn is_only_unused(&self) -> bool {
        self.is_only_unused
    }

    pub fn toggle_only_unused(&mut self) {
        (self.is_only_unused, self.listed) = (!self.is_only_unused, None);
    }

    /// Whether the cards come from all that is below the folder, and not only from the folder.
    pub fn is_filtered(&self) -> bool {
        self.is_only_unused || !self.query.trim().is_empty()
    }

    /// Folders first. What is selected but no longer among them is deselected.
    pub fn listed(&mut self, index: &ProjectIndex) -> Rc<[PathBuf]> {
        if let Some(listed) = &self.listed {
            return listed.clone();
        }
        let query = searchable(&self.query);
        let fits = |path: &&Path| {
            let place = path.strip_prefix(&self.folder).unwrap_or(path);
            if !self.is_filtered() {
                return place.iter().count() == 1;
            }
            let place = searchable(&place.to_string_lossy());
            !place.is_empty()
                && query.split_whitespace().all(|word| place.contains(word))
                && (!self.is_only_unused || index.is_unused(path))
        };
        let mut listed = Vec::from_iter(index.under(&self.folder).filter(fits).map(Path::to_owned));
        listed.sort_by_cached_key(|it| (!index.is_folder(it), it.to_string_lossy().to_lowercase()));
        self.selection = listed.iter().filter(|it| self.selection.contains(*it)).cloned().collect();
        self.listed.insert(listed.into()).clone()
    }

    /// The index is another. If the folder is gone, the nearest above it takes its place.
    pub fn follow_index(&mut self, index: &ProjectIndex) {
        self.listed = None;
        if let Some(left) = self.folder.ancestors().find(|folder| index.is_folder(folder)) {
            self.folder = left.to_owned();
        }
    }

    /// The cards keep their old places until the index is another.
    pub fn follow_move(&mut self, moved: &Move) {
        self.folder = moved.apply(&self.folder);
        // A search may not find the new name, and the card would vanish from under the user.
        if let [(from, to)] = moved.steps()
            && from.file_name() != to.file_name()
            && self.selection.contains(from)
            && let Some(folder) = to.parent().filter(|_| !self.query.is_empty())
        {
            self.unfolded.extend(folder.ancestors().map(Path::to_owned));
            (self.folder, self.query) = (folder.to_owned(), String::new());
        }
        for paths in [&mut self.selection, &mut self.unfolded] {
            *paths = paths.iter().map(|path| moved.apply(path)).collect();
        }
    }

    pub fn selection(&self) -> &BTreeSet<PathBuf> {
        &self.selection
    }

    /// What is selected, less what lies in a selected folder.
    pub fn selected(&self) -> Vec<PathBuf> {
        let is_held = |path: &Path| path.ancestors().skip(1).any(|it| self.selection.contains(it));
        self.selection.iter().filter(|path| !is_held(path)).cloned().collect()
    }

    pub fn select_only(&mut self, path: &Path) {
        self.select([path.to_owned()]);
    }

    pub fn select(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.selection = paths.into_iter().collect();
        self.anchor = self.selection.first().cloned();
    }

    /// A click on the card at `at`: Ctrl adds or removes it, and Shift selects a range.
    pub fn pick(&mut self, listed: &[PathBuf], at: usize, modifiers: Modifiers) {
        let anchor = listed.iter().position(|path| Some(path) == self.anchor.as_ref());
        if let Some(anchor) = anchor.filter(|_| modifiers.shift) {
            self.selection = listed[anchor.min(at)..=anchor.max(at)].iter().cloned().collect();
        } else if !modifiers.ctrl {
            self.select_only(&listed[at]);
        } else if !self.selection.remove(&listed[at]) {
            self.selection.insert(listed[at].clone());
            self.anchor = Some(listed[at].clone());
        }
    }
}
