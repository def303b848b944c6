//! Publishing the Journey graph, and whether the world has changed since.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::canvas::WorldCanvas;
use super::view::go_to_problem;
use crate::editor::{Editing, FileQuestion, Job, Jobs, Request, Revision, Wanted};
use crate::file::{Error, Loaded};
use crate::types::Types;
use crate::ui::Tone;
use crate::workspaces::words::counted;
use crate::world::{WorldIndex, rebase_scenes};

/// The content hash of the world that was published.
type Published = Result<Loaded<String>, Error>;

#[derive(Clone, Copy, PartialEq)]
pub enum PublishStatus {
    Running,
    Never,
    /// The world was published, and its present hash is not known yet.
    Comparing,
    UpToDate,
    Outdated,
}

pub struct Publisher {
    hash: Option<String>,
    /// Where the graph went, once the user has chosen.
    output: Option<PathBuf>,
    running: Option<(PathBuf, Job<Published>)>,
    /// The world's own hash. It is worked out in the background, so it may lag an edit behind.
    current: Option<String>,
    hashing: Option<Job<String>>,
    /// The state, the home and the types of the world that was last given to `hashing`.
    hashed: Option<(Revision, PathBuf, Arc<Types>)>,
    jobs: Jobs,
}

impl Publisher {
    pub fn new(hash: Option<String>, jobs: Jobs) -> Self {
        Self { hash, output: None, running: None, current: None, hashing: None, hashed: None, jobs }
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

    pub fn status(&self) -> PublishStatus {
        match (&self.hash, &self.current) {
            _ if self.is_running() => PublishStatus::Running,
            (None, _) => PublishStatus::Never,
            (_, None) => PublishStatus::Comparing,
            (published, current) if published == current => PublishStatus::UpToDate,
            _ => PublishStatus::Outdated,
        }
    }

    /// Keeps the world's own hash up with its edits, if there is a published one to compare with.
    pub fn follow(&mut self, canvas: &WorldCanvas) {
        if let Some(result) = self.hashing.as_ref().and_then(Job::poll) {
            (self.current, self.hashing) = (result.ok(), None);
        }
        let types = canvas.type_state.types().clone();
        let now = Some((canvas.editor().revision(), canvas.home().to_owned(), types));
        if self.hash.is_some() && self.hashing.is_none() && self.hashed != now {
            let index = published_index(canvas);
            self.hashing = Some(self.jobs.spawn(move |_| index().content_hash()));
            self.hashed = now;
        }
    }

    /// Publishes to the same file as last time, or else asks where. If the world has errors, goes
    /// to the first of them instead.
    pub fn publish(&mut self, canvas: &mut WorldCanvas, ask_where: bool) {
        let errors = canvas.analysis().errors();
        if let Some(first) = canvas.analysis().problem(0).filter(|_| errors > 0) {
            let errors = counted(errors, "error");
            canvas.editor_mut().tell(Tone::Error, format!("Not published: fix {errors} first"));
            return go_to_problem(canvas, &first);
        }
        if let Some(damage) =
            canvas.type_state.damage().filter(|_| canvas.index().world().has_metadata())
        {
            let message = format!("Not published: {damage}");
            return canvas.editor_mut().tell(Tone::Error, message);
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
        let (index, file) = (published_index(canvas), output.to_owned());
        let job = self.jobs.spawn(move |_| crate::world::publish(&index(), &file));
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

/// Makes, on any thread, the index with references spelled as in the world's file.
fn published_index(canvas: &WorldCanvas) -> impl FnOnce() -> WorldIndex + use<> {
    let mut world = canvas.index().world().clone();
    let (origin, home) = (canvas.origin().to_owned(), canvas.home().to_owned());
    let types = canvas.type_state.types().clone();
    move || {
        if origin.parent() != home.parent() {
            rebase_scenes(&mut world, &origin, &home);
        }
        WorldIndex::new(&world).with_types(types)
    }
}
