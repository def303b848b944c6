//! The names of files: what a document is called by, and a name that no file has yet.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// The name of `file` without its extension.
pub fn stem_of(file: &Path) -> Cow<'_, str> {
    file.file_stem().unwrap_or_default().to_string_lossy()
}

/// What the user sees a document called: its own `name`, or if that is blank, the stem of its `file`.
pub fn name_or_stem(name: &str, file: &Path) -> String {
    match name.trim() {
        "" => stem_of(file).into_owned(),
        name => name.to_owned(),
    }
}

pub fn unused_name(file: &Path) -> PathBuf {
    first_free_name(file, Path::exists)
}

/// `file`, or else the first of `name_2`, `name_3` and so on that is not taken.
pub fn first_free_name(file: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let stem = stem_of(file);
    let extension = file.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let numbered =
        (2_u32..).map(|number| file.with_file_name(format!("{stem}_{number}{extension}")));
    std::iter::once(file.to_owned())
        .chain(numbered)
        .find(|file| !is_taken(file))
        .unwrap_or_default()
}
