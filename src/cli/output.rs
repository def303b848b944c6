//! What a command prints, and how it ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::file::Warning;

/// An error ends the program with its message and exit code 1.
pub type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

/// Prints a result. A reader that has seen enough, such as `head`, is no error.
pub fn print(result: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", escaped(&result.to_string(), &['\n', '\t'])) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn print_path(path: &Path) -> io::Result<()> {
    print(one_line(path.display()))
}

/// Prints a file that a command came upon, and was not given.
pub fn print_found(file: &Path) -> io::Result<()> {
    print_path(from_here(file))
}

/// An absolute path, from the current folder if it lies below that.
pub fn from_here(path: &Path) -> &Path {
    let below = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    below.unwrap_or(path)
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
    writeln!(io::stderr(), "{severity}: {}", one_line(message)).ok();
}

/// Text from a file or its name, which can neither steer a terminal nor pose as another line.
pub fn one_line(text: impl Display) -> String {
    escaped(&text.to_string(), &[])
}

/// Spells out control characters, other than those `kept`, as JSON does. So JSON keeps its values.
fn escaped(text: &str, kept: &[char]) -> String {
    let mut safe = String::with_capacity(text.len());
    for sign in text.chars() {
        let breaks_or_reorders = matches!(sign, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if (sign.is_control() || breaks_or_reorders) && !kept.contains(&sign) {
            safe += &format!("\\u{:04x}", u32::from(sign));
        } else {
            safe.push(sign);
        }
    }
    safe
}
