//! A folder for playtesters: a copy of this program, and beside it the worlds that it then plays.

mod build;
mod contents;
mod manifest;

pub(super) use build::export_game;
pub use manifest::worlds_beside;
