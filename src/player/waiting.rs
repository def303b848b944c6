//! The stages that the player is not in: those that were left, and those being loaded.

use std::collections::HashMap;
use std::sync::Arc;

use super::loading::{GameFiles, Guest, IsWanted, Venue};
use crate::document::Id;
use crate::jobs::{Job, Jobs};

/// A stage, or why it cannot be entered.
type Outcome = Result<Box<Venue>, String>;

pub(super) struct WaitingStages {
    files: Arc<GameFiles>,
    guest: Arc<Guest>,
    /// Without them, a stage is loaded on the spot when it is asked for.
    jobs: Option<Jobs>,
    ready: HashMap<Id, Outcome>,
    loading: Option<(Id, Job<Outcome>)>,
}

impl WaitingStages {
    pub fn new(files: Arc<GameFiles>, guest: Guest, jobs: Option<Jobs>) -> Self {
        Self { files, guest: Arc::new(guest), jobs, ready: HashMap::new(), loading: None }
    }

    pub fn keep(&mut self, stage: Id, venue: Box<Venue>) {
        self.ready.insert(stage, Ok(venue));
    }

    /// Begins to load a stage that may be wanted soon, unless another is being loaded.
    pub fn expect(&mut self, stage: Id) {
        self.take_in();
        if self.loading.is_none() && !self.ready.contains_key(&stage) {
            self.start_loading(stage);
        }
    }

    /// `None` while it is being loaded. One that has failed fails again, whatever becomes of its file.
    pub fn take(&mut self, stage: Id) -> Option<Outcome> {
        self.take_in();
        let is_loading = self.loading.as_ref().is_some_and(|(loading, _)| *loading == stage);
        if !is_loading && !self.ready.contains_key(&stage) && !self.start_loading(stage) {
            self.ready.insert(stage, load(&self.files, stage, &self.guest, &|| true));
        }
        match self.ready.get(&stage)? {
            Err(cause) => Some(Err(cause.clone())),
            Ok(_) => self.ready.remove(&stage),
        }
    }

    /// Drops whatever else is being loaded. False if there are no jobs.
    fn start_loading(&mut self, stage: Id) -> bool {
        let Some(jobs) = &self.jobs else { return false };
        let (files, guest) = (self.files.clone(), self.guest.clone());
        let job =
            jobs.spawn(move |progress| load(&files, stage, &guest, &|| !progress.is_cancelled()));
        self.loading = Some((stage, job));
        true
    }

    fn take_in(&mut self) {
        if let Some((stage, job)) = &self.loading
            && let Some(outcome) = job.poll()
        {
            self.ready.insert(*stage, outcome.flatten());
            self.loading = None;
        }
    }
}

fn load(files: &GameFiles, stage: Id, guest: &Guest, is_wanted: IsWanted) -> Outcome {
    Ok(Box::new(files.prepare(stage, files.read(stage, is_wanted)?, guest)))
}
