//! `backlot trial`: times the renderers on a graphics adapter, for `auto` to go by.

use std::process::{self, ExitCode};
use std::thread;
use std::time::Duration;

use super::output::{Outcome, one_line, print, tell};
use crate::app::Folders;
use crate::document::Named;
use crate::render::run_trial;

/// A trial bounds its own rounds. This is for a driver that never answers.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The adapter, as this command prints it [default: the one that the editor takes]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    adapter: Option<String>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    thread::spawn(|| {
        thread::sleep(PATIENCE);
        tell("error", "the graphics driver does not answer");
        process::exit(1);
    });
    let verdict = run_trial(&Folders::of_user().cache, arguments.adapter.as_deref())?;
    print(one_line(&verdict.adapter))?;
    for (renderer, outcome) in &verdict.outcomes {
        match outcome {
            Ok(milliseconds) => print(format!("{}: {milliseconds:.1} ms", renderer.id()))?,
            Err(cause) => print(format!("{}: left out: {}", renderer.id(), one_line(cause)))?,
        }
    }
    print(format!("auto: {}", verdict.chosen.id()))?;
    Ok(ExitCode::SUCCESS)
}
