//! What a command prints, and how it ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::file::Warning;

/// An error ends the program with its message and exit code 1.
pub type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

/// Prints a result. A reader that has seen enough, such as `head`, is no error.
pub fn print(result: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn warn(warnings: &[Warning]) {
    tell_each("warning", warnings);
}

pub fn tell_each(severity: &str, messages: &[impl Display]) {
    for message in messages {
        tell(severity, message);
    }
}

pub fn tell(severity: &str, message: impl Display) {
    // If stderr is gone, there is nobody left to tell.
    writeln!(io::stderr(), "{severity}: {message}").ok();
}
