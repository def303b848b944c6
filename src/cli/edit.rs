//! `backlot` with no command: the editor's window.

use std::process::ExitCode;

use super::output::Outcome;
use super::values::RendererOption;
use crate::app::{App, Folders};
use crate::platform;
use crate::text::Fonts;

/// Opens the editor's window. `start` gives it its first document.
pub fn edit(renderer: &RendererOption, start: impl FnOnce(&mut App)) -> Outcome {
    platform::run(renderer.choice, |jobs| {
        let mut app = App::new(Folders::of_user(), Fonts::with_system(), jobs);
        start(&mut app);
        app
    })?;
    Ok(ExitCode::SUCCESS)
}
