//! What a move of files and folders does to paths, and to the references that name them.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Project, composed, normalize};

/// Files and folders of one project, each with the place that it goes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Move {
    /// Each step's old and new path, as normal paths.
    steps: Vec<(PathBuf, PathBuf)>,
}

impl Move {
    pub fn of(from: &Path, to: &Path) -> Self {
        Self::from_iter([(from.to_owned(), to.to_owned())])
    }

    pub fn steps(&self) -> &[(PathBuf, PathBuf)] {
        &self.steps
    }

    /// The move that takes this one back.
    pub fn reversed(&self) -> Self {
        self.steps.iter().cloned().map(|(from, to)| (to, from)).collect()
    }

    /// Where a normal path is after the move.
    pub fn apply(&self, path: &Path) -> PathBuf {
        let moved = self.steps.iter().find_map(|(from, to)| {
            let rest = below(path, from)?;
            Some(to.iter().chain(rest).collect())
        });
        moved.unwrap_or_else(|| path.to_owned())
    }

    /// Whether something leaves `path`, or arrives there.
    pub fn touches(&self, path: &Path) -> bool {
        self.steps.iter().any(|(from, to)| below(path, from).or(below(path, to)).is_some())
    }

    /// Gives the new spelling of each reference in `file` that needs one, where `file` is as it was
    /// before the move. It serves both before and after the disk has changed.
    pub fn mender(&self, file: &Path) -> impl FnMut(&str) -> Option<Arc<str>> + use<'_> {
        let (file, moved_file) = (normalize(file), self.apply(&normalize(file)));
        let (mut projects, mut known) = (None, HashMap::<String, Option<Arc<str>>>::new());
        move |reference| {
            if let Some(mended) = known.get(reference) {
                return mended.clone();
            }
            let (before, after) =
                projects.get_or_insert_with(|| (Project::of(&file), Project::of(&moved_file)));
            let target = self.apply(&before.resolve(reference, &file));
            let holds = below(&after.resolve(reference, &moved_file), &target)
                .is_some_and(|rest| rest.as_os_str().is_empty());
            let mended = if holds { None } else { after.respell(reference, &target, &moved_file) };
            known.entry(reference.to_owned()).or_insert(mended.map(Arc::from)).clone()
        }
    }
}

impl FromIterator<(PathBuf, PathBuf)> for Move {
    fn from_iter<I: IntoIterator<Item = (PathBuf, PathBuf)>>(steps: I) -> Self {
        let normal = |(from, to): (PathBuf, PathBuf)| (normalize(&from), normalize(&to));
        Self { steps: steps.into_iter().map(normal).collect() }
    }
}

/// Like `strip_prefix`, but a name is the same whether its accents are composed or not.
fn below<'a>(path: &'a Path, top: &Path) -> Option<&'a Path> {
    let is_same = |a: &OsStr, b: &OsStr| {
        a == b || a.to_str().zip(b.to_str()).is_some_and(|(a, b)| composed(a) == composed(b))
    };
    let mut rest = path.iter();
    top.iter()
        .all(|name| rest.next().is_some_and(|own| is_same(own, name)))
        .then_some(rest.as_path())
}
