//! Questions and messages. They queue, and one shows at a time.

use super::shell::{Shell, Then};
use crate::file::Warning;
use crate::ui::{Tone, Ui};

/// A question whose buttons answer with a `T`.
pub(super) struct Question<T> {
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

impl Shell {
    /// Shows `view` until it returns an answer, which goes to `then`.
    pub fn show_dialog<T: 'static>(
        &mut self,
        mut view: impl FnMut(&mut Shell, &mut Ui) -> Option<T> + 'static,
        then: impl FnOnce(&mut Shell, T) + 'static,
    ) {
        let mut then = Some(then);
        self.modals.push_back(Box::new(move |shell, ui| {
            let (answer, then) = (view(shell, ui)?, then.take()?);
            Some(Box::new(|shell: &mut Shell| then(shell, answer)) as Then)
        }));
        self.wake_at(self.now);
    }

    /// `then` gets `None` if the question is dismissed.
    pub fn ask<T: Copy + 'static>(
        &mut self,
        question: Question<T>,
        then: impl FnOnce(&mut Shell, Option<T>) + 'static,
    ) {
        let view = move |_: &mut Shell, ui: &mut Ui| {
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
        self.show_dialog(view, then);
    }

    /// A message that stays until it is read.
    pub fn report(&mut self, title: impl Into<String>, paragraphs: Vec<String>) {
        let title = title.into();
        let view = move |_: &mut Shell, ui: &mut Ui| {
            ui.dialog(&title, ()).width(520.0).primary("OK", ()).show(|ui| {
                for paragraph in &paragraphs {
                    ui.paragraph(paragraph);
                    ui.space(8.0);
                }
            })
        };
        self.show_dialog(view, |_, ()| {});
    }

    /// One warning passes by itself; several wait to be read.
    pub fn warn(&mut self, title: &str, warnings: &[Warning]) {
        const MOST_LISTED: usize = 30;
        match warnings {
            [] => {}
            [only] => self.tell(Tone::Warning, format!("{title}: {}", placed(only))),
            _ => {
                let more = warnings
                    .len()
                    .checked_sub(MOST_LISTED + 1)
                    .map(|more| format!("And {} more.", more + 1));
                self.report(
                    title,
                    warnings.iter().take(MOST_LISTED).map(placed).chain(more).collect(),
                );
            }
        }
    }

    pub fn show_about(&mut self) {
        let lines = [
            env!("CARGO_PKG_DESCRIPTION"),
            concat!("Licence: ", env!("CARGO_PKG_LICENSE")),
            "Set in Inter, with icons from Lucide.",
        ];
        self.report(
            concat!("Backlot ", env!("CARGO_PKG_VERSION")),
            lines.map(str::to_owned).to_vec(),
        );
    }

    pub fn modal_view(&mut self, ui: &mut Ui) {
        let Some(mut modal) = self.modals.pop_front() else { return };
        match modal(self, ui) {
            None => self.modals.push_front(modal),
            Some(then) => {
                // What the answer leads to comes before what was already waiting.
                let waiting = std::mem::take(&mut self.modals);
                then(self);
                self.modals.extend(waiting);
            }
        }
    }
}

/// A warning without its file, which the title names.
fn placed(warning: &Warning) -> String {
    let line = warning.position.map(|(line, _)| format!("line {line}: ")).unwrap_or_default();
    let place =
        if warning.place.is_empty() { String::new() } else { format!("{}: ", warning.place) };
    format!("{line}{place}{}", warning.cause)
}
