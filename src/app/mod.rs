//! Open documents, menus and autosave: plain events in, plain effects out.
//!
//! `state` has one type for each thing that the app keeps, `flows` has what happens in several
//! steps, such as saving, and `views` has the window.

mod application;
mod commands;
mod dispatch;
mod events;
mod files;
mod flows;
mod folders;
mod headless;
mod playtest;
pub mod project;
mod state;
mod version;
mod views;
mod windowed;

pub use self::application::App;
pub use self::events::{Effect, Event, FileAnswer, PasteTarget, Update, WindowPlace};
pub use self::folders::Folders;
pub use self::headless::{Desktop, Headless};
pub use self::playtest::{PlayableWorld, Playtest};
pub use self::windowed::Windowed;
