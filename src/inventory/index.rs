//! The files and folders of a project, and which file uses which.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::has_fixed_place;
use super::links::{may_link, visit_links};
use crate::file::{DiskStamp, Error, Format, disk, text};
use crate::project::{CONTENT, Project, STARTERS};
use crate::types::Types;

/// The references of one file to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    pub user: PathBuf,
    /// The file that is used, which may be missing.
    pub used: PathBuf,
    pub count: usize,
    /// The id of the first object or record that holds such a reference.
    pub holder: Option<Arc<str>>,
}

#[derive(Clone)]
struct Entry {
    is_folder: bool,
    stamp: Option<DiskStamp>,
    /// What the file uses, or why that cannot be told.
    uses: Result<Arc<[Use]>, Error>,
}

pub struct ProjectIndex {
    project: Project,
    /// The project's types, which say which values are files.
    types: Types,
    entries: BTreeMap<PathBuf, Entry>,
    by_used: BTreeMap<PathBuf, Vec<Use>>,
}

impl ProjectIndex {
    /// Reads only the files that have changed since `last`. It ends early, with a part of the
    /// project, once `is_cancelled`.
    pub fn scan(
        project: Project,
        last: Option<&Self>,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Self {
        // A damaged `types.json` is among the unreadable files.
        let types = Types::of_project(project.root()).unwrap_or_default();
        let last = last.filter(|last| last.types == types);
        let found = disk::entries_under(project.root()).take_while(|_| !is_cancelled()).flatten();
        let entry = |disk::Entry { path, is_folder }| {
            let stamp = DiskStamp::of(&path);
            let uses = match last.and_then(|last| last.entries.get(&path)) {
                Some(known) if known.stamp == stamp => known.uses.clone(),
                _ if is_folder || !may_link(&path) || is_cancelled() => Ok([].into()),
                _ => read_uses(&path, &types),
            };
            (path, Entry { is_folder, stamp, uses })
        };
        let entries: BTreeMap<_, _> = Vec::from_iter(found).into_par_iter().map(entry).collect();
        let mut by_used = BTreeMap::<_, Vec<_>>::new();
        for usage in entries.values().flat_map(|entry| entry.uses.as_deref().unwrap_or_default()) {
            by_used.entry(usage.used.clone()).or_default().push(usage.clone());
        }
        Self { project, types, entries, by_used }
    }

    /// Adds what an open document uses that its file, if it has one, does not.
    pub fn add_unsaved(&mut self, user: &Path, used: impl IntoIterator<Item = PathBuf>) {
        for used in used {
            let uses = self.by_used.entry(used.clone()).or_default();
            if !uses.iter().any(|usage| usage.user == user) {
                uses.push(Use { user: user.to_owned(), used, count: 1, holder: None });
            }
        }
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    pub fn has(&self, path: &Path) -> bool {
        self.entries.contains_key(path)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        path == self.project.root() || self.entries.get(path).is_some_and(|entry| entry.is_folder)
    }

    /// The folders, each just before those in it.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter(|(_, entry)| entry.is_folder).map(|(path, _)| path.as_path())
    }

    /// The files and folders at `top` and anywhere below it.
    pub fn under<'a>(&'a self, top: &'a Path) -> impl Iterator<Item = &'a Path> {
        within(&self.entries, top).map(|(path, _)| path.as_path())
    }

    /// What `file` refers to.
    pub fn uses_of(&self, file: &Path) -> &[Use] {
        self.entries.get(file).and_then(|entry| entry.uses.as_deref().ok()).unwrap_or_default()
    }

    /// The references to a file, or into a folder, from anywhere else.
    pub fn users_of<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Use> {
        let uses = within(&self.by_used, path).flat_map(|(_, uses)| uses);
        uses.filter(move |usage| !usage.user.starts_with(path))
    }

    /// Whether it is a file that is there to be used, and is not. Worlds and starters are opened
    /// for their own sake, and what lies beside `content/` may be the game's.
    pub fn is_unused(&self, file: &Path) -> bool {
        let root = self.project.root();
        let is_for_use = match Format::of(file) {
            Ok(format) => format != Format::World && !file.starts_with(root.join(STARTERS)),
            Err(_) => file.starts_with(root.join(CONTENT)),
        };
        is_for_use
            && !self.is_folder(file)
            && !has_fixed_place(&self.project, file)
            && self.users_of(file).next().is_none()
    }

    /// What is wrong with the references of `file`, if anything.
    pub fn why_suspect(&self, file: &Path) -> Option<&'static str> {
        let Ok(uses) = &self.entries.get(file)?.uses else { return Some("It cannot be read") };
        let is_missing = |file: &Path| file.starts_with(self.project.root()) && !self.has(file);
        uses.iter().any(|usage| is_missing(&usage.used)).then_some("It uses a file that is missing")
    }

    /// The files whose references could not be read.
    pub fn unreadable(&self) -> impl Iterator<Item = &Error> {
        self.entries.values().filter_map(|entry| entry.uses.as_ref().err())
    }
}

/// Paths sort by their parts, so all that is below one follows it.
fn within<'a, T>(
    map: &'a BTreeMap<PathBuf, T>,
    top: &'a Path,
) -> impl Iterator<Item = (&'a PathBuf, &'a T)> {
    let from_top = map.range::<Path, _>((Bound::Included(top), Bound::Unbounded));
    from_top.take_while(move |(path, _)| path.starts_with(top))
}

fn read_uses(file: &Path, types: &Types) -> Result<Arc<[Use]>, Error> {
    let (bytes, mut project) = (disk::read(file)?, None);
    let (mut uses, mut by_reference) = (Vec::<Use>::new(), HashMap::<String, usize>::new());
    let mut by_file = HashMap::new();
    visit_links(&text::decode(&bytes, file)?, file, types, &mut |link| {
        let index = by_reference.get(link.reference).copied().unwrap_or_else(|| {
            let used =
                project.get_or_insert_with(|| Project::of(file)).resolve(link.reference, file);
            let index = *by_file.entry(used.clone()).or_insert(uses.len());
            if index == uses.len() {
                let holder = link.holder.map(Arc::from);
                uses.push(Use { user: file.to_owned(), used, count: 0, holder });
            }
            by_reference.insert(link.reference.to_owned(), index);
            index
        });
        uses[index].count += 1;
    })?;
    Ok(uses.into())
}
