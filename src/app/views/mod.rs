//! The window and its menus. These are views: see [`crate::ui`] for the rules.

mod help;
mod menus;
mod palette;
mod project;
mod status_bar;
mod tab_strip;
mod welcome;
mod window;

pub use self::help::{show_about, show_shortcuts};
pub use self::palette::show_palette;
pub use self::project::toggle_page;
pub use self::window::window;
