//! Opening files and projects, and starting new documents.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choosing::ask_for_file;
use super::source::{Opened, Source};
use super::warnings::warn;
use crate::app::files::{file_name, unused_name};
use crate::app::project;
use crate::app::state::{Shell, Status, Tab, Tabs};
use crate::editor::{FileQuestion, Host, Services, Wanted, Workspace};
use crate::file::{Error, Format};
use crate::import;
use crate::project::{CONTENT, identify};
use crate::ui::Tone;

/// Opens a file or a project's folder. A failure leaves every tab as it was.
pub fn open(shell: &mut Shell, path: &Path) {
    open_then(shell, path, |_| {});
}

/// Shows the document that lives at `home`, saved or not, and in it the record with the id `holder`.
pub fn open_at(shell: &mut Shell, home: &Path, holder: Option<Arc<str>>) {
    let go_to = move |shell: &mut Shell| {
        if let Some((pane, holder)) = shell.tabs.pane_mut().zip(holder) {
            pane.cancel_gesture();
            pane.files_mut().go_to(&holder);
        }
    };
    if let Some(id) = shell.tabs.at_home(home).map(Tab::id) {
        shell.tabs.show(id);
        go_to(shell);
    } else {
        open_then(shell, home, go_to);
    }
}

/// `then` runs once the document is in front.
pub(super) fn open_then(shell: &mut Shell, path: &Path, then: impl FnOnce(&mut Shell) + 'static) {
    if shell.tabs.show_file(&identify(path)) {
        return then(shell);
    }
    let (name, asked_for, path) = (file_name(path), path.to_owned(), path.to_owned());
    let find = move || Source::at(&path);
    read_document(shell, &name.clone(), find, move |shell, result| match result {
        Ok(opened) => {
            enter_if_project(shell, &asked_for);
            add_opened(shell, opened);
            then(shell);
        }
        Err(cause) => report_not_opened(shell, &name, cause),
    });
}

/// Finds and reads a document in the background. The status bar shows `name` meanwhile.
pub(super) fn read_document(
    shell: &mut Shell,
    name: &str,
    find: impl FnOnce() -> Result<Source, Error> + Send + 'static,
    then: impl FnOnce(&mut Shell, Result<Opened, String>) + 'static,
) {
    let (status, services) =
        (Status::Cancellable(format!("Opening {name}")), shell.services.clone());
    shell.tasks.spawn(status, move |progress| find()?.read(&services, progress), then);
}

pub(super) fn report_not_opened(shell: &mut Shell, name: &str, cause: String) {
    shell.dialogs.report(format!("{name} could not be opened"), vec![cause]);
}

/// Going to a project closes the copies of starters that nobody touched, which would only lead new
/// work into their own project.
pub(super) fn enter_if_project(shell: &mut Shell, path: &Path) {
    if !path.is_dir() {
        return;
    }
    for id in shell.tabs.ids() {
        if shell.tabs.get(id).is_some_and(Tab::is_untouched_starter) {
            shell.tabs.remove(id);
        }
    }
    shell.change_preferences(|all| all.add_recent(&identify(path)));
}

/// Gives the document a tab, unless its file got one while it was being read.
pub(super) fn add_opened(shell: &mut Shell, Opened { source, loaded, disk }: Opened) {
    let has_file = source.file == source.home;
    if has_file {
        if shell.tabs.show_file(&source.file) {
            return;
        }
        shell.change_preferences(|all| all.add_recent(&source.file));
    }
    warn(shell, &format!("About {}", file_name(&source.file)), &loaded.warnings);
    shell.tabs.add(Tab::read(loaded.value, source.home, has_file, disk));
}

/// Adds a tab for a document that has no file yet, and belongs at `name` within the project.
pub fn new_document<'a, W: Workspace>(
    tabs: &'a mut Tabs,
    services: &Services,
    name: impl AsRef<Path>,
    workspace: impl FnOnce(&Path, &Services) -> W,
) -> &'a mut Tab {
    let home = unused_name(&tabs.project().join(name));
    let pane = Box::new(Host::new(workspace(&home, services)));
    tabs.add(Tab::new(pane, home))
}

pub fn ask_to_open(shell: &mut Shell) {
    let folder = match shell.tabs.active().and_then(|tab| tab.home().parent()) {
        Some(folder) => folder.to_owned(),
        None => shell.tabs.project().join(CONTENT),
    };
    let extensions = import::extensions(&Format::ALL);
    let question = FileQuestion { title: "Open", wanted: Wanted::ExistingFile, folder, extensions };
    ask_for_file(shell, question, |shell, file| open(shell, &file));
}

pub fn ask_to_open_project(shell: &mut Shell) {
    ask_for_folder(shell, "Open Project", |shell, folder| open(shell, &folder));
}

pub fn ask_to_make_project(shell: &mut Shell) {
    ask_for_folder(shell, "Folder for the New Project", |shell, folder| {
        if let Err(error) = project::create(&folder) {
            return shell.dialogs.report("The project could not be made", vec![error.to_string()]);
        }
        shell.outbox.toast(Tone::Success, format!("Made a project in {}", folder.display()));
        open(shell, &folder);
    });
}

fn ask_for_folder(shell: &mut Shell, title: &'static str, then: fn(&mut Shell, PathBuf)) {
    let project = shell.tabs.project();
    // The default project lies in a hidden folder, which is no place for another.
    let home = std::env::home_dir().filter(|_| project == shell.folders.default_project());
    let folder = home.unwrap_or_else(|| project.parent().unwrap_or(project).to_owned());
    let question = FileQuestion { title, wanted: Wanted::Folder, folder, extensions: Vec::new() };
    ask_for_file(shell, question, then);
}
