//! The only user of winit, the file dialogs, the accessibility adapter, the clipboard, the sound
//! device and gamepads.

mod desktop;
mod event_loop;
mod gamepads;
mod icon;
mod input;
mod message;
mod placing;
mod speaker;
mod trial;
mod window;

pub use self::event_loop::run;
#[cfg(all(feature = "internals", target_os = "linux"))]
pub use self::gamepads::{axis_input, key_input};
pub use self::icon::ICON_SVG;
