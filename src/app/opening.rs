//! Opening files and projects, and starting new documents.

use std::fs;
use std::path::{Path, PathBuf};

use super::shell::Shell;
use super::tab::{DiskStamp, Tab, file_name};
use super::tasks::Shown;
use super::{Effect, project};
use crate::editor::{Action, FileQuestion, Host, Pane, Progress, Services, Wanted, Workspace};
use crate::file::{Error, Format, Loaded};
use crate::import;
use crate::project::normalize;
use crate::ui::Tone;
use crate::workspaces::{self, stage::StageWorkspace};

/// A document to read.
#[derive(Clone)]
pub(super) struct Source {
    pub file: PathBuf,
    /// Where it will live. If that is not `file`, it opens as a copy without a file of its own.
    pub home: PathBuf,
}

impl Source {
    pub fn of(file: &Path) -> Self {
        Self { file: normalize(file), home: normalize(file) }
    }

    /// A project opens on the stage that was saved last, or else on a copy of Town Street.
    fn in_project(folder: &Path) -> Result<Self, Error> {
        let stages = normalize(folder).join("content/stages");
        let files = fs::read_dir(&stages).into_iter().flatten().flatten().map(|entry| entry.path());
        let scenes =
            files.filter(|file| Format::of(file).is_ok_and(|format| format == Format::Scene));
        match scenes
            .max_by_key(|file| file.metadata().and_then(|metadata| metadata.modified()).ok())
        {
            Some(file) => Ok(Self::of(&file)),
            None => Self::town_street(folder).ok_or_else(|| {
                Error::new(folder, "no stage was found in its content/stages folder")
            }),
        }
    }

    fn town_street(project: &Path) -> Option<Self> {
        const NAME: &str = "town_street.scene";
        let project = normalize(project);
        let file = project.join(project::STARTERS).join(NAME);
        file.is_file()
            .then(|| Self { file, home: unused_name(&project.join("content/stages").join(NAME)) })
    }

    fn read(self, services: &Services, progress: &Progress) -> Result<Read, Error> {
        // Taken first, so that a write during the reading is noticed afterwards.
        let disk = DiskStamp::of(&self.file);
        let loaded = workspaces::open(&self.file, &self.home, services, progress)?;
        Ok(Read { loaded, disk, source: self })
    }
}

pub(super) struct Read {
    pub source: Source,
    pub loaded: Loaded<Box<dyn Pane>>,
    pub disk: Option<DiskStamp>,
}

pub(super) fn unused_name(file: &Path) -> PathBuf {
    first_free_name(file, Path::exists)
}

/// `file`, or else the first of `name_2`, `name_3` and so on that is not taken.
pub(super) fn first_free_name(file: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let (stem, extension) = (
        file.file_stem().unwrap_or_default().to_string_lossy(),
        file.extension().unwrap_or_default().to_string_lossy(),
    );
    let numbered =
        (2_u32..).map(|number| file.with_file_name(format!("{stem}_{number}.{extension}")));
    std::iter::once(file.to_owned())
        .chain(numbered)
        .find(|file| !is_taken(file))
        .unwrap_or_default()
}

impl Shell {
    /// `command` is run once the document is open.
    pub fn start(&mut self, path: Option<PathBuf>, command: Option<Action>) {
        let default_project = self.folders.default_project();
        let title = path.as_deref().map_or("the default project".to_owned(), file_name);
        let asked_for = path.clone();
        let find = move || match path {
            Some(path) => source_at(&path),
            None => {
                if !default_project.join("content").exists() {
                    project::create(&default_project)?;
                }
                Source::town_street(&default_project)
                    .map_or_else(|| Source::in_project(&default_project), Ok)
            }
        };
        self.read_document(&title, find, move |shell, read| {
            match (read, asked_for) {
                (Ok(read), Some(path)) => shell.add_opened(&path, read),
                (Ok(read), None) => shell.add_read(read),
                (Err(cause), Some(_)) => return shell.effects.push(Effect::Quit(Some(cause))),
                (Err(cause), None) => {
                    shell.report("The default project could not be opened", vec![cause])
                }
            }
            command.into_iter().for_each(|action| shell.run_named(action));
            shell.offer_recovery();
            let cache = shell.services.cache_folder.clone();
            shell.services.jobs.spawn(move |_| workspaces::thumbnails::sweep(&cache));
        });
    }

    /// A file or a project's folder. A failure leaves every tab as it was.
    pub fn open(&mut self, path: &Path) {
        if self.show_file(&normalize(path)) {
            return;
        }
        let (name, asked_for, path) = (file_name(path), path.to_owned(), path.to_owned());
        self.read_document(
            &name.clone(),
            move || source_at(&path),
            move |shell, read| match read {
                Ok(read) => shell.add_opened(&asked_for, read),
                Err(cause) => shell.report(format!("{name} could not be opened"), vec![cause]),
            },
        );
    }

    /// `path` is the file or the project's folder that was asked for.
    fn add_opened(&mut self, path: &Path, read: Read) {
        if path.is_dir() {
            self.enter_project(&normalize(path));
        }
        self.add_read(read);
    }

    /// A copy of a starter that nobody touched would only lead new work into its own project.
    fn enter_project(&mut self, folder: &Path) {
        let is_untouched = |tab: &&Tab| {
            tab.pane.workspace().is::<StageWorkspace>()
                && !tab.has_file
                && !tab.is_unsaved()
                && tab.pane.steps().0.is_empty()
        };
        let untouched: Vec<_> = self.tabs.iter().filter(is_untouched).map(|tab| tab.id).collect();
        untouched.into_iter().for_each(|id| self.remove_tab(id));
        self.remember_recent(folder);
    }

    pub fn read_document(
        &mut self,
        name: &str,
        find: impl FnOnce() -> Result<Source, Error> + Send + 'static,
        then: impl FnOnce(&mut Shell, Result<Read, String>) + 'static,
    ) {
        let services = self.services.clone();
        self.spawn(
            Shown::Cancellable(format!("Opening {name}")),
            move |progress| find()?.read(&services, progress),
            then,
        );
    }

    /// Brings the tab of `file` to the front, if there is one.
    pub fn show_file(&mut self, file: &Path) -> bool {
        let open = self.tabs.iter().find(|tab| tab.file() == Some(file)).map(|tab| tab.id);
        open.inspect(|id| self.show_tab(*id)).is_some()
    }

    pub fn add_read(&mut self, Read { source, loaded, disk }: Read) {
        let has_file = source.file == source.home;
        if has_file && self.show_file(&source.file) {
            return;
        }
        if has_file {
            self.remember_recent(&source.file);
        }
        self.warn(&format!("About {}", file_name(&source.file)), &loaded.warnings);
        self.add_tab(Tab { has_file, disk, ..Tab::new(loaded.value, source.home) });
    }

    /// The project of the tab in front.
    pub fn project_folder(&self) -> PathBuf {
        self.active_tab().map_or(&self.project, |tab| &tab.project).clone()
    }

    /// Opens an empty document that belongs at `name` within the project.
    pub fn start_document<W: Workspace>(
        &mut self,
        name: &str,
        workspace: impl FnOnce(&Path, &Services) -> W,
    ) {
        let home = unused_name(&self.project_folder().join(name));
        let pane = Box::new(Host::new(workspace(&home, &self.services)));
        self.add_tab(Tab::new(pane, home));
    }

    pub fn ask_to_open(&mut self) {
        let folder = self
            .active_tab()
            .and_then(|tab| tab.home.parent())
            .map_or_else(|| self.project.join("content"), Path::to_owned);
        let extensions = Format::ALL.map(Format::extension).into_iter().chain(["svg"]).collect();
        self.ask_file(
            FileQuestion { title: "Open", wanted: Wanted::ExistingFile, folder, extensions },
            |shell, file| shell.open(&file),
        );
    }

    pub fn ask_to_open_project(&mut self) {
        self.ask_folder("Open Project", |shell, folder| shell.open(&folder));
    }

    pub fn ask_to_make_project(&mut self) {
        self.ask_folder("Folder for the New Project", |shell, folder| {
            match project::create(&folder) {
                Ok(()) => {
                    shell.tell(Tone::Success, format!("Made a project in {}", folder.display()));
                    shell.open(&folder);
                }
                Err(error) => {
                    shell.report("The project could not be made", vec![error.to_string()])
                }
            }
        });
    }

    pub fn ask_folder(
        &mut self,
        title: &'static str,
        then: impl FnOnce(&mut Shell, PathBuf) + 'static,
    ) {
        let project = self.project_folder();
        // The default project lies in a hidden folder, which is no place for another.
        let home = std::env::home_dir().filter(|_| project == self.folders.default_project());
        let folder = home.unwrap_or_else(|| project.parent().unwrap_or(&project).to_owned());
        self.ask_file(
            FileQuestion { title, wanted: Wanted::Folder, folder, extensions: Vec::new() },
            then,
        );
    }
}

fn source_at(path: &Path) -> Result<Source, Error> {
    if path.is_dir() {
        return Source::in_project(path);
    }
    let source = Source::of(path);
    // An SVG holds more than a prop can, so it is never saved over.
    Ok(if import::is_svg(path) {
        Source { home: unused_name(&source.file.with_extension("prop")), ..source }
    } else {
        source
    })
}
