//! Running a simulation in a workspace: its commands, its panels, grabbing, and the colliders.

mod colliders;
mod commands;
mod panels;
mod playback;
mod plays;
mod pointer;
mod takeover;

pub use commands::{SETTINGS, commands, start_command};
pub use playback::Playback;
pub use plays::Plays;
