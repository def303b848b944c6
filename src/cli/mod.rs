//! The command line. Results go to stdout and messages to stderr; the exit code is 0 for
//! success, warnings or not, 1 for bad input and 2 for bad usage.

mod check;
mod convert;
mod info;
mod render;
mod values;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::formats::Warning;

const EXAMPLES: &str = "\
Examples:
  backlot check my-game                 Validate every file in a project
  backlot info crate.prop               Print a prop's bounds and collision shapes
  backlot convert ship.lfa ship.prop    Convert between formats";

/// A fast, exact vector editor for the props, stages and worlds of 2D games
#[derive(Parser)]
#[command(name = "backlot", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Validate files or whole projects
    Check(check::Arguments),
    /// Describe a prop or a stage, as JSON
    Info(info::Arguments),
    /// Draw a prop or a stage to a PNG file
    Render(render::Arguments),
    /// Convert a file to the format that the output's extension names
    Convert(convert::Arguments),
}

/// An error ends the program with its message and exit code 1.
type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Info(arguments) => info::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
    };
    outcome.unwrap_or_else(|error| {
        tell("error", error);
        ExitCode::FAILURE
    })
}

/// Prints a result. A reader that has seen enough, such as `head`, is no error.
fn print(result: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn warn(warnings: &[Warning]) {
    warnings.iter().for_each(|warning| tell("warning", warning));
}

fn tell(severity: &str, message: impl Display) {
    // If stderr is gone, there is nobody left to tell.
    writeln!(io::stderr(), "{severity}: {message}").ok();
}
