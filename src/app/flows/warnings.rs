//! Showing the warnings that came of reading or writing a file.

use crate::app::state::Shell;
use crate::file::Warning;
use crate::ui::Tone;

const MOST_LISTED: usize = 30;

/// One warning passes by itself; several wait to be read.
pub fn warn(shell: &mut Shell, title: &str, warnings: &[Warning]) {
    match warnings {
        [] => {}
        [only] => shell.outbox.toast(Tone::Warning, format!("{title}: {}", describe(only))),
        _ => {
            let mut lines = Vec::from_iter(warnings.iter().take(MOST_LISTED).map(describe));
            if warnings.len() > MOST_LISTED {
                lines.push(format!("And {} more.", warnings.len() - MOST_LISTED));
            }
            shell.dialogs.report(title, lines);
        }
    }
}

/// A warning without its file, which the title names.
fn describe(warning: &Warning) -> String {
    let line = warning.position.map(|(line, _)| format!("line {line}: ")).unwrap_or_default();
    let place =
        if warning.place.is_empty() { String::new() } else { format!("{}: ", warning.place) };
    format!("{line}{place}{}", warning.cause)
}
