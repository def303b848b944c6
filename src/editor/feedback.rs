//! What shows beside the pointer while a tool aims or drags.

use kurbo::{Line, Point, Vec2};

use super::{Camera, Overlay, Snap};

#[derive(Clone, Default)]
pub struct Feedback {
    pub snap: Option<Snap>,
    /// Lines that show what lines up, where no single point was hit.
    pub guides: Vec<Line>,
    pub note: Option<(Point, String)>,
}

impl Feedback {
    pub fn new(snap: Option<Snap>, at: Point, note: String) -> Self {
        Self::snapped(snap).with_note(at, note)
    }

    pub fn snapped(snap: Option<Snap>) -> Self {
        Self { snap, ..Self::default() }
    }

    pub fn with_note(self, at: Point, note: String) -> Self {
        Self { note: Some((at, note)), ..self }
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        for guide in &self.guides {
            overlay.line(*guide, Overlay::SNAP);
        }
        if let Some(snap) = &self.snap {
            snap.paint(overlay);
        }
        if let Some((at, note)) = &self.note {
            // The note goes under the name of the snap.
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

pub fn width_by_height(camera: &Camera, width: f64, height: f64) -> String {
    format!("{} × {}", camera.format(width.abs()), camera.format(height.abs()))
}
