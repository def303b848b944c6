//! A camera that keeps the player's stickman in view.

use std::time::Duration;

use kurbo::{Point, Vec2};

use crate::document::Framing;
use crate::editor::Camera;
use crate::motifs::STICKMAN_HEIGHT;

/// How far from the middle he may be, as a share of the canvas, before the camera moves.
const SLACK: Vec2 = Vec2::new(0.06, 0.25);
/// The share of the way to him that the camera covers in a second, at its present speed.
const EAGERNESS: f64 = 7.0;

pub(super) struct Follower {
    /// The user's switch.
    pub is_on: bool,
    /// It waits until he sets off, and lets the user look elsewhere until he next does.
    is_after_him: bool,
    /// As Play began.
    start: Framing,
    has_moved: bool,
    /// As it left the camera.
    framing: Framing,
    /// His, after the last step.
    feet: Option<Point>,
    is_under_way: bool,
}

impl Default for Follower {
    fn default() -> Self {
        let start = Framing::default();
        Self {
            is_on: true,
            is_after_him: false,
            start,
            has_moved: false,
            framing: start,
            feet: None,
            is_under_way: false,
        }
    }
}

impl Follower {
    pub fn begin(&mut self, camera: &Camera, at_once: bool) {
        let start = camera.framing();
        *self = Self {
            is_on: self.is_on,
            is_after_him: at_once,
            start,
            framing: start,
            ..Self::default()
        };
    }

    pub fn toggle(&mut self) {
        self.is_on ^= true;
        self.take_up();
    }

    pub fn take_up(&mut self) {
        self.is_after_him = true;
    }

    pub fn turn_to_another(&mut self) {
        self.feet = None;
        self.take_up();
    }

    /// Where it took the camera from, if it did.
    pub fn home(&self) -> Option<Framing> {
        self.has_moved.then_some(self.start)
    }

    pub fn go_home(&mut self, camera: &mut Camera) {
        self.home().into_iter().for_each(|home| camera.set_framing(home));
        self.has_moved = false;
    }

    /// `time` is the simulation's, so that he holds steady on screen however frames fall between
    /// its steps. True until the camera has arrived.
    pub fn follow(&mut self, camera: &mut Camera, feet: Option<Point>, time: Duration) -> bool {
        let rise = self.feet.zip(feet).map_or(0.0, |(before, now)| before.y - now.y);
        if !time.is_zero() {
            self.is_under_way = std::mem::replace(&mut self.feet, feet) != feet;
        }
        let zoomed_on_the_way = self.is_under_way && self.framing.zoom != camera.framing().zoom;
        self.is_after_him &= self.framing == camera.framing() || zoomed_on_the_way;

        let is_due = self.is_on && self.is_after_him && !camera.viewport().is_zero_area();
        // He fell off and is back at his start, and so is the view.
        if is_due && self.has_moved && !time.is_zero() && rise > 2.0 * STICKMAN_HEIGHT {
            camera.set_framing(Framing { center: self.start.center, ..camera.framing() });
        }
        let way = feet.filter(|_| is_due).map(|feet| way_to(feet, camera));
        let way = way.filter(|way| way.hypot() >= 1.0);
        if let Some(way) = way {
            camera.pan(-way * (1.0 - (-EAGERNESS * time.as_secs_f64()).exp()));
            self.has_moved = true;
        }
        self.framing = camera.framing();
        way.is_some()
    }
}

/// In logical pixels, from where he may be on screen to where he is.
fn way_to(feet: Point, camera: &Camera) -> Vec2 {
    let (canvas, height) = (camera.viewport(), STICKMAN_HEIGHT / camera.pixel());
    let offset = camera.to_screen(feet - (0.0, STICKMAN_HEIGHT / 2.0)) - canvas.center();
    // Close up there is less slack, or his head or feet would leave the canvas.
    let room = (0.4 * canvas.height() - height / 2.0).clamp(0.0, SLACK.y * canvas.height());
    let beyond = |offset: f64, slack: f64| offset - offset.clamp(-slack, slack);
    Vec2::new(beyond(offset.x, SLACK.x * canvas.width()), beyond(offset.y, room))
}
