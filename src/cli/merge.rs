//! `backlot merge`, which serves git as a merge driver.

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::{Outcome, tell};
use crate::stage::merge_stage_files;
use crate::types::Types;

const SETUP: &str = "\
To have git use it, run this once in each clone:
  git config merge.backlot.driver \"backlot merge %O %A %B %P\"
and keep the lines \"*.scene merge=backlot\" and \"/types.json merge=backlot\" in .gitattributes, as
new projects have them.";

#[derive(clap::Args)]
#[command(after_help = SETUP)]
pub(super) struct Arguments {
    /// The file that both sides started from
    base: PathBuf,
    /// One side, which the result replaces
    ours: PathBuf,
    /// The other side
    theirs: PathBuf,
    /// What the file is called in its project, if not OURS. All but types.json is read as a stage
    name: Option<PathBuf>,
}

pub(super) fn run(Arguments { base, ours, theirs, name }: &Arguments) -> Outcome {
    let conflicts = if name.as_ref().unwrap_or(ours).ends_with(Types::FILE_NAME) {
        Types::merge_files([base, ours, theirs])?
    } else {
        merge_stage_files([base, ours, theirs])?
    };
    // The names that git gives the three files would mean nothing to the user.
    for conflict in &conflicts {
        tell("conflict", &conflict.cause);
    }
    Ok(if conflicts.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
