//! The two spellings of an accented letter or a kana: composed, as keyboards type it, and
//! decomposed into a letter and a mark, as macOS writes it in file names.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// `text` with its marks joined to their letters. Text with nothing to join stays as it is, though
/// normal form C would replace or even split a few letters.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || text.nfc().count() >= text.chars().count() {
        return text.into();
    }
    String::from_iter(text.nfc()).into()
}

/// Composed if `text` is decomposed, and otherwise decomposed.
pub fn other_spelling(text: &str) -> String {
    match composed(text) {
        Cow::Owned(joined) => joined,
        Cow::Borrowed(_) => text.nfd().collect(),
    }
}

/// `path` as the disk spells it. A name that is there as it stands, or not at all, is kept.
pub fn as_on_disk(path: PathBuf) -> PathBuf {
    if path.as_os_str().is_ascii() || path.exists() {
        return path;
    }
    let mut found = PathBuf::new();
    for name in &path {
        let is_settled = name.is_ascii() || found.join(name).exists();
        let respelled = if is_settled { None } else { name_in(&found, name) };
        found.push(respelled.as_deref().unwrap_or(name));
    }
    found
}

/// The entry of `folder` that has the same letters as `name`.
fn name_in(folder: &Path, name: &OsStr) -> Option<OsString> {
    let wanted = name.to_str()?;
    let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    names.filter(|name| name.to_str().is_some_and(|name| name.nfd().eq(wanted.nfd()))).min()
}
