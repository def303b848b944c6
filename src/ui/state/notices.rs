//! Which toasts, tooltip and field error are showing, and until when.

use std::time::Duration;

use crate::ui::id::Id;
use crate::ui::theme::Tone;

const TOOLTIP_DELAY: Duration = Duration::from_millis(500);
const ERROR_TIME: Duration = Duration::from_secs(5);
const MOST_TOASTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Toast {
    tone: Tone,
    text: String,
}

impl Toast {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }

    pub(in crate::ui) fn tone(&self) -> Tone {
        self.tone
    }

    pub(in crate::ui) fn text(&self) -> &str {
        &self.text
    }

    pub(in crate::ui) fn lifetime(&self) -> Duration {
        let is_serious = matches!(self.tone, Tone::Warning | Tone::Error);
        Duration::from_secs(if is_serious { 10 } else { 4 })
    }
}

/// A toast, with the time at which it goes once it has been shown.
pub type TimedToast = (Toast, Option<Duration>);

/// Why a field's value was refused.
#[derive(Clone)]
pub struct FieldError {
    pub field: Id,
    pub reason: String,
    pub until: Duration,
}

#[derive(Default)]
pub struct Notices {
    toasts: Vec<TimedToast>,
    /// The widget under the pointer or focus, and when its tooltip is due, unless it was hidden.
    tooltip: Option<(Id, Option<Duration>)>,
    error: Option<FieldError>,
    last_edited: Option<Id>,
    /// The capture bar of this pass, which toasts stay above.
    capture_bar: Option<Id>,
}

impl Notices {
    pub fn add_toast(&mut self, toast: Toast) {
        self.toasts.retain(|(shown, _)| shown.text != toast.text);
        self.toasts.push((toast, None));
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    /// Takes out the toasts that have not expired, to be shown and then put back.
    pub fn take_toasts(&mut self, now: Duration) -> Vec<TimedToast> {
        self.toasts.retain(|(_, until)| until.is_none_or(|until| now < until));
        std::mem::take(&mut self.toasts)
    }

    pub fn put_back_toasts(&mut self, toasts: Vec<TimedToast>) {
        self.toasts = toasts;
    }

    pub fn set_capture_bar(&mut self, bar: Option<Id>) {
        self.capture_bar = bar;
    }

    pub fn take_capture_bar(&mut self) -> Option<Id> {
        self.capture_bar.take()
    }

    /// Makes `widget` the one whose tooltip is next, and returns when that is due.
    pub fn await_tooltip(&mut self, widget: Id, now: Duration) -> Option<Duration> {
        let due = match self.tooltip {
            Some((same, due)) if same == widget => due,
            // Once one tooltip is showing, its neighbours' show at once.
            Some((_, Some(due))) if due <= now => Some(due),
            _ => Some(now + TOOLTIP_DELAY),
        };
        self.tooltip = Some((widget, due));
        due
    }

    /// Hides the tooltip until the pointer or the focus moves to another widget.
    pub fn hide_tooltip(&mut self) {
        if let Some((_, due)) = &mut self.tooltip {
            *due = None;
        }
    }

    pub fn forget_tooltip(&mut self) {
        self.tooltip = None;
    }

    /// A field has returned an edit, which ends any error.
    pub fn note_edit(&mut self, field: Id) {
        (self.last_edited, self.error) = (Some(field), None);
    }

    /// Puts an error on the field that was edited last. Returns whether there is such a field.
    pub fn refuse_last_edit(&mut self, reason: &str, now: Duration) -> bool {
        let Some(field) = self.last_edited else { return false };
        self.error = Some(FieldError { field, reason: reason.into(), until: now + ERROR_TIME });
        true
    }

    pub fn error(&self) -> Option<&FieldError> {
        self.error.as_ref()
    }

    pub fn clear_error(&mut self) {
        self.error = None;
    }
}
