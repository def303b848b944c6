//! The stage workspace: walls, ground, artwork and actors under a sky.

mod art;
mod assets;
mod browser;
mod canvas;
mod catalog;
mod commands;
mod look_folder;
mod looks;
mod mode;
mod operations;
mod panels;
mod play;
mod snapping;
mod state;
mod tool_kind;
mod tools;
mod widgets;
mod workspace;

#[cfg(feature = "internals")]
pub use art::stage_art::StageArt;
#[cfg(feature = "internals")]
pub use snapping::snap_box;
pub use workspace::StageWorkspace;
