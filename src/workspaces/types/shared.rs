//! The project's types as one tab has them. Each change is saved at once, and can be undone.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::{RELOAD, Request};
use crate::file::Error;
use crate::project::Move;
use crate::types::Types;
use crate::ui::Tone;

const MOST_STEPS: usize = 200;

struct Step {
    /// The name of the change that led to `types`.
    label: String,
    types: Arc<Types>,
}

pub struct SharedTypes {
    folder: PathBuf,
    /// Oldest first, and never empty. The file holds those at `current`.
    steps: Vec<Step>,
    current: usize,
    /// Why the file cannot be read. The types from before then stay, and cannot be changed.
    damage: Option<Error>,
    requests: Vec<Request>,
}

impl SharedTypes {
    pub fn new(folder: &Path) -> Self {
        let steps = vec![Step { label: String::new(), types: Arc::default() }];
        let (folder, requests) = (folder.to_owned(), Vec::new());
        let mut shared = Self { folder, steps, current: 0, damage: None, requests };
        shared.read();
        // To undo the first reading would empty the file.
        shared.steps.drain(..std::mem::take(&mut shared.current));
        shared
    }

    pub fn get(&self) -> &Arc<Types> {
        &self.steps[self.current].types
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(Types::FILE_NAME)
    }

    pub fn damage(&self) -> Option<&Error> {
        self.damage.as_ref()
    }

    /// What the app must hear of: messages, and that the file was written.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Takes in what another tab or program has written, as one more step. Returns whether the file
    /// still holds the types that this had.
    pub fn read(&mut self) -> bool {
        match Types::of_project(&self.folder) {
            Ok(types) => {
                self.damage = None;
                let is_same = types == **self.get();
                if !is_same {
                    self.push(RELOAD, types);
                }
                is_same
            }
            Err(error) => {
                if self.damage.as_ref() != Some(&error) {
                    self.requests.push(Request::Tell(Tone::Warning, error.to_string()));
                }
                self.damage = Some(error);
                false
            }
        }
    }

    /// Mends the references of every step, as the move has mended those in the file.
    pub fn follow_move(&mut self, moved: &Move) {
        let mut mender = moved.mender(&self.file());
        for Step { types, .. } in &mut self.steps {
            if types.files().any(|reference| mender(reference).is_some()) {
                *types = Arc::new(types.relinked(&mut mender));
            }
        }
    }

    /// Makes `types` one undo step. False if they could not be saved.
    pub fn change(&mut self, label: &str, types: Types) -> bool {
        let is_saved = types != **self.get() && self.write(&types);
        if is_saved {
            self.push(label, types);
        }
        is_saved
    }

    /// The label of the step that [`Self::undo`] would take back.
    pub fn undo_label(&self) -> Option<&str> {
        (self.current > 0).then(|| self.steps[self.current].label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.steps.get(self.current + 1).map(|step| step.label.as_str())
    }

    pub fn undo(&mut self) {
        self.go_to(self.current.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.current + 1);
    }

    fn go_to(&mut self, place: usize) {
        let types = self.steps.get(place).map(|step| step.types.clone());
        if place != self.current && types.is_some_and(|types| self.write(&types)) {
            self.current = place;
        }
    }

    fn push(&mut self, label: &str, types: Types) {
        self.steps.truncate(self.current + 1);
        self.steps.push(Step { label: label.to_owned(), types: Arc::new(types) });
        self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS));
        self.current = self.steps.len() - 1;
    }

    /// Never writes over what this has not seen.
    fn write(&mut self, types: &Types) -> bool {
        let saved = if self.read() {
            types.save(&self.folder).map_err(|error| error.to_string())
        } else {
            Err(format!("{} was changed elsewhere, so this change was not made.", Types::FILE_NAME))
        };
        self.requests.push(match &saved {
            Ok(_) => Request::Wrote(self.file()),
            Err(cause) => Request::Tell(Tone::Error, cause.clone()),
        });
        saved.is_ok()
    }
}
