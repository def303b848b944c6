//! `backlot merge`, which serves git as a merge driver.

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::{Outcome, tell};
use crate::stage::merge_stage_files;

const SETUP: &str = "\
To have git use it, run this once in each clone:
  git config merge.backlot.driver \"backlot merge %O %A %B\"
and keep the line \"*.scene merge=backlot\" in .gitattributes, as new projects have it.";

#[derive(clap::Args)]
#[command(after_help = SETUP)]
pub(super) struct Arguments {
    /// The stage that both sides started from
    base: PathBuf,
    /// One side, which the result replaces
    ours: PathBuf,
    /// The other side
    theirs: PathBuf,
}

pub(super) fn run(Arguments { base, ours, theirs }: &Arguments) -> Outcome {
    let conflicts = merge_stage_files([base, ours, theirs])?;
    // The names that git gives the three files would mean nothing to the user.
    for conflict in &conflicts {
        tell("conflict", &conflict.cause);
    }
    Ok(if conflicts.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
