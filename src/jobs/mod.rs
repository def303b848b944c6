//! The one kind of background work: cancellable, with progress.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError, mpsc};
use std::time::Duration;

/// The stack of any thread that works through a document, as deep as the main thread's.
pub const STACK_BYTES: usize = 16 << 20;

/// Starts jobs, and wakes the interface when one has news.
#[derive(Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
    running: Arc<(Mutex<usize>, Condvar)>,
    started: Arc<AtomicU32>,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), running: Arc::default(), started: Arc::default() }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let progress = Arc::new(Progress {
            percent: AtomicU32::new(UNKNOWN),
            cancelled: AtomicBool::new(false),
            jobs: self.clone(),
        });
        let (sender, result) = mpsc::channel();
        let shared = progress.clone();
        self.started.fetch_add(1, Relaxed);
        self.count(|running| *running += 1);
        let run = move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&shared)));
            // If the job was dropped, nobody wants its result.
            let _ = sender.send(outcome.map_err(|_| "Backlot hit an internal error".to_owned()));
            shared.jobs.count(|running| *running -= 1);
            (shared.jobs.wake)();
        };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn(run).expect("the system can start a thread");
        Job { result, progress }
    }

    /// Blocks until no job is running.
    pub fn wait(&self) {
        let (running, changed) = &*self.running;
        let running = running.lock().unwrap_or_else(PoisonError::into_inner);
        drop(changed.wait_while(running, |running| *running > 0));
    }

    /// How many jobs have ever been started.
    pub fn started(&self) -> u32 {
        self.started.load(Relaxed)
    }

    fn count(&self, change: fn(&mut usize)) {
        let (running, changed) = &*self.running;
        change(&mut running.lock().unwrap_or_else(PoisonError::into_inner));
        changed.notify_all();
    }
}

const UNKNOWN: u32 = u32::MAX;

/// A job's line to whoever started it.
pub struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
    jobs: Jobs,
}

impl Progress {
    /// `done` runs from 0 to 1. Returns whether to go on.
    pub fn report(&self, done: f64) -> bool {
        let percent = (done * 100.0) as u32;
        if self.percent.swap(percent, Relaxed) != percent {
            (self.jobs.wake)();
        }
        !self.is_cancelled()
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Work on another thread. Dropping it asks the work to stop, which work that must finish may ignore.
pub struct Job<T> {
    result: mpsc::Receiver<Result<T, String>>,
    progress: Arc<Progress>,
}

impl<T> Job<T> {
    /// The result, once. An error says that the work panicked.
    pub fn poll(&self) -> Option<Result<T, String>> {
        self.result.try_recv().ok()
    }

    /// As [`Self::poll`], but waits for as long as a frame can, so that quick work shows at once.
    pub fn wait_a_moment(&self) -> Option<Result<T, String>> {
        self.result.recv_timeout(Duration::from_millis(8)).ok()
    }

    /// How much is done, from 0 to 1, if the work has said.
    pub fn done(&self) -> Option<f64> {
        Some(self.progress.percent.load(Relaxed))
            .filter(|percent| *percent != UNKNOWN)
            .map(|percent| f64::from(percent) / 100.0)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}
