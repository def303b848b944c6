//! The prop workspace: a vector editor for game art.

mod backdrop;
mod canvas;
mod commands;
mod context_menu;
mod drop_test;
mod edits;
mod game_overlay;
mod guides;
mod last_drawn;
mod marker;
mod mask_outlines;
mod names;
mod options;
mod panels;
mod project_files;
mod reference;
mod scale_guide;
mod scope;
mod shared_palette;
mod sizing;
mod snap_switches;
mod spot;
mod stacking;
mod subject;
mod tool_kind;
mod tools;
mod typing;
mod workspace;

pub use workspace::PropWorkspace;
