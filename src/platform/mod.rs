//! The only user of winit, the file dialogs, the accessibility adapter and the clipboard.

mod desktop;
mod event_loop;
mod icon;
mod input;
mod message;
mod placing;
mod trial;
mod window;

pub use self::event_loop::run;
pub use self::icon::ICON_SVG;
