//! The gesture that most drags are: a preview on every move, and one undo step on release.

use super::{BoxedGesture, Drag, Editing, Feedback, Gesture, Hover, Overlay};
use crate::ui::Cursor;

type Update<C> = Box<dyn FnMut(&mut C, &Drag) -> Feedback + Send>;
type Callback<C> = Box<dyn FnOnce(&mut C) + Send>;

pub struct EditDrag<C> {
    label: &'static str,
    hint: &'static str,
    cursor: Cursor,
    update: Update<C>,
    click: Option<Callback<C>>,
    then: Option<Callback<C>>,
    feedback: Feedback,
}

impl<C: Editing> EditDrag<C> {
    /// `label` names the undo step.
    pub fn new(
        label: &'static str,
        update: impl FnMut(&mut C, &Drag) -> Feedback + Send + 'static,
    ) -> Self {
        Self {
            label,
            hint: "Shift keeps to one axis. Hold Q to move without snapping. Esc cancels.",
            cursor: Cursor::Move,
            update: Box::new(update),
            click: None,
            then: None,
            feedback: Feedback::default(),
        }
    }

    pub fn hint(self, hint: &'static str, cursor: Cursor) -> Self {
        Self { hint, cursor, ..self }
    }

    /// Runs `click` in place of the undo step, if the button is released without a drag.
    pub fn on_click(self, click: impl FnOnce(&mut C) + Send + 'static) -> Self {
        Self { click: Some(Box::new(click)), ..self }
    }

    /// Runs `then` after the undo step.
    pub fn then(self, then: impl FnOnce(&mut C) + Send + 'static) -> Self {
        Self { then: Some(Box::new(then)), ..self }
    }

    /// The answer to a press that starts this drag.
    pub fn start(self) -> Option<BoxedGesture<C>> {
        Some(Box::new(self))
    }
}

impl<C: Editing> Gesture<C> for EditDrag<C> {
    fn update(&mut self, canvas: &mut C, drag: &Drag) {
        // The hover's marks would stay behind where the drag began.
        canvas.editor_mut().hover = Hover::default();
        self.feedback = (self.update)(canvas, drag);
    }

    fn finish(self: Box<Self>, canvas: &mut C) {
        canvas.editor_mut().commit(self.label);
        if let Some(then) = self.then {
            then(canvas);
        }
    }

    fn click(mut self: Box<Self>, canvas: &mut C) {
        match self.click.take() {
            Some(click) => click(canvas),
            None => self.finish(canvas),
        }
    }

    fn overlay(&self, _canvas: &C, overlay: &mut Overlay) {
        self.feedback.paint(overlay);
    }

    fn hint(&self) -> &'static str {
        self.hint
    }

    fn cursor(&self) -> Cursor {
        self.cursor
    }
}
