//! The project panel, under the canvas: its files, a search of all of it, and its problems.

mod details;
mod file_actions;
mod files;
mod folders;
mod panel;
mod results;

pub use self::panel::{project_panel, toggle_page};
