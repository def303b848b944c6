//! Background jobs that the app waits for, and what it does when each is done.

use super::shell::{Shell, Then};
use crate::editor::{Job, Progress};
use crate::ui::{Icon, Layout, Ui};

/// What the status bar shows of a task.
pub(super) enum Shown {
    Hidden,
    Running(String),
    Cancellable(String),
}

trait Waiting {
    fn done(&self) -> Option<f64>;
    fn poll(&mut self) -> Option<Then>;
}

impl<T: 'static, F: FnOnce(&mut Shell, Result<T, String>) + 'static> Waiting
    for (Job<Result<T, String>>, Option<F>)
{
    fn done(&self) -> Option<f64> {
        self.0.done()
    }

    fn poll(&mut self) -> Option<Then> {
        let (result, then) = (self.0.poll()?.flatten(), self.1.take()?);
        Some(Box::new(|shell| then(shell, result)))
    }
}

pub(super) struct Task {
    shown: Shown,
    waiting: Box<dyn Waiting>,
}

impl Shell {
    /// Runs `work` on another thread, and `then` here afterwards unless the user cancels.
    pub fn spawn<T: Send + 'static, E: ToString>(
        &mut self,
        shown: Shown,
        work: impl FnOnce(&Progress) -> Result<T, E> + Send + 'static,
        then: impl FnOnce(&mut Shell, Result<T, String>) + 'static,
    ) {
        let job =
            self.services.jobs.spawn(|progress| work(progress).map_err(|error| error.to_string()));
        self.tasks.push(Task { shown, waiting: Box::new((job, Some(then))) });
    }

    /// Whether the status bar shows a task.
    pub fn is_busy(&self) -> bool {
        self.tasks.iter().any(|task| !matches!(task.shown, Shown::Hidden))
    }

    pub fn finish_tasks(&mut self) {
        let mut finished = Vec::new();
        self.tasks.retain_mut(|task| task.waiting.poll().map(|then| finished.push(then)).is_none());
        finished.into_iter().for_each(|then| then(self));
    }

    /// The first task that there is anything to say about. False if there is none.
    pub fn show_task(&mut self, ui: &mut Ui) -> bool {
        let shown = self.tasks.iter().enumerate().find_map(|(index, task)| match &task.shown {
            Shown::Hidden => None,
            Shown::Running(title) => Some((index, title, false)),
            Shown::Cancellable(title) => Some((index, title, true)),
        });
        let Some((index, title, cancellable)) = shown else { return false };
        ui.caption(title);
        ui.group(Layout::column().width(120.0), |ui| {
            ui.progress(title, self.tasks[index].waiting.done())
        });
        if cancellable && ui.icon_button(Icon::X, "Stop").clicked() {
            self.tasks.remove(index);
        }
        true
    }
}
