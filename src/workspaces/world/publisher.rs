//! Publishing the Journey graph, and whether the world has changed since.

use std::path::{Path, PathBuf};

use super::canvas::WorldCanvas;
use super::view::go_to_problem;
use crate::editor::{Editing, FileQuestion, Job, Jobs, Request, Wanted};
use crate::file::{Error, Loaded};
use crate::ui::Tone;
use crate::workspaces::words::counted;

/// The content hash of the world that was published.
type Published = Result<Loaded<String>, Error>;

#[derive(Clone, Copy, PartialEq)]
pub enum PublishStatus {
    Running,
    Never,
    UpToDate,
    Outdated,
}

pub struct Publisher {
    hash: Option<String>,
    /// Where the graph went, once the user has chosen.
    output: Option<PathBuf>,
    running: Option<(PathBuf, Job<Published>)>,
    jobs: Jobs,
}

impl Publisher {
    pub fn new(hash: Option<String>, jobs: Jobs) -> Self {
        Self { hash, output: None, running: None, jobs }
    }

    /// The world's content hash when it was last published. Undo does not take it back.
    pub fn hash(&self) -> Option<&str> {
        self.hash.as_deref()
    }

    pub fn set_hash(&mut self, hash: Option<String>) {
        self.hash = hash;
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn status(&self, canvas: &WorldCanvas) -> PublishStatus {
        match &self.hash {
            _ if self.is_running() => PublishStatus::Running,
            None => PublishStatus::Never,
            Some(hash) if *hash == canvas.analysis().hash => PublishStatus::UpToDate,
            Some(_) => PublishStatus::Outdated,
        }
    }

    /// Publishes to the same file as last time, or else asks where. If the world has errors, goes
    /// to the first of them instead.
    pub fn publish(&mut self, canvas: &mut WorldCanvas, ask_where: bool) {
        let errors = canvas.analysis().errors();
        if errors > 0 {
            let first = canvas.analysis().problems[0].clone();
            let errors = counted(errors, "error");
            canvas.editor_mut().tell(Tone::Error, format!("Not published: fix {errors} first"));
            return go_to_problem(canvas, &first);
        }
        if let Some(output) = self.output.clone().filter(|_| !ask_where) {
            return self.publish_to(canvas, &output);
        }
        let suggested = canvas.home().with_extension("journey.json");
        let output = self.output.as_ref().unwrap_or(&suggested);
        let name = output.file_name().unwrap_or_default().to_string_lossy();
        canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
            title: "Publish",
            wanted: Wanted::NewFile(name.into()),
            folder: output.parent().unwrap_or(output).to_owned(),
            extensions: vec!["json"],
        }));
    }

    pub fn publish_to(&mut self, canvas: &WorldCanvas, output: &Path) {
        let (index, file) = (canvas.analysis().published_index.clone(), output.to_owned());
        let job = self.jobs.spawn(move |_| crate::world::publish(&index, &file));
        self.running = Some((output.to_owned(), job));
    }

    /// Reports the outcome of publishing, once it has finished.
    pub fn poll(&mut self, canvas: &mut WorldCanvas) {
        let Some(result) = self.running.as_ref().and_then(|(_, job)| job.poll()) else { return };
        self.output = self.running.take().map(|(output, _)| output);
        let editor = canvas.editor_mut();
        match result.and_then(|result| result.map_err(|error| error.to_string())) {
            Ok(Loaded { value: hash, warnings }) => {
                let name = self.output.as_deref().and_then(Path::file_name).unwrap_or_default();
                editor.tell(Tone::Success, format!("Published {}", name.display()));
                for warning in warnings {
                    editor.tell(Tone::Warning, warning.to_string());
                }
                if self.hash.replace(hash) != self.hash {
                    editor.requests.push(Request::Resave);
                }
            }
            Err(cause) => {
                self.output = None;
                editor.tell(Tone::Error, cause);
            }
        }
    }
}
