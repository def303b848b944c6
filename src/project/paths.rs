//! Projects, and the references by which their files find each other.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::spelling::{as_listed, as_on_disk, listed_name};

const SCHEME: &str = "res://";
pub const CONTENT: &str = "content";
pub const PROPS: &str = "content/props";
pub const STAGES: &str = "content/stages";
/// The stages that File → New Stage offers copies of.
pub const STARTERS: &str = "content/stages/starters";
/// Props once lived at the top of a project, and `res://props/` still means their new home.
const OLD_PROPS: &str = "props/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    root: PathBuf,
    has_content: bool,
    /// The paths of a project that is not on the disk are mere names, and relative ones stay relative.
    is_on_disk: bool,
}

impl Project {
    /// The nearest folder above `file` that holds `content/`, else the file's own folder.
    pub fn of(file: &Path) -> Self {
        let folder = folder_of(normalize(file));
        // A new document may be bound for a `content/` that saving has yet to make.
        let holds_content = |above: &&Path| {
            let content = above.join(CONTENT);
            // Another program's `Content` makes no project, on any disk.
            folder.starts_with(&content)
                || (content.is_dir() && listed_name(above, CONTENT.as_ref()).is_none())
        };
        match folder.ancestors().find(holds_content) {
            Some(root) => Self { root: root.to_owned(), has_content: true, is_on_disk: true },
            None => Self { root: folder, has_content: false, is_on_disk: true },
        }
    }

    /// The project of a file, or of the files in a folder.
    pub fn at(path: &Path) -> Self {
        if path.is_dir() { Self::of(&path.join("any")) } else { Self::of(path) }
    }

    /// The project of a file that is not on the disk: the folder above the nearest `content/` in
    /// its path, else the folder where that path starts.
    pub fn by_name(file: &Path) -> Self {
        let folder = folder_of(without_dots(file));
        let content = folder.ancestors().find(|above| above.ends_with(CONTENT));
        let root = content.and_then(Path::parent).or(folder.ancestors().last());
        let root = root.map(Path::to_owned).unwrap_or_default();
        Self { root, has_content: content.is_some(), is_on_disk: false }
    }

    /// Absolute, for a project on the disk.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Whether it has a `content/` folder. One without is only the folder of a loose file.
    pub fn has_content(&self) -> bool {
        self.has_content
    }

    /// The normal path that `reference` names in `from_file`. Only for a name that is not ASCII
    /// does it ask the disk, which may spell that in another way.
    pub fn resolve(&self, reference: &str, from_file: &Path) -> PathBuf {
        let reference = reference.replace('\\', "/");
        let path = self.normalize(&match in_project(&reference) {
            Some(old) if old.starts_with(OLD_PROPS) => self.root.join(CONTENT).join(old),
            Some(inside) => self.root.join(inside),
            None => folder_of(self.normalize(from_file)).join(reference),
        });
        if self.is_on_disk { as_on_disk(path) } else { path }
    }

    /// The one spelling that this project gives `path`.
    pub fn normalize(&self, path: &Path) -> PathBuf {
        if self.is_on_disk { normalize(path) } else { without_dots(path) }
    }

    /// The way from the root to a normal path; `None` if that lies outside the project.
    pub fn place_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        let place = path.strip_prefix(&self.root).ok()?;
        place.components().all(|part| matches!(part, Component::Normal(_))).then_some(place)
    }

    /// Whether `path` lies below the root, also once the links to folders on its way are followed.
    pub fn really_holds(&self, path: &Path) -> bool {
        let folder = path.ancestors().skip(1).find_map(|above| above.canonicalize().ok());
        let real = folder.zip(self.root.canonicalize().ok());
        self.place_of(path).is_some() && real.is_some_and(|(folder, root)| folder.starts_with(root))
    }

    /// How `from_file` names `target` in the manner of `old`: by `res://`, relatively or absolutely.
    /// `None` if `old` names another computer's drive or a URL, which no move here can change.
    pub fn respell(&self, old: &str, target: &Path, from_file: &Path) -> Option<String> {
        let old = old.replace('\\', "/");
        if in_project(&old).is_some() {
            Some(self.reference_to(target, from_file))
        } else if Path::new(&old).is_absolute() {
            Some(with_slashes(target))
        } else {
            let folder = folder_of(self.normalize(from_file));
            (!old.contains(":/")).then(|| with_slashes(&relative(target, &folder)))
        }
    }

    /// How `from_file` should name `target`: by `res://` within a project, by its absolute path
    /// from a project to elsewhere, and relatively where there is no project.
    pub fn reference_to(&self, target: &Path, from_file: &Path) -> String {
        let target = self.normalize(target);
        match target.strip_prefix(&self.root).map(with_slashes) {
            Ok(inside) if self.has_content && !inside.starts_with(OLD_PROPS) => {
                format!("{SCHEME}{inside}")
            }
            Err(_) if self.has_content && target.has_root() => with_slashes(&target),
            _ => with_slashes(&relative(&target, &folder_of(self.normalize(from_file)))),
        }
    }
}

/// Gives the new spelling of each reference that needs one.
pub fn rebaser(from_file: &Path, to_file: &Path) -> impl Fn(&str) -> Option<Arc<str>> {
    let (from, to) = (Project::of(from_file), Project::of(to_file));
    move |reference| {
        let target = from.resolve(reference, from_file);
        // A missing file under `res://`, or on another computer's drive, has nothing to break,
        // and its reference is the clue to finding it.
        let is_lost = reference.contains(":/") && !target.exists();
        let breaks = !is_lost && to.resolve(reference, to_file) != target;
        // A path into the project that the document moves to becomes `res://`.
        let comes_home = from != to
            && to.has_content
            && in_project(reference).is_none()
            && to.place_of(&target).is_some();
        (breaks || comes_home).then(|| to.reference_to(&target, to_file).into())
    }
}

/// What follows `res://`.
fn in_project(reference: &str) -> Option<&str> {
    let (scheme, rest) = reference.split_at_checked("res:/".len())?;
    scheme.eq_ignore_ascii_case("res:/").then(|| rest.trim_start_matches('/'))
}

fn folder_of(mut file: PathBuf) -> PathBuf {
    file.pop();
    file
}

/// Absolute, and without `.` or `..`.
pub fn normalize(path: &Path) -> PathBuf {
    without_dots(std::path::absolute(path).as_deref().unwrap_or(path))
}

/// Normal, and spelled as the disk lists it, so that a file which the user names has one path.
pub fn identify(path: &Path) -> PathBuf {
    as_listed(&normalize(path))
}

/// Works on the text alone. A relative path keeps each `..` that leads above its start.
fn without_dots(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if normal.has_root() || normal.file_name().is_some() => {
                normal.pop();
            }
            _ => normal.push(part),
        }
    }
    normal
}

/// `target` stays absolute if it is on another drive.
fn relative(target: &Path, folder: &Path) -> PathBuf {
    let mut ways = folder.ancestors().enumerate().filter_map(|(ups, above)| {
        let down = target.strip_prefix(above).ok()?;
        Some(std::iter::repeat_n(Component::ParentDir, ups).chain(down.components()).collect())
    });
    ways.next().unwrap_or_else(|| target.to_owned())
}

/// A path as references spell it, on every system.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
