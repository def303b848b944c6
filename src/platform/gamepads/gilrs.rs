//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::Listener;
use crate::ui::{PadButton, PadInput};

/// Returns only if the system has no gamepads to offer.
pub(super) fn listen(listener: &Listener) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    loop {
        listener.tell(gilrs.next_event_blocking(None).and_then(|event| input_of(event.event)));
    }
}

fn input_of(event: EventType) -> Option<PadInput> {
    Some(match event {
        EventType::ButtonPressed(button, _) => PadInput::Button(button_of(button)?, true),
        EventType::ButtonReleased(button, _) => PadInput::Button(button_of(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX, tilt, _) => PadInput::StickX(tilt.into()),
        // Its y points up.
        EventType::AxisChanged(Axis::LeftStickY, tilt, _) => PadInput::StickY((-tilt).into()),
        EventType::Disconnected => PadInput::Unplugged,
        _ => return None,
    })
}

fn button_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadDown => PadButton::Down,
        _ => return None,
    })
}
