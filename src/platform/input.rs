//! winit's input events as plain ones.

use kurbo::{Point, Vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{
    self, DeviceEvent, ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent,
};
use winit::keyboard::{self, NamedKey, PhysicalKey};

use crate::ui::{Button, Input, Key, Modifiers, TouchPhase};

#[derive(Default)]
pub(super) struct Translator {
    modifiers: Modifiers,
    wheel_button_released: bool,
}

impl Translator {
    /// Where X11 reports a wheel as buttons 4 to 7, as over VNC, winit counts each notch on both
    /// press and release. The raw event that comes first tells which is which.
    pub fn raw_input(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button, state } = event {
            self.wheel_button_released =
                cfg!(target_os = "linux") && (4..=7).contains(button) && !state.is_pressed();
        }
    }

    pub fn input(&mut self, event: &WindowEvent, scale: f64) -> Option<Input> {
        let logical =
            |position: &PhysicalPosition<f64>| Point::new(position.x / scale, position.y / scale);
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => Input::PointerMoved(logical(position)),
            WindowEvent::CursorLeft { .. } => Input::PointerLeft,
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => {
                Input::Pressed(button_of(*button)?)
            }
            WindowEvent::MouseInput { button, .. } => Input::Released(button_of(*button)?),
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
            WindowEvent::Touch(touch) => Input::Touch {
                finger: touch.id,
                phase: phase_of(touch.phase),
                position: logical(&touch.location),
                pressure: touch.force.map(|force| force.normalized()),
            },
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                let ctrl =
                    if cfg!(target_os = "macos") { held.super_key() } else { held.control_key() };
                self.modifiers = Modifiers { ctrl, shift: held.shift_key(), alt: held.alt_key() };
                Input::Modifiers(self.modifiers)
            }
            // A key that was already down when the window got the focus was meant for another.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() =>
            {
                return None;
            }
            WindowEvent::KeyboardInput { event, .. } => self.key_input(event)?,
            WindowEvent::Ime(Ime::Preedit(text, cursor)) => {
                Input::Preedit { text: text.clone(), cursor: *cursor }
            }
            WindowEvent::Ime(Ime::Commit(text)) => Input::Commit(text.clone()),
            WindowEvent::Focused(focused) => Input::Focused(*focused),
            _ => return None,
        })
    }

    fn key_input(&self, event: &KeyEvent) -> Option<Input> {
        let key = key_of(event)?;
        if !event.state.is_pressed() {
            return Some(Input::KeyUp(key));
        }
        let text = event
            .text
            .as_ref()
            .filter(|text| !self.modifiers.ctrl && !text.chars().any(char::is_control));
        Some(Input::KeyDown { key, text: text.map(ToString::to_string), repeat: event.repeat })
    }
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

const FUNCTION_KEYS: [NamedKey; 12] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

fn key_of(event: &KeyEvent) -> Option<Key> {
    let named = match &event.logical_key {
        keyboard::Key::Named(named) => named,
        keyboard::Key::Character(text) => {
            let typed = text.chars().next()?.to_lowercase().next()?;
            // On a layout without Latin letters, shortcuts go by where the key is.
            let in_place = || {
                latin_letter(event.physical_key)
                    .filter(|_| typed.is_alphabetic() && !typed.is_ascii())
            };
            return Some(Key::Char(in_place().unwrap_or(typed)));
        }
        _ => return None,
    };
    Some(match named {
        NamedKey::Space => Key::Char(' '),
        NamedKey::Escape => Key::Escape,
        NamedKey::Enter => Key::Enter,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::ContextMenu => Key::ContextMenu,
        other => Key::Function(FUNCTION_KEYS.iter().zip(1..).find(|(key, _)| *key == other)?.1),
    })
}

fn latin_letter(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else { return None };
    format!("{code:?}").strip_prefix("Key")?.to_lowercase().parse().ok()
}
