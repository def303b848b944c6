//! Small questions about files: their names, and what a folder holds.

use std::fs;
use std::path::{Path, PathBuf};

pub use crate::file::{DiskStamp, first_free_name, unused_name};
use crate::stage::is_stage_file;

pub fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or(file.as_os_str()).to_string_lossy().into_owned()
}

/// What lies directly in `folder`, as far as it can be read.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn stages_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|file| is_stage_file(file))
}
