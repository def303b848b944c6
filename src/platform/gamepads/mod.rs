//! Gamepads, which are looked for and listened to only while they are wanted.

// On Linux, gilrs cannot be built without udev's headers.
#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod system;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};

#[cfg(all(feature = "internals", target_os = "linux"))]
pub use self::system::{axis_input, key_input};
use crate::ui::PadInput;

pub struct Gamepads {
    listener: Listener,
    thread: Option<Thread>,
}

/// Takes what happens on the pads, on any thread.
#[derive(Clone)]
struct Listener {
    is_wanted: Arc<AtomicBool>,
    report: Arc<dyn Fn(PadInput) + Send + Sync>,
}

impl Listener {
    fn is_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }

    fn tell(&self, input: Option<PadInput>) {
        if let Some(input) = input.filter(|_| self.is_wanted()) {
            (self.report)(input);
        }
    }
}

impl Gamepads {
    pub fn new(report: impl Fn(PadInput) + Send + Sync + 'static) -> Self {
        let listener = Listener { is_wanted: Arc::default(), report: Arc::new(report) };
        Self { listener, thread: None }
    }

    pub fn set_wanted(&mut self, is_wanted: bool) {
        self.listener.is_wanted.store(is_wanted, Ordering::Relaxed);
        if is_wanted {
            let listener = self.listener.clone();
            let start = || thread::spawn(move || system::listen(&listener)).thread().clone();
            self.thread.get_or_insert_with(start).unpark();
        }
    }
}
