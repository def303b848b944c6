//! The gesture that most drags are: preview on every move, and one undo step on release.

use kurbo::{Point, Vec2};

use super::{Held, PropWorkspace};
use crate::editor::{Camera, Drag, Gesture, Overlay, Snap};
use crate::ui::Cursor;

/// What shows beside the pointer.
#[derive(Default)]
pub struct Feedback {
    pub snap: Option<Snap>,
    pub note: Option<(Point, String)>,
}

impl Feedback {
    pub fn new(snap: Option<Snap>, at: Point, note: String) -> Self {
        Self { snap, note: Some((at, note)) }
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        self.snap.iter().for_each(|snap| snap.paint(overlay));
        if let Some((at, note)) = &self.note {
            // Under the name of the snap.
            let drop = if self.snap.is_some() { 22.0 * overlay.camera.pixel() } else { 0.0 };
            overlay.label(*at + Vec2::new(0.0, drop), note);
        }
    }
}

pub fn length_and_angle(camera: &Camera, way: Vec2) -> String {
    format!("{}   {:.1}°", camera.format(way.hypot()), way.atan2().to_degrees() + 0.0)
}

pub fn coordinates(camera: &Camera, point: Point) -> String {
    format!("{}, {}", camera.format(point.x), camera.format(point.y))
}

type Update = Box<dyn FnMut(&mut PropWorkspace, &Drag) -> Feedback + Send>;
type Action = Box<dyn FnOnce(&mut PropWorkspace) + Send>;

pub struct Pull {
    label: &'static str,
    hint: &'static str,
    cursor: Cursor,
    update: Update,
    click: Option<Action>,
    then: Option<Action>,
    feedback: Feedback,
}

impl Pull {
    /// `label` names the undo step.
    pub fn new(
        label: &'static str,
        update: impl FnMut(&mut PropWorkspace, &Drag) -> Feedback + Send + 'static,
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

    /// In place of the undo step, if the button is released without a drag.
    pub fn on_click(self, click: impl FnOnce(&mut PropWorkspace) + Send + 'static) -> Self {
        Self { click: Some(Box::new(click)), ..self }
    }

    /// After the undo step.
    pub fn then(self, then: impl FnOnce(&mut PropWorkspace) + Send + 'static) -> Self {
        Self { then: Some(Box::new(then)), ..self }
    }

    pub fn held(self) -> Option<Held> {
        Some(Box::new(self))
    }
}

impl Gesture<PropWorkspace> for Pull {
    fn update(&mut self, workspace: &mut PropWorkspace, drag: &Drag) {
        // The hover's marks would stay behind where the drag began.
        (workspace.pointer, workspace.hovered) = (None, None);
        self.feedback = (self.update)(workspace, drag);
    }

    fn finish(self: Box<Self>, workspace: &mut PropWorkspace) {
        workspace.editor.commit(self.label);
        self.then.into_iter().for_each(|then| then(workspace));
    }

    fn click(mut self: Box<Self>, workspace: &mut PropWorkspace) {
        match self.click.take() {
            Some(click) => click(workspace),
            None => self.finish(workspace),
        }
    }

    fn overlay(&self, _workspace: &PropWorkspace, overlay: &mut Overlay) {
        self.feedback.paint(overlay);
    }

    fn hint(&self) -> &'static str {
        self.hint
    }

    fn cursor(&self) -> Cursor {
        self.cursor
    }
}
