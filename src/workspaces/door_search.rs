//! Looking up, in the background, what other documents say of a stage's or a world's doors.

use std::sync::{Arc, Mutex, PoisonError};

use crate::editor::{Derived, Jobs, Progress};
use crate::inventory::{LinkedFiles, OpenDocument};

pub struct DoorSearch<T> {
    jobs: Jobs,
    /// Only jobs lock the linked files, one after another.
    linked: Arc<Mutex<LinkedFiles>>,
    open: Arc<[OpenDocument]>,
    have_files_changed: bool,
    found: Derived<T>,
}

impl<T: Send + 'static> DoorSearch<T> {
    pub fn new(jobs: &Jobs) -> Self {
        let (linked, open, found) = Default::default();
        Self { jobs: jobs.clone(), linked, open, have_files_changed: false, found }
    }

    /// `None` until the first search is done.
    pub fn found(&self) -> Option<&Arc<T>> {
        self.found.get()
    }

    pub fn open_documents(&self) -> &[OpenDocument] {
        &self.open
    }

    pub fn follow_open(&mut self, open: Arc<[OpenDocument]>) {
        self.open = open;
        self.files_changed();
    }

    pub fn files_changed(&mut self) {
        self.have_files_changed = true;
        self.outdate();
    }

    /// The document itself has changed.
    pub fn outdate(&mut self) {
        self.found.outdate();
    }

    /// Takes in a result, and starts the search that `prepare` returns if one is due.
    pub fn poll<S>(&mut self, prepare: impl FnOnce() -> S)
    where
        S: FnOnce(&mut LinkedFiles) -> T + Send + 'static,
    {
        self.found.poll(&self.jobs, |_| {
            let (search, linked, open) = (prepare(), self.linked.clone(), self.open.clone());
            let looks_again = std::mem::take(&mut self.have_files_changed);
            move |_: &Progress| {
                let linked = &mut *linked.lock().unwrap_or_else(PoisonError::into_inner);
                if looks_again {
                    linked.forget_changed();
                }
                linked.set_open(&open);
                search(linked)
            }
        });
    }
}
