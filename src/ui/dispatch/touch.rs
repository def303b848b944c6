//! One finger is the pointer. Two pinch and pan.

use kurbo::Point;

use super::passes::{View, cancel_grab, settle};
use super::pointer;
use crate::ui::{Button, Input, TouchPhase, Ui};

pub fn route(ui: &mut Ui, finger: u64, phase: TouchPhase, point: Point, view: View) {
    if !ui.touches.has(finger) {
        match phase {
            TouchPhase::Started => finger_down(ui, finger, point, view),
            // On Windows a pen is a touch, which also moves while it hovers.
            TouchPhase::Moved if !ui.touches.is_down() => pointer::moved(ui, point, view),
            _ => {}
        }
        return;
    }
    match phase {
        TouchPhase::Started | TouchPhase::Moved => return finger_moved(ui, finger, point, view),
        TouchPhase::Cancelled => cancel_grab(ui, view),
        TouchPhase::Ended if ui.touches.is_gesture() => {}
        TouchPhase::Ended => {
            move_pointer(ui, point, view);
            pointer::released(ui, Button::Left, view);
        }
    }
    ui.touches.remove(finger);
    if !ui.touches.is_down() {
        settle(ui, view);
        pointer::left(ui, view);
    }
}

fn finger_down(ui: &mut Ui, finger: u64, point: Point, view: View) {
    ui.touches.add(finger, point);
    if ui.touches.is_gesture() {
        cancel_grab(ui, view);
    } else {
        move_pointer(ui, point, view);
        pointer::pressed(ui, Button::Left, view);
    }
}

fn finger_moved(ui: &mut Ui, finger: u64, point: Point, view: View) {
    let before = ui.touches.pair();
    ui.touches.move_to(finger, point);
    if let Some(((from, old_spread), (to, spread))) = before.zip(ui.touches.pair()) {
        move_pointer(ui, to, view);
        pointer::wheel(ui, Input::Scroll(to - from), view);
        settle(ui, view);
        pointer::wheel(ui, Input::Pinch(spread / old_spread), view);
    } else if !ui.touches.is_gesture() {
        pointer::moved(ui, point, view);
    }
}

/// Moves the pointer, and leaves the layout ready for the input that follows.
fn move_pointer(ui: &mut Ui, point: Point, view: View) {
    settle(ui, view);
    pointer::moved(ui, point, view);
    settle(ui, view);
}
