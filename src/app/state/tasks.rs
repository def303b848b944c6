//! Background jobs that the app waits for, and what it does when each is done.

use super::Then;
use crate::editor::{Job, Jobs, Progress};
use crate::ui::{Icon, Layout, Ui};

/// What the status bar shows of a task.
pub enum Status {
    Hidden,
    Running(String),
    Cancellable(String),
}

/// A job and the step that takes its result, whatever the type of that.
trait Pending<S> {
    fn done(&self) -> Option<f64>;
    fn poll(&mut self) -> Option<Then<S>>;
}

impl<S, T: 'static, F: FnOnce(&mut S, Result<T, String>) + 'static> Pending<S>
    for (Job<Result<T, String>>, Option<F>)
{
    fn done(&self) -> Option<f64> {
        self.0.done()
    }

    fn poll(&mut self) -> Option<Then<S>> {
        let (result, then) = (self.0.poll()?.flatten(), self.1.take()?);
        Some(Box::new(|state| then(state, result)))
    }
}

struct Task<S> {
    status: Status,
    pending: Box<dyn Pending<S>>,
}

pub struct Tasks<S> {
    jobs: Jobs,
    running: Vec<Task<S>>,
    when_idle: Option<Then<S>>,
}

impl<S> Tasks<S> {
    pub fn new(jobs: Jobs) -> Self {
        Self { jobs, running: Vec::new(), when_idle: None }
    }

    /// Runs `work` on another thread, and `then` here afterwards unless the user cancels.
    pub fn spawn<T: Send + 'static, E: ToString>(
        &mut self,
        status: Status,
        work: impl FnOnce(&Progress) -> Result<T, E> + Send + 'static,
        then: impl FnOnce(&mut S, Result<T, String>) + 'static,
    ) {
        let job = self.jobs.spawn(|progress| work(progress).map_err(|error| error.to_string()));
        self.running.push(Task { status, pending: Box::new((job, Some(then))) });
    }

    /// Whether the status bar shows a task.
    pub fn is_busy(&self) -> bool {
        self.running.iter().any(|task| !matches!(task.status, Status::Hidden))
    }

    /// Removes the tasks that are done, and returns the step that follows each.
    pub fn take_finished(&mut self) -> Vec<Then<S>> {
        let mut finished = Vec::new();
        self.running.retain_mut(|task| {
            let Some(then) = task.pending.poll() else { return true };
            finished.push(then);
            false
        });
        finished
    }

    /// Has `then` wait until the status bar shows no task, in place of any step that did.
    pub fn when_idle(&mut self, then: impl FnOnce(&mut S) + 'static) {
        self.when_idle = Some(Box::new(then));
    }

    pub fn take_idle_step(&mut self) -> Option<Then<S>> {
        if self.is_busy() { None } else { self.when_idle.take() }
    }

    pub fn cancel_all(&mut self) {
        self.running.clear();
    }

    /// Shows the progress of the first task that is not hidden. False if there is none.
    pub fn view(&mut self, ui: &mut Ui) -> bool {
        let shown = self.running.iter().enumerate().find_map(|(index, task)| match &task.status {
            Status::Hidden => None,
            Status::Running(title) => Some((index, title, false)),
            Status::Cancellable(title) => Some((index, title, true)),
        });
        let Some((index, title, cancellable)) = shown else { return false };
        ui.caption(title);
        ui.group(Layout::column().width(120.0), |ui| {
            ui.progress(title, self.running[index].pending.done())
        });
        if cancellable && ui.icon_button(Icon::X, "Stop").clicked() {
            self.running.remove(index);
        }
        true
    }
}
