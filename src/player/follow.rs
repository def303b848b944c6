//! A camera that keeps the player's stickman in view.

use std::time::Duration;

use kurbo::{Point, Rect, Vec2};

use crate::document::Framing;
use crate::graph::Camera;
use crate::motifs::STICKMAN_HEIGHT;
use crate::stage::GameView;

/// How far off centre the stickman may be, as a share of the canvas, before the camera moves.
const SLACK: Vec2 = Vec2::new(0.06, 0.25);
/// The camera's speed, in distances to the stickman per second.
const STIFFNESS: f64 = 7.0;
/// Long enough for the camera to get all the way.
const AT_ONCE: Duration = Duration::from_secs(60);

pub struct FollowCamera {
    /// The user's switch.
    is_on: bool,
    /// False until the stickman sets off, and again from when the user looks elsewhere.
    is_following: bool,
    game_view: Option<GameView>,
    /// The framing before play began.
    home: Framing,
    /// The framing that play began with.
    start: Framing,
    has_moved: bool,
    /// The framing after the last step, to tell when the user has moved the camera.
    framing: Framing,
    /// The stickman's position after the last step.
    feet: Option<Point>,
    is_walking: bool,
}

impl Default for FollowCamera {
    fn default() -> Self {
        let start = Framing::default();
        Self {
            is_on: true,
            is_following: false,
            game_view: None,
            home: start,
            start,
            has_moved: false,
            framing: start,
            feet: None,
            is_walking: false,
        }
    }
}

impl FollowCamera {
    /// Goes to the game's view, if there is one, so that all of it is on the canvas. Where that would
    /// show what is beyond the limits, it goes nearer, until the view fills the canvas.
    pub fn begin(&mut self, camera: &mut Camera, game_view: Option<GameView>, at_once: bool) {
        let home = camera.framing();
        if let Some(view) = game_view.filter(|_| !camera.viewport().is_zero_area()) {
            let canvas = camera.viewport().size();
            let Framing { center, zoom } = Framing::fitting(view.frame(), canvas);
            let filled_by = |it: Rect| (canvas.width / it.width()).max(canvas.height / it.height());
            let within = view.limits.map_or(zoom, filled_by).min(filled_by(view.frame()));
            let zoom = zoom.max(within);
            camera.set_framing(Framing { center: view.limited(center, canvas / zoom), zoom });
        }
        let start = camera.framing();
        *self = Self {
            is_on: self.is_on,
            is_following: at_once,
            game_view,
            home,
            start,
            has_moved: start != home,
            framing: start,
            ..Self::default()
        };
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn toggle(&mut self) {
        self.is_on ^= true;
        self.resume();
    }

    pub fn resume(&mut self) {
        self.is_following = true;
    }

    pub fn change_target(&mut self) {
        self.feet = None;
        self.resume();
    }

    /// The framing from before play, if following has moved the camera.
    pub fn home(&self) -> Option<Framing> {
        self.has_moved.then_some(self.home)
    }

    pub fn go_home(&mut self, camera: &mut Camera) {
        if let Some(home) = self.home() {
            camera.set_framing(home);
        }
        self.has_moved = false;
    }

    /// Goes all the way to the player at once, and follows him from there.
    pub fn cut_to(&mut self, camera: &mut Camera, body: Option<Rect>) {
        self.change_target();
        self.follow(camera, body, AT_ONCE);
        self.start = camera.framing();
    }

    /// `time` is the simulation's, so that the stickman holds steady on screen however frames fall
    /// between its steps. True until the camera has arrived.
    pub fn follow(&mut self, camera: &mut Camera, body: Option<Rect>, time: Duration) -> bool {
        let feet = body.map(|body| Point::new(body.center().x, body.y1));
        let rise = self.feet.zip(feet).map_or(0.0, |(before, now)| before.y - now.y);
        if !time.is_zero() {
            self.is_walking = std::mem::replace(&mut self.feet, feet) != feet;
        }
        let zoomed_on_the_way = self.is_walking && self.framing.zoom != camera.framing().zoom;
        self.is_following &= self.framing == camera.framing() || zoomed_on_the_way;

        let is_due = self.is_on && self.is_following && !camera.viewport().is_zero_area();
        // A stickman who fell off is put back at his start or a checkpoint, and the view jumps with him.
        let is_back = is_due && self.has_moved && !time.is_zero() && rise > 2.0 * STICKMAN_HEIGHT;
        let time = if is_back { AT_ONCE } else { time };
        if is_back {
            camera.set_framing(Framing { center: self.start.center, ..camera.framing() });
        }
        let way = body.filter(|_| is_due).map(|body| self.limited(way_to(body, camera), camera));
        let way = way.filter(|way| way.hypot() >= 1.0);
        if let Some(way) = way {
            camera.pan(-way * (1.0 - (-STIFFNESS * time.as_secs_f64()).exp()));
            self.has_moved = true;
        }
        self.framing = camera.framing();
        way.is_some()
    }

    /// As much of `way`, in logical pixels, as keeps the view within the game's limits.
    fn limited(&self, way: Vec2, camera: &Camera) -> Vec2 {
        let Framing { center, zoom } = camera.framing();
        let limited = |it: GameView| it.limited(center + way / zoom, camera.visible().size());
        self.game_view.map_or(way, |view| (limited(view) - center) * zoom)
    }
}

/// In logical pixels, from where the stickman may be on screen to where he is.
fn way_to(body: Rect, camera: &Camera) -> Vec2 {
    let (canvas, height) = (camera.viewport(), body.height() * camera.framing().zoom);
    let offset = camera.to_screen(body.center()) - canvas.center();
    // Close up there is less slack, or his head or feet would leave the canvas.
    let room = (0.4 * canvas.height() - height / 2.0).clamp(0.0, SLACK.y * canvas.height());
    let beyond = |offset: f64, slack: f64| offset - offset.clamp(-slack, slack);
    Vec2::new(beyond(offset.x, SLACK.x * canvas.width()), beyond(offset.y, room))
}
