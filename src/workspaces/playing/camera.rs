//! Lets the player's following move the editor's camera.

use kurbo::{Point, Rect, Vec2};

use crate::document::Framing;
use crate::editor::Camera;
use crate::player::MovableCamera;

impl MovableCamera for Camera {
    fn framing(&self) -> Framing {
        self.framing()
    }

    fn set_framing(&mut self, framing: Framing) {
        self.set_framing(framing);
    }

    fn viewport(&self) -> Rect {
        self.viewport()
    }

    fn to_screen(&self, point: Point) -> Point {
        self.to_screen(point)
    }

    fn pan(&mut self, by: Vec2) {
        self.pan(by);
    }
}
