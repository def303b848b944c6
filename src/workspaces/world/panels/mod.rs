//! The panels of the world workspace.

mod connection;
mod contents;
pub mod inspector;
pub mod layers;
mod place;
mod problems;
pub mod prompt;
mod properties;
pub mod publish_bar;

pub use self::contents::ContentsPanel;
pub use self::problems::WorldProblems;
