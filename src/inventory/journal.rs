//! Makes a move and its mending happen wholly or not at all, even if the program is killed.
//!
//! The plan goes to a journal at the top of the project, and each new text to a hidden file beside
//! the old one. One more line in the journal then commits the move, after which only renames are
//! left. Whoever finds a journal that no running move has locked does those renames if it is
//! committed, and otherwise clears the hidden files away.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::document::limits;
use crate::file::text::hex;
use crate::file::{Error, Warning, disk, quirks};
use crate::project::{Move, Project};

const JOURNAL: &str = ".backlot-move";
const COMMITTED: &str = "\ncommitted\n";

/// The new text of a file.
pub struct Rewrite {
    /// Where it is before the move.
    pub file: PathBuf,
    old_hash: String,
    bytes: Vec<u8>,
}

impl Rewrite {
    pub fn new(file: &Path, old: &[u8], new: Vec<u8>) -> Self {
        Self { file: file.to_owned(), old_hash: hash(old), bytes: new }
    }
}

/// What the journal holds. Paths start at the project's folder, which may itself be moved.
#[derive(Serialize, Deserialize)]
struct Plan {
    steps: Vec<(PathBuf, PathBuf)>,
    /// Each file that gets a new text, with the hash of its old one.
    rewrites: Vec<(PathBuf, String)>,
}

/// Returns a warning for each file that another program changed meanwhile.
pub fn carry_out(
    project: &Project,
    moving: &Move,
    rewrites: &[Rewrite],
) -> Result<Vec<Warning>, Error> {
    let (root, path) = (project.root(), project.root().join(JOURNAL));
    let place = |path: &Path| project.place_of(path).unwrap_or(path).to_owned();
    let plan = Plan {
        steps: moving.steps().iter().map(|(from, to)| (place(from), place(to))).collect(),
        rewrites: rewrites.iter().map(|it| (place(&it.file), it.old_hash.clone())).collect(),
    };
    let mut journal = File::create_new(&path).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => Error::new(root, "not moved: another move is under way"),
        _ => unwritable(&path)(cause).and("nothing was moved"),
    })?;
    // Where the file system has no locks, the journal's being there keeps other moves out.
    journal.lock().ok();
    let renamed = prepare(&plan, rewrites, &mut journal, &path)
        .and_then(|()| append(&mut journal, COMMITTED.as_bytes()).map_err(unwritable(&path)))
        .and_then(|()| rename_all(moving));
    if let Err(error) = renamed {
        // If even that fails, the journal stays, and whoever finds it tries again.
        if uncommit(&plan, &mut journal).is_ok() {
            plan.discard(root);
        }
        return Err(error.and("nothing was moved"));
    }
    plan.replace_texts(root)
}

/// Finishes or takes back a move in `project` that was killed halfway, and says so.
pub fn finish_interrupted_move(project: &Project) -> Result<Vec<Warning>, Error> {
    let (root, path) = (project.root(), project.root().join(JOURNAL));
    if !path.is_file() {
        return Ok(Vec::new());
    }
    let (mut text, damaged) = (String::new(), |cause: &str| Error::new(&path, cause));
    let Ok(journal) = File::open(&path) else { return Ok(Vec::new()) };
    if matches!(journal.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return Ok(Vec::new());
    }
    let read = (&journal).take(limits::FILE_BYTES).read_to_string(&mut text);
    let is_committed = read.is_ok() && text.ends_with(COMMITTED);
    let plan = match serde_json::from_str::<Plan>(text.lines().next().unwrap_or_default()) {
        Ok(plan) if plan.lies_within(project) => plan,
        // It was killed while it wrote the plan, before it touched anything else.
        Err(_) if !is_committed => Plan { steps: Vec::new(), rewrites: Vec::new() },
        _ => return Err(damaged("this record of an unfinished move is damaged; delete it")),
    };
    if !is_committed {
        plan.discard(root);
        return Ok(vec![Warning::new(root, "a move was interrupted before it changed anything")]);
    }
    let moving = plan.moving(root);
    let is_left = |(from, to): &&(PathBuf, PathBuf)| from.exists() && !is_taken(to, from);
    for (from, to) in moving.steps().iter().filter(is_left) {
        rename(from, to)?;
    }
    let mut warnings = vec![Warning::new(root, "a move was interrupted, and is now finished")];
    warnings.extend(plan.replace_texts(root)?);
    Ok(warnings)
}

/// Whether `to` is there, and is not just `from` in another letter case.
pub fn is_taken(to: &Path, from: &Path) -> bool {
    let real = |path| fs::canonicalize(path).ok();
    to.is_symlink() || (to.exists() && real(to) != real(from))
}

impl Plan {
    fn moving(&self, root: &Path) -> Move {
        self.steps.iter().map(|(from, to)| (root.join(from), root.join(to))).collect()
    }

    /// A journal may have come with someone else's project.
    fn lies_within(&self, project: &Project) -> bool {
        let moved = self.steps.iter().flat_map(|(from, to)| [from, to]);
        let mut places = moved.chain(self.rewrites.iter().map(|(file, _)| file));
        places.all(|place| project.really_holds(&project.root().join(place)))
    }

    /// Where the new text of a rewrite waits, before the move.
    fn waiting(&self, root: &Path, index: usize) -> PathBuf {
        root.join(&self.rewrites[index].0).with_file_name(format!("{JOURNAL}-{index}"))
    }

    fn discard(&self, root: &Path) {
        for index in 0..self.rewrites.len() {
            fs::remove_file(self.waiting(root, index)).ok();
        }
        fs::remove_file(root.join(JOURNAL)).ok();
    }

    /// The last step, which can be taken any number of times.
    fn replace_texts(&self, root: &Path) -> Result<Vec<Warning>, Error> {
        let (moving, mut warnings) = (self.moving(root), Vec::new());
        let mut touched = Vec::from_iter(moving.steps().iter().cloned().flat_map(<[_; 2]>::from));
        for (index, (place, old_hash)) in self.rewrites.iter().enumerate() {
            let [new, file] =
                [self.waiting(root, index), root.join(place)].map(|it| moving.apply(&it));
            if !new.exists() {
                continue;
            }
            let replaced = if disk::read(&file).is_ok_and(|old| hash(&old) == *old_hash) {
                quirks::rename(&new, &file)
            } else {
                warnings.push(Warning::new(&file, "it changed during a move, and was not mended"));
                fs::remove_file(&new)
            };
            let outcome = "the move will be finished when the project is next opened";
            replaced.map_err(|cause| unwritable(&file)(cause).and(outcome))?;
            touched.push(file);
        }
        sync_folders_of(&touched);
        fs::remove_file(root.join(JOURNAL)).ok();
        Ok(warnings)
    }
}

/// Puts the plan and the new texts safely on the disk.
fn prepare(
    plan: &Plan,
    rewrites: &[Rewrite],
    journal: &mut File,
    path: &Path,
) -> Result<(), Error> {
    let text = serde_json::to_vec(plan).map_err(io::Error::from);
    text.and_then(|text| append(journal, &text)).map_err(unwritable(path))?;
    let root = path.parent().unwrap_or(path);
    let waiting = Vec::from_iter((0..rewrites.len()).map(|index| plan.waiting(root, index)));
    for (Rewrite { file, bytes, .. }, new) in rewrites.iter().zip(&waiting) {
        let write = || {
            let permissions = quirks::open_to_replace(file)?.metadata()?.permissions();
            let mut new = File::create_new(new)?;
            quirks::set_permissions(&new, permissions)?;
            new.write_all(bytes)
        };
        write().map_err(unwritable(file))?;
    }
    // Syncing only once all is written lets the file system flush many files at a go.
    waiting.par_iter().try_for_each(|new| {
        quirks::open_to_replace(new).and_then(|it| quirks::sync(&it)).map_err(unwritable(new))
    })?;
    sync_folders_of(&[waiting, vec![path.to_owned()]].concat());
    Ok(())
}

fn append(journal: &mut File, bytes: &[u8]) -> io::Result<()> {
    journal.write_all(bytes)?;
    quirks::sync(journal)
}

fn uncommit(plan: &Plan, journal: &mut File) -> io::Result<()> {
    let length = serde_json::to_vec(plan).map_or(0, |text| text.len() as u64);
    journal.set_len(length.min(journal.metadata()?.len()))?;
    quirks::sync(journal)
}

/// If one rename fails, the earlier ones are taken back.
fn rename_all(moving: &Move) -> Result<(), Error> {
    for (index, (from, to)) in moving.steps().iter().enumerate() {
        if let Err(error) = rename(from, to) {
            for (from, to) in &moving.steps()[..index] {
                quirks::rename(to, from).ok();
            }
            return Err(error);
        }
    }
    Ok(())
}

fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    let renamed =
        to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| quirks::rename(from, to));
    renamed.map_err(|cause| Error::new(from, format!("cannot become {}: {cause}", to.display())))
}

/// Makes new names durable, on the systems that can.
fn sync_folders_of(files: &[PathBuf]) {
    for folder in BTreeSet::from_iter(files.iter().filter_map(|file| file.parent())) {
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }
}

fn unwritable(file: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::new(file, format!("cannot be written: {cause}"))
}

fn hash(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}
