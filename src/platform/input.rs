//! winit's input events as plain ones.

use kurbo::{Point, Vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{self, DeviceEvent, Ime, MouseButton, MouseScrollDelta, Touch, WindowEvent};

use super::keyboard::Keyboard;
#[cfg(windows)]
use super::windows::holds_barrel_button;
use crate::system::System;
use crate::ui::{Button, Input, TouchPhase};

#[derive(Default)]
pub(super) struct Translator {
    pub keyboard: Keyboard,
    buttons: Buttons,
    wheel_button_released: bool,
}

/// The presses that stand for the right button, until their release.
#[derive(Default)]
struct Buttons {
    is_control_click: bool,
    /// The pen that came down with the button on its side held.
    barrel: Option<u64>,
}

impl Buttons {
    fn mouse(&mut self, button: Button, is_pressed: bool, asks_for_menu: bool) -> Input {
        if button == Button::Left && is_pressed {
            self.is_control_click = asks_for_menu;
        }
        let button =
            if button == Button::Left && self.is_control_click { Button::Right } else { button };
        if is_pressed { Input::Pressed(button) } else { Input::Released(button) }
    }

    /// `None` for a touch that is no such pen.
    fn pen(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Point,
        holds_barrel: bool,
    ) -> Option<Vec<Input>> {
        let moved = Input::PointerMoved(at);
        match phase {
            TouchPhase::Started if holds_barrel => {
                self.barrel = Some(id);
                Some(vec![moved, Input::Pressed(Button::Right)])
            }
            _ if self.barrel != Some(id) => None,
            TouchPhase::Started | TouchPhase::Moved => Some(vec![moved]),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.barrel = None;
                Some(vec![moved, Input::Released(Button::Right)])
            }
        }
    }
}

impl Translator {
    /// Where X11 reports a wheel as buttons 4 to 7, as over VNC, winit counts each notch on both
    /// press and release. The raw event that comes first tells which is which.
    pub fn raw_input(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button, state } = event {
            self.wheel_button_released =
                System::CURRENT == System::Linux && (4..=7).contains(button) && !state.is_pressed();
        }
    }

    pub fn inputs(&mut self, event: &WindowEvent, scale: f64) -> Vec<Input> {
        match event {
            // A key that was already down when the window got the focus was meant for another.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() =>
            {
                Vec::new()
            }
            WindowEvent::KeyboardInput { event, .. } => self.keyboard.inputs(event),
            WindowEvent::Touch(touch) => self.touch(touch, scale),
            _ => Vec::from_iter(self.input(event, scale)),
        }
    }

    fn touch(&mut self, touch: &Touch, scale: f64) -> Vec<Input> {
        let (finger, phase) = (touch.id, phase_of(touch.phase));
        let position = Point::new(touch.location.x / scale, touch.location.y / scale);
        let pressure = touch.force.map(|force| force.normalized());
        (self.buttons.pen(finger, phase, position, holds_barrel_button(finger)))
            .unwrap_or_else(|| vec![Input::Touch { finger, phase, position, pressure }])
    }

    fn input(&mut self, event: &WindowEvent, scale: f64) -> Option<Input> {
        let logical =
            |position: &PhysicalPosition<f64>| Point::new(position.x / scale, position.y / scale);
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => Input::PointerMoved(logical(position)),
            WindowEvent::CursorLeft { .. } => Input::PointerLeft,
            WindowEvent::MouseInput { state, button, .. } => self.buttons.mouse(
                button_of(*button)?,
                state.is_pressed(),
                self.keyboard.is_mac_control(),
            ),
            WindowEvent::MouseWheel { .. } if std::mem::take(&mut self.wheel_button_released) => {
                return None;
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => {
                Input::Wheel(Vec2::new((*x).into(), (*y).into()))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                Input::Scroll(logical(by).to_vec2())
            }
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => {
                Input::Pinch(delta.exp())
            }
            WindowEvent::ModifiersChanged(held) => self.keyboard.set_modifiers(held.state()),
            WindowEvent::Ime(Ime::Preedit(text, cursor)) => {
                Input::Preedit { text: text.clone(), cursor: *cursor }
            }
            WindowEvent::Ime(Ime::Commit(text)) => Input::Commit(text.clone()),
            WindowEvent::Focused(true) => Input::Focused(true),
            WindowEvent::Focused(false) => {
                self.keyboard.lose_focus();
                Input::Focused(false)
            }
            _ => return None,
        })
    }
}

/// Elsewhere a pen is a mouse, with a right button of its own.
#[cfg(not(windows))]
fn holds_barrel_button(_touch: u64) -> bool {
    false
}

fn button_of(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

fn phase_of(phase: event::TouchPhase) -> TouchPhase {
    match phase {
        event::TouchPhase::Started => TouchPhase::Started,
        event::TouchPhase::Moved => TouchPhase::Moved,
        event::TouchPhase::Ended => TouchPhase::Ended,
        event::TouchPhase::Cancelled => TouchPhase::Cancelled,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_click_stays_the_right_button_until_its_release() {
        let mut buttons = Buttons::default();
        let steps = [(true, true), (false, false), (true, false), (false, true)];
        let inputs =
            steps.map(|(is_pressed, control)| buttons.mouse(Button::Left, is_pressed, control));
        let (left, right) = (Button::Left, Button::Right);
        assert_eq!(
            inputs,
            [
                Input::Pressed(right),
                Input::Released(right),
                Input::Pressed(left),
                Input::Released(left)
            ]
        );
    }

    #[test]
    fn a_pen_that_comes_down_with_its_button_held_is_the_right_button() {
        let (mut buttons, at) = (Buttons::default(), Point::new(3.0, 4.0));
        let mut last = |id, phase, holds| buttons.pen(id, phase, at, holds)?.pop();
        assert_eq!(last(1, TouchPhase::Moved, true), None);
        assert_eq!(last(1, TouchPhase::Started, true), Some(Input::Pressed(Button::Right)));
        assert_eq!(last(2, TouchPhase::Started, false), None);
        assert_eq!(last(1, TouchPhase::Ended, false), Some(Input::Released(Button::Right)));
        assert_eq!(last(1, TouchPhase::Started, false), None);
    }
}
