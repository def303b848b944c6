//! Gamepads on Linux, read from the kernel's event devices.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use evdevil::Evdev;
use evdevil::event::{Abs, EventKind, Key};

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
    let device = Evdev::open(path)?;
    let keys = device.supported_keys()?;
    if !keys.contains(Key::BTN_SOUTH) && !keys.contains(Key::BTN_TRIGGER) {
        return Ok(None);
    }
    let mut ranges = HashMap::new();
    for axis in device.supported_abs_axes()? {
        let info = device.abs_info(axis)?;
        ranges.insert(axis.raw(), (info.minimum(), info.maximum()));
    }
    let mut reader = device.into_reader()?;
    Ok(Some(thread::spawn(move || {
        for event in reader.events().map_while(Result::ok) {
            let (code, value) = (event.raw_code(), event.raw_value());
            listener.tell(match event.kind() {
                EventKind::Key(_) => key_input(code, value),
                EventKind::Abs(_) => ranges.get(&code).and_then(|it| axis_input(code, value, *it)),
                _ => None,
            });
        }
        listener.tell(Some(PadInput::Unplugged));
    })))
}

/// A pad that the kernel takes for a joystick has a trigger and a thumb button instead.
pub fn key_input(code: u16, value: i32) -> Option<PadInput> {
    let button = match Key::from_raw(code) {
        Key::BTN_SOUTH | Key::BTN_TRIGGER => PadButton::South,
        Key::BTN_EAST | Key::BTN_THUMB => PadButton::East,
        Key::BTN_START => PadButton::Start,
        Key::BTN_DPAD_LEFT => PadButton::Left,
        Key::BTN_DPAD_RIGHT => PadButton::Right,
        Key::BTN_DPAD_DOWN => PadButton::Down,
        _ => return None,
    };
    Some(PadInput::Button(button, value != 0))
}

/// Most pads report their cross as a hat, which then counts as a stick at full tilt.
pub fn axis_input(code: u16, value: i32, (least, most): (i32, i32)) -> Option<PadInput> {
    let [value, least, most] = [value, least, most].map(f64::from);
    let tilt = (least < most).then(|| 2.0 * (value - least) / (most - least) - 1.0)?;
    match Abs::from_raw(code) {
        Abs::X => Some(PadInput::StickX(tilt)),
        Abs::Y => Some(PadInput::StickY(tilt)),
        Abs::HAT0X => Some(PadInput::HatX(tilt)),
        Abs::HAT0Y => Some(PadInput::HatY(tilt)),
        _ => None,
    }
}
