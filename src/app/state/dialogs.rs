//! Questions and messages. They queue, and one shows at a time.

use std::collections::VecDeque;

use super::Then;
use crate::ui::Ui;

/// A question whose buttons answer with a `T`.
pub struct Question<T> {
    title: String,
    text: String,
    dismiss: &'static str,
    danger: Option<(&'static str, T)>,
    primary: Option<(&'static str, T)>,
}

impl<T> Question<T> {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            dismiss: "Cancel",
            danger: None,
            primary: None,
        }
    }

    pub fn dismissed_by(self, dismiss: &'static str) -> Self {
        Self { dismiss, ..self }
    }

    pub fn danger(self, label: &'static str, answer: T) -> Self {
        Self { danger: Some((label, answer)), ..self }
    }

    pub fn primary(self, label: &'static str, answer: T) -> Self {
        Self { primary: Some((label, answer)), ..self }
    }
}

/// The view of a dialog. It returns what to do once it is answered.
type Dialog<S> = Box<dyn FnMut(&S, &mut Ui) -> Option<Then<S>>>;

pub struct Dialogs<S> {
    queue: VecDeque<Dialog<S>>,
    has_new: bool,
}

impl<S: 'static> Dialogs<S> {
    pub fn new() -> Self {
        Self { queue: VecDeque::new(), has_new: false }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether a dialog was added since the last call. It needs an update to appear in.
    pub fn take_has_new(&mut self) -> bool {
        std::mem::take(&mut self.has_new)
    }

    /// Shows `view` until it returns an answer, which goes to `then`.
    pub fn show<T: 'static>(
        &mut self,
        mut view: impl FnMut(&S, &mut Ui) -> Option<T> + 'static,
        then: impl FnOnce(&mut S, T) + 'static,
    ) {
        let mut then = Some(then);
        self.queue.push_back(Box::new(move |state, ui| {
            let (answer, then) = (view(state, ui)?, then.take()?);
            Some(Box::new(|state: &mut S| then(state, answer)))
        }));
        self.has_new = true;
    }

    /// `then` gets `None` if the question is dismissed.
    pub fn ask<T: Copy + 'static>(
        &mut self,
        question: Question<T>,
        then: impl FnOnce(&mut S, Option<T>) + 'static,
    ) {
        let view = move |_: &S, ui: &mut Ui| {
            let mut dialog = ui.dialog(&question.title, None);
            if let Some((label, answer)) = question.danger {
                dialog = dialog.danger(label, Some(answer));
            }
            dialog = dialog.button(question.dismiss, None);
            if let Some((label, answer)) = question.primary {
                dialog = dialog.primary(label, Some(answer));
            }
            dialog.show(|ui| ui.paragraph(&question.text))
        };
        self.show(view, then);
    }

    /// A message that stays until it is read.
    pub fn report(&mut self, title: impl Into<String>, paragraphs: Vec<String>) {
        let title = title.into();
        let view = move |_: &S, ui: &mut Ui| {
            ui.dialog(&title, ()).width(520.0).primary("OK", ()).show(|ui| {
                for paragraph in &paragraphs {
                    ui.paragraph(paragraph);
                    ui.space(8.0);
                }
            })
        };
        self.show(view, |_, ()| {});
    }

    /// Shows the first of the dialogs that `dialogs` finds in `state`, and acts on its answer.
    pub fn view(state: &mut S, dialogs: fn(&mut S) -> &mut Self, ui: &mut Ui) {
        let Some(mut dialog) = dialogs(state).queue.pop_front() else { return };
        match dialog(state, ui) {
            None => dialogs(state).queue.push_front(dialog),
            Some(then) => {
                // What the answer leads to comes before what was already waiting.
                let waiting = std::mem::take(&mut dialogs(state).queue);
                then(state);
                dialogs(state).queue.extend(waiting);
            }
        }
    }
}
