//! Going through the files of an export: its progress, and what came of it.

use std::path::{Path, PathBuf};

use crate::file::{Error, Format, Warning, documents_under};

/// `file` is about to be exported.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub done: usize,
    pub total: usize,
    pub file: &'a Path,
}

/// The callback returns whether to go on. The files that were written before a stop are whole.
pub type OnProgress<'a> = &'a mut dyn FnMut(Progress) -> bool;

#[derive(Debug, Default)]
pub struct Report {
    /// The exported files, including those that were already up to date.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    /// A file that fails does not stop the others.
    pub errors: Vec<Error>,
    pub is_cancelled: bool,
}

impl Report {
    /// Runs `export` on `source`, or if that is a folder on each file below it that is `wanted`.
    pub fn over(
        source: &Path,
        wanted: &[Format],
        progress: OnProgress,
        mut export: impl FnMut(&Path, &mut Vec<Warning>) -> Result<(), Error>,
    ) -> Self {
        let is_wanted = |file: &PathBuf| Format::of(file).is_ok_and(|it| wanted.contains(&it));
        let mut found = vec![Ok(source.to_owned())];
        if source.is_dir() {
            found = documents_under(source);
            found.retain(|file| file.as_ref().map_or(true, is_wanted));
        } else if Format::of(source) == Ok(Format::World) {
            found = vec![Err(Error::new(
                source,
                "a world is exported with its folder; for its graph alone, use `backlot publish`",
            ))];
        }
        if found.is_empty() {
            found.push(Err(Error::new(source, "this folder holds nothing to export")));
        }
        let (mut report, total) = (Self::default(), found.len());
        for (done, file) in found.into_iter().enumerate() {
            if file.as_ref().is_ok_and(|file| !progress(Progress { done, total, file })) {
                report.is_cancelled = true;
                break;
            }
            report.errors.extend(file.and_then(|file| export(&file, &mut report.warnings)).err());
        }
        report
    }
}
