//! Opening the first documents of a run.

use std::path::PathBuf;
use std::vec;

use super::opening::{add_opened, enter_if_project, read_document, report_not_opened};
use super::recovering::offer_recovery;
use super::source::Source;
use crate::app::files::file_name;
use crate::app::state::{OpenTab, OpenTabs, Shell};
use crate::app::{Effect, dispatch};
use crate::editor::Action;
use crate::ui::Tone;
use crate::workspaces::thumbnails;

/// Opens `path` and then runs `action`. Without a path, it returns to where the last run ended.
pub fn start(shell: &mut Shell, path: Option<PathBuf>, action: Option<Action>) {
    let Some(path) = path else { return resume(shell) };
    let (name, asked_for) = (file_name(&path), path.clone());
    let find = move || Source::at(&path);
    read_document(shell, &name, find, move |shell, result| {
        let opened = match result {
            Ok(opened) => opened,
            Err(cause) => return shell.outbox.send(Effect::Quit(Some(cause))),
        };
        enter_if_project(shell, &asked_for);
        add_opened(shell, opened);
        if let Some(action) = action {
            dispatch::run_action(shell, action);
        }
        finish(shell);
    });
}

fn resume(shell: &mut Shell) {
    let OpenTabs { project, tabs } = shell.last_run.open_tabs().clone();
    let (tabs, gone): (Vec<_>, Vec<_>) = tabs.into_iter().partition(|tab| tab.file.exists());
    if !gone.is_empty() {
        let names = Vec::from_iter(gone.iter().map(|tab| file_name(&tab.file))).join(", ");
        shell.outbox.toast(Tone::Plain, format!("Moved or deleted since last time: {names}"));
    }
    let front = tabs.iter().find(|tab| tab.is_in_front).map(|tab| tab.file.clone());
    reopen(shell, tabs.into_iter(), move |shell| {
        if front.is_some_and(|file| shell.tabs.show_file(&file)) {
            finish(shell);
        } else {
            return_to_project(shell, project);
        }
    });
}

/// Opens the tabs one after another, so that they keep their order.
fn reopen(
    shell: &mut Shell,
    mut tabs: vec::IntoIter<OpenTab>,
    then: impl FnOnce(&mut Shell) + 'static,
) {
    let Some(tab) = tabs.next() else { return then(shell) };
    let (name, source) = (file_name(&tab.file), Source::of(&tab.file));
    let find = || Ok(source);
    read_document(shell, &name.clone(), find, move |shell, result| {
        match result {
            Ok(mut opened) => {
                opened.loaded.value.camera_mut().set_framing(tab.framing());
                add_opened(shell, opened);
            }
            Err(cause) => report_not_opened(shell, &name, cause),
        }
        reopen(shell, tabs, then);
    });
}

/// Shows a tab of `project`, which is opened if it has none.
fn return_to_project(shell: &mut Shell, project: Option<PathBuf>) {
    let Some(project) = project.filter(|folder| folder.is_dir()) else {
        return open_default_project(shell);
    };
    let tab = shell.tabs.iter().filter(|tab| tab.project() == project).last();
    if let Some(id) = tab.map(|tab| tab.id()) {
        shell.tabs.show(id);
        return finish(shell);
    }
    let name = file_name(&project);
    let find = move || Source::at(&project);
    read_document(shell, &name, find, |shell, result| {
        // The folder of a loose file counts as a project, but has no stage to open.
        if let Ok(opened) = result {
            add_opened(shell, opened);
        }
        open_default_project(shell);
    });
}

/// Opens the default project, unless something else is open.
fn open_default_project(shell: &mut Shell) {
    if !shell.tabs.is_empty() {
        return finish(shell);
    }
    let folder = shell.folders.default_project();
    shell.offers_sample_game = !folder.exists();
    let find = move || Source::in_default_project(&folder);
    read_document(shell, "the default project", find, |shell, result| {
        match result {
            Ok(opened) => add_opened(shell, opened),
            Err(cause) => report_not_opened(shell, "The default project", cause),
        }
        finish(shell);
    });
}

fn finish(shell: &mut Shell) {
    offer_recovery(shell);
    let cache = shell.services.cache_folder.clone();
    shell.services.jobs.spawn(move |_| thumbnails::sweep(&cache));
}
