//! Opening the first document of a run.

use std::path::PathBuf;

use super::opening::{add_opened, enter_if_project, read_document, report_not_opened};
use super::recovering::offer_recovery;
use super::source::Source;
use crate::app::files::file_name;
use crate::app::state::Shell;
use crate::app::{Effect, dispatch};
use crate::editor::Action;
use crate::workspaces::thumbnails;

/// Opens `path`, or else the default project, and then runs `action`.
pub fn start(shell: &mut Shell, path: Option<PathBuf>, action: Option<Action>) {
    let default_project = shell.folders.default_project();
    let name = path.as_deref().map_or("the default project".to_owned(), file_name);
    let asked_for = path.clone();
    let find = move || match path {
        Some(path) => Source::at(&path),
        None => Source::in_default_project(&default_project),
    };
    read_document(shell, &name, find, move |shell, result| {
        match (result, asked_for) {
            (Ok(opened), Some(path)) => {
                enter_if_project(shell, &path);
                add_opened(shell, opened);
            }
            (Ok(opened), None) => add_opened(shell, opened),
            (Err(cause), Some(_)) => return shell.outbox.send(Effect::Quit(Some(cause))),
            (Err(cause), None) => report_not_opened(shell, "The default project", cause),
        }
        if let Some(action) = action {
            dispatch::run_action(shell, action);
        }
        offer_recovery(shell);
        let cache = shell.services.cache_folder.clone();
        shell.services.jobs.spawn(move |_| thumbnails::sweep(&cache));
    });
}
