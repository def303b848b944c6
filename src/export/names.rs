//! Names for exported files: safe on every system, and never the same twice.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::project::{CONTENT, Project};

/// The longest name in bytes; file systems allow 255.
const LONGEST: usize = 100;

/// A file keeps its place below the project's `content/`, whatever else is exported with it.
pub struct Names {
    project: Project,
    given: HashMap<PathBuf, String>,
    unique: Unique,
}

impl Names {
    /// Names the files of the project of `source`, a file or a folder.
    pub fn new(source: &Path) -> Self {
        let inside = if source.is_dir() { source.join("any") } else { source.to_owned() };
        Self::within(Project::of(&inside))
    }

    pub fn within(project: Project) -> Self {
        Self { project, given: HashMap::new(), unique: Unique::default() }
    }

    /// The name of `file`: relative, with `/` between folders and no extension: `props/crate`.
    pub fn of(&mut self, file: &Path) -> String {
        let name = self.given.entry(self.project.normalize(file)).or_insert_with_key(|file| {
            let file = file.with_extension("");
            let place = match self.project.place_of(&file) {
                Some(inside) => inside.strip_prefix(CONTENT).unwrap_or(inside).to_owned(),
                None => Path::new("external").join(file.file_name().unwrap_or_default()),
            };
            let parts = place.iter().map(|part| file_name(&part.to_string_lossy()));
            let name = Vec::from_iter(parts).join("/");
            self.unique.take(if name.is_empty() { CONTENT } else { &name })
        });
        name.clone()
    }
}

/// Letters and digits of any script, spaces and hyphens; all else becomes `_`. Never empty.
pub fn safe_name(text: &str) -> String {
    let text = text.trim();
    let keeps = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '-');
    let short = text[..text.floor_char_boundary(LONGEST)].trim_end();
    if short.is_empty() { "_".to_owned() } else { short.replace(|c| !keeps(c), "_") }
}

/// A [`safe_name`] that keeps dots, and is no device on Windows.
fn file_name(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let mut pieces = Vec::from_iter(text.split('.').map(safe_name));
    if is_device(&pieces[0]) {
        pieces[0].push('_');
    }
    pieces.join(".")
}

/// Windows takes these for devices, in any folder and with any extension.
fn is_device(name: &str) -> bool {
    match name.to_ascii_lowercase().as_bytes() {
        [port @ .., b'0'..=b'9'] => matches!(port, b"com" | b"lpt"),
        other => matches!(other, b"con" | b"prn" | b"aux" | b"nul"),
    }
}

/// Hands out names that differ by more than letter case.
#[derive(Default)]
pub struct Unique {
    taken: HashSet<String>,
    /// The last number tried after each name.
    numbers: HashMap<String, usize>,
}

impl Unique {
    pub fn take(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.to_lowercase()) {
            let number = self.numbers.entry(wanted.to_lowercase()).or_insert(1);
            *number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}
