//! One finger is the pointer. Two pinch and pan.

use kurbo::Point;

use super::Ui;
use super::context::View;
use super::input::{Button, Input, TouchPhase};

#[derive(Default)]
pub(super) struct Touches {
    fingers: Vec<(u64, Point)>,
    /// A second finger came down, so none is the pointer until all have lifted.
    gesture: bool,
}

impl Touches {
    pub fn is_down(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn pair(&self) -> Option<(Point, f64)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else { return None };
        Some((a.midpoint(b), a.distance(b).max(1.0)))
    }
}

impl Ui {
    pub(super) fn touch(&mut self, finger: u64, phase: TouchPhase, point: Point, view: View) {
        let known = self.touches.fingers.iter().position(|&(id, _)| id == finger);
        match (phase, known) {
            (TouchPhase::Started, None) => {
                self.touches.gesture = self.touches.is_down();
                self.touches.fingers.push((finger, point));
                if self.touches.gesture {
                    self.cancel_grab(view);
                } else {
                    self.route_in_turn(
                        [Input::PointerMoved(point), Input::Pressed(Button::Left)],
                        view,
                    );
                }
            }
            (TouchPhase::Started | TouchPhase::Moved, Some(at)) => {
                self.finger_moved(at, point, view)
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(at)) => {
                if phase == TouchPhase::Cancelled {
                    self.cancel_grab(view);
                } else if !self.touches.gesture {
                    self.route_in_turn(
                        [Input::PointerMoved(point), Input::Released(Button::Left)],
                        view,
                    );
                }
                self.touches.fingers.remove(at);
                if !self.touches.is_down() {
                    self.route_in_turn([Input::PointerLeft], view);
                }
            }
            (_, None) => {}
        }
    }

    fn finger_moved(&mut self, at: usize, point: Point, view: View) {
        let before = self.touches.pair();
        self.touches.fingers[at].1 = point;
        if let Some(((from, was), (to, is))) = before.zip(self.touches.pair()) {
            let steps = [Input::PointerMoved(to), Input::Scroll(to - from), Input::Pinch(is / was)];
            self.route_in_turn(steps, view);
        } else if !self.touches.gesture {
            self.route(Input::PointerMoved(point), view);
        }
    }

    fn route_in_turn(&mut self, inputs: impl IntoIterator<Item = Input>, view: View) {
        for input in inputs {
            self.settle(view);
            self.route(input, view);
        }
    }
}
