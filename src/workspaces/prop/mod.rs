//! The prop workspace: a vector editor for game art.

mod animator;
mod backdrop;
mod canvas;
mod commands;
mod context_menu;
mod drop_test;
mod edits;
mod fitting;
mod game_overlay;
mod game_view;
mod guides;
mod last_drawn;
mod marker;
mod mask_outlines;
mod names;
mod neighbours;
mod options;
mod panels;
mod pose_overlay;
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
mod transform;
mod typing;
mod workspace;

pub use game_view::StageView;
pub use workspace::PropWorkspace;
