//! The half-typed text of the one field that has the focus.

use std::rc::Rc;
use std::time::Duration;

use crate::paint::Stamp;
use crate::text::{Fonts, LineView, TextEditor};
use crate::ui::id::Id;

pub struct Editing {
    field: Id,
    line: TextEditor,
    /// The text as it was last committed, or given by the view.
    committed: String,
    /// Whether previews have gone out since the last commit.
    changed: bool,
    by_pointer: bool,
    last_input: Duration,
    /// In device pixels.
    has_input: bool,
    scrolled: f64,
    /// The line as it is drawn, with the scale that it was made for.
    view: Option<(f64, Rc<LineView>, Stamp)>,
}

impl Editing {
    /// `line` was made from `text`.
    pub fn new(field: Id, line: TextEditor, text: &str, by_pointer: bool, now: Duration) -> Self {
        Self {
            field,
            line,
            committed: text.into(),
            changed: false,
            by_pointer,
            last_input: now,
            has_input: false,
            scrolled: 0.0,
            view: None,
        }
    }

    pub fn field(&self) -> Id {
        self.field
    }

    pub fn line(&self) -> &TextEditor {
        &self.line
    }

    pub fn line_mut(&mut self) -> &mut TextEditor {
        self.view = None;
        &mut self.line
    }

    /// Whether the field was clicked into, so that Enter hands the keyboard back to the canvas.
    pub fn by_pointer(&self) -> bool {
        self.by_pointer
    }

    /// When the caret began to blink.
    pub fn last_input(&self) -> Duration {
        self.last_input
    }

    pub fn note_input(&mut self, now: Duration) {
        (self.last_input, self.has_input) = (now, true);
    }

    pub fn is_changed(&self) -> bool {
        self.changed
    }

    pub fn mark_changed(&mut self) {
        self.changed = true;
    }

    /// Whether typing can go on now that the view gives `text` as the field's value.
    pub fn continues_from(&self, text: &str) -> bool {
        self.changed || self.committed == text
    }

    /// The text, if it has changed since the last commit.
    pub fn commit(&mut self) -> Option<String> {
        if !std::mem::take(&mut self.changed) {
            return None;
        }
        self.committed = self.line.text();
        Some(self.committed.clone())
    }

    pub fn view(&mut self, fonts: &mut Fonts, scale: f64) -> (Rc<LineView>, Stamp) {
        self.view.take_if(|(made_for, ..)| *made_for != scale);
        let (_, view, stamp) = self.view.get_or_insert_with(|| {
            let view = self.line.view(fonts, scale);
            let stamp = Stamp::new(&view.path);
            (scale, Rc::new(view), stamp)
        });
        (Rc::clone(view), stamp.clone())
    }

    /// How far the line is scrolled, in device pixels.
    pub fn scrolled(&self) -> f64 {
        self.scrolled
    }

    /// Scrolls a line that is `width` long as little as keeps the caret within `room`.
    pub fn scroll_to(&mut self, caret: f64, width: f64, room: f64) {
        // The press that began the edit has yet to be placed, in the text as it was seen.
        if self.by_pointer && !self.has_input {
            return;
        }
        self.scrolled =
            self.scrolled.max(caret - room).min(caret).min(width - room).max(0.0).ceil();
    }
}
