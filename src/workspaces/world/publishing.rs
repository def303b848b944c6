//! Publishing the Journey graph, and whether the world has changed since.

use std::path::{Path, PathBuf};

use super::{WorldWorkspace, counted};
use crate::editor::{Action, FileQuestion, Job, Request, Wanted};
use crate::file::{Error, Loaded};
use crate::ui::{Align, Icon, Layout, Tone, Ui};

type Published = Result<Loaded<String>, Error>;

pub struct Publishing {
    /// The content hash when last published. Undo does not take it back.
    pub hash: Option<String>,
    /// Where the graph went, once the user has chosen.
    output: Option<PathBuf>,
    running: Option<(PathBuf, Job<Published>)>,
}

impl Publishing {
    pub fn new(hash: Option<String>) -> Self {
        Self { hash, output: None, running: None }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }
}

impl WorldWorkspace {
    /// With errors, it goes to the first of them instead.
    pub(super) fn publish(&mut self, ask_where: bool) {
        if let Some(first) = self.problems().first().filter(|_| self.survey.errors() > 0).cloned() {
            let errors = counted(self.survey.errors(), "error");
            self.editor.tell(Tone::Error, format!("Not published: fix {errors} first"));
            return self.go_to_problem(&first);
        }
        if let Some(output) = self.publishing.output.clone().filter(|_| !ask_where) {
            return self.publish_to(&output);
        }
        let suggested = self.home.with_extension("journey.json");
        let output = self.publishing.output.as_ref().unwrap_or(&suggested);
        self.editor.requests.push(Request::ChooseFile(FileQuestion {
            title: "Publish",
            wanted: Wanted::NewFile(
                output.file_name().unwrap_or_default().to_string_lossy().into(),
            ),
            folder: output.parent().unwrap_or(output).to_owned(),
            extensions: vec!["json"],
        }));
    }

    pub(super) fn publish_to(&mut self, output: &Path) {
        let (index, file) = (self.survey.outgoing.clone(), output.to_owned());
        let job = self.jobs.spawn(move |_| crate::world::publish(&index, &file));
        self.publishing.running = Some((output.to_owned(), job));
    }

    pub(super) fn follow_publishing(&mut self) {
        let Some(result) = self.publishing.running.as_ref().and_then(|(_, job)| job.poll()) else {
            return;
        };
        self.publishing.output = self.publishing.running.take().map(|(output, _)| output);
        match result.and_then(|result| result.map_err(|error| error.to_string())) {
            Ok(Loaded { value: hash, warnings }) => {
                let name = self.publishing.output.as_deref().and_then(Path::file_name);
                self.editor.tell(
                    Tone::Success,
                    format!("Published {}", name.unwrap_or_default().display()),
                );
                warnings.iter().for_each(|it| self.editor.tell(Tone::Warning, it.to_string()));
                if self.publishing.hash.replace(hash) != self.publishing.hash {
                    self.editor.requests.push(Request::Resave);
                }
            }
            Err(cause) => {
                self.publishing.output = None;
                self.editor.tell(Tone::Error, cause);
            }
        }
    }

    pub(super) fn publish_bar(&mut self, ui: &mut Ui) {
        let (icon, tone, state) = match &self.publishing.hash {
            _ if self.publishing.is_running() => {
                (Icon::CircleDashed, Tone::Secondary, "Publishing…")
            }
            None => (Icon::CircleDashed, Tone::Secondary, "Not published yet"),
            Some(hash) if *hash == self.survey.hash => {
                (Icon::CircleCheck, Tone::Success, "Published")
            }
            Some(_) => (Icon::CircleAlert, Tone::Warning, "Changed since published"),
        };
        ui.overlay("Publishing", Align::End, Align::Start, |ui| {
            ui.group(Layout::row().pad((6.0, 4.0)), |ui| {
                ui.icon(icon, tone);
                ui.label(state);
            });
            let button = ui.button(Action::Publish.label()).icon(Icon::Upload);
            let is_due = self.survey.errors() == 0 && tone != Tone::Success;
            if if is_due { button.primary() } else { button }.clicked() {
                self.editor.requests.push(Request::Run(Action::Publish));
            }
        });
    }
}
