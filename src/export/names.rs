//! Names for exported files and nodes, which are safe on every system.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::file::text::hex;
use crate::project::{CONTENT, Project, composed};
use crate::prop::{Recolor, Swap};

/// The longest name in bytes; file systems allow 255.
const LONGEST: usize = 100;

/// The name of the export of `file`, from its place below the project's `content/` and nothing
/// else. It is relative, with `/` between folders and no extension: `props/crate`.
pub fn export_name(project: &Project, file: &Path) -> String {
    let file = project.normalize(file).with_extension("");
    let place = match project.place_of(&file) {
        Some(inside) => inside.strip_prefix(CONTENT).unwrap_or(inside).to_owned(),
        None => Path::new("external").join(file.file_name().unwrap_or_default()),
    };
    let name = Vec::from_iter(place.iter().map(|it| file_name(&it.to_string_lossy()))).join("/");
    if name.is_empty() { CONTENT.to_owned() } else { name }
}

/// What follows the export name of a prop in a placement's colours. The same colours always give
/// the same, and no file's own export name has an `@`.
pub fn recolor_suffix(recolor: &Recolor) -> String {
    let mut hash = Sha256::new();
    for Swap { from, to } in &recolor.swaps {
        let swatch = from.swatch().map_or("", |id| id);
        hash.update(format!("{}>{to}:{}:{swatch};", from.color(), swatch.len()));
    }
    hash.update(recolor.tint.map(|tint| tint.to_string()).unwrap_or_default());
    format!("@{}", hex(&hash.finalize()[..6]))
}

/// The first of `names` that is not blank, or else the last. It is not trimmed.
pub fn first_name<const N: usize>(names: [&str; N]) -> &str {
    names.into_iter().find(|it| !it.trim().is_empty()).unwrap_or(names[N - 1])
}

/// Letters and digits of any script, spaces and hyphens; all else becomes `_`. Never empty.
pub fn safe_name(text: &str) -> String {
    let text = composed(text.trim());
    let keeps = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '-');
    let short = text[..text.floor_char_boundary(LONGEST)].trim_end();
    if short.is_empty() { "_".to_owned() } else { short.replace(|c| !keeps(c), "_") }
}

/// A [`safe_name`] that keeps dots, and is no device on Windows.
pub fn file_name(text: &str) -> String {
    let text = composed(text);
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
#[derive(Clone, Default)]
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
