//! What the app does in several steps, with a question or a background job between them.

pub mod artwork;
pub mod choosing;
pub mod closing;
mod copy_plan;
pub mod copying;
mod copying_along;
pub mod export_dialog;
pub mod exporting;
mod file_browser;
pub mod importing;
pub mod moving;
pub mod opening;
pub mod organizing;
mod pending;
mod png_rows;
pub mod recovering;
pub mod reloading;
pub mod requests;
pub mod sample_game;
pub mod saving;
mod source;
pub mod starters;
pub mod startup;
mod warnings;
