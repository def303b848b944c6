//! `backlot` with no command: the editor's window.

use std::process::ExitCode;

use super::output::Outcome;
use super::values::RendererOption;
use crate::app::App;
use crate::platform;

/// Opens the editor's window. `start` gives it its first document.
pub fn edit(renderer: &RendererOption, start: impl FnOnce(&mut App)) -> Outcome {
    platform::run(renderer.choice, start)?;
    Ok(ExitCode::SUCCESS)
}
