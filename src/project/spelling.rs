//! The spellings of a name. An accented letter or a kana is composed, as keyboards type it, or
//! decomposed into a letter and a mark, as macOS writes it. Most disks of Windows and macOS also
//! ignore case.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::system::System;

/// `text` with its marks joined to their letters. Text with nothing to join stays as it is, though
/// normal form C would replace or even split a few letters.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || text.nfc().count() >= text.chars().count() {
        return text.into();
    }
    String::from_iter(text.nfc()).into()
}

/// `text` as a search compares it: in lower case, however its accents are spelled.
pub fn searchable(text: &str) -> String {
    composed(text).to_lowercase()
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
    if path.as_os_str().is_ascii() {
        return path;
    }
    if path.exists() {
        // A Mac finds either spelling, but reports changes under the one that it lists.
        return if System::CURRENT == System::Mac { as_listed(&path) } else { path };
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

/// `path` with each name as its folder lists it, where the disk would find it by others too.
pub fn as_listed(path: &Path) -> PathBuf {
    let mut found = PathBuf::new();
    for name in path {
        let listed = listed_name(&found, name);
        found.push(listed.as_deref().unwrap_or(name));
    }
    found
}

/// The entry of `folder` that the disk finds by `name`, if it is spelled otherwise.
pub fn listed_name(folder: &Path, name: &OsStr) -> Option<OsString> {
    let text = name.to_str()?;
    // Most disks of Linux find no other spelling, and so are spared the listing.
    let is_found = |spelling: &str| folder.join(spelling).exists();
    let others = [text.to_uppercase(), text.to_lowercase(), other_spelling(text)];
    if !is_found(text) || !others.iter().any(|other| other != text && is_found(other)) {
        return None;
    }
    Listing::of(folder).find(text).filter(|listed| *listed != text).map(OsString::from)
}

/// The names in a folder, to be found whatever their case and accents.
pub struct Listing(HashMap<String, Vec<String>>);

impl Listing {
    /// The names in `folder`: none if it cannot be read.
    pub fn of(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        Self::new(entries.filter_map(|entry| entry.file_name().into_string().ok()))
    }

    fn new(names: impl Iterator<Item = String>) -> Self {
        let mut alike = HashMap::<_, Vec<_>>::new();
        for name in names {
            alike.entry(folded(&name)).or_default().push(name);
        }
        Self(alike)
    }

    /// `name` itself if it is listed, or else one that differs only in case and accents.
    pub fn find(&self, name: &str) -> Option<&str> {
        let alike = self.0.get(&folded(name))?;
        alike.iter().find(|it| *it == name).or(alike.iter().min()).map(String::as_str)
    }
}

fn folded(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_respelled_only_if_it_is_not_listed_as_it_stands() {
        let listed = ["Content", "Cafe\u{301}.prop", "a.prop", "A.prop"];
        let listing = Listing::new(listed.into_iter().map(String::from));
        assert_eq!(listing.find("content"), Some("Content"));
        assert_eq!(listing.find("CAF\u{C9}.prop"), Some("Cafe\u{301}.prop"));
        assert_eq!(
            ["a.prop", "A.prop", "b.prop"].map(|name| listing.find(name)),
            [Some("a.prop"), Some("A.prop"), None]
        );
    }
}
