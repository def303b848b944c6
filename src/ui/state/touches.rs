//! The fingers that are on the screen.

use kurbo::Point;

#[derive(Default)]
pub struct Touches {
    fingers: Vec<(u64, Point)>,
    is_gesture: bool,
    pressure: Option<f64>,
}

impl Touches {
    pub fn is_down(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// Whether a second finger came down, so that none is the pointer until all have lifted.
    pub fn is_gesture(&self) -> bool {
        self.is_gesture
    }

    pub fn pressure(&self) -> Option<f64> {
        self.pressure.filter(|_| self.is_down())
    }

    pub fn set_pressure(&mut self, pressure: Option<f64>) {
        self.pressure = pressure.filter(|it| it.is_finite()).map(|it| it.clamp(0.0, 1.0));
    }

    pub fn has(&self, finger: u64) -> bool {
        self.fingers.iter().any(|&(id, _)| id == finger)
    }

    pub fn add(&mut self, finger: u64, point: Point) {
        self.is_gesture = self.is_down();
        self.fingers.push((finger, point));
    }

    pub fn move_to(&mut self, finger: u64, point: Point) {
        if let Some((_, at)) = self.fingers.iter_mut().find(|(id, _)| *id == finger) {
            *at = point;
        }
    }

    pub fn remove(&mut self, finger: u64) {
        self.fingers.retain(|&(id, _)| id != finger);
    }

    /// The middle of the first two fingers, and how far apart they are.
    pub fn pair(&self) -> Option<(Point, f64)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else { return None };
        Some((a.midpoint(b), a.distance(b).max(1.0)))
    }
}
