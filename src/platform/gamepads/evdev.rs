//! Gamepads on Linux, read from the kernel's event devices.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode};

use super::Listener;
use crate::ui::{PadButton, PadInput};

const SEARCH_EVERY: Duration = Duration::from_secs(2);

/// Never returns.
pub(super) fn listen(listener: &Listener) {
    // A device that opens but is no pad has no reader, and is not opened again.
    let mut known = HashMap::<PathBuf, Option<JoinHandle<()>>>::new();
    loop {
        while !listener.is_wanted() {
            thread::park();
        }
        known.retain(|path, reader| reader.as_ref().map_or(path.exists(), |it| !it.is_finished()));
        for entry in fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let path = entry.path();
            if !known.contains_key(&path)
                && entry.file_name().as_encoded_bytes().starts_with(b"event")
                && let Ok(reader) = start_reading(&path, listener.clone())
            {
                known.insert(path, reader);
            }
        }
        thread::park_timeout(SEARCH_EVERY);
    }
}

fn start_reading(path: &Path, listener: Listener) -> io::Result<Option<JoinHandle<()>>> {
    let mut device = Device::open(path)?;
    let is_first_button = |key| matches!(key, KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER);
    if !device.supported_keys().is_some_and(|keys| keys.iter().any(is_first_button)) {
        return Ok(None);
    }
    let ranges = device.get_absinfo()?.map(|(axis, it)| (axis.0, (it.minimum(), it.maximum())));
    let ranges: HashMap<u16, (i32, i32)> = ranges.collect();
    Ok(Some(thread::spawn(move || {
        while let Ok(events) = device.fetch_events() {
            for event in events {
                listener.tell(match event.destructure() {
                    EventSummary::Key(_, key, value) => key_input(key.0, value),
                    EventSummary::AbsoluteAxis(_, Axis(axis), value) => {
                        ranges.get(&axis).and_then(|range| axis_input(axis, value, *range))
                    }
                    _ => None,
                });
            }
        }
        listener.tell(Some(PadInput::Unplugged));
    })))
}

/// A pad that the kernel takes for a joystick has a trigger and a thumb button instead.
pub fn key_input(code: u16, value: i32) -> Option<PadInput> {
    let button = match KeyCode(code) {
        KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => PadButton::South,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::East,
        KeyCode::BTN_START => PadButton::Start,
        KeyCode::BTN_DPAD_LEFT => PadButton::Left,
        KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
        KeyCode::BTN_DPAD_DOWN => PadButton::Down,
        _ => return None,
    };
    Some(PadInput::Button(button, value != 0))
}

/// Most pads report their cross as a hat, which then counts as a stick at full tilt.
pub fn axis_input(code: u16, value: i32, (least, most): (i32, i32)) -> Option<PadInput> {
    let [value, least, most] = [value, least, most].map(f64::from);
    let tilt = (least < most).then(|| 2.0 * (value - least) / (most - least) - 1.0)?;
    match Axis(code) {
        Axis::ABS_X => Some(PadInput::StickX(tilt)),
        Axis::ABS_Y => Some(PadInput::StickY(tilt)),
        Axis::ABS_HAT0X => Some(PadInput::HatX(tilt)),
        Axis::ABS_HAT0Y => Some(PadInput::HatY(tilt)),
        _ => None,
    }
}
