//! `backlot move`

use std::path::{PathBuf, is_separator};
use std::process::ExitCode;

use super::output::{Outcome, print_found, warn};
use crate::inventory::move_files;
use crate::project::{Move, normalize};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files or folders of one project
    #[arg(value_name = "FROM", required = true)]
    sources: Vec<PathBuf>,
    /// The new path, or a folder to move into. Folders are made if need be
    #[arg(value_name = "TO")]
    destination: PathBuf,
}

pub fn run(Arguments { sources, destination }: &Arguments) -> Outcome {
    let names_a_folder = sources.len() > 1 || destination.to_string_lossy().ends_with(is_separator);
    let step = |from: &PathBuf| {
        let from = normalize(from);
        // Where letter case does not count, the folder that is there may be the one to rename.
        let is_another_folder =
            destination.is_dir() && destination.canonicalize().ok() != from.canonicalize().ok();
        match from.file_name().filter(|_| names_a_folder || is_another_folder) {
            Some(name) => (from.clone(), destination.join(name)),
            None => (from, destination.clone()),
        }
    };
    let mended = move_files(&Move::from_iter(sources.iter().map(step)))?;
    warn(&mended.warnings);
    for file in &mended.value {
        print_found(file)?;
    }
    Ok(ExitCode::SUCCESS)
}
