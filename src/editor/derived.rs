//! A value that is worked out in the background, again whenever what it comes from has changed.

use std::sync::Arc;

use super::{Job, Jobs, Progress};

/// The old value shows until the new one is there.
pub struct Derived<T> {
    value: Option<Arc<T>>,
    job: Option<Job<T>>,
    is_outdated: bool,
}

impl<T> Default for Derived<T> {
    fn default() -> Self {
        Self { value: None, job: None, is_outdated: true }
    }
}

impl<T: Send + 'static> Derived<T> {
    /// `None` until the first is done.
    pub fn get(&self) -> Option<&Arc<T>> {
        self.value.as_ref()
    }

    pub fn is_current(&self) -> bool {
        !self.is_outdated && self.job.is_none()
    }

    /// Work that is running may end first, so that a stream of changes still shows some results.
    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    /// Like [`Self::outdate`], but nobody wants the result of the work that is running.
    pub fn restart(&mut self) {
        (self.job, self.is_outdated) = (None, true);
    }

    /// Takes in a finished value, and starts on the next if that is due. `prepare` gets the last
    /// value, and returns the work.
    pub fn poll<W>(&mut self, jobs: &Jobs, prepare: impl FnOnce(Option<Arc<T>>) -> W)
    where
        W: FnOnce(&Progress) -> T + Send + 'static,
    {
        if let Some(result) = self.job.as_ref().and_then(Job::poll) {
            (self.value, self.job) = (result.ok().map(Arc::new).or(self.value.take()), None);
        }
        if self.job.is_none() && std::mem::take(&mut self.is_outdated) {
            self.job = Some(jobs.spawn(prepare(self.value.clone())));
        }
    }
}
