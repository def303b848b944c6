//! The only user of winit, the file dialogs, the accessibility adapter, the clipboard, the sound
//! device and gamepads.

mod clipboard;
mod desktop;
mod event_loop;
mod gamepads;
mod icon;
mod input;
mod keyboard;
mod layouts;
#[cfg(target_os = "macos")]
mod macos;
mod message;
mod pacing;
mod placing;
mod screen_reader;
mod speaker;
mod trial;
mod window;
#[cfg(windows)]
mod windows;

pub use self::event_loop::run;
#[cfg(all(feature = "internals", target_os = "linux"))]
pub use self::gamepads::{axis_input, key_input};
pub use self::icon::ICON_SVG;
