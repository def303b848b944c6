//! Running a simulation in a workspace: its commands, its panels, grabbing, and the colliders.

mod colliders;
mod commands;
mod panels;
mod playback;
mod plays;
mod pointer;
mod rules;
mod saving_input;
mod takeover;

pub use commands::{SETTINGS, commands, start_command};
pub use playback::Playback;
pub use plays::Plays;
pub use saving_input::{ask_where_to_save_input, input_file_chosen, save_input_command};
